import { setTimeout as sleep } from 'node:timers/promises';
import { unlessStopped } from '../base/stop.ts';
import type { Call } from '../store/calls.ts';
import type { Attempt, Fault } from './attempt.ts';
import {
  estimateTokens,
  ROUTED,
  type Axis,
  type Caller,
  type Endpoint,
  type Model,
  type Prompt,
  type Question,
  type Said,
  type Usage,
} from './model.ts';
import { chat, embed } from './provider.ts';
import { problemOf, waitBeforeRetry } from './retry.ts';
import { streamChat } from './stream.ts';

export interface Models {
  chat(axis: Axis | null): Promise<Model>;
  embedding(): Promise<Endpoint>;
}

export interface Answered<Value> {
  value: Value;
  usage: Usage;
  /** The server counted far fewer tokens than were sent, so it has probably dropped part of the prompt. */
  promptWasCut: boolean;
}

const EMBEDDING_BATCH = 64;
/** Reasoning models spend tokens before they answer. */
const ROOM_TO_THINK = 2;
/** The smallest context that a server is known to cut prompts down to, as Ollama does without a word. */
const SMALLEST_CUT = 2000;

/** The one way to a model: it picks the model, retries within bounds, and records every attempt. */
export class Router {
  readonly #models: Models;
  readonly #record: (call: Call) => Promise<void>;

  constructor(models: Models, record: (call: Call) => Promise<void>) {
    this.#models = models;
    this.#record = record;
  }

  modelFor(axis: Axis | null): Promise<Model> {
    return this.#models.chat(axis);
  }

  async ask<Answer>(question: Question<Answer>, caller: Caller): Promise<Answered<Answer>> {
    const model = await this.modelFor(question.axis);
    const endpoint = await endpointOf(model, question.model, caller);
    const promptTokens = estimateTokens(question.messages.map(({ content }) => content).join());
    let wanted = question.answerTokens * ROOM_TO_THINK;
    let counted = 0;

    const { value, usage } = await this.#persist(question.axis, endpoint, caller, async (last) => {
      if (last?.kind === 'cut_off') wanted *= 2;
      // The wrong answer is not sent back: there may be no room for it.
      const repair = last?.kind === 'invalid' ? `\n\nAn earlier answer was rejected. ${last.mistake}` : '';
      const messages = question.messages.map((entry, index, all) =>
        index === all.length - 1 ? { ...entry, content: entry.content + repair } : entry,
      );
      const room = Math.max(question.answerTokens, model.context - promptTokens - estimateTokens(repair));
      const result = await chat(endpoint, { ...question, messages, maxTokens: Math.min(wanted, room) }, caller.signal);
      counted = result.inputTokens;
      return result;
    });
    return { value, usage, promptWasCut: counted >= SMALLEST_CUT && counted < promptTokens * 0.4 };
  }

  async converse(prompt: Prompt, caller: Caller): Promise<{ value: Said; usage: Usage }> {
    const endpoint = await endpointOf(await this.modelFor(prompt.axis), prompt.model, caller);
    return this.#persist(prompt.axis, endpoint, caller, () => streamChat(endpoint, prompt, caller.signal));
  }

  /** Vectors of unit length, in the order of the texts. */
  async embed(texts: string[], caller: Caller): Promise<{ vectors: number[][]; usage: Usage }> {
    const endpoint = await unlessStopped(this.#models.embedding(), caller.signal);
    const vectors: number[][] = [];
    const total: Usage = { model: endpoint.model, calls: 0, inputTokens: 0, outputTokens: 0 };
    for (let start = 0; start < texts.length; start += EMBEDDING_BATCH) {
      const batch = texts.slice(start, start + EMBEDDING_BATCH);
      const { value, usage } = await this.#persist('embedding', endpoint, caller, () =>
        embed(endpoint, batch, caller.signal),
      );
      vectors.push(...value);
      total.calls += usage.calls;
      total.inputTokens += usage.inputTokens;
    }
    return { vectors, usage: total };
  }

  async #persist<Value>(
    axis: Call['axis'],
    { model }: Endpoint,
    { agent, subject, signal }: Caller,
    send: (last: Fault | undefined) => Promise<Attempt<Value>>,
  ): Promise<{ value: Value; usage: Usage }> {
    const usage: Usage = { model: '', calls: 0, inputTokens: 0, outputTokens: 0 };
    let last: Fault | undefined;
    for (;;) {
      const at = new Date();
      const record = (result: Pick<Call, 'model' | 'error'>): Promise<void> =>
        this.#record({ at, kind: 'model', agent, subject, axis, ms: Date.now() - at.getTime(), ...result });
      // An attempt only throws when it is stopped, which is a call and no error.
      const { outcome, ...served } = await send(last).catch(async (error: unknown) => {
        await record({ model, error: null });
        throw error;
      });
      await record({ ...served, error: 'fault' in outcome ? outcome.fault.kind : null });
      usage.model = served.model;
      usage.calls += 1;
      usage.inputTokens += served.inputTokens;
      usage.outputTokens += served.outputTokens;
      if ('value' in outcome) return { value: outcome.value, usage };

      last = outcome.fault;
      const wait = waitBeforeRetry(last, usage.calls);
      if (wait === null) throw problemOf(last, usage.calls);
      await sleep(wait, undefined, { signal });
    }
  }
}

/** The embedded server has one model, so an agent's own choice counts only on an endpoint. */
async function endpointOf(model: Model, own: string | undefined, { signal }: Caller): Promise<Endpoint> {
  const endpoint = await unlessStopped(model.endpoint(), signal);
  return own && own !== ROUTED && !model.embedded ? { ...endpoint, model: own } : endpoint;
}
