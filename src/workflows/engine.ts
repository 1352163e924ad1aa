import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { speaking, type Message } from '../../cards/texts/index.ts';
import type { Language } from '../base/language.ts';
import type { Log } from '../base/log.ts';
import { ownerOf, type Actor, type Person } from '../base/person.ts';
import { explain, parseInput } from '../base/problem.ts';
import { sha256, tidy } from '../base/text.ts';
import type { DocumentKind, Side } from '../documents/profile/kinds.ts';
import { profileOf, sideIn } from '../documents/profile/profile.ts';
import { SHARED, type Jobs } from '../queue/jobs.ts';
import { redraw } from '../queue/redraw.ts';
import type { Router } from '../router/router.ts';
import type { StoredDocument } from '../store/documents.ts';
import { isOutage } from '../store/records.ts';
import type { Transition } from '../store/reviews.ts';
import type { Store } from '../store/store.ts';
import { compareWithPrevious } from './comparison.ts';
import { CONTRACT_REVIEW, definitionOf, HR_POLICY_REVIEW, type Definition } from './definitions.ts';
import { forKind, forSide } from './fit.ts';
import type { School } from './learning/school.ts';
import { teachingFor } from './learning/teaching.ts';
import { composeStep, reviewStep, validateStep, type Work } from './pipeline.ts';
import { proposalFrom } from './proposal.ts';
import type { Review, StepName } from './review.ts';
import type { RuleBook } from './rule-book.ts';
import { BookShelf, type Named } from './rules/shelf.ts';
import { factsOf, rulesFor, settingFrom, type SettingRequest } from './setting.ts';

export const LONGEST_REMARK = 2000;

/** A person's own words: a context, a reason or an instruction. */
export const Remark = z.string().transform(tidy).pipe(z.string().max(LONGEST_REMARK, 'is over 2,000 characters'));

export interface ReviewRequest extends SettingRequest {
  /** Starting twice with one id starts one review. */
  id?: string;
  workflow?: string | undefined;
  document: StoredDocument;
  /** A book that came as a file. */
  ruleBook?: RuleBook | undefined;
  /** Or one of the firm's by name, or `auto` for the one that suits the document. */
  book?: string | undefined;
  kind?: DocumentKind | undefined;
  side?: Side | undefined;
  language: Language;
  context?: string | undefined;
  requester: Actor & Partial<Pick<Person, 'email' | 'roles'>>;
  previous?: string | undefined;
  batch?: string;
  channel?: string | null;
  lane?: string;
}

interface Parts {
  store: Store;
  jobs: Jobs;
  router: Router;
  school: School;
  log: Log;
}

const ITSELF = 'nemo';
/** How often a worker looks whether its review was stopped. */
const WATCH_MS = 500;

