import type { Amendment } from '../src/domain/amendment.ts';
import type { Action, Block, Target } from '../src/domain/card.ts';
import type { Evidence } from '../src/domain/finding.ts';
import type { Proposal, StepChange } from '../src/domain/proposal.ts';
import type { Review } from '../src/domain/review.ts';
import {
  comparisonLines,
  dissentLines,
  elementText,
  judgeRemarks,
  lawyerRemarks,
  sectionsOf,
} from '../src/domain/sections.ts';
import { countText, type RankedFindings, type Standing } from '../src/domain/standing.ts';
import type { DiffSegment } from '../src/domain/word-changes.ts';
import { translateMessage, translatorFor, type Message, type PlainTextKey, type Say } from '../src/texts/index.ts';
import type { Language } from '../src/texts/language.ts';
import { amendmentBlocks, markedSpans } from './amendments.ts';

export const STANDING_ICONS: Record<Standing, string> = {
  non_compliant: '🔴',
  missing: '⭕',
  needs_review: '🟠',
  accepted: '🤝',
  compliant: '🟢',
  non_applicable: '⚪',
};

const MAX_DETAILED = 3;
const MAX_LISTED = 12;

/** The warnings shown as small print. All others affect how far the findings can be trusted, and come before them. */
const SMALL_PRINT = new Set(['starter_rules', 'windows', 'trial', 'judged', 'setting', 'note.local']);

export function isSmallPrint({ code }: Message): boolean {
  return SMALL_PRINT.has(code) || /^(?:no_model|download)\./.test(code);
}

export function countsLine({ counts }: RankedFindings, language: Language): string {
  const say = translatorFor(language);
  return counts
    .map(([standing, value]) => `${STANDING_ICONS[standing]} ${countText([standing, value], say)}`)
    .map((count) => count.replaceAll(' ', '\u00a0'))
    .join('    ');
}

type Reviewed = Pick<Review, 'language' | 'stage' | 'context' | 'instruction'>;
type RankedFinding = RankedFindings['rows'][number];
type FindingButton = [action: Action, label: PlainTextKey, id: string];

/** A review card's first page: warnings, the summary, the worst findings, and a line for each other open finding. */
export function verdictGroups(
  review: Reviewed,
  proposal: Proposal,
  { rows }: RankedFindings,
  showsAmendments: boolean,
): Block[][] {
  const say = translatorFor(review.language);
  const open = rows.filter(({ isOpen }) => isOpen);
  const gravest = open
    .slice(0, MAX_DETAILED)
    .map((finding): Block[] => [
      ...headOf(finding, say),
      ...quotesOf(finding.conflict ? [] : finding.evidence.slice(0, 1)),
      ...conflictOf(finding, say),
      ...(showsAmendments ? finding.amendments : []).flatMap((amendment) => amendmentBlocks(amendment, say)),
    ]);
  const { risks = [], flaws = [] } = proposal;
  const lines = [
    ...open.slice(MAX_DETAILED).map((finding) => `${STANDING_ICONS[finding.standing]} ${finding.title}`),
    ...risks.map(({ title }) => `🔎 ${title}`),
    ...(flaws.length > 0 ? [`✍️ ${say('labelled', { label: say('flaws'), value: flaws.length })}`] : []),
  ];
  const listed =
    lines.length > MAX_LISTED
      ? [...lines.slice(0, MAX_LISTED), say('rules.more', { count: lines.length - MAX_LISTED })]
      : lines;
  return [
    comparisonLines(proposal, rows, say).map((text): Block => ({ type: 'text', text })),
    dissentLines(rows, say).map((text): Block => ({ type: 'text', text: `⚠️ ${text}` })),
    overviewOf(review, proposal),
    ...gravest,
    listed.length > 0 ? [{ type: 'divider' }, { type: 'text', text: listed.join('\n') }] : [],
  ];
}

