import { unlessStopped } from '../base/stop.ts';
import type { Endpoint, ModelApi } from '../domain/model.ts';
import { Capacity } from './capacity.ts';
import { CutDetector, SMALLEST_CONTEXT, type Cut } from './cut-detector.ts';
import type { PromptContent } from './prompt-text.ts';
import { noteReasoner, USUAL_SMALL_CONTEXT } from './reasoners.ts';
import { describeServer, type ServerFacts } from './server-facts.ts';
import { apiOf } from './wire/hosts.ts';

const FACTS_FRESH_MS = 60_000;
/** A server that has told only part of what it is gets asked again sooner. */
const PARTIAL_FACTS_FRESH_MS = 2000;
/** A context that was learnt from a failed call is forgotten after this long, since the server may have been mended. */
const LEARNT_CONTEXT_MS = 3_600_000;
/** After a cut that may have been none, the smaller context holds just long enough to plan that work again. */
const DOUBTED_CONTEXT_MS = 10_000;
/** Two time-outs with a longer pause between them are not one silence. */
const SILENCE_GAP_MS = 60_000;
const SELF_HOSTED: readonly ModelApi[] = ['ollama', 'vllm', 'llama.cpp', 'compatible'];
const NEVER = new AbortController().signal;

/** What this process has found out about one model on one server. */
export class KnownServer {
  readonly capacity = new Capacity();
  /** Whether it has ever answered, which tells an outage from a wrong address. */
  hasAnswered = false;
  readonly #mayCut: boolean;
  #silence: { since: number; until: number } | undefined;
  #facts: ServerFacts | undefined;
  #asked: { at: number; done: Promise<void> } | undefined;
  #learnt = { context: Infinity, until: 0 };
  /** A gateway passes calls to several models, each with its own tokenizer and context. */
  readonly #detectors = new Map<string | undefined, CutDetector>();

  /** `mayCut` is false for a server that is known to refuse a prompt that is too long. */
  constructor({ mayCut }: { mayCut: boolean }) {
    this.#mayCut = mayCut;
  }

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
    const freshMs = this.#facts?.isPartial ? PARTIAL_FACTS_FRESH_MS : FACTS_FRESH_MS;
    if (!this.#asked) this.#asked = { at: Date.now(), done: this.#describe(endpoint) };
    else if (Date.now() - this.#asked.at > freshMs) {
      this.#asked.at = Date.now();
      void this.#describe(endpoint);
    }
    await unlessStopped(this.#asked.done, signal);
  }

  /** Call when the server was down, because it may come back with other settings. */
  doubtFacts(): void {
    this.#asked = undefined;
  }

  noteAnswer(): void {
    this.hasAnswered = true;
    this.#silence = undefined;
  }

  /** Notes a time-out after `silentMs`. Returns when the silence began, which may be in an earlier call. */
  noteSilence(silentMs: number): number {
    const [now, earlier] = [Date.now(), this.#silence];
    const began = now - silentMs;
    const since = earlier && began < earlier.until + SILENCE_GAP_MS ? earlier.since : began;
    this.#silence = { since, until: now };
    return since;
  }

  /** Whether the server dropped part of this prompt, going by the tokens that it counted. */
  findCut({ messages, tools }: PromptContent, counted: number, answeredBy: string | undefined): Cut | null {
    if (!this.#mayCut) return null;
    const detector = this.#detectors.get(answeredBy) ?? new CutDetector();
    this.#detectors.set(answeredBy, detector);
    const { reporting, countsTools } = detector;
    const cut = detector.check(messages, counted, this.#facts?.context, tools);
    // What looked like cuts were wrong counts.
    const countsTooFew = reporting === 'unknown' && detector.reporting === 'too_few';
    if (countsTooFew || (countsTools && !detector.countsTools)) this.#learnt.until = 0;
    return cut;
  }

  /** Notes that a call of about `needed` tokens did not fit. The context ends below that, so asking again gains ground. */
  learnContext(needed: number, { context: real, isDoubtful }: Partial<Cut>): void {
    // When the real context is not known, the usual small one is tried before less.
    const guess = real ?? Math.max(needed / 2, USUAL_SMALL_CONTEXT);
    const context = Math.max(Math.floor(guess < needed ? guess : needed * 0.75), SMALLEST_CONTEXT);
    const until = Math.max(this.#learnt.until, Date.now() + (isDoubtful ? DOUBTED_CONTEXT_MS : LEARNT_CONTEXT_MS));
    this.#learnt = { context: Math.min(this.context, context), until };
  }

  async #describe(endpoint: Endpoint): Promise<void> {
    const facts = await describeServer(endpoint, NEVER);
    if (facts.status === 200) this.hasAnswered = true;
    if (facts.reasons && endpoint.reasoning !== 'none') noteReasoner(endpoint);
    // A server that is down or starting, or that fails one of the requests, is still what it was.
    if (this.#facts && rankOf(facts) < rankOf(this.#facts)) return;
    // A context that was learnt in one dialect says nothing of another, in which Nemo may set it.
    if (facts.api !== this.api) this.#learnt.until = 0;
    this.#facts = facts;
  }
}

/** How much an account of a server tells: all, its dialect, or nothing. */
function rankOf({ status, isPartial, api }: ServerFacts): number {
  if (status !== 200) return 0;
  if (!isPartial) return 2;
  return api === 'compatible' ? 0 : 1;
}

/** Hosted providers are not asked: they refuse a prompt that is too long, and serve calls side by side. */
export function isSelfHosted(endpoint: Pick<Endpoint, 'api' | 'url'>): boolean {
  return SELF_HOSTED.includes(apiOf(endpoint));
}
