import type { ValidatorRole } from '../base/person.ts';
import type { Translated } from '../texts/language.ts';
import type { DocumentKind } from './document.ts';
import type { Axis } from './model.ts';
import type { ParsedDocument } from './passage.ts';
import type { StepName } from './proposal.ts';

/** The rule book for one kind of document. With a kind, the firm's own book for that kind comes first. */
export interface DefaultBook {
  name: string;
  kind?: DocumentKind;
  /** It states the law, so the firm's own book adds to it and does not replace it. */
  isStatutory?: true;
}

/** All that differs between workflows. The three steps, and what each may see, are the engine's. */
export interface Definition {
  name: string;
  /** The title of its reports, the start card's question, and its button on a card that proposes another workflow. */
  texts: Record<'title' | 'offer' | 'button', Translated>;
  /** What the prompts call the document. */
  subject: string;
  /** The first is for a document of none of these kinds. */
  books: [DefaultBook, ...DefaultBook[]];
  /** Whether to propose this workflow for a document. If none says so, the first workflow is proposed. */
  recognises?: (reading: ParsedDocument) => boolean;
  /** What its start form asks about: our side of a deal, or the employer. */
  asks: 'deal' | 'employer';
  validator: ValidatorRole;
  /** Whether its cards offer the Arena. */
  hasArena?: true;
  axes: Record<StepName, Axis>;
}
