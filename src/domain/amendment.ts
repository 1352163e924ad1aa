import { z } from 'zod';

export const AmendmentAction = z.enum(['replace', 'delete', 'insert'], 'must be replace, delete or insert');

/**
 * Why an amendment stays out of the redline: a lawyer switched it off, its finding is `closed` or still `undecided`, or
 * it names a `statute` that is in no source. In a next draft, its passage may have `changed` or be `gone`, or the other
 * side has `adopted` it.
 */
export const OffReason = z.enum(['lawyer', 'closed', 'undecided', 'statute', 'changed', 'gone', 'adopted']);

/** One proposed change to the document. Only the passage that it names is ever touched. */
export const Amendment = z
  .object({
    passage: z.string().nullable().describe('Null for a new clause, whose first line may be its heading'),
    action: AmendmentAction.describe('`insert` goes after the passage'),
    text: z.string().describe('Empty for `delete`. A line break starts a paragraph'),
    before: z.string().describe('The passage as it stands, filled in by code'),
    citation: z.string().describe('Where the passage is. Empty for a new clause'),
    off: OffReason.optional().describe('Why it stays out of the redline'),
    statutes: z.array(z.string()).optional().describe('Those that it names and that are in no source'),
    comment: z.string().optional().describe('For the other side, as a lawyer wrote or approved it'),
    draftComment: z.string().optional().describe('A model’s draft of that comment. It goes nowhere until approved'),
    by: z.string().optional().describe('The lawyer who last wrote its text'),
  })
  .meta({ id: 'Amendment' });
export type Amendment = z.infer<typeof Amendment>;

/** An amendment as the steps pass it on, before code fills in the quote. */
export type DraftAmendment = Pick<Amendment, 'passage' | 'action' | 'text' | 'comment' | 'statutes'>;

/** Something that the lawyer should know of the amended document before validating. */
export const AmendmentCheck = z.object({
  kind: z.enum(['same_passage', 'same_words', 'figure_stands', 'deleted_reference', 'undefined_term', 'blank']),
  rules: z.array(z.string()).describe('The findings concerned, by rule or as in risks/0'),
  words: z.string(),
  citation: z.string(),
});
export type AmendmentCheck = z.infer<typeof AmendmentCheck>;

export function isOn({ off }: Amendment): boolean {
  return !off;
}

/** All the wording of some amendments as one text, which is a finding's `suggestion`. */
export function wordingOf(amendments: Pick<Amendment, 'text'>[]): string {
  return amendments.flatMap(({ text }) => text.trim() || []).join('\n');
}
