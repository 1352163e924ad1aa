import type { Person, ValidatorRole } from '../base/person.ts';
import type { Message } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';
import type { ContractOwner } from './contract.ts';
import type { Audience } from './delivery.ts';
import type { StoredDocument } from './document.ts';

/** As `amends`, it makes an entry of a file that looks like an amendment. */
export const AMENDS_NONE = 'none';

/** What a person says of the files that they add to the register. Whatever they leave out is proposed. */
export interface ContractRequest {
  requester: Person;
  language: Language;
  /** The conversation in which they ask. */
  sharedIn?: Audience | undefined;
  /** The channel that the files were sent to. */
  origin?: string | null | undefined;
  validator?: ValidatorRole | undefined;
  owner?: ContractOwner | undefined;
  counterparty?: string | undefined;
  /** The entry that they amend. */
  amends?: string | undefined;
  /** The validated review whose signed copy this is. */
  review?: string | undefined;
}

/** What became of one file. `known` names no entry if the requester may not see it. */
export type ImportOutcome =
  { state: 'added' | 'amended' | 'signed' | 'known'; contract?: string } | { state: 'failed'; failure: Message };

/** Until it has an outcome, a file is `held` as bytes, or is a `document` that was read in a conversation. */
export interface ImportItem {
  name: string;
  held?: string;
  document?: StoredDocument;
  outcome?: ImportOutcome;
}

/** Files on their way into the register. A job takes them one by one, and goes on where it was after a restart. */
export interface ContractImport {
  id: string;
  request: ContractRequest;
  items: ImportItem[];
  isDone: boolean;
}
