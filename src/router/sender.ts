import { setTimeout as sleep } from 'node:timers/promises';
import { Problem, problem } from '../base/problem.ts';
import { unlessStopped } from '../base/stop.ts';
import { addUsage, noUsage, type Caller, type Endpoint, type Model, type Usage } from '../domain/model.ts';
import type { Slot, SlotRequest } from '../queue/slots.ts';
import type { Call } from '../store/calls.ts';
import type { Attempt, Fault } from './attempt.ts';
import { CircuitBreakers } from './breaker.ts';
import { isSelfHosted, type KnownServer } from './known-server.ts';
import { KnownServers, type Connection } from './known-servers.ts';
import { leastTokens } from './least-tokens.ts';
import { textOf, type PromptContent } from './prompt-text.ts';
import { isServersFault, problemOf, waitBeforeRetry } from './retry.ts';

const PROOF_REMARK = 'The server may not have read all of the prompt, so it is sent again. Answer it in full.';

export type ModelServer = Pick<Model, 'name' | 'kind' | 'concurrency' | 'price' | 'endpoint'> &
  Partial<Pick<Model, 'context' | 'embedded'>>;

export interface SenderHooks {
  record?: (call: Call) => Promise<void>;
  acquireSlot?: (request: SlotRequest) => Promise<Slot>;
  /** Whether the model has answered for this review or turn, perhaps before Nemo was restarted. */
  hasServed?: (model: string, subject: string) => Promise<boolean>;
}

export interface ModelRequest<Value> {
  axis: Call['axis'];
  /** What is sent, and about how many tokens it needs with its answer. Unset for embeddings. */
  prompt?: PromptContent & { tokens: number };
  /** One attempt. `last` is the fault of the attempt before it. */
  send(endpoint: Endpoint, last: Fault | undefined, onTokens: (tokens: number) => void): Promise<Attempt<Value>>;
  /** Takes back whatever was shown of an answer to a prompt that proves to have been cut. */
  withdraw?(): void;
}

export interface Failure {
  problem: Problem;
  /** Unset if no request could be made. */
  fault?: Fault;
  firstFailedAt: number;
}

interface Circumstances {
  hasFallback: boolean;
  /** The attempts that an outage has cost so far, or 0 if there is none. */
  outageAttempts: number;
}

interface Tried<Value> {
  outcome: Attempt<Value>['outcome'];
  usage: Usage;
  /** It failed only because it stood in the server's queue. */
  wasQueued: boolean;
}

/** Sends a request to one model: it waits its turn, retries within bounds, and records every attempt. */
export class Sender {
  readonly servers = new KnownServers();
  readonly breakers = new CircuitBreakers();
  readonly #hooks: SenderHooks;

  constructor(hooks: SenderHooks) {
    this.#hooks = hooks;
  }

  async hasAnswered(server: ModelServer, { subject }: Caller): Promise<boolean> {
    return !!this.servers.lastKnown(server)?.hasAnswered || !!(await this.#hooks.hasServed?.(server.name, subject));
  }

  async send<Value>(
    server: ModelServer,
    request: ModelRequest<Value>,
    caller: Caller,
    { hasFallback, outageAttempts }: Circumstances,
  ): Promise<{ usage: Usage } & ({ value: Value } | Failure)> {
    let usage = noUsage(server.name);
    let last: Fault | undefined;
    let firstFailedAt: number | undefined;
    for (let attempts = 0; ;) {
      const connection = await unlessStopped(this.servers.connect(server, caller.signal), caller.signal).catch(
        (error: unknown) => {
          if (error instanceof Problem) return error;
          throw error;
        },
      );
      if (connection instanceof Problem) return { usage, problem: connection, firstFailedAt: Date.now() };
      if (cannotFit(request, connection))
        return { usage, problem: problem('model.context'), fault: { kind: 'context' }, firstFailedAt: Date.now() };

      this.breakers.recordAttempt(server.name);
      const { outcome, wasQueued, ...tried } = await this.#attempt(server, connection, request, last, caller);
      usage = addUsage(usage, tried.usage);
      if (wasQueued) continue;
      if ('fault' in outcome && isServersFault(outcome.fault)) this.breakers.recordFailure(server.name);
      else this.breakers.recordSuccess(server.name);
      if ('value' in outcome) return { value: outcome.value, usage };

      last = outcome.fault;
      attempts += 1;
      const failedAt =
        last.kind === 'timeout' ? connection.known.noteSilence(connection.endpoint.timeoutMs) : Date.now();
      firstFailedAt ??= failedAt;
      // In an outage, the pauses between attempts are longer, and are not taken here.
      const wait = outageAttempts > 0 && isServersFault(last) ? null : waitBeforeRetry(last, attempts, hasFallback);
      if (wait === null)
        return { usage, problem: problemOf(last, outageAttempts + attempts), fault: last, firstFailedAt };
      await sleep(wait, undefined, { signal: caller.signal });
    }
  }

  async #attempt<Value>(
    server: ModelServer,
    connection: Connection,
    request: ModelRequest<Value>,
    last: Fault | undefined,
    caller: Caller,
  ): Promise<Tried<Value>> {
    const { endpoint, known } = connection;
    using held = new DisposableStack();
    const slot = held.use(await this.#takeSlot(server, connection, request, caller));
    const watched = held.use(known.capacity.watch(slot?.ahead ?? 0));
    const at = new Date();
    const record = async (result: Partial<Call> & Pick<Call, 'error'>): Promise<void> => {
      held.dispose();
      const { agent, subject } = caller;
      const ms = Date.now() - at.getTime();
      await this.#hooks.record?.({
        at,
        kind: 'model',
        agent,
        subject,
        axis: request.axis,
        model: server.name,
        ms,
        ...result,
      });
    };
    const onTokens = (tokens: number): void => {
      watched.markWriting();
      caller.onActivity?.({ kind: 'writing', tokens });
    };

