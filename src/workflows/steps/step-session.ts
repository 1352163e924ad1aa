import type { z } from 'zod';
import { sha256 } from '../../base/hash.ts';
import { Problem } from '../../base/problem.ts';
import { runSideBySide } from '../../base/side-by-side.ts';
import { SourceCheck } from '../../documents/sources/check.ts';
import type { Fault } from '../../documents/sources/marks.ts';
import type { Definition } from '../../domain/definition.ts';
import type { LawIndex } from '../../domain/law.ts';
import {
  addUsage,
  estimateTokens,
  noUsage,
  type Caller,
  type Model,
  type ModelRequirements,
  type StructuredRequest,
  type Usage,
} from '../../domain/model.ts';
import {
  contractTermsOf,
  hasUnreadParts,
  promptLineOf,
  type ParsedDocument,
  type Passage,
} from '../../domain/passage.ts';
import type { StepName, StepUsage } from '../../domain/proposal.ts';
import { contextBesideReasoning } from '../../router/reasoners.ts';
import type { ReviewRouter, RoutedResult } from '../../router/router.ts';
import { shapeNote } from '../../router/wire/answer-shape.ts';
import { isContextProblem, withinContext } from '../../router/within-context.ts';
import type { SavedWindows } from '../../store/windows.ts';
import { message, translateMessage, type Message } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';
import { planBatches, type CallBatch } from './batches.ts';
import { JointActivity } from './joint-activity.ts';
import { askWithMending } from './mending.ts';
import { messagesFor, prompt } from './prompts.ts';

export const TEMPERATURE = 0.1;
/** Room for the chat template, and for a note on a rejected answer. */
const SLACK_TOKENS = 300;
/** However many calls a server takes, one step leaves room for other people's. */
const MOST_AT_ONCE = 16;

export interface StepSessionOptions {
  step: StepName;
  definition: Definition;
  reading: ParsedDocument;
  language: Language;
  router: ReviewRouter;
  /** `tokens` is what the task needs besides the document. */
  need: ModelRequirements;
  caller: Caller;
  /** The prompt of the agent that this runs under, if any. */
  prompt?: string | undefined;
  law?: LawIndex | undefined;
  /** No later step can rewrite what this one gets wrong, so it is asked again if it fails the source check. */
  isLast?: boolean;
  /** Unset, nothing is saved. */
  saved?: SavedWindows | undefined;
  onProgress?: ((done: number, total: number) => void) | undefined;
}

export interface StepTask<Item, Answer> {
  items: Item[];
  answerTokens(items: Item[]): number;
  /** `view` is a sentence that says when only part of the document is shown. */
  text(items: Item[], view: string, isOnlyCall: boolean): string;
  schema(items: Item[], isOnlyCall: boolean): z.ZodType<Answer>;
}

/** One step's access to the document and a model. Anything else that the step may see is passed as an argument. */
export class StepSession {
  readonly step: StepName;
  readonly language: Language;
  readonly reading: ParsedDocument;
  readonly passages: Passage[];
  readonly warnings: Message[] = [];
  readonly options: StepSessionOptions;
  /** The name in the pool of the model that answered last. */
  servedBy: string | undefined;
  readonly #activity: JointActivity;
  #context: number;
  readonly #started = Date.now();
  #usage: Usage = noUsage();
  #why = '';

  private constructor(options: StepSessionOptions, context: number) {
    this.step = options.step;
    this.language = options.language;
    this.reading = options.reading;
    this.passages = contractTermsOf(options.reading.passages);
    this.#context = context;
    this.#activity = new JointActivity(options.caller.onActivity);
    this.options = options;
  }

  /** The model is chosen first, since its context decides how the document is cut. */
  static async open(options: StepSessionOptions): Promise<StepSession> {
    const document = estimateTokens(contractTermsOf(options.reading.passages).map(promptLineOf).join(''));
    const need = { ...options.need, structured: true, tokens: document + (options.need.tokens ?? 0) };
    const model = await options.router.modelFor(need, options.caller);
    // A step that is resumed keeps its windows, so that none is asked twice.
    const context = (await options.saved?.context()) ?? contextBesideReasoning(model);
    return new StepSession({ ...options, need }, Math.min(context, model.context));
  }

  /** The context that calls are planned for. It shrinks when a prompt proves too long, or its answer finds no room. */
  get context(): number {
    return this.#context;
  }

