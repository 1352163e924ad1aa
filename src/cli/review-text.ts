import { styleText } from 'node:util';
import { adviceText } from '../../cards/correction.ts';
import { comparisonLines, judgeOn, precedentText, remarksOn, sectionsOf } from '../../cards/sections.ts';
import { servedText } from '../../cards/spending.ts';
import { countText, formatTime, quoted, speaking } from '../../cards/texts/index.ts';
import type { Evidence } from '../documents/citation.ts';
import type { ShownPrecedent } from '../workflows/learning/progress.ts';
import { findingsOf, type Standing } from '../workflows/standing.ts';
import type { ReviewView } from '../workflows/view.ts';

const COLOURS = {
  non_compliant: 'red',
  missing: 'red',
  needs_review: 'yellow',
  accepted: 'blue',
  compliant: 'green',
  non_applicable: 'dim',
} as const satisfies Record<Standing, string>;

/** A review for the terminal, in its reader's language. */
export function reviewText(view: ReviewView, precedents: Record<string, ShownPrecedent> = {}): string {
  const { language, corrections } = view;
  const say = speaking(language, view.workflow);
  const { rows, counts, folded } = findingsOf(view.rows);
  const quotes = (evidence: Evidence[]): string[] =>
    evidence.map(({ quote, citation }) => `  ${styleText('cyan', citation)}  ${quoted(quote, language)}`);
  const below = sectionsOf(view, language).flatMap(({ title, items }) => [
    '',
    styleText('bold', title),
    ...items.flatMap(({ lead, text, evidence }) => [`  ${lead}${text}`, ...quotes(evidence)]),
  ]);
  const findings = rows.flatMap((row) => [
    '',
    [
      styleText('bold', `${row.rule} ${row.title}`),
      styleText(COLOURS[row.standing], say(`status.${row.standing}`)),
      ...(row.isOpen ? [say(`severity.${row.severity}`)] : []),
    ].join(' · '),
    `  ${row.reason}`,
    ...[...remarksOn(row, say), ...judgeOn(row, say)].map((remark) => `  ${remark}`),
    ...quotes(row.evidence),
    ...(row.suggestion ? [`  ${say('labelled', { label: say('suggestion'), value: row.suggestion })}`] : []),
    ...(row.fallback && row.isOpen ? [`  ${say('labelled', { label: say('fallback'), value: row.fallback })}`] : []),
    ...[precedents[row.rule] ?? []].flat().map((precedent) => {
      const value = `${precedentText(precedent, say)} ${quoted(precedent.quote, language)}`;
      return `  ${say('labelled', { label: say('precedent.nearest'), value })}`;
    }),
    ...(row.basis ? [styleText('dim', `  ${row.basis}`)] : []),
    ...corrections
      .filter(({ rule }) => rule === row.rule)
      .map(({ step, detail: value }) => {
        const label = say('card.corrected', { step: say(`step.${step}`) });
        return styleText('dim', `  ${say('labelled', { label, value })}`);
      }),
  ]);
  return [
    styleText('bold', say('card.title', { name: view.document.name })),
    ...findings,
    ...(folded.length > 0 ? ['', styleText('dim', say('card.folded', { titles: folded.join(' · ') }))] : []),
    ...below,
    '',
    ...[...view.summary, ...comparisonLines(view, rows, say)].map((line) => `• ${line}`),
    counts.map((count) => countText(count, say)).join(' · '),
    ...view.warnings.map(({ message }) => styleText('yellow', `! ${message}`)),
    '',
    ...(view.steps.length > 0 ? [styleText('dim', servedText(view.steps, language))] : []),
    say('proposal'),
    `${stateText(view)} · ${say('export.version', view)}`,
  ].join('\n');
}

export function stateText({ state, decision, error, language, workflow }: ReviewView): string {
  const say = speaking(language, workflow);
  if (!decision) return error?.message ?? say(state === 'running' ? 'card.running' : 'card.proposed');
  const signed = { name: decision.by.name, at: formatTime(decision.at, language) };
  if (state !== 'validated') return say('card.refused', signed);
  return `${say('card.validated', signed)} · ${adviceText(decision.advice, say)}`;
}
