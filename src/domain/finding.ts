import { z } from 'zod';
import type { PlainTextKey } from '../texts/index.ts';
import { Amendment } from './amendment.ts';
import { CarriedDecision, EarlierDecision, NewReading } from './carried.ts';

/** The one schema of a finding. Its type, its API answer, its form and the command line's options follow from it. */

export const Status = z.enum(['compliant', 'non_compliant', 'needs_review', 'non_applicable']);
export type Status = z.infer<typeof Status>;

/** The statuses that the embedded judge chooses from. */
export const VERDICTS = ['compliant', 'non_compliant', 'non_applicable'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const Severity = z.enum(['high', 'medium', 'low']);
export type Severity = z.infer<typeof Severity>;

export const ElementState = z.enum(['met', 'mentioned', 'missing']);

/** What a correction's `suggestion` does: replace the first quote's sentences, or all quotes; follow it; or stay out. */
export const Placement = z.enum(['first', 'all', 'after', 'none'], 'must be first, all, after or none');
export type Placement = z.infer<typeof Placement>;

export const Evidence = z
  .object({
    passage: z.string(),
    quote: z.string(),
    page: z.int().nullable(),
    clause: z.string().nullable(),
    citation: z.string().describe('Where a lawyer finds it, in the reader’s language: "clause 7.1, p. 2"'),
    ocr: z.literal(true).optional().describe('It was read from a picture'),
    file: z.string().optional().describe('Where several files make the contract'),
  })
  .meta({ id: 'Evidence', description: 'A quote, filled in by code from a passage of the document' });
export type Evidence = z.infer<typeof Evidence>;

/** How a form shows a field. A field without `choices` takes text. */
interface FormField {
  label: PlainTextKey;
  /** For what a lawyer types. A longer text that is already in a finding stays whole. */
  longest?: number;
  choices?: [value: string, label: PlainTextKey][];
  /** Cards, pages and exports show it under the finding, after this label and with its author's name. */
  note?: PlainTextKey;
}

export const LONGEST_FIELD = 3000;
const formFields = z.registry<FormField>();

/** What a lawyer can change, in the order of the form. */
const Editable = z.object({
  title: z.string().register(formFields, { label: 'export.subject', longest: 150 }),
  status: Status.register(formFields, {
    label: 'export.status',
    choices: (['non_compliant', 'missing', 'needs_review', 'compliant', 'non_applicable'] as const).map((one) => [
      one,
      `status.${one}`,
    ]),
  }),
  severity: Severity.register(formFields, {
    label: 'export.severity',
    choices: Severity.options.map((one) => [one, `export.${one}`]),
  }),
  reason: z.string().register(formFields, { label: 'export.reason' }),
  evidence: z.array(Evidence).register(formFields, { label: 'form.evidence' }),
  comment: z.string().optional().register(formFields, { label: 'form.comment', longest: 2000, note: 'edited.comment' }),
  accepted: z
    .string()
    .optional()
    .register(formFields, { label: 'form.accepted', longest: 2000, note: 'edited.accepted' }),
});
export type FormFieldName = keyof typeof Editable.shape;
export const EditableField = z.enum([...Editable.keyof().options, 'amendments', 'suggestion', 'placement']);
export type EditableField = z.infer<typeof EditableField>;

export const FORM_FIELDS = Editable.keyof().options.map((name) => ({
  name,
  longest: LONGEST_FIELD,
  ...(formFields.get(Editable.shape[name]) as FormField),
}));

export const Finding = z
  .object({
    rule: z.string(),
    requirement: z.string(),
    source: z.string().nullable(),
    ...Editable.shape,
    amendments: z.array(Amendment),
    suggestion: z.string().describe('The wording of all its amendments'),
    placement: Placement.optional().describe('Where a lawyer last placed a `suggestion`'),
    missing: z.boolean().describe('The rule requires a clause, and the document has none'),
    folded: z.boolean().optional().describe('The rule is on another subject, and the document says nothing of it'),
    basis: z.string().nullish().describe('The source, with its dates of effect and how well it was checked'),
    figure: z
      .object({ passage: z.string(), words: z.string(), result: z.enum(['meets', 'fails', 'unclear']) })
      .optional(),
    elements: z
      .array(
        z.object({
          text: z.string(),
          state: z.enum([...ElementState.options, 'unclear']),
          evidence: z.array(Evidence),
        }),
      )
      .optional(),
    confidence: z.number().optional().describe('Only on a verdict of the embedded judge, from 0 to 1'),
    dissent: z.enum(VERDICTS).optional().describe('The embedded judge is sure of this, against the model'),
    conflict: z.array(z.string()).optional().describe('The passages, among the evidence, that contradict each other'),
    fallback: z.string().optional().describe('What we would settle for. It is not for the other side'),
    edited: z.partialRecord(EditableField, z.string()).optional().describe('The lawyer who last wrote each field'),
    newReading: NewReading.optional().describe('Where a redo or the next draft’s review disagrees with the lawyer'),
    carried: CarriedDecision.optional().describe('The lawyer’s decision comes from an earlier draft, and still holds'),
    earlier: z.array(EarlierDecision).optional().describe('Decisions on earlier drafts that lapsed, the oldest first'),
  })
  .meta({ id: 'Row' });
export type Finding = z.infer<typeof Finding>;

/** A finding's value as its form shows it. A field that is submitted with the same value counts as unchanged. */
export function formValueOf(finding: Finding, name: FormFieldName): string {
  const shown = (text = ''): string => text.toWellFormed().replace(/\s+/g, ' ').trim();
  if (name === 'status') return finding.missing ? 'missing' : finding.status;
  if (name !== 'evidence') return shown(finding[name]);
  return finding.evidence
    .map(({ passage, quote }) => `[${passage}] ${shown(quote.slice(0, 70))}${quote.length > 70 ? '…' : ''}`)
    .join('\n');
}