/** Each finding in full, worst first, then the other sections. With `correcting`, each gets buttons to correct it. */
export function detailGroups(
  language: Language,
  proposal: Proposal,
  { rows, folded }: RankedFindings,
  correcting: Target | null = null,
): Block[][] {
  const say = translatorFor(language);
  const buttons = (...all: FindingButton[]): Block[] =>
    correcting
      ? [
          {
            type: 'buttons',
            buttons: all.map(([action, label, id]) => ({ action, label: say(label), target: { ...correcting, id } })),
          },
        ]
      : [];
  const amendmentsOf = (id: string, amendments: Amendment[]): Block[] =>
    amendments.flatMap((amendment, index) => [
      ...amendmentBlocks(amendment, say),
      ...buttons(['review.amend', 'amend.edit', `${index}/${id}`]),
    ]);
  const findings = rows.map((finding): Block[] => {
    return [
      ...headOf(finding, say),
      ...(finding.elements ?? []).map((element): Block => ({ type: 'text', text: elementText(element, say) })),
      ...conflictOf(finding, say),
      ...quotesOf(finding.evidence.filter(({ passage }) => !finding.conflict?.includes(passage))),
      ...amendmentsOf(finding.rule, finding.amendments),
      ...labelled(say('fallback'), finding.isOpen ? (finding.fallback ?? '') : '', say),
      ...(finding.basis ? [{ type: 'note', text: finding.basis } as const] : []),
      ...stepChangesTo(finding.rule, proposal, say),
      ...buttons(...buttonsFor(finding)),
    ];
  });
  const rest: Block[] = [
    { type: 'divider' },
    { type: 'note', text: say('card.folded', { titles: folded.join(' · ') }) },
  ];
  const endOfRisk = (id: string, amendments: Amendment[] = []): Block[] => [
    ...amendmentsOf(id, amendments),
    ...buttons(adding(id, amendments), striking(id)),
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
      ...(name === 'risks' ? endOfRisk(`risks/${index}`, proposal.risks?.[index]?.amendments) : []),
      ...(name === 'terms' ? buttons(striking(`terms/${index}`)) : []),
    ]),
  );
  return [...findings, folded.length > 0 ? rest : [], ...below];
}

function buttonsFor({ rule, amendments, evidence, isOpen }: RankedFinding): FindingButton[] {
  const all: FindingButton[] = [['review.correct', 'button.correct', rule]];
  if (isOpen) all.push(adding(rule, amendments));
  if (evidence.length > 0) all.push(['review.precedent', 'button.precedent', rule]);
  if (rule.startsWith('+')) all.push(striking(rule));
  return all;
}

/** An amendment's id is its index and its finding's id. The index after the last stands for a new one. */
function adding(id: string, amendments: Amendment[]): FindingButton {
  return ['review.amend', 'amend.add', `${amendments.length}/${id}`];
}

function striking(id: string): FindingButton {
  return ['review.strike', 'button.strike', id];
}

export function overviewOf({ language, stage, context, instruction }: Reviewed, proposal: Proposal): Block[] {
  const say = translatorFor(language);
  return [
    ...(stage.state === 'refused' ? [{ type: 'quote', text: stage.reason, source: stage.by.name } as const] : []),
    ...warningsOf(
      proposal.warnings.filter((warning) => !isSmallPrint(warning)),
      language,
    ),
    ...proposal.summary.map((text): Block => ({ type: 'bullet', text })),
    ...stepChangesTo(null, proposal, say),
    ...labelled(say('context'), context, say),
    ...labelled(say('card.instruction'), instruction, say),
    ...warningsOf(proposal.warnings.filter(isSmallPrint), language),
  ];
}

function changeBlock(lead: string, pieces: DiffSegment[]): Block {
  return { type: 'prose', style: 'quote', depth: 0, spans: [{ text: lead, italic: true }, ...markedSpans(pieces)] };
}

function headOf(finding: RankedFinding, say: Say): Block[] {
  const verdict = [say(`status.${finding.standing}`), ...(finding.isOpen ? [say(`severity.${finding.severity}`)] : [])];
  return [
    { type: 'divider' },
    {
      type: 'text',
      lead: `${STANDING_ICONS[finding.standing]} ${finding.title}`,
      text: `  ${[...verdict, finding.rule].join(' · ')}`,
    },
    ...(finding.reason ? [{ type: 'text', text: finding.reason } as const] : []),
    ...judgeRemarks(finding, say).map((text): Block => ({ type: 'note', text })),
    ...lawyerRemarks(finding, say).map((text): Block => ({ type: 'note', text: `⚖️ ${text}` })),
  ];
}

function conflictOf({ conflict, evidence }: RankedFinding, say: Say): Block[] {
  const quotes = quotesOf(evidence.filter(({ passage }) => conflict?.includes(passage)));
  return conflict ? [{ type: 'text', lead: `⚡ ${say('conflict')}`, text: '' }, ...quotes] : [];
}

function stepChangesTo(rule: string | null, { corrections }: Proposal, say: Say): Block[] {
  return corrections.filter((one) => one.rule === rule).map((one) => stepChangeNote(one, say));
}

export function quotesOf(evidence: Evidence[]): Block[] {
  return evidence.map(({ quote, citation }) => ({ type: 'quote', text: quote, source: citation }));
}

export function warningsOf(warnings: Message[], language: Language): Block[] {
  return warnings.map((warning) => {
    const text = translateMessage(language, warning);
    return isSmallPrint(warning) ? { type: 'note', text } : { type: 'text', text: `⚠️ ${text}` };
  });
}

export function labelled(label: string, text: string, say: Say): Block[] {
  return text ? [{ type: 'text', lead: say('labelled', { label, value: '' }), text }] : [];
}

function stepChangeNote({ step, detail }: StepChange, say: Say): Block {
  const label = say('card.corrected', { step: say(`step.${step}`) });
  return { type: 'note', text: `✏️ ${say('labelled', { label, value: detail })}` };
}
