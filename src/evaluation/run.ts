import { Problem } from '../base/problem.ts';
import type { Finding } from '../domain/finding.ts';
import { addUsage, noUsage, type Caller, type Usage } from '../domain/model.ts';
import type { Proposal } from '../domain/proposal.ts';
import type { StepOutputs } from '../domain/step-output.ts';
import type { ReviewRouter } from '../router/router.ts';
import { workflowNamed, WORKFLOWS } from '../workflows/definitions.ts';
import { composeStep, reviewStep, validateStep } from '../workflows/pipeline.ts';
import { proposalFrom } from '../workflows/proposal.ts';
import type { LearningSource } from '../workflows/steps/input.ts';
import { forcedVerdictsOn } from './curve.ts';
import { overlaps } from './overlap.ts';
import type { ReplyCache } from './reply-cache.ts';
import { gradedLabels, type Case, type Label, type Outcome, type ScoredFinding } from './suite.ts';
import type { Exercise } from './suites/exercises.ts';

export interface Candidate {
  /** `ms` is the time that its calls have taken so far. */
  router: ReviewRouter & Pick<ReplyCache, 'ms'>;
  learning: LearningSource;
  signal: AbortSignal;
  onProgress?: (done: number, total: number) => Promise<void>;
}

type Given = Pick<Finding, 'rule' | 'status'> & { evidence: Pick<Finding['evidence'][number], 'quote' | 'page'>[] };

/** The product's own three steps, with one model in all of them. */
export async function runReview(id: string, one: Case, { signal, ...candidate }: Candidate): Promise<Outcome> {
  const { router } = candidate;
  const before = router.ms;
  const caller = { subject: 'eval', channels: one.channels ?? [], signal };
  const definition = workflowNamed(WORKFLOWS, one.workflow);
  const work = { ...one, ...candidate, definition, instruction: '', caller };
  // The steps that ended count, also where a later one fails.
  const done: Partial<StepOutputs> = {};
  const outcome = (rows: Given[]): Outcome => ({
    id,
    marks: scoreFindings(one, done.compose?.table.rows ?? [], rows),
    usage: Object.values(done)
      .flatMap(({ usage }) => (usage.calls > 0 ? usage : []))
      .reduce<Usage>(addUsage, noUsage()),
    ms: router.ms - before,
  });
  try {
    const compose = (done.compose = await composeStep(work));
    const review = (done.review = await reviewStep(work, compose));
    const validate = (done.validate = await validateStep(work, compose, review));
    const proposal = proposalFrom(one, one.reading, { compose, review, validate });
    return { ...outcome(proposal.rows), finds: findsIn(proposal, one) };
  } catch (error) {
    if (!isModelFailure(error)) throw error;
    return outcome([]);
  }
}

/** Runs the same three steps with no language model. The measured time excludes training. */
export async function runJudge(
  id: string,
  one: Case,
  { router, ...rest }: Omit<Candidate, 'router'> & { router: ReviewRouter },
): Promise<Outcome> {
  const guessOn = await forcedVerdictsOn(one, rest.learning);
  const alone: Candidate['router'] = {
    ms: 0,
    isConnected: () => Promise.resolve(false),
    modelFor: router.modelFor.bind(router),
    ask: router.ask.bind(router),
    embed: router.embed.bind(router),
  };
  const started = Date.now();
  const { marks, ...outcome } = await runReview(id, one, { ...rest, router: alone });
  const forced = marks.map((scored) => ({ ...scored, forced: guessOn(scored.rule).verdict }));
  return { ...outcome, marks: forced, ms: Date.now() - started };
}

export async function runExercise(
  id: string,
  exercise: Exercise,
  router: ReplyCache,
  signal: AbortSignal,
): Promise<Outcome> {
  const before = router.ms;
  const { ask: content, tools } = exercise;
  const caller: Caller = { agent: 'eval', subject: 'eval', channels: [], signal };
  const need = { axis: tools.length > 0 ? ('agent_exec' as const) : ('redac_pro' as const) };
  const prompt = { need, messages: [{ role: 'user' as const, content }], tools, maxTokens: 2000, onText: () => null };
  const { value, usage } = await router.converse(prompt, caller);
  return { id, marks: [], isRight: exercise.isRight(value), usage, ms: router.ms - before };
}

export function scoreFindings(one: Case, composed: Omit<Given, 'evidence'>[], final: Given[]): ScoredFinding[] {
  const { reading } = one;
  const textOn = (page: number | null): string =>
    reading.passages.flatMap((passage) => (page === null || passage.page === page ? passage.text : [])).join(' ');
  return gradedLabels(one).map(({ rule, status: expected, evidence: spans }: Label) => {
    const { status: given = 'failed', evidence = [] } = final.find((row) => row.rule === rule) ?? {};
    return {
      rule,
      expected,
      composed: composed.find((row) => row.rule === rule)?.status ?? 'failed',
      given,
      quotes: evidence.map(({ quote }) => spans.some((span) => overlaps(span, quote))),
      spans: spans.map((span) => evidence.some(({ quote }) => overlaps(span, quote))),
      invented: evidence.filter(({ quote, page }) => !textOn(page).includes(quote)).length,
    };
  });
}

function findsIn(
  { warnings, rows, flaws = [], risks = [] }: Proposal,
  { finds = [], risk = '' }: Case,
): Record<string, boolean> {
  const raised: unknown[] = [
    ...warnings.map(({ code }) => code),
    ...flaws.map(({ kind }) => kind),
    rows.some(({ conflict }) => conflict) && 'conflict',
    risks.some(({ evidence }) => evidence.some(({ quote }) => quote.includes(risk))) && 'risk',
  ];
  return Object.fromEntries(finds.map((name) => [name, raised.includes(name)]));
}

/** Only these errors count against the model. Others, such as an outage, end the run, which can be resumed. */
function isModelFailure(error: unknown): boolean {
  return error instanceof Problem && ['model.invalid', 'model.cut_off', 'model.context'].includes(error.detail.code);
}