  /** What the step has used so far. */
  get usage(): StepUsage {
    return { name: this.step, ...this.#usage, why: this.#why, ms: Date.now() - this.#started };
  }

  /** Whether some of the document cannot have been seen, which forbids calling a clause absent. */
  get hasUnreadParts(): boolean {
    return hasUnreadParts(this.reading);
  }

  /** Puts a task to the model, in as many calls as it takes to cover the document. Answers come in the plan's order. */
  askInBatches<Item extends { rule: string }, Answer>(
    task: StepTask<Item, Answer>,
  ): Promise<(CallBatch<Item> & { answer: Answer })[]> {
    return this.#withinContext(async () => {
      const batches = planBatches({
        items: task.items,
        document: this.passages,
        context: this.#context,
        overhead: (items) => {
          const text = task.text(items, prompt('partial'), true) + shapeNote(task.schema(items, true));
          return this.overhead(text, task.answerTokens(items));
        },
      });
      const answered = await this.#askSideBySide(batches, ({ items, passages }) => {
        const isOnlyCall = batches.length === 1;
        const text = task.text(items, passages.length < this.passages.length ? prompt('partial') : '', isOnlyCall);
        return this.#question(passages, text, task.schema(items, isOnlyCall), task.answerTokens(items));
      });
      const windows = batches.filter(({ items }) => items[0] === task.items[0]).length;
      if (windows > 1) this.warnings.push(message('windows', { windows }));
      return answered;
    });
  }

  /** One call that is not shown the document. `task` must fit its text to `context`, and may be asked for it again. */
  askWithoutDocument<Answer>(task: () => string, schema: z.ZodType<Answer>, answerTokens: number): Promise<Answer> {
    return this.#withinContext(async () =>
      this.#recordUsage(await this.#ask(this.#question([], task(), schema, answerTokens), this.options.caller.signal)),
    );
  }

  /** The tokens that a call needs besides the document. */
  overhead(task: string, answerTokens: number): number {
    const messages = messagesFor(this.#preamble, [], task);
    return estimateTokens(messages.map(({ content }) => content).join()) + answerTokens + SLACK_TOKENS;
  }

  #withinContext<Result>(ask: () => Promise<Result>): Promise<Result> {
    return withinContext(
      this.#context,
      async () => ({ context: contextBesideReasoning(await this.#currentModel()) }),
      (context) => {
        this.#context = context;
        return ask();
      },
    );
  }

  async #askSideBySide<Batch extends object, Answer>(
    batches: Batch[],
    questionFor: (batch: Batch) => StructuredRequest<Answer>,
  ): Promise<(Batch & { answer: Answer })[]> {
    const { caller, onProgress } = this.options;
    const givenUp = new AbortController();
    const signal = AbortSignal.any([caller.signal, givenUp.signal]);
    const results = new Map<Batch, RoutedResult<Answer>>();
    const jobs = batches.map((batch) => async (): Promise<void> => {
      try {
        results.set(batch, await this.#ask(questionFor(batch), signal));
        onProgress?.(results.size, batches.length);
      } catch (error) {
        // The other calls are of no use if the whole plan will be made anew, or if each would wait out the same silence.
        if (isContextProblem(error) || isSilence(error)) givenUp.abort(error);
        throw givenUp.signal.aborted ? givenUp.signal.reason : error;
      }
    });

    onProgress?.(0, batches.length);
    try {
      await runSideBySide(jobs, async () => Math.min((await this.#currentModel()).concurrency, MOST_AT_ONCE));
    } catch (error) {
      for (const { usage } of results.values()) this.#usage = addUsage(this.#usage, usage);
      throw error;
    }
    return batches.flatMap((batch) => {
      const result = results.get(batch);
      return result ? [{ ...batch, answer: this.#recordUsage(result) }] : [];
    });
  }

  /** A question that this step has asked before gets its saved answer, which counts for the tokens that it took then. */
  async #ask<Answer>(question: StructuredRequest<Answer>, signal: AbortSignal): Promise<RoutedResult<Answer>> {
    const { router, caller, saved } = this.options;
    const key = sha256(JSON.stringify(question.messages));
    const earlier = await saved?.find(key);
    if (earlier) return JSON.parse(earlier) as RoutedResult<Answer>;

    using call = this.#activity.watchCall();
    const ask = (one: StructuredRequest<Answer>): Promise<RoutedResult<Answer>> =>
      router.ask(one, { ...caller, signal, onActivity: call.onActivity });
    const result = await (this.options.isLast
      ? askWithMending(question, ask, this.#faultFinder(question))
      : ask(question));
    await saved?.save(key, JSON.stringify(result), this.#context);
    return result;
  }

  /** Whatever the task names passes here. The stricter check of each finding follows. */
  #faultFinder({ messages }: StructuredRequest<unknown>): (prose: string) => Fault[] {
    const sources = new SourceCheck(this.passages, this.language, this.options.law);
    const task = messages.at(-1)?.content.split('</document>').at(-1) ?? '';
    return (prose) => sources.check(prose, [task]).faults;
  }

  #question<Answer>(
    passages: Passage[],
    task: string,
    schema: z.ZodType<Answer>,
    answerTokens: number,
  ): StructuredRequest<Answer> {
    const messages = messagesFor(this.#preamble, passages, task);
    return { need: this.options.need, name: this.step, messages, schema, temperature: TEMPERATURE, answerTokens };
  }

  #currentModel(): Promise<Model> {
    const { router, need, caller } = this.options;
    return router.modelFor(need, caller);
  }

  get #preamble(): string {
    const { prompt: own, definition } = this.options;
    return [own, prompt('preamble', { subject: definition.subject })].filter(Boolean).join('\n\n');
  }

  #recordUsage<Value>({ value, usage, routed }: RoutedResult<Value>): Value {
    this.#usage = addUsage(this.#usage, usage);
    this.#why = translateMessage(this.language, routed.why);
    this.servedBy = routed.name;
    this.warnings.push(...routed.warnings);
    return value;
  }
}

function isSilence(error: unknown): boolean {
  return error instanceof Problem && error.detail.code === 'model.timeout';
}
