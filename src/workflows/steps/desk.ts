import type { z } from 'zod';
import { message, type Message } from '../../../cards/texts/index.ts';
import type { Language } from '../../base/language.ts';
import { hasGaps, termsOf, type Passage, type Reading } from '../../documents/passage.ts';
import { estimateTokens, type Caller, type Model, type Usage } from '../../router/model.ts';
import type { Router } from '../../router/router.ts';
import type { Definition } from '../definitions.ts';
import type { StepName } from '../review.ts';
import { planBatches, type Batch } from './batches.ts';
import { messagesFor, prompt } from './prompts.ts';
import type { Table } from './table.ts';

export const TEMPERATURE = 0.1;
/** Room for the chat template, and for a note on a rejected answer. */
const SLACK_TOKENS = 300;

export interface DeskOptions {
  step: StepName;
  definition: Definition;
  reading: Reading;
  language: Language;
  router: Router;
  model: Model;
  caller: Caller;
  /** The agent whose prompt and model this runs under, if any. */
  agent?: { prompt: string; model: string };
  onProgress?: (done: number, total: number) => Promise<void>;
}

export interface Task<Item, Answer> {
  items: Item[];
  shortlist: Table['shortlist'];
  answerTokens(items: Item[]): number;
  /** `view` is a sentence that says when only part of the document is shown. */
  text(items: Item[], view: string, isOnlyCall: boolean): string;
  schema(items: Item[], isOnlyCall: boolean): z.ZodType<Answer>;
}

/** What every step has before it: the document and a model. Whatever else a step sees is its own argument. */
export class Desk {
  readonly step: StepName;
  readonly language: Language;
  readonly reading: Reading;
  readonly passages: Passage[];
  readonly model: Model;
  readonly usage: Usage;
  readonly warnings: Message[] = [];
  readonly options: DeskOptions;

  constructor(options: DeskOptions) {
    this.step = options.step;
    this.language = options.language;
    this.reading = options.reading;
    this.passages = termsOf(options.reading.passages);
    this.model = options.model;
    this.usage = { model: 'none', calls: 0, inputTokens: 0, outputTokens: 0 };
    this.options = options;
  }

  /** Whether some of the document cannot have been seen, which forbids calling a clause absent. */
  get hasBlindSpots(): boolean {
    return hasGaps(this.reading) || this.warnings.some(({ code }) => code === 'prompt_cut');
  }

  /** Puts a task to the model, in as many calls as it takes to cover the document. */
  async cover<Item extends { rule: string }, Answer>(
    task: Task<Item, Answer>,
  ): Promise<(Batch<Item> & { answer: Answer })[]> {
    const batches = planBatches({
      items: task.items,
      document: this.passages,
      shortlist: task.shortlist,
      context: this.model.context,
      overhead: (items) => this.overhead(task.text(items, prompt('partial'), true), task.answerTokens(items)),
    });
    const windows = batches.filter(({ items }) => items[0] === task.items[0]).length;
    if (windows > 1 && !task.shortlist) this.warnings.push(message('windows', { windows }));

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
    const { router, definition, caller, agent } = this.options;
    const messages = messagesFor(this.#preamble, passages, task);
    const axis = definition.axes[this.step];
    const question = {
      axis,
      model: agent?.model,
      name: this.step,
      messages,
      schema,
      temperature: TEMPERATURE,
      answerTokens,
    };
    const { value, usage, promptWasCut } = await router.ask(question, caller);
    this.#count(usage);
    if (promptWasCut) this.warnings.push(message('prompt_cut'));
    return value;
  }

  readonly embed = async (texts: string[]): Promise<number[][]> => {
    const { vectors, usage } = await this.options.router.embed(texts, this.options.caller);
    this.#count(usage);
    return vectors;
  };

  /** The tokens that a call needs besides the document. */
  overhead(task: string, answerTokens: number): number {
    const messages = messagesFor(this.#preamble, [], task);
    return estimateTokens(messages.map(({ content }) => content).join()) + answerTokens + SLACK_TOKENS;
  }

  get #preamble(): string {
    const { agent, definition } = this.options;
    return [agent?.prompt, prompt('preamble', { subject: definition.subject })].filter(Boolean).join('\n\n');
  }

  #count({ model, calls, inputTokens, outputTokens }: Usage): void {
    this.usage.model = model;
    this.usage.calls += calls;
    this.usage.inputTokens += inputTokens;
    this.usage.outputTokens += outputTokens;
  }
}
