import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { fieldsOf, LONGEST, LONGEST_FIELD, placementOf } from '../../cards/correction.ts';
import { message, speaking, type Message } from '../../cards/texts/index.ts';
import type { Language } from '../base/language.ts';
import { Problem, problem } from '../base/problem.ts';
import { shorten, tidy } from '../base/text.ts';
import { evidenceFrom } from '../documents/citation.ts';
import { termsOf, type Passage } from '../documents/passage.ts';
import { Correctable, Placement, Status, type Edit, type Proposal, type Row } from './review.ts';
import { Severity } from './rule-book.ts';
import { standingOf, summaryByCode } from './standing.ts';

/** A lawyer's changes to a proposal. A lawyer points at quotes as a model does, and never types one. */

const text = z.string().transform(tidy).pipe(z.string()).optional();

export const CorrectionInput = z.object({
  rule: z.string().optional().describe('Leave out to add a finding'),
  title: text,
  status: z.enum([...Status.options, 'missing']).optional(),
  severity: Severity.optional(),
  reason: text,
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
  suggestion: text,
  placement: Placement.optional(),
  comment: text.describe('For the other side: it goes into the redline'),
  accepted: text.describe('Why the deviation is accepted. Empty takes that back'),
  strike: z
    .string()
    .regex(/^(?:risks|terms)\/\d+$/)
    .optional()
    .describe('Instead: a risk or key term to strike out, as in risks/0'),
});
export type CorrectionInput = z.infer<typeof CorrectionInput>;

interface Correcting {
  /** The version that the lawyer had before them, and the latest. Others may have corrected in between. */
  seen: Proposal;
  latest: Proposal;
  passages: Passage[];
  language: Language;
  edit: Pick<Edit, 'version' | 'by' | 'at'>;
}

const MOST_QUOTES = 30;
const MOST_ROWS = 250;

/** Null if it changes nothing. Only what the lawyer changed is applied, so another's changes to other fields stay. */
export function corrected(input: CorrectionInput, correcting: Correcting): Proposal | null {
  const { seen, latest, language, edit } = correcting;
  if (input.strike) return struck(input.strike, correcting);
  const [before, now] = [seen, latest].map(({ rows }) => rows.find(({ rule }) => rule === input.rule));
  if (input.rule !== undefined && (!before || !now))
    throw problem('input.invalid', { cause: 'rule: there is no such row' });
  const row = now ?? newRow(input, latest);
  const [was, is] = [fieldsOf(before ?? row), fieldsOf(row)];
  const fields = Correctable.options.filter((name) => ![undefined, was[name], is[name]].includes(input[name]));
  for (const name of fields) checkLength(name, input[name]);
  const taken = fields.find((name) => was[name] !== is[name]);
  if (taken)
    throw about(
      taken,
      message('review.edited_meanwhile', { name: row.edited?.[taken] ?? '', value: shorten(is[taken], 300) }),
    );
  if (fields.length === 0) return null;

  const changed = fields.reduce((so, name) => withField(so, name, input, correcting), row);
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

function checkLength(name: Correctable, typed = ''): void {
  const most = LONGEST[name] ?? Infinity;
  if (typed.length > most) throw problem('input.invalid', { cause: `${name}: is over ${most} characters` });
}

/** A form that is sent twice adds its finding once. */
function isRepeatOf(row: Row, added: Row): boolean {
  return row.rule.startsWith('+') && isDeepStrictEqual(fieldsOf(row), fieldsOf(added));
}

/** A form shows a problem under the field that its cause names. */
function about(cause: Correctable, { code, values }: Message): Problem {
  return new Problem({ code, values: { ...values, cause } });
}

function newRow({ title }: CorrectionInput, { rows }: Proposal): Row {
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

function withField(row: Row, name: Correctable, input: CorrectionInput, { passages, language }: Correcting): Row {
  if (name === 'title' && !input.title) throw problem('input.invalid', { cause: 'title: is empty' });
  if (name !== 'status' && name !== 'evidence') return { ...row, [name]: input[name] };
  // What the model's checklist and conflict say no longer stands beside the lawyer's verdict.
  const { elements: _, conflict: __, ...rest } = row;
  if (name === 'status') {
    const { status = row.status } = input;
    const { confidence: _sure, dissent: _other, ...undecided } = rest;
    return { ...undecided, status: status === 'missing' ? 'non_applicable' : status, missing: status === 'missing' };
  }
  const quoted = new Set(
    (input.evidence ?? '')
      .split('\n')
      .filter(Boolean)
      .flatMap((line) => pointedAt(line, termsOf(passages))),
  );
  if (quoted.size > MOST_QUOTES)
    throw problem('input.invalid', { cause: `evidence: more than ${MOST_QUOTES} sentences` });
  return { ...rest, evidence: [...quoted].map((passage) => evidenceFrom(passage, speaking(language))) };
}

function pointedAt(line: string, passages: Passage[]): Passage[] {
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
    throw about('evidence', message('input.quote_ambiguous', { line: shorten(line, 80), count: holding.length }));
  if (holding.length + held.length === 0)
    throw about('evidence', message('input.quote_unknown', { line: shorten(line, 80) }));
  return holding.length > 0 ? holding : held;
}

function struck(which: string, { seen, latest, language, edit }: Correcting): Proposal | null {
  const list = which.startsWith('risks') ? 'risks' : 'terms';
  const item = JSON.stringify(seen[list]?.[Number(which.split('/')[1])]);
  const left = (latest[list] ?? []).filter((one) => JSON.stringify(one) !== item);
  if (left.length === (latest[list] ?? []).length) return null;
  const next = { ...latest, [list]: left, edits: [...(latest.edits ?? []), { ...edit, rule: null, fields: [list] }] };
  return list === 'risks' ? { ...next, summary: summaryOf(next, language) } : next;
}

function summaryOf({ rows, risks = [] }: Proposal, language: Language): string[] {
  const say = speaking(language);
  const value = risks.map(({ title }) => title).join(' · ');
  const shown = rows.filter(({ folded }) => !folded);
  return [...summaryByCode(shown, language), ...(value ? [say('labelled', { label: say('risks'), value })] : [])];
}

/** The rules on which a lawyer changed the model's verdict, or accepted what it faulted. */
export function overruledIn(drafted: Proposal, final: Proposal): string[] {
  const proposed = new Map(drafted.rows.map((row) => [row.rule, standingOf(row)]));
  const isOverruled = (row: Row): boolean =>
    ![undefined, 'needs_review', standingOf(row)].includes(proposed.get(row.rule));
  return final.rows.filter(isOverruled).map(({ rule }) => rule);
}
