import { tell, type Message } from '../../cards/texts/index.ts';
import type { Language } from '../base/language.ts';
import type { Actor } from '../base/person.ts';
import type { Listed } from '../store/reviews.ts';
import type { Definition } from './definitions.ts';
import type { Advice, Proposal, Review, Stage, StepName } from './review.ts';
import { findingsOf, type Standing } from './standing.ts';

export interface Notice {
  code: string;
  message: string;
}

/** A review as outside programs get it. Fields may be added, never renamed. */
export interface ReviewView extends Omit<Proposal, 'warnings'> {
  id: string;
  workflow: string;
  state: Stage['state'];
  version: number;
  language: Language;
  context: string;
  document: { name: string; sha256: string; pages: number | null; reader: Review['document']['reader'] };
  setting?: Review['setting'];
  book?: Review['book'];
  kind?: Review['kind'];
  side?: Review['side'];
  requester: Actor;
  createdAt: Date;
  trial: boolean;
  warnings: Notice[];
  step?: StepName;
  error?: Notice;
  decision?: { by: Actor; at: Date; reason?: string; advice?: Advice };
  claimedBy?: Actor;
  previous?: string | undefined;
  batch?: string | undefined;
}

/** A line in a list of reviews. */
export interface ReviewSummary extends Pick<ReviewView, 'id' | 'workflow' | 'state' | 'version' | 'requester'> {
  document: string;
  validator: Definition['validator'];
  since: Date;
  decidedBy?: Actor;
  claimedBy?: Actor;
  counts: Partial<Record<Standing, number>>;
}

export function summaryOf(review: Listed, proposal: Proposal | null): ReviewSummary {
  const { id, workflow, version, stage, requester } = review;
  return {
    id,
    workflow,
    state: stage.state,
    version,
    document: review.document.name,
    requester,
    validator: review.validator,
    ...(review.claimedBy && { claimedBy: review.claimedBy }),
    since: review.movedAt,
    ...('by' in stage && { decidedBy: stage.by }),
    counts: Object.fromEntries(findingsOf(proposal?.rows ?? []).counts),
  };
}

export function noticeOf(message: Message, language: Language): Notice {
  return { code: message.code, message: tell(language, message) };
}

export function isTrial({ warnings }: Proposal): boolean {
  return warnings.some(({ code }) => code === 'trial');
}

export function viewOf(review: Review, stored: Proposal | null): ReviewView {
  const { id, workflow, version, language, context, requester, createdAt, stage } = review;
  const { name, sha256, pages, reader } = review.document;
  const proposal = (!('step' in stage) && stored) || {
    rows: [],
    summary: [],
    corrections: [],
    warnings: [],
    steps: [],
  };
  return {
    id,
    workflow,
    state: stage.state,
    version,
    language,
    context,
    document: { name, sha256, pages, reader },
    setting: review.setting,
    book: review.book,
    kind: review.kind,
    side: review.side,
    requester,
    createdAt,
    trial: isTrial(proposal),
    ...proposal,
    warnings: proposal.warnings.map((warning) => noticeOf(warning, language)),
    ...('step' in stage && { step: stage.step }),
    ...('failure' in stage && { error: noticeOf(stage.failure, language) }),
    ...('by' in stage && { decision: decisionIn(stage) }),
    ...(review.claimedBy && { claimedBy: review.claimedBy }),
    previous: review.previous,
    batch: review.batch,
  };
}

function decisionIn({ state: _, ...decision }: Extract<Stage, { by: Actor }>): NonNullable<ReviewView['decision']> {
  return decision;
}
