import { z } from 'zod';
import { shorten } from '../../base/text.ts';

/** A server's error, as a status or inside a stream. What it `said` can hold the key and the prompt. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly status: number;
  readonly retryAfterMs: number | undefined;
  // Private, so that a log of the error leaves it out.
  readonly #said: string;

  constructor(status: number, said: string, retryAfterMs?: number) {
    super(`The model's server answered ${status}.`);
    this.status = status;
    this.#said = said;
    this.retryAfterMs = retryAfterMs;
  }

  get said(): string {
    return this.#said;
  }
}

const LONGEST_READ = 2000;
const LONGEST_REASON = 400;
/** So many words in a row that are also in the prompt count as a quotation of it. */
const QUOTED_WORDS = 3;

const Status = z.number().int().min(400).max(599).optional().catch(undefined);
const StreamError = z.object({ status: Status, statusCode: Status, code: Status, error: z.unknown().optional() });

export async function refusalOf(response: Response): Promise<Refusal> {
  const { status, headers } = response;
  const body = await response.text();
  const said = status < 400 ? 'The server redirects to another address. Give that address itself.' : wordsOf(body);
  return new Refusal(status, said, retryAfter(headers.get('retry-after')));
}

/** An error inside a stream has no status, unless it names one. */
export function refusalInStream(error: unknown, status = 500): Refusal {
  const outer = StreamError.safeParse(error).data;
  const inner = StreamError.safeParse(outer?.error).data;
  return new Refusal(outer?.status ?? outer?.statusCode ?? outer?.code ?? inner?.code ?? status, wordsOf(error));
}

/** The header holds seconds, or a date. */
function retryAfter(header: string | null): number | undefined {
  if (!header) return undefined;
  const ms = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

/** The sentences of an error, in whichever envelope. Fields that repeat the request, such as `input`, are not read. */
function wordsOf(error: unknown): string {
  if (typeof error === 'string') {
    try {
      return wordsOf(JSON.parse(error));
    } catch {
      return /^\s*</.test(error) ? (/<title>([^<]*)/i.exec(error)?.[1] ?? '') : error.slice(0, LONGEST_READ);
    }
  }
  if (Array.isArray(error)) return error.map(wordsOf).join(' ').slice(0, LONGEST_READ);
  if (typeof error !== 'object' || error === null) return '';
  // `loc`, `msg` and `detail` are Pydantic's, at Mistral and vLLM. OpenRouter passes on its provider's error as `raw`.
  const { error: inner, message, detail, loc, msg, type, metadata, raw } = error as Record<string, unknown>;
  if (Array.isArray(loc)) return `${loc.join('.')}: ${wordsOf(msg ?? type)}`;
  return [inner, message, detail, metadata, raw].map(wordsOf).filter(Boolean).join(' ');
}

const TOO_LONG =
  /context.{0,12}(?:length|size|window|limit)|max(?:imum|_)[ _]?model[ _]len|too large for model|(?:prompt|input) is too long|input token count.{0,30}exceeds|input tokens exceed/i;
const NAMED_CONTEXT = [
  /(?:context length|context size|model length|context window|configured limit)(?: is| of)?(?: only)? \(?(\d+)/i,
  /(\d+) maximum/,
  /context limit: \d+ \+ \d+ > (\d+)/,
  /tokens allowed \(?(\d+)/,
  /max_model_len\W{1,3}(?:max_total_tokens=)?(\d+)/,
];

export function isTooLong({ status, said }: Refusal): boolean {
  // llama.cpp says "Context size has been exceeded" when its slots together fill their shared memory.
  return status === 413 || (status !== 429 && TOO_LONG.test(said) && !/size has been exceeded/.test(said));
}

export function contextNamedIn({ said }: Refusal): number | undefined {
  const named = NAMED_CONTEXT.map((pattern) => Number(pattern.exec(said)?.[1]));
  return named.find((tokens) => tokens >= 256);
}

/** What the server said, for an admin: without keys, and without anything that it quotes from the prompt or the answer. */
export function reasonFrom(said: string, key: string | undefined, prompt: string): string | undefined {
  const plain = (key ? said.replaceAll(key, '…') : said)
    .replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\\[nrt]|[\s\p{C}]+/gu, ' ')
    .replace(/(?<=\bBearer |[?&][\w-]{1,20}=)[^\s&]+|(?<=:\/\/)[^\s/@]+(?=@)/gi, '…')
    .replace(/\b(?:sk-|AIza)[\w*.-]+|[\w-]*\*{3,}[\w-]*|\b(?=[a-z]*\d)[a-z\d]{24,}\b/gi, '…')
    .replace(/[{[]\s*\\?["'].*/, '…')
    .replace(/(?<!\w)(["'`])(.*?)(?:\1(?!\w)|$)/g, (quote, _, inside: string) => (inside.includes(' ') ? '…' : quote));
  return shorten(withoutWordsOf(prompt, plain).trim(), LONGEST_REASON) || undefined;
}

function withoutWordsOf(prompt: string, text: string): string {
  const word = /[\p{L}\p{N}]+/gu;
  const known = ` ${prompt.match(word)?.join(' ')} `;
  const words = text.match(word) ?? [];
  const isKnown = (some: string[]): boolean => known.includes(` ${some.join(' ')} `);
  const hidden = new Set<number>();
  for (const [at, one] of words.entries()) {
    const run = words.slice(at, at + QUOTED_WORDS);
    if (run.length === QUOTED_WORDS && isKnown(run)) for (const offset of run.keys()) hidden.add(at + offset);
    // A name or a figure says too much even alone.
    const isTelling = /^\p{Lu}..|\d{3}|\P{ASCII}/u.test(one) && !/^(?:The|This|You|Your|Use|JSON|API)$/.test(one);
    if (isTelling && isKnown([one])) hidden.add(at);
  }
  let at = 0;
  return text.replace(word, (one) => (hidden.has(at++) ? '…' : one)).replace(/…(?:[^\p{L}\p{N}…]*…)+/gu, '…');
}
