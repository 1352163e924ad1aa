import { APIConnectionError, APIConnectionTimeoutError, APIError, OpenAI } from 'openai';
import { Agent, fetch, Response as Reply } from 'undici';
import { z } from 'zod';
import type { Axis, ChatMessage, Endpoint } from '../domain/model.ts';
import { isTooLong } from './dialect.ts';

/** One request to an OpenAI-compatible server. Nothing here retries. */

export type Fault =
  | { kind: 'timeout' | 'unreachable' | 'context' | 'cut_off' }
  | { kind: 'busy' | 'failing' | 'refused'; status: number; retryAfterMs?: number | undefined }
  | { kind: 'invalid'; mistake: string };

export interface Attempt<Value> {
  outcome: { value: Value } | { fault: Fault };
  /** Where the server says that another model answered than the one that was asked for. */
  model?: string | undefined;
  /** In dollars, where the server says it, as OpenRouter does. */
  cost?: number | undefined;
  provider?: string | undefined;
  inputTokens: number;
  outputTokens: number;
}

export const TokenCounts = z
  .object({
    prompt_tokens: z.number().catch(0),
    completion_tokens: z.number().catch(0),
    cost: z.number().optional().catch(undefined),
  })
  .nullish();

// Node's own fetch gives up after five minutes without headers, which a slow local model can need.
const noTimeoutAgent = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

export async function attempt<Value>(
  endpoint: Endpoint,
  stop: AbortSignal,
  send: (client: OpenAI, signal: AbortSignal) => Promise<Attempt<Value>>,
): Promise<Attempt<Value>> {
  const client = new OpenAI({
    baseURL: endpoint.url,
    // Each of these would otherwise be read from an OPENAI_* variable, and sent to whatever the endpoint is.
    apiKey: endpoint.key ?? 'none',
    organization: null,
    project: null,
    maxRetries: 0,
    timeout: endpoint.timeoutMs,
    logLevel: 'off',
    fetch: withErrorEnvelope as unknown as typeof globalThis.fetch,
    // Redirects are refused: one could send the text from a local server to a cloud one.
    fetchOptions: { dispatcher: noTimeoutAgent, redirect: 'error' },
  });
  // The client's own time-out ends with the headers, and a server can also stall in the body.
  const deadline = AbortSignal.timeout(endpoint.timeoutMs);
  try {
    return await send(client, AbortSignal.any([stop, deadline]));
  } catch (error) {
    stop.throwIfAborted();
    const fault: Fault = deadline.aborted ? { kind: 'timeout' } : faultOf(error);
    return { outcome: { fault }, inputTokens: 0, outputTokens: 0 };
  }
}

/** The OpenAI client reads an error's message only under `error`. Mistral and older vLLM put it at the top level. */
async function withErrorEnvelope(...request: Parameters<typeof fetch>): ReturnType<typeof fetch> {
  const response = await fetch(...request);
  if (response.status !== 400 && response.status !== 422) return response;
  return Reply.json({ error: { message: await response.text() } }, { status: response.status });
}

function faultOf(error: unknown): Fault {
  if (error instanceof APIConnectionTimeoutError) return { kind: 'timeout' };
  // Some servers send an error, or a web page, under HTTP 200.
  if (error instanceof z.ZodError || error instanceof SyntaxError) return { kind: 'failing', status: 200 };
  if (!(error instanceof APIError) || error instanceof APIConnectionError) return { kind: 'unreachable' };

  // An error inside a stream has no status of its own.
  const status = typeof error.status === 'number' ? error.status : 500;
  const retryAfterMs = retryAfter(error.headers?.get('retry-after'));
  if (status === 429) return { kind: 'busy', status, retryAfterMs };
  if (status >= 500 || status === 408) return { kind: 'failing', status, retryAfterMs };
  if (status === 413 || isTooLong(error.message)) return { kind: 'context' };
  return { kind: 'refused', status };
}

/** The header holds seconds, or a date. */
function retryAfter(header: string | null | undefined): number | undefined {
  if (!header) return undefined;
  const ms = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

export function axisHeader(axis: Axis | null): Record<string, string> {
  return axis ? { 'x-coeos-axis': axis } : {};
}

/** Who answered, and at what cost. A CoeOS box names the model in a header. */
export function servedBy(
  { headers }: Response,
  asked: Endpoint,
  model: string | null | undefined,
  usage: z.infer<typeof TokenCounts>,
): Omit<Attempt<never>, 'outcome'> {
  return {
    model: headers.get('x-coeos-model') ?? (model && model !== asked.model ? model : undefined),
    cost: usage?.cost,
    provider: headers.get('x-coeos-provider') ?? undefined,
    inputTokens: usage?.prompt_tokens ?? 0,
    outputTokens: usage?.completion_tokens ?? 0,
  };
}

export function toOpenAiMessage(message: ChatMessage): OpenAI.ChatCompletionMessageParam {
  if (message.role === 'tool') return { role: 'tool', tool_call_id: message.call, content: message.content };
  if (message.role !== 'assistant') return message;
  const calls = message.calls?.map(({ id, ...call }) => ({ id, type: 'function' as const, function: call }));
  return { role: 'assistant', content: message.content, ...(calls?.length && { tool_calls: calls }) };
}

export function jsonSchemaOf(schema: z.ZodType, io: 'input' | 'output'): Record<string, unknown> {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io });
  return rest;
}
