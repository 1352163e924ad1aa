import { problem } from '../base/problem.ts';
import {
  addUsage,
  estimateTokens,
  noUsage,
  type Caller,
  type ChatPrompt,
  type Model,
  type ModelReply,
  type ModelRequirements,
  type Pool,
  type RoutingDecision,
  type StructuredRequest,
  type Usage,
} from '../domain/model.ts';
import { message, type Message } from '../texts/index.ts';
import type { Attempt } from './attempt.ts';
import { sendWithFallback } from './fallback.ts';
import { textOf } from './prompt-text.ts';
import { chat, embed } from './provider.ts';
import { rank, type ModelChoice } from './ranking.ts';
import { isReasoner, REASONING_TOKENS } from './reasoners.ts';
import { Sender, type ModelRequest, type ModelServer, type SenderHooks } from './sender.ts';
import { streamChat } from './stream.ts';
import { withShapeNote } from './wire/answer-shape.ts';

export type { ModelServer };

export interface ModelSource {
  pool(): Promise<Pool>;
  /** Whether there is a language model besides the embedded one. It asks no server. */
  isConnected(): Promise<boolean>;
  embedding(): ModelServer;
  /** The embedded chat model, where it may have to be downloaded. */
  trial?: {
    /** The settings name it, which is consent to its download. */
    isNamed: boolean;
    /** With `isHurried`, a hub that is slow or cannot be reached is not waited for. */
    chatDownload(options?: { isHurried: boolean }): Promise<{ name: string; bytes: number; isPresent: boolean }>;
    /** `mostBytes` is the size that was consented to. */
    downloadChat(
      onProgress: (received: number, total: number) => void,
      signal: AbortSignal,
      mostBytes: number,
    ): Promise<void>;
  };
}

/** What the running application supplies. Benchmarks leave it out. */
export interface RouterOptions extends SenderHooks {
  /** Whether an admin has made the instance, or one of these channels, local. */
  isLocal?: (channels: Caller['channels']) => Promise<boolean>;
  /** How long a review waits for a model that is down. */
  outageWaitMs?: number;
}

export interface RoutedResult<Value> {
  value: Value;
  usage: Usage;
  routed: RoutingDecision;
}

/** What a review's steps need of the router. */
export type ReviewRouter = Pick<Router, 'isConnected' | 'modelFor' | 'ask' | 'embed'>;

const EMBEDDING_BATCH = 64;
/** An answer's size is only estimated, so it may be this many times as long. */
const ANSWER_HEADROOM = 2;
/** To shorten a prompt that takes less of the context would give its answer little more room. */
const CROWDING_SHARE = 1 / 4;

/**
 * The one way to a model: it picks the models for a call, and fits the request to each. It never returns an answer to
 * a prompt that was cut. It throws `model.context` then, and `modelFor` gives the smaller context from that moment.
 * It throws the same if a long prompt left too little room for the answer.
 */
export class Router {
  readonly #models: ModelSource;
  readonly #options: RouterOptions;
  readonly #sender: Sender;

