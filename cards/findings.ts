import type { Language } from '../src/base/language.ts';
import type { Evidence } from '../src/documents/citation.ts';
import type { Correction, Proposal, Review } from '../src/workflows/review.ts';
import type { Findings, Standing } from '../src/workflows/standing.ts';
import type { Block } from './card.ts';
import { countText, speaking, tell, type Message, type Say } from './texts/index.ts';

const SIGNS: Record<Standing, string> = {
  non_compliant: '🔴',
  missing: '⭕',
  needs_review: '🟠',
  compliant: '🟢',
  non_applicable: '⚪',
};

/** Limits that change how far the findings can be trusted come before them. The rest is small print. */
const SMALL_PRINT = new Set(['starter_rules', 'windows', 'trial', 'setting', 'note.local']);

export function isSmallPrint({ code }: Message): boolean {
  return SMALL_PRINT.has(code);
}

export function countsLine({ counts }: Findings, language: Language): string {
  const say = speaking(language);
  return counts
    .map(([standing, value]) => `${SIGNS[standing]} ${countText([standing, value], say)}`)
    .map((count) => count.replaceAll(' ', '\u00a0'))
    .join('    ');
}

/** The whole result, in groups that belong together: the overview, then each finding, worst first. */
export function findingGroups(
  review: Pick<Review, 'language' | 'stage' | 'context' | 'instruction'>,
  proposal: Proposal,
  { rows, folded }: Findings,
): Block[][] {
  const { language, stage } = review;
  const say = speaking(language);
  const correctionsTo = (rule: string | null): Block[] =>
    proposal.corrections.filter((one) => one.rule === rule).map((one) => correctionNote(one, say));

  const overview: Block[] = [
    ...(stage.state === 'refused' ? [{ type: 'quote', text: stage.reason, source: stage.by.name } as const] : []),
    ...labelled(say('context'), review.context, say),
    ...labelled(say('card.instruction'), review.instruction, say),
    ...proposal.summary.map((text): Block => ({ type: 'bullet', text })),
    ...correctionsTo(null),
    ...warningsOf(proposal.warnings, language),
  ];
  const findings = rows.map((row): Block[] => {
    const verdict = [say(`status.${row.standing}`), ...(row.isOpen ? [say(`severity.${row.severity}`)] : [])];
    return [
      { type: 'divider' },
      { type: 'text', lead: `${SIGNS[row.standing]} ${row.title}`, text: `  ${[...verdict, row.rule].join(' · ')}` },
      ...(row.reason ? [{ type: 'text', text: row.reason } as const] : []),
      ...quotesOf(row.evidence),
      ...labelled(say('suggestion'), row.suggestion, say),
      ...(row.basis ? [{ type: 'note', text: row.basis } as const] : []),
      ...correctionsTo(row.rule),
    ];
  });
  const rest: Block[] = [
    { type: 'divider' },
    { type: 'note', text: say('card.folded', { titles: folded.join(' · ') }) },
  ];
  return [overview, ...findings, folded.length > 0 ? rest : []];
}

export function quotesOf(evidence: Evidence[]): Block[] {
  return evidence.map(({ quote, citation }) => ({ type: 'quote', text: quote, source: citation }));
}

export function warningsOf(warnings: Message[], language: Language): Block[] {
  return warnings.map((warning) => {
    const text = tell(language, warning);
    return isSmallPrint(warning) ? { type: 'note', text } : { type: 'text', text: `⚠️ ${text}` };
  });
}

export function labelled(label: string, text: string, say: Say): Block[] {
  return text ? [{ type: 'text', lead: say('labelled', { label, value: '' }), text }] : [];
}

function correctionNote({ step, detail }: Correction, say: Say): Block {
  const label = say('card.corrected', { step: say(`step.${step}`) });
  return { type: 'note', text: `✏️ ${say('labelled', { label, value: detail })}` };
}
