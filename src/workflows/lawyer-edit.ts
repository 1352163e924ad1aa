import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { Problem, problem } from '../base/problem.ts';
import { shorten, tidy } from '../base/text.ts';
import { evidenceFrom } from '../documents/citation.ts';
import {
  EditableField,
  FORM_FIELDS,
  formValueOf,
  LONGEST_FIELD,
  placementOf,
  Status,
  type Finding,
} from '../domain/finding.ts';
import { contractTermsOf, type Passage } from '../domain/passage.ts';
import type { LawyerEdit, Proposal } from '../domain/proposal.ts';
import { standingOf, summaryByCode } from '../domain/standing.ts';
import { message, translatorFor, type Message } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';

/** Applies a lawyer's edits to a proposal. Quotes are always looked up in the document, never taken as typed. */

const text = z.string().transform(tidy).pipe(z.string()).optional();

const TYPED_FIELDS = Object.fromEntries(
  FORM_FIELDS.map(({ name, label, choices }) => {
    const field = choices ? z.enum(choices.map(([value]) => value)).optional() : text;
    return [name, field.describe(translatorFor('en')(label))];
  }),
) as Record<EditableField, typeof text>;

export const LawyerEditInput = z.object({
  rule: z.string().optional().describe('Leave out to add a finding'),
  ...TYPED_FIELDS,
  evidence: z
    .union([
      z.string(),
      z
        .array(z.string().max(LONGEST_FIELD))
        .max(30)
        .transform((lines) => lines.join('\n')),
    ])
    .transform((lines) => lines.split('\n').map(tidy).filter(Boolean).join('\n'))
    .optional()
    .describe('Each a passage’s id, a clause’s number, or words that stand in one passage'),
  strike: z
    .string()
    .regex(/^(?:risks|terms)\/\d+$/)
    .optional()
    .describe('Instead: a risk or key term to strike out, as in risks/0'),
});
export type LawyerEditInput = z.infer<typeof LawyerEditInput>;

interface EditContext {
  /** The version that the lawyer had before them, and the latest. Others may have corrected in between. */
  seen: Proposal;
  latest: Proposal;
  passages: Passage[];
  language: Language;
  edit: Pick<LawyerEdit, 'version' | 'by' | 'at'>;
}

const MOST_QUOTES = 30;
const MOST_ROWS = 250;

/** Null if it changes nothing. Only what the lawyer changed is applied, so another's changes to other fields stay. */
export function applyLawyerEdit(input: LawyerEditInput, editContext: EditContext): Proposal | null {
  const { seen, latest, language, edit } = editContext;
  if (input.strike) return strikeOut(input.strike, editContext);
  const [before, now] = [seen, latest].map(({ rows }) => rows.find(({ rule }) => rule === input.rule));
  if (input.rule !== undefined && (!before || !now))
    throw problem('input.invalid', { cause: 'rule: there is no such row' });
  const row = now ?? newRow(input, latest);
  const [was, is] = [formValuesOf(before ?? row), formValuesOf(row)];
  const fields = EditableField.options.filter((name) => ![undefined, was[name], is[name]].includes(input[name]));
  for (const { name, longest } of FORM_FIELDS)
    if (fields.includes(name) && (input[name] ?? '').length > longest)
      throw problem('input.invalid', { cause: `${name}: is over ${longest} characters` });
  const taken = fields.find((name) => was[name] !== is[name]);
  if (taken)
    throw fieldProblem(
      taken,
      message('review.edited_meanwhile', { name: row.edited?.[taken] ?? '', value: shorten(is[taken], 300) }),
    );
  if (fields.length === 0) return null;

  const changed = fields.reduce((so, name) => withField(so, name, input, editContext), row);
  const edited = {
    ...changed,
    // The placement that a form showed holds, whatever else was changed in it.
    ...(input.placement && !fields.includes('placement') && { placement: placementOf(row) }),
    folded: false,
    edited: { ...row.edited, ...Object.fromEntries(fields.map((name) => [name, edit.by.name])) },
  };
  if (!now && latest.rows.some((one) => isRepeatOf(one, edited))) return null;
  const rows = now ? latest.rows.map((one) => (one === now ? edited : one)) : [...latest.rows, edited];
  // The model's summary would now say something else than the table.
  const isOutdated =
    !now || standingOf(edited) !== standingOf(now) || fields.includes('reason') || fields.includes('severity');
  const summary = isOutdated ? summaryOf({ ...latest, rows }, language) : latest.summary;
  return { ...latest, rows, summary, edits: [...(latest.edits ?? []), { ...edit, rule: row.rule, fields }] };
}

function formValuesOf(finding: Finding): Record<EditableField, string> {
  const values = EditableField.options.map((name) => [name, formValueOf(finding, name)]);
  return Object.fromEntries(values) as Record<EditableField, string>;
}

