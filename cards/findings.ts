import type { Language } from '../src/base/language.ts';
import type { Evidence } from '../src/documents/citation.ts';
import type { Piece } from '../src/documents/differences.ts';
import type { Correction, Proposal, Review } from '../src/workflows/review.ts';
import type { Findings, Standing } from '../src/workflows/standing.ts';
import type { Block, Target } from './card.ts';
import { comparisonLines, dissentLines, elementText, judgeOn, lawyersOn, sectionsOf } from './sections.ts';
import { countText, speaking, tell, type Message, type Say } from './texts/index.ts';

export const SIGNS: Record<Standing, string> = {
  non_compliant: '🔴',
  missing: '⭕',
  needs_review: '🟠',
  accepted: '🤝',
  compliant: '🟢',
  non_applicable: '⚪',
};

const GRAVEST = 3;
const LISTED = 12;

/** Limits that change how far the findings can be trusted come before them. The rest is small print. */
const SMALL_PRINT = new Set(['starter_rules', 'windows', 'trial', 'judged', 'setting', 'note.local']);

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

type Reviewed = Pick<Review, 'language' | 'stage' | 'context' | 'instruction'>;
type Finding = Findings['rows'][number];

/** What a phone shows at first: how far to trust it, the summary, the gravest findings, and a line for each other open one. */
export function verdictGroups(review: Reviewed, proposal: Proposal, { rows }: Findings): Block[][] {
  const say = speaking(review.language);
  const open = rows.filter(({ isOpen }) => isOpen);
  const gravest = open
    .slice(0, GRAVEST)
    .map((row): Block[] => [
      ...headOf(row, say),
      ...quotesOf(row.conflict ? [] : row.evidence.slice(0, 1)),
      ...conflictOf(row, say),
    ]);
  const { risks = [], flaws = [] } = proposal;
  const lines = [
    ...open.slice(GRAVEST).map((row) => `${SIGNS[row.standing]} ${row.title}`),
    ...risks.map(({ title }) => `🔎 ${title}`),
    ...(flaws.length > 0 ? [`✍️ ${say('labelled', { label: say('flaws'), value: flaws.length })}`] : []),
  ];
  const listed =
    lines.length > LISTED ? [...lines.slice(0, LISTED), say('rules.more', { count: lines.length - LISTED })] : lines;
  return [
    comparisonLines(proposal, rows, say).map((text): Block => ({ type: 'text', text })),
    dissentLines(rows, say).map((text): Block => ({ type: 'text', text: `⚠️ ${text}` })),
    overviewOf(review, proposal),
    ...gravest,
    listed.length > 0 ? [{ type: 'divider' }, { type: 'text', text: listed.join('\n') }] : [],
  ];
}

/** Each finding in full, worst first, and then what stands below the table. With a target, each can be corrected. */
export function detailGroups(
  language: Language,
  proposal: Proposal,
  { rows, folded }: Findings,
  correcting: Target | null = null,
): Block[][] {
  const say = speaking(language);
  const buttons = (id: string, ...names: ('correct' | 'strike' | 'precedent')[]): Block[] =>
    correcting
      ? [
          {
            type: 'buttons',
            buttons: names.map((name) => {
              return { action: `review.${name}`, label: say(`button.${name}`), target: { ...correcting, id } };
            }),
          },
        ]
      : [];
  const findings = rows.map((row): Block[] => {
    return [
      ...headOf(row, say),
      ...(row.elements ?? []).map((element): Block => ({ type: 'text', text: elementText(element, say) })),
      ...conflictOf(row, say),
      ...quotesOf(row.evidence.filter(({ passage }) => !row.conflict?.includes(passage))),
      ...labelled(say('suggestion'), row.suggestion, say),
      ...labelled(say('fallback'), row.isOpen ? (row.fallback ?? '') : '', say),
      ...(row.basis ? [{ type: 'note', text: row.basis } as const] : []),
      ...correctionsTo(row.rule, proposal, say),
      ...(row.evidence.length > 0 ? buttons(row.rule, 'correct', 'precedent') : buttons(row.rule, 'correct')),
    ];
  });
  const rest: Block[] = [
    { type: 'divider' },
    { type: 'note', text: say('card.folded', { titles: folded.join(' · ') }) },
  ];
  const below = sectionsOf(proposal, language).flatMap(({ name, title, items }) =>
    items.map(({ lead, text, evidence, pieces }, index): Block[] => [
      ...(index === 0
        ? [
            { type: 'divider' } as const,
            { type: 'prose', style: 'heading', depth: 0, spans: [{ text: title }] } satisfies Block,
          ]
        : []),
      ...(pieces ? [changeBlock(lead, pieces)] : [{ type: 'text', lead, text } as const, ...quotesOf(evidence)]),
      ...(name === 'risks' || name === 'terms' ? buttons(`${name}/${index}`, 'strike') : []),
    ]),
  );
  return [...findings, folded.length > 0 ? rest : [], ...below];
}

export function overviewOf({ language, stage, context, instruction }: Reviewed, proposal: Proposal): Block[] {
  const say = speaking(language);
  return [
    ...(stage.state === 'refused' ? [{ type: 'quote', text: stage.reason, source: stage.by.name } as const] : []),
    ...warningsOf(
      proposal.warnings.filter((warning) => !isSmallPrint(warning)),
      language,
    ),
    ...proposal.summary.map((text): Block => ({ type: 'bullet', text })),
    ...correctionsTo(null, proposal, say),
    ...labelled(say('context'), context, say),
    ...labelled(say('card.instruction'), instruction, say),
    ...warningsOf(proposal.warnings.filter(isSmallPrint), language),
  ];
}

function changeBlock(lead: string, pieces: Piece[]): Block {
  const spans = pieces.map(({ text, change }) => ({ text, strike: change === 'removed', bold: change === 'added' }));
  return { type: 'prose', style: 'quote', depth: 0, spans: [{ text: lead, italic: true }, ...spans] };
}

function headOf(row: Finding, say: Say): Block[] {
  const verdict = [say(`status.${row.standing}`), ...(row.isOpen ? [say(`severity.${row.severity}`)] : [])];
  return [
    { type: 'divider' },
    { type: 'text', lead: `${SIGNS[row.standing]} ${row.title}`, text: `  ${[...verdict, row.rule].join(' · ')}` },
    ...(row.reason ? [{ type: 'text', text: row.reason } as const] : []),
    ...judgeOn(row, say).map((text): Block => ({ type: 'note', text })),
    ...lawyersOn(row, say).map((text): Block => ({ type: 'note', text: `⚖️ ${text}` })),
  ];
}

function conflictOf({ conflict, evidence }: Finding, say: Say): Block[] {
  const quotes = quotesOf(evidence.filter(({ passage }) => conflict?.includes(passage)));
  return conflict ? [{ type: 'text', lead: `⚡ ${say('conflict')}`, text: '' }, ...quotes] : [];
}

function correctionsTo(rule: string | null, { corrections }: Proposal, say: Say): Block[] {
  return corrections.filter((one) => one.rule === rule).map((one) => correctionNote(one, say));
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
