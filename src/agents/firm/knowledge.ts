import { readPackageFile } from '../../base/package-file.ts';
import type { Bundle } from '../../documents/bundle.ts';
import { profileOf } from '../../documents/profile/profile.ts';
import type { Exchange, Run, ToolEvidence } from '../../domain/turn.ts';
import { booksInForce, rulesOf, type Plan, type PlanDeps } from '../../reviews/plan.ts';
import { acceptancesFor, asksForPrecedent, type Acceptances } from '../../tools/knowledge/accepted.ts';
import { retrievedLine } from '../../tools/knowledge/passages.ts';
import { promptItem, type PromptItem, type PromptSection } from './prompt-items.ts';
import { redlineItems, reviewItems } from './review-prompt.ts';
import { reviewsFor, type KnownReview } from './reviews.ts';
import { rulesInChat } from './rules.ts';

/** What a run is told of the firm's own work: the reviews of its documents, earlier decisions, and the rule books. */
export interface FirmKnowledge {
  sections: PromptSection[];
  reviews: KnownReview[];
  /** What answers may cite of it. */
  evidence: ToolEvidence;
  /** The person asks for a text to the other side, so the sections hold only the redline. */
  isForOtherSide: boolean;
  /** It holds something of the firm's besides the conversation's documents. */
  isPrivate: boolean;
}

const promptNamed = (name: string): string => readPackageFile(`prompts/runs/${name}.md`).trim();
const REVIEW = promptNamed('review');
const CORRECTIONS = promptNamed('corrections');
const REDLINE = promptNamed('redline');
const RULES = promptNamed('rules');
const ACCEPTED = promptNamed('accepted');
const OUTSIDERS =
  'People from outside the firm can read this conversation, so you are given neither its rule books nor its reviews. ' +
  'If asked about those, say so: the person can ask again in a direct message.';
const NOTHING: FirmKnowledge = { sections: [], reviews: [], evidence: {}, isForOtherSide: false, isPrivate: false };

export async function firmKnowledgeFor(
  run: Pick<Run, 'turn' | 'task'>,
  { bundle, history, plan }: { bundle: Bundle; history: Exchange[]; plan: Plan | null },
  deps: PlanDeps,
): Promise<FirmKnowledge> {
  const { turn, task } = run;
  // The legal agents bring their own rules, and must read the document with fresh eyes.
  if ((task ?? turn).agent?.output !== 'text') return NOTHING;
  // A button's turn asks no model what to do.
  if (turn.opening && !task) return NOTHING;
  if (turn.hasOutsiders) return { ...NOTHING, sections: [{ template: OUTSIDERS, items: [] }] };

  const { known: reviews, withheld } = await reviewsFor(run, bundle, deps.store);
  const notices = withheld.length > 0 ? [{ template: withheldNotice(withheld), items: [] }] : [];
  const [latest] = reviews;
  // A sub-agent that was given no document would otherwise get the rules, and pass them on.
  if (turn.isForOtherSide && task && !latest) return NOTHING;
  if (turn.isForOtherSide && latest) {
    const sections = [...notices, { template: REDLINE, items: redlineItems(latest) }];
    return { ...NOTHING, sections, reviews, evidence: evidenceOf([latest]), isForOtherSide: true };
  }

  // A follow-up such as "and for committee 100?" says little without the question before it.
  const question = task?.instruction ?? `${turn.text}\n${history[0]?.text ?? ''}`;
  const last = bundle.sources.find(({ ref }) => latest?.ref.split('+').includes(ref)) ?? bundle.sources.at(-1);
  const parties = (): string[] => (last ? profileOf(last.reading).parties.map(({ name }) => name) : []);
  const [books, acceptances] = await Promise.all([
    booksInForce(deps, turn),
    asksForPrecedent(question) ? acceptancesFor(deps.store, turn, question, parties()) : null,
  ]);
  const today = turn.createdAt.toISOString().slice(0, 10);
  const rules = rulesInChat(books, question, turn.language, today, plan ? rulesOf(plan).rules : []);
  const findings = reviews.flatMap((review) => reviewItems(review, question));
  const decided = acceptances?.flatMap(({ found }) => found) ?? [];
  const instructions = task ? REVIEW : `${REVIEW}\n\n${CORRECTIONS}`;
  return {
    sections: [
      ...notices,
      ...(acceptances ? [{ template: ACCEPTED, items: acceptances.flatMap(acceptanceItems) }] : []),
      ...(latest ? [{ template: `${instructions}\n\n{items}`, items: findings }] : []),
      { template: RULES, items: rules.items },
    ],
    reviews,
    evidence: { found: [...decided, ...rules.found], ...evidenceOf(reviews, rules.texts) },
    isForOtherSide: false,
    isPrivate: rules.isPrivate || !!acceptances?.length,
  };
}

function withheldNotice(refs: string[]): string {
  return (
    `The review of ${refs.join(', ')} is not for everyone in this conversation, so you are not given it. If asked ` +
    'about its findings, say so, and do not guess them. Its validators can ask you on the review’s page.'
  );
}

function acceptanceItems({ found, ...review }: Acceptances): PromptItem[] {
  return [
    promptItem({ ...review, ...(found.length === 0 && { accepted: 'no deviation' }) }),
    ...found.map((one) => promptItem({ passage: retrievedLine(one) })),
  ];
}

function evidenceOf(reviews: KnownReview[], ruleTexts: string[] = []): ToolEvidence {
  const items = reviews.flatMap(({ proposal }) => [...(proposal?.rows ?? []), ...(proposal?.risks ?? [])]);
  return {
    page: [...reviews.flatMap(citableIn), ...ruleTexts].join('\n'),
    amendments: items.flatMap(({ amendments }) => amendments.map(({ text }) => text)),
  };
}

/** A review's texts passed the source check, or are a lawyer's. Wording with an unconfirmed statute did neither. */
function citableIn({ proposal }: KnownReview): string[] {
  const { rows = [], risks = [], summary = [] } = proposal ?? {};
  const amendments = [...rows, ...risks]
    .flatMap((one) => one.amendments)
    .filter(({ off, statutes }) => !off || !statutes);
  return [
    ...summary,
    ...[...rows, ...risks].flatMap(({ title, reason }) => [title, reason]),
    ...rows.flatMap(({ requirement, source, accepted, comment }) => [requirement, source, accepted, comment]),
    ...amendments.flatMap(({ text, comment }) => [text, comment]),
  ].filter((text) => typeof text === 'string');
}
