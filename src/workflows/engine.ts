import { setTimeout as sleep } from 'node:timers/promises';
import { sha256 } from '../base/hash.ts';
import type { Log } from '../base/log.ts';
import { explain } from '../base/problem.ts';
import type { Definition } from '../domain/definition.ts';
import type { ParsedDocument } from '../domain/passage.ts';
import { ProgressTracker } from '../domain/progress.ts';
import type { Proposal, StepName } from '../domain/proposal.ts';
import type { Review } from '../domain/review.ts';
import { SHARED_LANE, type Jobs } from '../queue/jobs.ts';
import { redraw } from '../queue/redraw.ts';
import type { Router } from '../router/router.ts';
import { isOutage } from '../store/records.ts';
import type { QueuedReview, Transition } from '../store/reviews.ts';
import type { Store } from '../store/store.ts';
import { translatorFor, type Message } from '../texts/index.ts';
import { withChecks } from './amendments/checks.ts';
import { withLawyersWork } from './carry-over/carry-over.ts';
import { previousDrafts, versionBeforeRedo } from './carry-over/earlier-work.ts';
import { compareWithPrevious } from './comparison.ts';
import { workflowNamed } from './definitions.ts';
import { factsOf } from './employer-context.ts';
import type { LawLibrary } from './law-library.ts';
import type { JudgeTrainer } from './learning/judge-trainer.ts';
import { learningFor } from './learning/learning-source.ts';
import { composeStep, reviewStep, validateStep } from './pipeline.ts';
import { proposalFrom } from './proposal.ts';
import type { PipelineInput } from './steps/input.ts';

interface Parts {
  store: Store;
  jobs: Jobs;
  router: Router;
  judgeTrainer: JudgeTrainer;
  law: LawLibrary;
  workflows: Definition[];
  log: Log;
}

type SetByEngine = 'version' | 'stage' | 'progress' | 'instruction' | 'createdAt' | 'movedAt';

interface StepJob {
  review: string;
  version: number;
  redos?: number | undefined;
  step: StepName;
}

const ITSELF = 'nemo';
/** How often a worker looks whether its review was stopped, and whether it has progress to show. */
const WATCH_MS = 500;

