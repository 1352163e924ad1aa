import { sha256 } from '../base/hash.ts';
import { estimateTokens, type ChatMessage, type ChatPrompt } from '../domain/model.ts';
import { leastTokens } from './least-tokens.ts';
import { textOf, withToolsAsText } from './prompt-text.ts';

/** How a server reports the size of prompts. Only `plausible` counts can show that a prompt was cut. */
type TokenReporting = 'unknown' | 'plausible' | 'none' | 'too_few';

export interface Cut {
  /** The server's context, if the count gives it away. */
  context: number | undefined;
  /** The count may be honest, since the server has read more before. It may also have been restarted with less. */
  isDoubtful?: true;
  /** The count may be chance, and no review fits so small a context. A longer prompt will tell. */
  needsProof?: true;
}

/** No server has a smaller context, so a prompt of this size is never cut. */
export const SMALLEST_CONTEXT = 2048;
/** Ollama keeps half of its context, and no server keeps less of a single message. */
const FEWEST_KEPT = 1001;
/** How far from a power of two the count of a prompt that was cut to a usual context lies. */
const CEILING_MARGIN = 4;
/** A prompt's start is remembered in blocks of this many characters. */
const BLOCK = 512;
const MOST_BLOCKS = 20_000;
/** The tokens that a chat template adds to a few messages. */
const TEMPLATE_TOKENS = 100;

/**
 * Tells from the token counts of one model's server whether it dropped part of a prompt. A low count has two harmless
 * causes too: the server leaves out what it had cached, or it counts too few for every call.
 */
export class CutDetector {
  #reporting: TokenReporting = 'unknown';
  /** Some gateways estimate a prompt's size from its messages alone. */
  #countsTools = true;
  /** The highest count of a prompt that was read whole, since a count last stopped at a ceiling. */
  #mostRead = 0;
  /** The counts of prompts that were cut. */
  readonly #ceilings = new Set<number>();
  /** The count that a longer prompt is about to confirm or refute. */
  #unproven: number | undefined;
  /** The last prompt whose count was too low, on a server that has not yet given a plausible one. */
  #undercounted: { least: number; counted: number; isHarmless: boolean } | undefined;
  /** Digests of the starts of prompts that the server may have cached. */
  readonly #starts = new Set<string>();

  get reporting(): TokenReporting {
    return this.#reporting;
  }

  get countsTools(): boolean {
    return this.#countsTools;
  }

  /** `statedContext` is the context that the server itself names, if it does. */
  check(messages: ChatMessage[], counted: number, statedContext?: number, tools: ChatPrompt['tools'] = []): Cut | null {
    const shown = withToolsAsText({ messages, tools });
    const text = textOf(shown);
    if (tools.length > 0) this.#learnWhetherToolsCount(messages, text, counted);
    const counting = this.#countsTools ? shown : messages;
    const least = leastTokens(textOf(counting));
    if (counted === 0) return this.#accept(text, 'none');

    const canBeCut = estimateTokens(text) > SMALLEST_CONTEXT;
    if (canBeCut && this.#isCeiling(counted, text, least, statedContext)) {
      if (counted >= least && !isWellAbove(counted, SMALLEST_CONTEXT) && counted !== this.#unproven) {
        this.#unproven = counted;
        return { context: counted, needsProof: true };
      }
      const isDoubtful = counted >= least && !this.#ceilings.has(counted) && isWellAbove(this.#mostRead, counted);
      this.#mostRead = Math.min(this.#mostRead, counted);
      return isDoubtful ? { context: counted, isDoubtful } : this.#cut(counted, true);
    }
    if (counted >= least) {
      this.#mostRead = Math.max(this.#mostRead, counted);
      if (isWellAbove(counted, SMALLEST_CONTEXT)) this.#unproven = undefined;
      return this.#accept(text, 'plausible');
    }
    if (this.#isCached(text, counted)) return this.#accept(text, 'plausible');

    const fewestKept = Math.min(FEWEST_KEPT, leastTokens(textOf(neverDropped(counting))));
    const isHarmless = !canBeCut || counted < fewestKept || this.#undercountsAlike(least, counted);
    this.#undercounted = { least, counted, isHarmless };
    return isHarmless ? this.#accept(text, 'too_few') : this.#cut(counted, false);
  }

  /** Only a prompt with no message to drop can show that a low count leaves out the tools. */
  #learnWhetherToolsCount(messages: ChatMessage[], withTools: string, counted: number): void {
    if (neverDropped(messages).length < messages.length || isUsualContext(counted)) return;
    if (counted >= leastTokens(textOf(messages))) this.#countsTools = counted >= leastTokens(withTools);
  }

