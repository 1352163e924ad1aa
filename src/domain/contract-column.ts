import { z } from 'zod';
import { Actor, type ValidatorRole } from '../base/person.ts';
import { tidy } from '../base/text.ts';
import { translateMessage, translatorFor } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';
import { Evidence } from './finding.ts';
import { StoredMessage } from './stored-message.ts';

export const LONGEST_QUESTION = 300;
export const LONGEST_ANSWER = 500;

export const ColumnQuestion = z.string().overwrite(tidy).min(3).max(LONGEST_QUESTION);

/** A question that is asked of every entry of these roles, also of those that are added later. */
export interface ContractColumn {
  id: string;
  question: string;
  roles: ValidatorRole[];
  language: Language;
  addedAt: Date;
}

/** `stated` answers a question that takes no yes or no. `silent` says that no clause deals with it. */
export const DECIDED_ANSWERS = ['yes', 'no', 'stated', 'silent'] as const;
/** `passages` is what a search gives where no model is connected. */
export const AnswerKind = z.enum([...DECIDED_ANSWERS, 'unclear', 'passages', 'failed']);
export type AnswerKind = z.infer<typeof AnswerKind>;

/** The cells that are worth asking for again. */
export const UNANSWERED: AnswerKind[] = ['failed', 'passages'];

/** One cell. It is stored in its entry, and so is seen, backed up and erased with it. */
export const ColumnAnswer = z.object({
  column: z.string(),
  kind: AnswerKind,
  text: z.string(),
  evidence: z.array(Evidence),
  basis: z.string().describe('The fingerprints of the amendments that were read'),
  isPartial: z.boolean().describe('Only a part of the contract was read'),
  failure: StoredMessage.optional(),
  confirmed: z.object({ by: Actor, at: z.string() }).nullable(),
});
export type ColumnAnswer = z.infer<typeof ColumnAnswer>;

export function basisOf(amendments: { fingerprint: string }[]): string {
  return amendments.map(({ fingerprint }) => fingerprint).join();
}

/** To find nothing in a part of a contract says nothing of the rest. */
export function isDecided({ kind, isPartial, confirmed }: ColumnAnswer): boolean {
  return DECIDED_ANSWERS.some((one) => one === kind) && !(kind === 'silent' && isPartial && !confirmed);
}

export function answerText({ kind, text, failure }: ColumnAnswer, language: Language): string {
  const label = kind === 'stated' ? '' : translatorFor(language)(`asking.answer.${kind}`);
  return [label, failure ? translateMessage(language, failure) : text].filter(Boolean).join('. ');
}