  constructor(models: ModelSource, options: RouterOptions = {}) {
    this.#models = models;
    this.#options = options;
    this.#sender = new Sender(options);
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
    return new Router({ pool, isConnected, embedding: () => this.#models.embedding() }, this.#options);
  }

  async isLocal(channels: Caller['channels']): Promise<boolean> {
    return (await this.pool()).regime === 'local' || !!(await this.#options.isLocal?.(channels));
  }

  /** The model that a call with this need would go to now, with its real context and capacity. */
  async modelFor(need: ModelRequirements, caller: Caller): Promise<Model> {
    const choices = await this.#choices(need, caller);
    return (choices.find(({ model }) => !this.#sender.breakers.isOpen(model.name)) ?? choices[0]).model;
  }

  ask<Answer>(question: StructuredRequest<Answer>, caller: Caller): Promise<RoutedResult<Answer>> {
    const sent = withShapeNote(question.messages, question.schema);
    const promptTokens = estimateTokens(textOf(sent));
    const prompt = { messages: sent, tokens: promptTokens + question.answerTokens };
    return this.#route<Answer>({ ...question.need, structured: true }, prompt, caller, ({ context }) => {
      let wanted = question.answerTokens * ANSWER_HEADROOM;
      return {
        async send(endpoint, last, onTokens) {
          if (last?.kind === 'cut_off') wanted *= 2;
          // The wrong answer is not sent back: there may be no room for it.
          const remark = last?.kind === 'invalid' ? `\n\nAn earlier answer was rejected. ${last.mistake}` : '';
          const room = Math.max(question.answerTokens, context - promptTokens - estimateTokens(remark));
          const hasAllRoom = wanted + (isReasoner(endpoint) && endpoint.context ? REASONING_TOKENS : 0) >= room;
          const request = { ...question, remark, maxTokens: Math.min(wanted, room), onTokens };
          const tried = await chat(endpoint, request, caller.signal);
          return hasAllRoom && promptTokens > context * CROWDING_SHARE ? markCrowded(tried) : tried;
        },
      };
    });
  }

  converse(chatPrompt: ChatPrompt, caller: Caller): Promise<RoutedResult<ModelReply>> {
    const { need, messages, tools, maxTokens: wanted } = chatPrompt;
    const used = estimateTokens(textOf(messages) + JSON.stringify(tools));
    const prompt = { messages, tools, tokens: used + wanted / 4 };
    return this.#route<ModelReply>(need, prompt, caller, ({ context }) => {
      const maxTokens = Math.floor(Math.min(wanted, Math.max(wanted / 4, context - used)));
      return {
        send: (endpoint, _, onTokens) => streamChat(endpoint, { ...chatPrompt, maxTokens, onTokens }, caller.signal),
        withdraw: () => chatPrompt.onText(''),
      };
    });
  }

  /** Vectors of unit length, in the order of the texts. */
  async embed(texts: string[], caller: Caller): Promise<{ vectors: number[][]; usage: Usage }> {
    const server = this.#models.embedding();
    if (server.kind !== 'local' && (await this.isLocal(caller.channels))) throw problem('model.none_local');
    // A search goes on by words alone, which is better than to wait.
    const waitMs = caller.isPatient ? (this.#options.outageWaitMs ?? 0) : 0;
    const vectors: number[][] = [];
    let usage = noUsage(server.name);
    for (let start = 0; start < texts.length; start += EMBEDDING_BATCH) {
      const batch = texts.slice(start, start + EMBEDDING_BATCH);
      const request: ModelRequest<number[][]> = { axis: 'embedding', send: (to) => embed(to, batch, caller.signal) };
      const sent = await sendWithFallback(this.#sender, [{ server, request }], caller, waitMs);
      vectors.push(...sent.value);
      usage = addUsage(usage, sent.usage);
    }
    return { vectors, usage };
  }

  /** The models in order of preference, as their servers really are. Only those that the regime allows are asked. */
  async #choices(need: ModelRequirements, caller: Caller): Promise<[ModelChoice, ...ModelChoice[]]> {
    const { models, regime } = await this.pool();
    const isLocal = regime === 'local' || !!(await this.#options.isLocal?.(caller.channels));
    const { servers } = this.#sender;
    await Promise.all(rank(models, need, isLocal).map(({ model }) => servers.learnFacts(model, caller.signal)));
    const known = models.map((model) => servers.asKnown(model));
    const [first, ...rest] = rank(known, need, isLocal);
    // The first may be a gateway's model that an agent names, which is not in the pool.
    return [{ ...first, model: servers.asKnown(first.model) }, ...rest];
  }

  /** Tries each model that has room for the prompt, in order. Those whose circuit breaker is open come last. */
  async #route<Value>(
    need: ModelRequirements,
    prompt: NonNullable<ModelRequest<Value>['prompt']>,
    caller: Caller,
    requestFor: (model: Model) => Pick<ModelRequest<Value>, 'send' | 'withdraw'>,
  ): Promise<RoutedResult<Value>> {
    const all = await this.#choices(need, caller);
    const fitting = all.filter(({ model }) => model.context >= prompt.tokens);
    // Tokens are only estimated, so if no model seems large enough, the first is tried anyway.
    const choices = fitting.length > 0 ? fitting : [all[0]];
    const isBreakerOpen = ({ model }: ModelChoice): boolean => this.#sender.breakers.isOpen(model.name);
    const order = [...choices.filter((choice) => !isBreakerOpen(choice)), ...choices.filter(isBreakerOpen)];

    const candidates = order.map(({ model }) => ({
      server: model,
      request: { axis: need.axis, prompt, ...requestFor(model) },
    }));
    const waitMs = this.#options.outageWaitMs ?? 0;
    const { value, usage, index } = await sendWithFallback(this.#sender, candidates, caller, waitMs);

    const choice = order[index] ?? all[0];
    const { name } = choice.model;
    const passed = choices.filter((other, at) => at < choices.indexOf(choice) || order.indexOf(other) < index);
    const warnings = passed.map((one): Message => message('gave_way', { from: one.model.name, to: name }));
    return { value, usage, routed: { name, why: choice.why, warnings } };
  }
}

/** For an attempt whose answer had all the room that a long prompt left. */
function markCrowded<Value>(tried: Attempt<Value>): Attempt<Value> {
  const fault = 'fault' in tried.outcome ? tried.outcome.fault : undefined;
  if (fault?.kind !== 'cut_off' || !fault.isAtLimit) return tried;
  return { ...tried, outcome: { fault: { ...fault, isCrowded: true } } };
}