/** Runs every workflow: three steps, each a job, each saved before the next is queued. */
export class Engine {
  readonly books: BookShelf;
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.books = new BookShelf(parts.store.ruleBooks);
  }

  async start(given: ReviewRequest): Promise<string> {
    const request = await this.#inheriting(given);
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
    const reading = await this.#parts.store.documents.reading(document);
    const setting = settingFrom(request, document.name, reading);
    const kind = definition === HR_POLICY_REVIEW ? 'hr_policy' : (request.kind ?? profileOf(reading).kind);
    const side = request.side ?? sideIn(context, kind);
    const { book, ...edition } = request.ruleBook
      ? { book: request.ruleBook }
      : await this.#bookFor(request, definition, kind);
    const ruleBook = rulesFor(forKind(forSide(book, side), kind), setting);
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
      book: 'name' in edition ? { name: edition.name, version: edition.version } : undefined,
      kind,
      side,
      setting,
      requester: { id: requester.id, name: requester.name },
      askedAs: requester.roles?.includes(definition.validator) ? definition.validator : undefined,
      owner: ownerOf(requester),
      validator: definition.validator,
      heldFor:
        (await this.#parts.store.preferences.of(request.channel ?? document.origin ?? null)).sendsTo ?? undefined,
      previous: request.previous,
      batch: request.batch,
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
  async sweep(lane = SHARED): Promise<void> {
    for (const review of await this.#parts.store.reviews.running(lane)) await this.#queueStep(review);
  }

  /** The job's processor. A repeated or outdated job does nothing. */
  async runStep(job: { review: string; version: number; step: StepName }, signal: AbortSignal): Promise<void> {
    const review = await this.#parts.store.reviews.get(job.review);
    if (review?.version !== job.version || review.stage.state !== 'running' || review.stage.step !== job.step) return;
    const ended = new AbortController();
    void this.#watch(review, ended);
    try {
      await this.move(review, await this.#step(review, job.step, AbortSignal.any([signal, ended.signal])));
    } catch (error) {
      signal.throwIfAborted();
      if (ended.signal.aborted) return;
      if (isOutage(error)) throw error;
      await this.fail(review, explain(error, this.#parts.log.child({ review: review.id })));
    } finally {
      ended.abort();
    }
  }

  /** False if the review had already moved. */
  async fail(review: Review, failure: Message, actor = ITSELF): Promise<boolean> {
    if (review.stage.state !== 'running') return false;
    const { step } = review.stage;
    return this.move(review, {
      to: { stage: { state: 'failed', step, failure } },
      event: { type: 'workflow.failed', actor, details: { step, cause: failure.code } },
    });
  }

  /** Stop is a change in MongoDB, so it ends the model's call on whichever worker. */
  async #watch(review: Review, ended: AbortController): Promise<void> {
    while (await sleep(WATCH_MS, true, { signal: ended.signal }).catch(() => false))
      if (!(await this.#parts.store.reviews.standsAt(review).catch(() => true))) ended.abort();
  }

  /** A new draft goes on as the last was reviewed, where the request says nothing else. */
  async #inheriting(request: ReviewRequest): Promise<ReviewRequest> {
    const last = request.previous ? await this.#parts.store.reviews.get(request.previous) : null;
    if (!last || last.workflow !== (request.workflow ?? last.workflow)) return request;
    const { kind = last.kind, side = last.side, book = 'auto', context } = request;
    const shelved = last.book && (await this.books.get(last.book.name));
    const rules =
      request.ruleBook || book !== 'auto' ? {} : shelved ? { book: shelved.name } : { ruleBook: last.ruleBook };
    return { ...request, ...rules, workflow: last.workflow, kind, side, context: context || last.context };
  }

  async #bookFor({ book, channel }: ReviewRequest, definition: Definition, kind: DocumentKind): Promise<Named> {
    if (book !== 'auto') return this.books.find(book ?? definition.rules);
    return this.books.bookFor(kind, (await this.#parts.store.preferences.of(channel ?? null)).rules);
  }

  async #step(review: Review, step: StepName, signal: AbortSignal): Promise<Transition> {
    const { reviews } = this.#parts.store;
    const work = await this.#workOn(review, signal);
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
    const comparison = await compareWithPrevious(this.#parts.store, review, work.reading);
    const proposal = { ...own, ...(comparison && { comparison }) };
    const details = { proposal: sha256(JSON.stringify(proposal)) };
    return {
      to: { stage: { state: 'proposed' } },
      output,
      proposal,
      event: { type: 'workflow.proposed', actor: ITSELF, details },
    };
  }

  async #workOn(review: Review, signal: AbortSignal): Promise<Work> {
    const { store, router } = this.#parts;
    const { id, ruleBook, language, instruction, channel, document } = review;
    return {
      definition: definitionOf(review.workflow),
      reading: await store.documents.reading(document),
      ruleBook,
      language,
      context: contextOf(review),
      instruction,
      router,
      side: review.side,
      teaching: teachingFor(review, this.#parts.school, router),
      caller: { subject: id, channels: [channel, document.origin], signal },
      onProgress: async (done, total) => {
        await store.reviews.setProgress(review, { done, total });
        await redraw(this.#parts, review.id);
      },
    };
  }

  async #follow(review: Review): Promise<void> {
    await this.#queueStep(review);
    await redraw(this.#parts, review.id);
    if (review.batch) await redraw(this.#parts, review.batch);
  }

  async #queueStep({
    id,
    version,
    stage,
    lane,
    batch,
  }: Pick<Review, 'id' | 'version' | 'stage' | 'lane' | 'batch'>): Promise<void> {
    if (stage.state !== 'running') return;
    await this.#parts.jobs.add(
      'step',
      { review: id, version, step: stage.step },
      { lane, once: true, isBulk: !!batch },
    );
  }
}

/** The model is told our side too, and for HR the setting, since some rules turn on the headcount. */
export function contextOf({ workflow, setting, side, context, language }: Review): string {
  const say = speaking(language);
  const facts = workflow === HR_POLICY_REVIEW.name && setting && factsOf(setting, language);
  const ours = side && `${say('labelled', { label: say('form.side'), value: say(`side.${side}`) })}.`;
  return [facts, ours, context].filter(Boolean).join(' ');
}
