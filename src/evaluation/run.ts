import { Problem } from '../base/problem.ts';
import { addUsage, noUsage, type Caller, type Usage } from '../router/model.ts';
import type { Asker } from '../router/router.ts';
import { CONTRACT_REVIEW, definitionOf } from '../workflows/definitions.ts';
import { composeStep, reviewStep, validateStep, type Teaching } from '../workflows/pipeline.ts';
import { proposalFrom, type StepOutputs } from '../workflows/proposal.ts';
import type { Proposal, Row, Status } from '../workflows/review.ts';
import { guessesOn } from './curve.ts';
import { overlaps } from './overlap.ts';
import type { Replay } from './replay.ts';
import { gradedLabels, type Case, type Label } from './suite.ts';
import type { Exercise } from './suites/exercises.ts';

/** One row, beside its label. `failed` is a review that the model could not finish. */
export interface Mark {
  rule: string;
  expected: Status;
  composed: Status | 'failed';
  given: Status | 'failed';
  /** The judge's likeliest verdict, also where it left the row to the lawyer. */
  forced?: Status;
  /** For each quote, whether it is a labelled span. */
  quotes: boolean[];
  /** For each labelled span, whether it is quoted. */
  spans: boolean[];
  /** Quotes that do not stand in the document, or not on the page that they name. */
  invented: number;
}

export interface Outcome {
  id: string;
  marks: Mark[];
  /** Of an exercise, which has no rows. */
  isRight?: boolean;
  /** For each thing that had to be raised besides the rows, whether it was. */
  finds?: Record<string, boolean>;
  usage: Usage;
  ms: number;
}

export interface Candidate {
  /** `ms` is the time that its calls have taken so far. */
  router: Asker & Pick<Replay, 'ms'>;
  teaching: Teaching;
  signal: AbortSignal;
  onProgress?: (done: number, total: number) => Promise<void>;
}

type Given = Pick<Row, 'rule' | 'status'> & { evidence: Pick<Row['evidence'][number], 'quote' | 'page'>[] };

/** The product's own three steps, with one model in all of them. */
export async function runReview(id: string, one: Case, { signal, ...candidate }: Candidate): Promise<Outcome> {
  const { router } = candidate;
  const before = router.ms;
  const caller = { subject: 'eval', channels: one.channels ?? [], signal };
  const definition = definitionOf(one.workflow ?? CONTRACT_REVIEW.name);
  const work = { ...one, ...candidate, definition, instruction: '', caller };
  // The steps that ended count, also where a later one fails.
  const done: Partial<StepOutputs> = {};
  const outcome = (rows: Given[]): Outcome => ({
    id,
    marks: marksOf(one, done.compose?.table.rows ?? [], rows),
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
    if (!isModelsOwn(error)) throw error;
    return outcome([]);
  }
}

/** The same three steps with no language model. Fitting is no part of the time. */
export async function runJudge(
  id: string,
  one: Case,
  { router, ...rest }: Omit<Candidate, 'router'> & { router: Asker },
): Promise<Outcome> {
  const guessOn = await guessesOn(one, rest.teaching);
  const alone: Candidate['router'] = {
    ms: 0,
    isConnected: () => Promise.resolve(false),
    modelFor: router.modelFor.bind(router),
    ask: router.ask.bind(router),
    embed: router.embed.bind(router),
  };
  const started = Date.now();
  const { marks, ...outcome } = await runReview(id, one, { ...rest, router: alone });
  const forced = marks.map((mark) => ({ ...mark, forced: guessOn(mark.rule).verdict }));
  return { ...outcome, marks: forced, ms: Date.now() - started };
}

export async function runExercise(
  id: string,
  exercise: Exercise,
  router: Replay,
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

export function marksOf(one: Case, composed: Omit<Given, 'evidence'>[], final: Given[]): Mark[] {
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

/** A server that is down says nothing of its model, so that ends the run, which can be resumed. */
function isModelsOwn(error: unknown): boolean {
  return error instanceof Problem && ['model.invalid', 'model.cut_off', 'model.context'].includes(error.detail.code);
}