    // An attempt only throws when it is stopped. That is recorded as a call without an error.
    const attempt = await request.send(endpoint, last, onTokens).catch(async (error: unknown) => {
      await record({ error: null });
      throw error;
    });
    const outcome = learnFrom(attempt, request, known);
    const fault = 'fault' in outcome ? outcome.fault : undefined;
    if (!fault) caller.onActivity?.({ kind: 'writing', tokens: attempt.outputTokens });
    const wasQueued = !!fault && isSelfHosted(endpoint) && watched.blameQueue(fault);

    const { model: answeredBy, provider, inputTokens, outputTokens } = attempt;
    const spent = { inputTokens, outputTokens, cost: attempt.cost ?? costOf(server, attempt) };
    await record({
      ...spent,
      ...(answeredBy && { answeredBy }),
      ...(provider && { provider }),
      ...(fault?.reason && { reason: fault.reason }),
      error: wasQueued ? 'queued' : (fault?.kind ?? null),
    });
    return { outcome, wasQueued, usage: { ...spent, model: answeredBy ?? server.name, calls: 1 } };
  }

  /** A call waits here, where no time limit runs, and not in the server's own queue. */
  async #takeSlot(
    server: ModelServer,
    { endpoint, known }: Connection,
    { prompt }: Pick<ModelRequest<never>, 'prompt'>,
    { signal, onActivity }: Caller,
  ): Promise<Slot | undefined> {
    let hasWaited = false;
    // All the language models of such a server share one queue.
    const sharesQueue = prompt && (known.api === 'ollama' || known.api === 'llama.cpp');
    const slot = await this.#hooks.acquireSlot?.({
      name: sharesQueue ? new URL(endpoint.url).host : server.name,
      most: () => Math.min(server.concurrency, known.mostAtOnce),
      signal,
      onWait: () => {
        hasWaited = true;
        onActivity?.({ kind: 'queued' });
      },
    });
    if (hasWaited) onActivity?.({ kind: 'writing', tokens: 0 });
    return slot;
  }
}

/** Whether the prompt exceeds the server's context by any tokenizer's count, so that sending it is of no use. */
function cannotFit({ prompt }: Pick<ModelRequest<never>, 'prompt'>, { endpoint, known }: Connection): boolean {
  const context = (endpoint.api === 'ollama' && endpoint.context) || known.statedContext;
  return !!prompt && prompt.tokens > context && leastTokens(textOf(prompt.messages)) > context;
}

/** Notes what an attempt shows of its server. An answer to a prompt that was cut becomes a `context` fault. */
function learnFrom<Value>(
  { outcome, inputTokens, askedTokens = 0, model }: Attempt<Value>,
  request: ModelRequest<Value>,
  known: KnownServer,
): Attempt<Value>['outcome'] {
  const { prompt } = request;
  const fault = 'fault' in outcome ? outcome.fault : undefined;
  if (fault?.kind === 'unreachable' || fault?.kind === 'failing') known.doubtFacts();
  // A server may refuse a short prompt for the length of the answer that was allowed.
  if (fault?.kind === 'context' && prompt)
    known.learnContext(Math.max(prompt.tokens, askedTokens), { context: fault.context });
  if (fault && fault.kind !== 'invalid' && fault.kind !== 'cut_off') return outcome;

  known.noteAnswer();
  const cut = prompt && known.findCut(prompt, inputTokens, model);
  if (!cut) return outcome;
  request.withdraw?.();
  // The call is made again with this remark, which raises an honest count and leaves a ceiling where it is.
  if (cut.needsProof) return { fault: { kind: 'invalid', mistake: PROOF_REMARK } };
  known.learnContext(prompt.tokens, cut);
  return { fault: { kind: 'context', reason: `The server cut the prompt to ${inputTokens} tokens.` } };
}

function costOf({ price, kind }: ModelServer, used: Pick<Usage, 'inputTokens' | 'outputTokens'>): number | null {
  if (price) return (used.inputTokens * price.input + used.outputTokens * price.output) / 1e6;
  return kind === 'local' || used.inputTokens + used.outputTokens === 0 ? 0 : null;
}
