import type { z } from 'zod';
import type { Definition } from '../../domain/definition.ts';
import {
  addUsage,
  estimateTokens,
  noUsage,
  type Caller,
  type Model,
  type ModelRequirements,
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
import type { ReviewRouter, RoutedResult } from '../../router/router.ts';
import { message, translateMessage, type Message } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';
import { planBatches, type CallBatch } from './batches.ts';
import { messagesFor, prompt } from './prompts.ts';

export const TEMPERATURE = 0.1;
/** Room for the chat template, and for a note on a rejected answer. */
const SLACK_TOKENS = 300;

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
  onProgress?: ((done: number, total: number) => Promise<void>) | undefined;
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
  readonly model: Model;
  readonly warnings: Message[] = [];
  readonly options: StepSessionOptions;
  /** The name in the pool of the model that answered last. */
  servedBy: string | undefined;
  readonly #started = Date.now();
  #usage: Usage = noUsage();
  #why = '';

  private constructor(options: StepSessionOptions, model: Model) {
    this.step = options.step;
    this.language = options.language;
    this.reading = options.reading;
    this.passages = contractTermsOf(options.reading.passages);
    this.model = model;
    this.options = options;
  }

  /** The model is chosen first, since its context decides how the document is cut. */
  static async open(options: StepSessionOptions): Promise<StepSession> {
    const document = estimateTokens(contractTermsOf(options.reading.passages).map(promptLineOf).join(''));
    const need = { ...options.need, structured: true, tokens: document + (options.need.tokens ?? 0) };
    return new StepSession({ ...options, need }, await options.router.modelFor(need, options.caller));
  }

  /** What the step has used so far. */
  get usage(): StepUsage {
    return { name: this.step, ...this.#usage, why: this.#why, ms: Date.now() - this.#started };
  }

  /** Whether some of the document cannot have been seen, which forbids calling a clause absent. */
  get hasUnreadParts(): boolean {
    return hasUnreadParts(this.reading) || this.warnings.some(({ code }) => code === 'prompt_cut');
  }

  /** Puts a task to the model, in as many calls as it takes to cover the document. */
  async askInBatches<Item extends { rule: string }, Answer>(
    task: StepTask<Item, Answer>,
  ): Promise<(CallBatch<Item> & { answer: Answer })[]> {
    const batches = planBatches({
      items: task.items,
      document: this.passages,
      context: this.model.context,
      overhead: (items) => this.overhead(task.text(items, prompt('partial'), true), task.answerTokens(items)),
    });
    const windows = batches.filter(({ items }) => items[0] === task.items[0]).length;
    if (windows > 1) this.warnings.push(message('windows', { windows }));

    const answered = [];
    for (const { items, passages } of batches) {
      const isOnlyCall = batches.length === 1;
      if (!isOnlyCall) await this.options.onProgress?.(answered.length, batches.length);
      const text = task.text(items, passages.length < this.passages.length ? prompt('partial') : '', isOnlyCall);
      const answer = await this.ask(passages, text, task.schema(items, isOnlyCall), task.answerTokens(items));
      answered.push({ items, passages, answer });
    }
    return answered;
  }

  async ask<Answer>(
    passages: Passage[],
    task: string,
    schema: z.ZodType<Answer>,
    answerTokens: number,
  ): Promise<Answer> {
    const { router, need, caller } = this.options;
    const messages = messagesFor(this.#preamble, passages, task);
    const question = { need, name: this.step, messages, schema, temperature: TEMPERATURE, answerTokens };
    const answered = await router.ask(question, caller);
    if (answered.promptWasCut) this.warnings.push(message('prompt_cut'));
    return this.#recordUsage(answered);
  }

  /** The tokens that a call needs besides the document. */
  overhead(task: string, answerTokens: number): number {
    const messages = messagesFor(this.#preamble, [], task);
    return estimateTokens(messages.map(({ content }) => content).join()) + answerTokens + SLACK_TOKENS;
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
