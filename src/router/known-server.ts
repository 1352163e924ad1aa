import { unlessStopped } from '../base/stop.ts';
import type { ChatMessage, Endpoint, ModelApi } from '../domain/model.ts';
import { Capacity } from './capacity.ts';
import { CutDetector, SMALLEST_CONTEXT, type Cut } from './cut-detector.ts';
import { describeServer, type ServerFacts } from './server-facts.ts';
import { apiOf } from './wire/hosts.ts';

const FACTS_FRESH_MS = 60_000;
/** A context that was learnt from a failed call is forgotten after this long, since the server may have been mended. */
const LEARNT_CONTEXT_MS = 3_600_000;
/** When the real context is not known, this much is tried before less, in which a review hardly fits. */
const USUAL_SMALL_CONTEXT = 4096;
const SELF_HOSTED: readonly ModelApi[] = ['ollama', 'vllm', 'llama.cpp', 'compatible'];
const NEVER = new AbortController().signal;

/** What this process has found out about one model on one server. */
export class KnownServer {
  readonly capacity = new Capacity();
  /** Whether it has ever answered, which tells an outage from a wrong address. */
  hasAnswered = false;
  #facts: ServerFacts | undefined;
  #asked: { at: number; done: Promise<void> } | undefined;
  #learnt = { context: Infinity, until: 0 };
  /** A gateway passes calls to several models, each with its own tokenizer and context. */
  readonly #detectors = new Map<string | undefined, CutDetector>();

  get api(): ModelApi | undefined {
    return this.#facts?.api;
  }

  /** The context that the server itself names. */
  get statedContext(): number {
    return this.#facts?.context ?? Infinity;
  }

  /** The context to plan prompts for. */
  get context(): number {
    return Math.min(this.statedContext, Date.now() < this.#learnt.until ? this.#learnt.context : Infinity);
  }

  get mostAtOnce(): number {
    return Math.min(this.#facts?.capacity ?? Infinity, this.capacity.most(this.api === 'ollama'));
  }

  /** Asks the server about itself. Only the first answer is waited for: later ones arrive in the background. */
  async learnFacts(endpoint: Endpoint, signal: AbortSignal): Promise<void> {
    if (!this.#asked) this.#asked = { at: Date.now(), done: this.#describe(endpoint) };
    else if (Date.now() - this.#asked.at > FACTS_FRESH_MS) {
      this.#asked.at = Date.now();
      void this.#describe(endpoint);
    }
    await unlessStopped(this.#asked.done, signal);
  }

  /** Call when the server was down, because it may come back with other settings. */
  doubtFacts(): void {
    this.#asked = undefined;
  }

  /** Whether the server dropped part of this prompt, going by the tokens that it counted. */
  findCut(messages: ChatMessage[], counted: number, answeredBy: string | undefined): Cut | null {
    const detector = this.#detectors.get(answeredBy) ?? new CutDetector();
    this.#detectors.set(answeredBy, detector);
    const before = detector.reporting;
    const cut = detector.check(messages, counted, this.#facts?.context);
    // What looked like cuts were wrong counts.
    if (before === 'unknown' && detector.reporting === 'too_few') this.#learnt.until = 0;
    return cut;
  }

  /** Notes that a call of about `needed` tokens did not fit. The context ends below that, so asking again gains ground. */
  learnContext(needed: number, real: number | undefined): void {
    const guess = real ?? Math.max(needed / 2, USUAL_SMALL_CONTEXT);
    const context = Math.max(Math.floor(guess < needed ? guess : needed * 0.75), SMALLEST_CONTEXT);
    this.#learnt = { context: Math.min(this.context, context), until: Date.now() + LEARNT_CONTEXT_MS };
  }

  async #describe(endpoint: Endpoint): Promise<void> {
    const facts = await describeServer(endpoint, NEVER);
    if (facts.status === 200) this.hasAnswered = true;
    // A server that is down or starting is still what it was.
    if (facts.status === 200 || !this.#facts) this.#facts = facts;
  }
}

/** Hosted providers are not asked: they refuse a prompt that is too long, and serve calls side by side. */
export function isSelfHosted(endpoint: Pick<Endpoint, 'api' | 'url'>): boolean {
  return SELF_HOSTED.includes(apiOf(endpoint));
}
