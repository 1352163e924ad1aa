import { setTimeout as sleep } from 'node:timers/promises';
import { Problem, problem } from '../base/problem.ts';
import { unlessStopped } from '../base/stop.ts';
import {
  addUsage,
  estimateTokens,
  noUsage,
  type Caller,
  type ChatPrompt,
  type Endpoint,
  type Model,
  type ModelReply,
  type ModelRequirements,
  type Pool,
  type RoutingDecision,
  type StructuredRequest,
  type Usage,
} from '../domain/model.ts';
import type { Call } from '../store/calls.ts';
import { message, type Message } from '../texts/index.ts';
import type { Attempt, Fault } from './attempt.ts';
import { CircuitBreakers } from './breaker.ts';
import { chat, embed } from './provider.ts';
import { rank, type ModelChoice } from './ranking.ts';
import { isServersFault, problemOf, waitBeforeRetry } from './retry.ts';
import { streamChat } from './stream.ts';

export type ModelServer = Pick<Model, 'name' | 'kind' | 'concurrency' | 'price' | 'endpoint'>;

export interface ModelSource {
  pool(): Promise<Pool>;
  /** Whether there is a language model besides the embedded one. It asks no server. */
  isConnected(): Promise<boolean>;
  embedding(): ModelServer;
}

/** Hooks that the running application supplies. Benchmarks leave them out. */
export interface RouterHooks {
  record?: (call: Call) => Promise<void>;
  /** Whether an admin has made the instance, or one of these channels, local. */
  isLocal?: (channels: Caller['channels']) => Promise<boolean>;
  acquireSlot?: (model: string, most: number, signal: AbortSignal) => Promise<Disposable>;
}

export interface RoutedResult<Value> {
  value: Value;
  usage: Usage;
  routed: RoutingDecision;
}

export interface RoutedAnswer<Value> extends RoutedResult<Value> {
  /** The server counted far fewer tokens than were sent, so it has probably dropped part of the prompt. */
  promptWasCut: boolean;
}

/** What a review's steps need of the router. */
export type ReviewRouter = Pick<Router, 'isConnected' | 'modelFor' | 'ask' | 'embed'>;

type Send<Value> = (endpoint: Endpoint, last: Fault | undefined) => Promise<Attempt<Value>>;
type RetryResult<Value> = { usage: Usage } & ({ value: Value } | { failure: Problem });

const EMBEDDING_BATCH = 64;
/** Reasoning models spend tokens before they answer. */
const REASONING_TOKEN_FACTOR = 2;
/** The smallest context to which a server is known to truncate prompts, as Ollama does silently. */
const MIN_TRUNCATED_TOKENS = 2000;

/** The one way to a model: it picks the model, retries within bounds, falls back, and records every attempt. */
export class Router {
  readonly #models: ModelSource;
  readonly #hooks: RouterHooks;
  readonly #breakers = new CircuitBreakers();

  constructor(models: ModelSource, hooks: RouterHooks = {}) {
    this.#models = models;
    this.#hooks = hooks;
  }

  pool(): Promise<Pool> {
    return this.#models.pool();
  }

  isConnected(): Promise<boolean> {
    return this.#models.isConnected();
  }

  get embeddingModel(): string {
    return this.#models.embedding().name;
  }

