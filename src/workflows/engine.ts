import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Message } from '../../cards/texts/index.ts';
import type { Language } from '../base/language.ts';
import type { Log } from '../base/log.ts';
import type { Actor } from '../base/person.ts';
import { explain, parseInput } from '../base/problem.ts';
import { sha256, tidy } from '../base/text.ts';
import { SHARED, type Jobs } from '../queue/jobs.ts';
import { redraw } from '../queue/redraw.ts';
import type { Router } from '../router/router.ts';
import type { StoredDocument } from '../store/documents.ts';
import type { Transition } from '../store/reviews.ts';
import type { Store } from '../store/store.ts';
import { CONTRACT_REVIEW, definitionOf, HR_POLICY_REVIEW, shippedRules } from './definitions.ts';
import { firstReading } from './first-reading.ts';
import { proposalFrom } from './proposal.ts';
import type { Review, StepName, StepUsage } from './review.ts';
import type { RuleBook } from './rule-book.ts';
import { factsOf, rulesFor, settingFrom, type SettingRequest } from './setting.ts';
import { Desk, type DeskOptions } from './steps/desk.ts';
import { summariseLocated } from './steps/locate.ts';
import { review as secondReading } from './steps/review.ts';
import { validate } from './steps/validate.ts';

export const LONGEST_REMARK = 2000;

/** A person's own words: a context, a reason or an instruction. */
export const Remark = z.string().transform(tidy).pipe(z.string().max(LONGEST_REMARK, 'is over 2,000 characters'));

export interface ReviewRequest extends SettingRequest {
  /** Starting twice with one id starts one review. */
  id?: string;
  workflow?: string | undefined;
  document: StoredDocument;
  ruleBook?: RuleBook | undefined;
  language: Language;
  context?: string | undefined;
  requester: Actor;
  channel?: string | null;
  lane?: string;
}

interface Parts {
  store: Store;
  jobs: Jobs;
  router: Router;
  log: Log;
}

const ITSELF = 'nemo';

/** Runs every workflow: three steps, each a job, each saved before the next is queued. */
export class Engine {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async start(request: ReviewRequest): Promise<string> {
    const {
      id = randomUUID(),
      workflow = CONTRACT_REVIEW.name,
      document,
      language,
      requester,
      lane = SHARED,
    } = request;
    const definition = definitionOf(workflow);
    const { context } = parseInput(z.object({ context: Remark.default('') }), request);
    const setting = settingFrom(request, document.name, await this.#parts.store.documents.reading(document));
    const ruleBook = rulesFor(request.ruleBook ?? shippedRules(definition), setting);
    const review: Review = {
      id,
      workflow,
      version: 1,
      stage: { state: 'running', step: 'compose' },
      progress: null,
      language,
      context,
      instruction: '',
      document,
      ruleBook,
      setting,
      requester: { id: requester.id, name: requester.name },
      channel: request.channel,
      lane,
      createdAt: new Date(),
      movedAt: new Date(),
    };
    const details = { document: document.sha256, rules: sha256(JSON.stringify(ruleBook)) };
    if (await this.#parts.store.reviews.create(review, { type: 'workflow.started', actor: requester.id, details })) {
      await this.#follow(review);
    }
    return id;
  }

  /** Applies a transition and queues what comes of it. False if the review had already moved. */
  async move(review: Review, transition: Transition): Promise<boolean> {
    const hasMoved = await this.#parts.store.reviews.move(review, transition);
    if (hasMoved) await this.#follow({ ...review, ...transition.to });
    return hasMoved;
  }

  /** Queues again every step whose job was lost. */
  async sweep(): Promise<void> {
    for (const review of await this.#parts.store.reviews.running(SHARED)) await this.#queueStep(review);
  }

  /** The job's processor. A repeated or outdated job does nothing. */
  async runStep(job: { review: string; version: number; step: StepName }, signal: AbortSignal): Promise<void> {
    const review = await this.#parts.store.reviews.get(job.review);
    if (review?.version !== job.version || review.stage.state !== 'running' || review.stage.step !== job.step) return;
    try {
      await this.move(review, await this.#step(review, job.step, signal));
    } catch (error) {
      signal.throwIfAborted();
      await this.fail(review, explain(error, this.#parts.log.child({ review: review.id })));
    }
  }

  async fail(review: Review, failure: Message): Promise<void> {
    if (review.stage.state !== 'running') return;
    const { step } = review.stage;
    await this.move(review, {
      to: { stage: { state: 'failed', step, failure } },
      event: { type: 'workflow.failed', actor: ITSELF, details: { step, cause: failure.code } },
    });
  }

  async #step(review: Review, step: StepName, signal: AbortSignal): Promise<Transition> {
    const { reviews } = this.#parts.store;
    const started = Date.now();
    const desk = new Desk(await this.#deskOptions(review, step, signal));
    const usage = (): StepUsage => ({ name: step, ...desk.usage, ms: Date.now() - started });

    if (step === 'compose') {
      const output = {
        compose: {
          ...(await firstReading(
            desk,
            { ...review, rules: review.ruleBook.rules, context: contextOf(review) },
            this.#parts.store.fitness,
          )),
          usage: usage(),
        },
      };
      return { to: { stage: { state: 'running', step: 'review' } }, output };
    }

    // Without verdicts there is nothing to review or to validate, so the table passes through.
    const composed = await reviews.output(review, 'compose');
    const unchanged = { table: composed.table, corrections: [], warnings: [] };
    if (step === 'review') {
      const result = composed.locateOnly ? unchanged : await secondReading(desk, composed.table);
      return {
        to: { stage: { state: 'running', step: 'validate' } },
        output: { review: { ...result, usage: usage() } },
      };
    }

    const reviewed = await reviews.output(review, 'review');
    const result = composed.locateOnly
      ? { ...unchanged, summary: summariseLocated(composed.table, review.language) }
      : await validate(desk, composed.table, reviewed);
    const output = { validate: { ...result, usage: usage() } };
    const proposal = proposalFrom(review, desk.reading, { compose: composed, review: reviewed, ...output });
    const details = { proposal: sha256(JSON.stringify(proposal)) };
    return {
      to: { stage: { state: 'proposed' } },
      output,
      proposal,
      event: { type: 'workflow.proposed', actor: ITSELF, details },
    };
  }

  async #deskOptions(review: Review, step: StepName, signal: AbortSignal): Promise<DeskOptions> {
    const { store, router } = this.#parts;
    const definition = definitionOf(review.workflow);
    return {
      step,
      definition,
      router,
      language: review.language,
      reading: await store.documents.reading(review.document),
      model: await router.modelFor(definition.axes[step]),
      caller: { agent: `${definition.name}/${step}`, subject: review.id, signal },
      onProgress: async (done, total) => {
        await store.reviews.setProgress(review, { done, total });
        await redraw(this.#parts, review.id);
      },
    };
  }

  async #follow(review: Review): Promise<void> {
    await this.#queueStep(review);
    await redraw(this.#parts, review.id);
  }

  async #queueStep({ id, version, stage, lane }: Pick<Review, 'id' | 'version' | 'stage' | 'lane'>): Promise<void> {
    if (stage.state !== 'running') return;
    await this.#parts.jobs.add('step', { review: id, version, step: stage.step }, { lane, once: true });
  }
}

/** Some HR rules turn on the headcount, so the model is told the setting too. */
function contextOf({ workflow, setting, context, language }: Review): string {
  return workflow === HR_POLICY_REVIEW.name && setting ? `${factsOf(setting, language)} ${context}`.trim() : context;
}
