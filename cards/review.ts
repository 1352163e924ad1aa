import type { Proposal, Review, StepName } from '../src/workflows/review.ts';
import type { Findings } from '../src/workflows/standing.ts';
import type { Block, Button, Card, Target } from './card.ts';
import { countsLine, detailGroups, verdictGroups } from './findings.ts';
import { pageButton } from './links.ts';
import { pager, paginate } from './pages.ts';
import { servedText } from './spending.ts';
import { formatTime, speaking, tell, type Say } from './texts/index.ts';

export interface ReviewCardInput {
  card: string;
  review: Review;
  /** Null until the last step has ended. */
  result: { proposal: Proposal; findings: Findings } | null;
  /** From 0. */
  page: number;
  site: string;
  hasValidators: boolean;
  /** Whether to offer sending it to the lawyers, who cannot see the conversation that it is in. */
  canShare: boolean;
}

const STEPS: StepName[] = ['compose', 'review', 'validate'];

/** One card for a review's whole life: progress, failure, proposal and decision. */
export function reviewCard(input: ReviewCardInput): Card {
  const { review, result } = input;
  const say = speaking(review.language, review.workflow);
  const title = say('card.title', { name: review.document.name });
  const state = stateOf(review, say);
  const target = { card: input.card, version: review.version };
  const facts = [
    say('card.version', { version: review.version }),
    say('card.requester', { name: review.requester.name }),
  ];
  if (result?.proposal.steps.some(({ name, calls }) => name === 'review' && calls > 0)) {
    const count = result.proposal.corrections.filter(({ step }) => step === 'review').length;
    facts.push(say('card.corrections', { count }));
  }

  const buttons = buttonsOf(input, target, say);
  const blocks: Block[] = [
    { type: 'title', text: title },
    { type: 'text', lead: state, text: '' },
    { type: 'note', text: facts.join(' · ') },
    ...(result
      ? [
          {
            type: 'buttons',
            buttons: [pageButton(input.site, `/reviews/${review.id}`, say('button.page'), target)],
          } satisfies Block,
        ]
      : []),
    ...(result ? resultPage(input, result, target, say) : progressOf(review, say)),
    ...(buttons.length > 0 ? [{ type: 'buttons', buttons } as const] : []),
  ];
  if (review.stage.state === 'proposed' && !input.hasValidators) {
    blocks.push({ type: 'text', text: `⚠️ ${say('card.no_lawyer')}` });
  }
  return { preview: `${title} – ${state}`, blocks: [...blocks, { type: 'note', text: say('proposal') }] };
}

function stateOf({ stage, language }: Review, say: Say): string {
  if (stage.state === 'failed') return `❌ ${say('card.failed', { step: say(`step.${stage.step}`) })}`;
  if (!('by' in stage)) return say(`card.${stage.state}`);
  const decision = say(`card.${stage.state}`, { name: stage.by.name, at: formatTime(stage.at, language) });
  return `${stage.state === 'validated' ? '✅' : '⛔'} ${decision}`;
}

function progressOf({ stage, progress, language }: Review, say: Say): Block[] {
  if (stage.state === 'failed') return [{ type: 'text', text: tell(language, stage.failure) }];
  const current = stage.state === 'running' ? STEPS.indexOf(stage.step) : STEPS.length;
  const part = progress ? ` (${say('card.part', { part: progress.done + 1, total: progress.total })})` : '';
  const steps = STEPS.map((step, index) => {
    const name = say(`step.${step}`);
    return index === current ? `⏳ ${name}${part}` : `${index < current ? '✅' : '▫️'} ${name}`;
  });
  return [{ type: 'text', text: steps.join('    ') }];
}

function resultPage(
  { review, page: asked }: ReviewCardInput,
  { proposal, findings }: NonNullable<ReviewCardInput['result']>,
  target: Target,
  say: Say,
): Block[] {
  const verdict = paginate(verdictGroups(review, proposal, findings));
  const pages = [
    ...(verdict.length > 0 ? verdict : [[]]),
    ...paginate(detailGroups(review.language, proposal, findings)),
  ];
  const page = Math.min(asked, pages.length - 1);
  return [
    { type: 'text', text: countsLine(findings, review.language) },
    ...(pages[page] ?? []),
    { type: 'divider' },
    { type: 'note', text: servedText(proposal.steps, review.language) },
    ...pager(
      'review.page',
      target,
      page,
      pages.length,
      say,
      page + 1 === Math.max(1, verdict.length) ? say('button.details') : undefined,
    ),
  ];
}

function buttonsOf({ review, canShare }: ReviewCardInput, target: Target, say: Say): Button[] {
  const redo: Button = { action: 'review.redo', label: say('button.redo'), target };
  const arena: Button = { action: 'arena.start', label: say('button.arena'), target: { ...target, id: review.id } };
  const confirm = { text: say('confirm.validate', { version: review.version }), cancel: say('button.cancel') };
  const byState: Record<Review['stage']['state'], Button[]> = {
    running: [],
    failed: [{ action: 'review.retry', label: say('button.retry'), target, style: 'primary' }],
    proposed: [
      { action: 'review.validate', label: say('button.validate'), target, style: 'primary', confirm },
      { action: 'review.refuse', label: say('button.refuse'), target, style: 'danger' },
      redo,
      ...(target.card === review.id && review.workflow === 'contract-review' ? [arena] : []),
      ...(canShare ? [{ action: 'review.share', label: say('button.share'), target } as const] : []),
    ],
    refused: [redo],
    validated: (['docx', 'xlsx', 'json'] as const).map((format) => ({
      action: `review.export.${format}`,
      label: say(`button.${format}`),
      target,
    })),
  };
  return byState[review.stage.state];
}
