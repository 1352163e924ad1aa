import type { Language } from '../src/base/language.ts';
import type { Advice, Correctable, Placement, Row } from '../src/workflows/review.ts';
import type { Field, Form, Target } from './card.ts';
import { choice, formOf } from './settings/lists.ts';
import { severityField } from './settings/rule-forms.ts';
import { speaking, type Say } from './texts/index.ts';

export const LONGEST_FIELD = 3000;
/** For what a lawyer types. A longer text that is already in a row stays whole. */
export const LONGEST: Partial<Record<Correctable, number>> = {
  title: 150,
  reason: LONGEST_FIELD,
  evidence: LONGEST_FIELD,
  suggestion: LONGEST_FIELD,
  comment: 2000,
  accepted: 2000,
};
const STATUSES = ['non_compliant', 'missing', 'needs_review', 'compliant', 'non_applicable'] as const;
const PLACEMENTS: Placement[] = ['first', 'all', 'after', 'none'];
const ADVICE: Advice[] = ['negotiate', 'sign', 'reject'];

/** The wording of a row that still needs review goes out only once a lawyer has written or placed it. */
export function placementOf({ placement, status, edited }: Row): Placement {
  return placement ?? (status !== 'needs_review' || edited?.suggestion ? 'first' : 'none');
}

/** A row as its form shows it. A field that comes back the same was not changed. */
export function fieldsOf(row: Row): Record<Correctable, string> {
  const shown = (text = ''): string => text.toWellFormed().replace(/\s+/g, ' ').trim();
  const quotes = row.evidence.map(
    ({ passage, quote }) => `[${passage}] ${shown(quote.slice(0, 70))}${quote.length > 70 ? '…' : ''}`,
  );
  return {
    title: shown(row.title),
    status: row.missing ? 'missing' : row.status,
    severity: row.severity,
    reason: shown(row.reason),
    evidence: quotes.join('\n'),
    suggestion: shown(row.suggestion),
    placement: placementOf(row),
    comment: shown(row.comment),
    accepted: shown(row.accepted),
  };
}

/** Without a row, it adds a finding. */
export function correctionForm(target: Target, row: Row | undefined, language: Language): Form {
  const say = speaking(language);
  const values = row && fieldsOf(row);
  const text = (name: Correctable, label: string): Field => ({
    type: 'text',
    name,
    label,
    value: values?.[name] ?? '',
    maxLength: LONGEST[name] ?? LONGEST_FIELD,
    optional: name !== 'title',
    isOneLine: name === 'title',
  });
  return formOf(say, say(row ? 'button.correct' : 'button.add_finding'), 'review.correct', target, [
    text('title', say('export.subject')),
    choice(
      'status',
      say('export.status'),
      STATUSES.map((one) => [one, say(`status.${one}`)]),
      values?.status,
    ),
    severityField(row?.severity ?? 'medium', say),
    text('reason', say('export.reason')),
    text('evidence', say('form.evidence')),
    text('suggestion', say('suggestion')),
    choice(
      'placement',
      say('form.placement'),
      PLACEMENTS.map((one) => [one, say(`placement.${one}`)]),
      values?.placement,
    ),
    text('comment', say('form.comment')),
    ...(row ? [text('accepted', say('form.accepted'))] : []),
  ]);
}

export function confirmationOf(version: number, rows: Row[], say: Say): string {
  const count = rows.filter(({ status, accepted, folded }) => status === 'needs_review' && !accepted && !folded).length;
  return [...(count > 0 ? [say('confirm.open_rows', { count })] : []), say('confirm.validate', { version })].join(' ');
}

/** The question stands in the field's label, since a form has no other text. */
export function adviceForm(target: Target, question: string, language: Language): Form {
  const say = speaking(language);
  const options = ADVICE.map((one): [string, string] => [one, say(`advice.${one}`)]);
  const field = choice('advice', `${question} ${say('form.advice')}`, [['none', say('advice.none')], ...options]);
  return { ...formOf(say, say('button.validate'), 'review.validate', target, [field]), submit: say('button.validate') };
}

/** "Validated" says that the review is right, not that the contract is. */
export function adviceText(advice: Advice | undefined, say: Say): string {
  return say('labelled', { label: say('advice'), value: say(`advice.${advice ?? 'unsaid'}`) });
}