  /** A router with no other model to fall back on, under the same regime. */
  only(model: Model): Router {
    const pool = async (): Promise<Pool> => ({ ...(await this.pool()), models: [model] });
    const isConnected = (): Promise<boolean> => this.isConnected();
    return new Router({ pool, isConnected, embedding: () => this.#models.embedding() }, this.#hooks);
  }

  async isLocal(channels: Caller['channels']): Promise<boolean> {
    return (await this.pool()).regime === 'local' || !!(await this.#hooks.isLocal?.(channels));
  }

  /** The model that a call with this need would go to now, so that its prompt can be cut to size. */
  async modelFor(need: ModelRequirements, caller: Caller): Promise<Model> {
    const choices = await this.#choices(need, caller);
    return (choices.find(({ model }) => !this.#breakers.isOpen(model.name)) ?? choices[0]).model;
  }

  async ask<Answer>(question: StructuredRequest<Answer>, caller: Caller): Promise<RoutedAnswer<Answer>> {
    const promptTokens = tokensOf(question);
    let counted = 0;
    const need = { ...question.need, structured: true };
    const served = await this.#sendWithFallback<Answer>(
      need,
      promptTokens + question.answerTokens,
      caller,
      ({ context }) => {
        let wanted = question.answerTokens * REASONING_TOKEN_FACTOR;
        return async (endpoint, last) => {
          if (last?.kind === 'cut_off') wanted *= 2;
          // The wrong answer is not sent back: there may be no room for it.
          const repair = last?.kind === 'invalid' ? `\n\nAn earlier answer was rejected. ${last.mistake}` : '';
          const messages = question.messages.map((entry, index, all) =>
            index === all.length - 1 ? { ...entry, content: entry.content + repair } : entry,
          );
          const room = Math.max(question.answerTokens, context - promptTokens - estimateTokens(repair));
          const result = await chat(
            endpoint,
            { ...question, messages, maxTokens: Math.min(wanted, room) },
            caller.signal,
          );
          counted = result.inputTokens;
          return result;
        };
      },
    );
    return { ...served, promptWasCut: counted >= MIN_TRUNCATED_TOKENS && counted < promptTokens * 0.4 };
  }

  converse(prompt: ChatPrompt, caller: Caller): Promise<RoutedResult<ModelReply>> {
    const used = tokensOf(prompt) + estimateTokens(JSON.stringify(prompt.tools));
    return this.#sendWithFallback<ModelReply>(prompt.need, used + prompt.maxTokens / 4, caller, ({ context }) => {
      const maxTokens = Math.floor(Math.min(prompt.maxTokens, Math.max(prompt.maxTokens / 4, context - used)));
      return (endpoint) => streamChat(endpoint, { ...prompt, maxTokens }, caller.signal);
    });
  }

  /** Vectors of unit length, in the order of the texts. */
  async embed(texts: string[], caller: Caller): Promise<{ vectors: number[][]; usage: Usage }> {
    const server = this.#models.embedding();
    if (server.kind !== 'local' && (await this.isLocal(caller.channels))) throw problem('model.none_local');
    const vectors: number[][] = [];
    let usage = noUsage(server.name);
    for (let start = 0; start < texts.length; start += EMBEDDING_BATCH) {
      const batch = texts.slice(start, start + EMBEDDING_BATCH);
      const send: Send<number[][]> = (endpoint) => embed(endpoint, batch, caller.signal);
      const tried = await this.#sendWithRetries(server, send, { axis: 'embedding', caller, hasNext: false });
      if ('failure' in tried) throw tried.failure;
      vectors.push(...tried.value);
      usage = addUsage(usage, tried.usage);
    }
    return { vectors, usage };
  }

  async #choices(need: ModelRequirements, { channels }: Caller): Promise<[ModelChoice, ...ModelChoice[]]> {
    const { models, regime } = await this.pool();
    return rank(models, need, regime === 'local' || !!(await this.#hooks.isLocal?.(channels)));
  }

  /** Tries each model that has room for `tokens`, in order. Those whose circuit breaker is open come last. */
  async #sendWithFallback<Value>(
    need: ModelRequirements,
    tokens: number,
    caller: Caller,
    sending: (model: Model) => Send<Value>,
  ): Promise<RoutedResult<Value>> {
    const all = await this.#choices(need, caller);
    const fitting = all.filter(({ model }) => model.context >= tokens);
    // Tokens are only estimated, so if no model seems large enough, the first is tried anyway.
    const choices = fitting.length > 0 ? fitting : [all[0]];
    const isBreakerOpen = ({ model }: ModelChoice): boolean => this.#breakers.isOpen(model.name);
    const order = [...choices.filter((choice) => !isBreakerOpen(choice)), ...choices.filter(isBreakerOpen)];

    let usage = noUsage();
    let failure = problem('model.context');
    for (const [index, choice] of order.entries()) {
      const { model, why } = choice;
      const hasNext = index < order.length - 1;
      const tried = await this.#sendWithRetries(model, sending(model), { axis: need.axis, caller, hasNext });
      usage = addUsage(usage, tried.usage);
      if ('failure' in tried) {
        failure = tried.failure;
        continue;
      }
      const passed = choices.filter((other, at) => at < choices.indexOf(choice) || order.indexOf(other) < index);
      const warnings = passed.map((one): Message => message('gave_way', { from: one.model.name, to: model.name }));
      return { value: tried.value, usage, routed: { name: model.name, why, warnings } };
    }
    throw failure;
  }

  async #sendWithRetries<Value>(
    server: ModelServer,
    send: Send<Value>,
    { axis, caller, hasNext }: { axis: Call['axis']; caller: Caller; hasNext: boolean },
  ): Promise<RetryResult<Value>> {
    let usage = noUsage(server.name);
    const endpoint = await unlessStopped(server.endpoint(), caller.signal).catch((error: unknown) => {
      if (error instanceof Problem) return error;
      throw error;
    });
    if (endpoint instanceof Problem) return { usage, failure: endpoint };

    for (let last: Fault | undefined; ;) {
      this.#breakers.recordAttempt(server.name);
      const { outcome, ...spent } = await this.#attempt(server, () => send(endpoint, last), axis, caller);
      usage = addUsage(usage, { ...spent, calls: 1 });
      if ('fault' in outcome && isServersFault(outcome.fault)) this.#breakers.recordFailure(server.name);
      else this.#breakers.recordSuccess(server.name);
      if ('value' in outcome) return { value: outcome.value, usage };

      last = outcome.fault;
      const wait = waitBeforeRetry(last, usage.calls, hasNext);
      if (wait === null) return { usage, failure: problemOf(last, usage.calls) };
      await sleep(wait, undefined, { signal: caller.signal });
    }
  }

  async #attempt<Value>(
    server: ModelServer,
    send: () => Promise<Attempt<Value>>,
    axis: Call['axis'],
    { agent, subject, signal }: Caller,
  ): Promise<Pick<Attempt<Value>, 'outcome'> & Omit<Usage, 'calls'>> {
    const slot = await this.#hooks.acquireSlot?.(server.name, server.concurrency, signal);
    const at = new Date();
    const record = async (result: Pick<Call, 'model' | 'error'>): Promise<void> => {
      slot?.[Symbol.dispose]();
      await this.#hooks.record?.({
        at,
        kind: 'model',
        agent,
        subject,
        axis,
        ms: Date.now() - at.getTime(),
        ...result,
      });
    };
    // An attempt only throws when it is stopped. That is recorded as a call without an error.
    const { outcome, ...served } = await send().catch(async (error: unknown) => {
      await record({ model: server.name, error: null });
      throw error;
    });
    const spent = { ...served, model: served.model ?? server.name, cost: served.cost ?? costOf(server, served) };
    await record({ ...spent, error: 'fault' in outcome ? outcome.fault.kind : null });
    return { outcome, ...spent };
  }
}

function tokensOf({ messages }: Pick<ChatPrompt, 'messages'>): number {
  return estimateTokens(messages.map(({ content }) => content).join());
}

function costOf({ price, kind }: ModelServer, used: Pick<Usage, 'inputTokens' | 'outputTokens'>): number | null {
  if (price) return (used.inputTokens * price.input + used.outputTokens * price.output) / 1e6;
  return kind === 'local' || used.inputTokens + used.outputTokens === 0 ? 0 : null;
}