  /** Whether the count stops where an earlier cut stopped, or at a usual context that the prompt could exceed. */
  #isCeiling(counted: number, text: string, least: number, statedContext: number | undefined): boolean {
    const isKnown = counted >= FEWEST_KEPT && this.#ceilings.has(counted);
    if (!isUsualContext(counted) && !isKnown) return false;
    if (counted < least) return true;
    // The count is plausible, so it may be there by chance.
    return estimateTokens(text) > counted && (isKnown || !isWellAbove(statedContext ?? 0, counted));
  }

  /** Whether the count fits the part of the prompt that follows a start which the server has read before. */
  #isCached(text: string, counted: number): boolean {
    const known = startsOf(text).findLastIndex((digest) => this.#starts.has(digest)) + 1;
    if (known === 0 || counted >= this.#mostRead) return false;
    const fewest = leastTokens(text.slice((known + 1) * BLOCK));
    return counted >= fewest && counted <= estimateTokens(text.slice(known * BLOCK)) + TEMPLATE_TOKENS;
  }

  /** A cut stops at the same count whatever the prompt's size, while a wrong count is the same share of each. */
  #undercountsAlike(least: number, counted: number): boolean {
    const earlier = this.#undercounted;
    if (!earlier || this.#reporting === 'plausible') return false;
    const isSameShare = Math.abs(Math.log(counted / least / (earlier.counted / earlier.least))) < 0.15;
    return isSameShare && (earlier.isHarmless || Math.abs(Math.log(least / earlier.least)) > 0.3);
  }

  #accept(text: string, reporting: TokenReporting): null {
    if (this.#reporting !== 'plausible') this.#reporting = reporting;
    if (this.#reporting === 'too_few') this.#ceilings.clear();
    if (this.#starts.size > MOST_BLOCKS) this.#starts.clear();
    for (const digest of startsOf(text)) this.#starts.add(digest);
    return null;
  }

  #cut(counted: number, isCeiling: boolean): Cut {
    const isFirst = !this.#ceilings.has(counted);
    this.#ceilings.add(counted);
    if (!isCeiling) return { context: undefined };
    // Newer versions of Ollama keep half of the context and two tokens.
    const isHalf = isFirst && counted === nearestPowerOfTwo(counted) + 2;
    return { context: isHalf ? 2 * (counted - 2) : counted };
  }
}

/** Ollama first drops whole messages, oldest first, and keeps these. */
function neverDropped(messages: ChatMessage[]): ChatMessage[] {
  return messages.filter(({ role }, index) => role === 'system' || index === messages.length - 1);
}

function isUsualContext(counted: number): boolean {
  return counted >= FEWEST_KEPT && Math.abs(counted - nearestPowerOfTwo(counted)) <= CEILING_MARGIN;
}

function isWellAbove(tokens: number, counted: number): boolean {
  return tokens > counted + 2 * CEILING_MARGIN;
}

function nearestPowerOfTwo(count: number): number {
  return 2 ** Math.round(Math.log2(count));
}

/** A digest of the text up to the end of each whole block. */
function startsOf(text: string): string[] {
  const digests: string[] = [];
  for (let end = BLOCK; end <= text.length; end += BLOCK)
    digests.push(sha256((digests.at(-1) ?? '') + text.slice(end - BLOCK, end)));
  return digests;
}