/** Runs every workflow: three steps, each a job, each saved before the next is queued. */
export class Engine {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Stores a review and queues its first step. If one with that id exists, nothing happens. */
  async create(planned: Omit<Review, SetByEngine>): Promise<void> {
    const now = new Date();
    const stage = { state: 'running', step: 'compose' } as const;
    const review = { ...planned, version: 1, stage, progress: null, instruction: '', createdAt: now, movedAt: now };
    const details = { document: review.document.sha256, rules: sha256(JSON.stringify(review.ruleBook)) };
    const event = { type: 'workflow.started', actor: review.requester.id, details } as const;
    if (await this.#parts.store.reviews.create(review, event)) await this.#follow(review);
  }

  definitionOf({ workflow }: Pick<Review, 'workflow'>): Definition {
    return workflowNamed(this.#parts.workflows, workflow);
  }

  /** Applies a transition and queues what comes of it. False if the review had already moved. */
  async move(review: Review, transition: Transition): Promise<boolean> {
    const hasMoved = await this.#parts.store.reviews.move(review, transition);
    if (hasMoved) await this.#follow({ ...review, ...transition.to });
    return hasMoved;
  }

  /** Queues again every step whose job was lost. */
  async sweep(lane = SHARED_LANE): Promise<void> {
    for (const review of await this.#parts.store.reviews.running(lane)) await this.#queueStep(review);
  }

  /** The job's processor. A repeated or outdated job does nothing. */
  async runStep(job: StepJob, signal: AbortSignal): Promise<void> {
    const review = await this.#parts.store.reviews.get(job.review);
    if (review?.version !== job.version || review.redos !== job.redos) return;
    if (review.stage.state !== 'running' || review.stage.step !== job.step) return;
    const ended = new AbortController();
    const progress = new ProgressTracker();
    void this.#watch(review, progress, ended);
    try {
      const work = await this.#workOn(review, job.step, progress, AbortSignal.any([signal, ended.signal]));
      await this.move(review, await this.#step(review, job.step, work));
    } catch (error) {
      signal.throwIfAborted();
      if (ended.signal.aborted) return;
      if (isOutage(error)) throw error;
      await this.fail(review, explain(error, this.#parts.log.child({ review: review.id })));
    } finally {
      ended.abort();
    }
  }

  /** After a redo, the last version stands again. False if the review had already moved. */
  async fail(review: Review, failure: Message, actor = ITSELF): Promise<boolean> {
    if (review.stage.state !== 'running') return false;
    const { step } = review.stage;
    const { beforeRedo, history = [] } = review;
    const marked = history.map((entry) => (entry === history.at(-1) ? { ...entry, failure } : entry));
    return this.move(review, {
      to: beforeRedo
        ? { ...beforeRedo, history: marked, beforeRedo: null }
        : { stage: { state: 'failed', step, failure } },
      event: { type: 'workflow.failed', actor, details: { step, cause: failure.code } },
    });
  }

  /** Stop is a change in MongoDB, so it ends the model's call on whichever worker. */
  async #watch(review: Review, progress: ProgressTracker, ended: AbortController): Promise<void> {
    const { store, log } = this.#parts;
    while (await sleep(WATCH_MS, true, { signal: ended.signal }).catch(() => false)) {
      if (!(await store.reviews.isUnchanged(review).catch(() => true))) return ended.abort();
      const due = progress.takeDue();
      if (!due) continue;
      await store.reviews
        .setProgress(review, due)
        .then(() => this.#redraw(review))
        .catch((error: unknown) => log.warn({ err: error, review: review.id }, 'progress could not be shown'));
    }
  }

  async #step(review: Review, step: StepName, work: PipelineInput): Promise<Transition> {
    const { reviews } = this.#parts.store;
    if (step === 'compose')
      return { to: { stage: { state: 'running', step: 'review' } }, output: { compose: await composeStep(work) } };

    const composed = await reviews.output(review, 'compose');
    if (step === 'review') {
      const output = { review: await reviewStep(work, composed) };
      return { to: { stage: { state: 'running', step: 'validate' } }, output };
    }

    const reviewed = await reviews.output(review, 'review');
    const output = { validate: await validateStep(work, composed, reviewed) };
    const own = proposalFrom(review, work.reading, { compose: composed, review: reviewed, ...output });
    const proposal = withChecks(await this.#withEarlierWork(own, review, work.reading), review, work.reading);
    const details = { proposal: sha256(JSON.stringify(proposal)) };
    return {
      to: { stage: { state: 'proposed' }, beforeRedo: null },
      output,
      proposal,
      event: { type: 'workflow.proposed', actor: ITSELF, details },
    };
  }

  /** A redo goes on from its own last version, which already holds what came from the previous draft. */
  async #withEarlierWork(own: Proposal, review: Review, reading: ParsedDocument): Promise<Proposal> {
    const { store } = this.#parts;
    const drafts = await previousDrafts(store, review);
    const earlier = (await versionBeforeRedo(store, review, reading)) ?? drafts.at(-1);
    const comparison = drafts[0] && (await compareWithPrevious(store, review, reading, drafts[0]));
    return { ...withLawyersWork(own, review, reading, earlier), ...(comparison && { comparison }) };
  }

  async #workOn(
    review: Review,
    step: StepName,
    progress: ProgressTracker,
    signal: AbortSignal,
  ): Promise<PipelineInput> {
    const { store, router } = this.#parts;
    const { id, ruleBook, language, instruction, channel, document } = review;
    return {
      definition: this.definitionOf(review),
      reading: await store.documents.reading(document),
      ruleBook,
      language,
      context: contextOf(review, this.definitionOf(review)),
      instruction,
      router,
      side: review.side,
      isSideAssumed: review.isSideAssumed,
      law: await this.#parts.law.index(language),
      learning: learningFor(review, this.#parts.judgeTrainer, router),
      caller: {
        subject: id,
        channels: [channel, document.origin],
        signal,
        isPatient: true,
        onActivity: (activity) => progress.update({ activity }),
      },
      saved: store.windows.of(id, `${review.redos ?? 0}/${step}`, () => store.reviews.isUnchanged(review)),
      onProgress: (done, total) => progress.update({ done, total }),
    };
  }

  async #follow(review: Review): Promise<void> {
    await this.#queueStep(review);
    await this.#redraw(review);
  }

  async #redraw({ id, batch }: Review): Promise<void> {
    await redraw(this.#parts, id);
    if (batch) await redraw(this.#parts, batch);
  }

  async #queueStep(review: QueuedReview): Promise<void> {
    const { id, version, redos, stage, lane, batch } = review;
    if (stage.state !== 'running') return;
    await this.#parts.jobs.add(
      'step',
      { review: id, version, redos, step: stage.step },
      { lane, once: true, isBulk: !!batch },
    );
  }
}

/** The model is told our side if someone gave it, and for HR the employer, since some rules turn on the headcount. */
export function contextOf(
  review: Pick<Review, 'setting' | 'side' | 'isSideAssumed' | 'context' | 'language'>,
  { asks }: Definition,
): string {
  const { setting, side, isSideAssumed, context, language } = review;
  const say = translatorFor(language);
  const facts = asks === 'employer' && setting && factsOf(setting, language);
  const ours = side && !isSideAssumed && `${say('labelled', { label: say('form.side'), value: say(`side.${side}`) })}.`;
  return [facts, ours, context].filter(Boolean).join(' ');
}
