import { APIError } from 'openai';
import { z } from 'zod';
import type { Endpoint } from '../domain/model.ts';

/** Where servers that call themselves OpenAI-compatible differ. docs/models.md says which does what. */

type Body = Record<string, unknown>;

/** What a server may refuse, by the word in its refusal, and how to ask without it. */
const QUIRKS: [refusal: RegExp, without: (body: Body) => Body][] = [
  [/max_completion_tokens/, ({ max_tokens, ...body }) => ({ ...body, max_completion_tokens: max_tokens })],
  [/temperature/, ({ temperature: _, ...body }) => body],
  [/stream_options/, ({ stream_options: _, ...body }) => body],
  [/m(?:in|ax)(?:Items|Length)|not supported by xgrammar/, withoutLimits],
];

const quirksByEndpoint = new Map<string, Set<number>>();

/** Sends a request. If the server refuses a parameter that Nemo can do without, it is left out from then on. */
export async function sendWithWorkarounds<Request extends object, Reply>(
  { url, model }: Endpoint,
  request: Request,
  send: (request: Request) => Promise<Reply>,
): Promise<Reply> {
  const known = quirksByEndpoint.get(`${url} ${model}`) ?? new Set();
  quirksByEndpoint.set(`${url} ${model}`, known);
  for (;;) {
    const applied = [...known];
    const body = applied.reduce((so, index) => QUIRKS[index]?.[1](so) ?? so, request as Body);
    try {
      return await send(body as Request);
    } catch (error) {
      const isRefusal = error instanceof APIError && (error.status === 400 || error.status === 422);
      const errorMessage = isRefusal ? error.message : '';
      // A "prompt too long" error can also mention max_completion_tokens, and must not be taken for a quirk.
      const quirk = isTooLong(errorMessage)
        ? -1
        : QUIRKS.findIndex(([word], at) => !applied.includes(at) && word.test(errorMessage));
      if (quirk < 0) throw error;
      known.add(quirk);
    }
  }
}

export function isTooLong(refusal: string): boolean {
  return /context.{0,12}(?:length|size|window)|maximum model length|too large for model/i.test(refusal);
}

/** Removes length limits from the request's schema. The answer is still validated against the full schema. */
function withoutLimits(body: Body): Body {
  const isLimit = (key: string, value: unknown): boolean =>
    /^m(?:in|ax)(?:Items|Length)$/.test(key) && typeof value === 'number';
  return JSON.parse(JSON.stringify(body, (key, value: unknown) => (isLimit(key, value) ? undefined : value))) as Body;
}

/** Mistral's reasoning models give a list, in which only the text is the answer. */
export const Content = z
  .union([
    z.string(),
    z
      .array(z.looseObject({ type: z.string(), text: z.string().optional() }))
      .transform((parts) => parts.map(({ type, text }) => (type === 'text' ? text : '')).join('')),
  ])
  .nullish();

/** Mistral says `model_length` when the context is full. */
export function isCutOff(finish: string | null | undefined): boolean {
  return finish === 'length' || finish === 'model_length' || finish === 'content_filter';
}

/** Some servers leave a model's reasoning in its answer, and some chat templates open the tag themselves. */
export function withoutReasoning(content: string): string {
  if (/^\s*<think>/.test(content)) return content.replace(/^[^]*?(?:<\/think>\s*|$)/, '');
  const end = content.indexOf('\n</think>');
  return end < 0 ? content : content.slice(end + '\n</think>'.length).trimStart();
}