/** A form that is sent twice adds its finding once. */
function isRepeatOf(row: Finding, added: Finding): boolean {
  return row.rule.startsWith('+') && isDeepStrictEqual(formValuesOf(row), formValuesOf(added));
}

/** A form shows a problem under the field that its cause names. */
function fieldProblem(cause: EditableField, { code, values }: Message): Problem {
  return new Problem({ code, values: { ...values, cause } });
}

function newRow({ title }: LawyerEditInput, { rows }: Proposal): Finding {
  if (!title) throw problem('input.invalid', { cause: 'title: is empty' });
  if (rows.length >= MOST_ROWS)
    throw problem('input.invalid', { cause: `title: a table holds at most ${MOST_ROWS} rows` });
  let number = 1;
  while (rows.some(({ rule }) => rule === `+${number}`)) number += 1;
  const texts = { title: '', requirement: '', reason: '', suggestion: '' };
  return {
    ...texts,
    rule: `+${number}`,
    source: null,
    status: 'needs_review',
    severity: 'medium',
    missing: false,
    evidence: [],
  };
}

function withField(
  row: Finding,
  name: EditableField,
  input: LawyerEditInput,
  { passages, language }: EditContext,
): Finding {
  if (name === 'title' && !input.title) throw problem('input.invalid', { cause: 'title: is empty' });
  if (name !== 'status' && name !== 'evidence') return { ...row, [name]: input[name] };
  // The model's checklist and conflict are dropped, since they may contradict the lawyer's edit.
  const { elements: _, conflict: __, ...rest } = row;
  if (name === 'status') {
    const { confidence: _sure, dissent: _other, ...undecided } = rest;
    return {
      ...undecided,
      status: Status.catch('non_applicable').parse(input.status),
      missing: input.status === 'missing',
    };
  }
  const quoted = new Set(
    (input.evidence ?? '')
      .split('\n')
      .filter(Boolean)
      .flatMap((line) => passagesMatching(line, contractTermsOf(passages))),
  );
  if (quoted.size > MOST_QUOTES)
    throw problem('input.invalid', { cause: `evidence: more than ${MOST_QUOTES} sentences` });
  return { ...rest, evidence: [...quoted].map((passage) => evidenceFrom(passage, translatorFor(language))) };
}

function passagesMatching(line: string, passages: Passage[]): Passage[] {
  const id = /^\[?(p\d+)\b/.exec(line)?.[1];
  const numberIn = (label: string | null): string | undefined =>
    label?.replace(/^(?:art\w*|clause|section)\.? ?|\.$/gi, '').toLowerCase();
  const plain = (words: string): string =>
    words
      .toLowerCase()
      .replace(/[‘’]/g, "'")
      .replace(/^["“« ]+|["”» …]+$/g, '');
  const inClause = passages.filter(({ clause, kind }) => kind !== 'heading' && numberIn(clause) === numberIn(line));
  if (!id && inClause.length > 0) return inClause;
  // A paste may be part of one sentence, or several whole ones.
  const holding = passages.filter((passage) => (id ? passage.id === id : plain(passage.text).includes(plain(line))));
  const held = passages.filter(({ text: sentence }) => sentence.length > 30 && plain(line).includes(plain(sentence)));
  if (holding.length > 1)
    throw fieldProblem(
      'evidence',
      message('input.quote_ambiguous', { line: shorten(line, 80), count: holding.length }),
    );
  if (holding.length + held.length === 0)
    throw fieldProblem('evidence', message('input.quote_unknown', { line: shorten(line, 80) }));
  return holding.length > 0 ? holding : held;
}

function strikeOut(which: string, { seen, latest, language, edit }: EditContext): Proposal | null {
  const list = which.startsWith('risks') ? 'risks' : 'terms';
  const item = JSON.stringify(seen[list]?.[Number(which.split('/')[1])]);
  const left = (latest[list] ?? []).filter((one) => JSON.stringify(one) !== item);
  if (left.length === (latest[list] ?? []).length) return null;
  const next = { ...latest, [list]: left, edits: [...(latest.edits ?? []), { ...edit, rule: null, fields: [list] }] };
  return list === 'risks' ? { ...next, summary: summaryOf(next, language) } : next;
}

function summaryOf({ rows, risks = [] }: Proposal, language: Language): string[] {
  const say = translatorFor(language);
  const value = risks.map(({ title }) => title).join(' · ');
  const shown = rows.filter(({ folded }) => !folded);
  return [...summaryByCode(shown, language), ...(value ? [say('labelled', { label: say('risks'), value })] : [])];
}

/** The rules on which a lawyer changed the model's verdict, or accepted a deviation that it had reported. */
export function overruledIn(drafted: Proposal, final: Proposal): string[] {
  const proposed = new Map(drafted.rows.map((row) => [row.rule, standingOf(row)]));
  const isOverruled = (row: Finding): boolean =>
    ![undefined, 'needs_review', standingOf(row)].includes(proposed.get(row.rule));
  return final.rows.filter(isOverruled).map(({ rule }) => rule);
}
