import type { Axis, ChatMessage, ChatPrompt, Endpoint, ToolCall } from '../../domain/model.ts';

/** What every dialect takes and gives. A dialect turns one request into one API's words, and reads its stream. */

/** A way of asking differently, after a refusal. `workarounds.ts` says which refusal calls for which. */
export type Workaround =
  | 'chat_completions_api'
  | 'responses_api'
  | 'reasoning_off'
  | 'no_reasoning_setting'
  | 'no_encrypted_reasoning'
  | 'max_completion_tokens'
  | 'no_token_limit'
  | 'no_temperature'
  | 'no_stream_options'
  | 'no_schema_limits'
  | 'any_json'
  | 'no_format'
  | 'short_call_ids'
  | 'calls_as_text'
  | 'placeholder_signature'
  | 'placeholder_reasoning'
  | 'no_echo';

export interface WireRequest {
  endpoint: Endpoint;
  axis: Axis | null;
  messages: ChatMessage[];
  tools: ChatPrompt['tools'];
  /** The JSON to answer with. Without a schema, any JSON will do. */
  format?: { name: string; schema?: Record<string, unknown> | undefined } | undefined;
  temperature?: number | undefined;
  maxTokens?: number | undefined;
  workarounds: ReadonlySet<Workaround>;
}

export interface Connection {
  /** Gives only answers of success, and throws a `Refusal` for any other. */
  fetch: typeof globalThis.fetch;
  /** Takes each piece that the model writes. */
  onPiece(kind: 'text' | 'reasoning' | 'arguments', piece: string): void;
}

export interface WireReply {
  calls: ToolCall[];
  /** `none` means that the stream ended without saying why. */
  finish: 'done' | 'cut' | 'filtered' | 'error' | 'none';
  /** What the server needs to see again with this reply, as JSON that only the same dialect reads. */
  echo?: unknown;
  /** The model reasoned, though the server may have sent none of it. */
  hasReasoned?: boolean;
  model?: string | undefined;
  provider?: string | undefined;
  cost?: number | undefined;
  /** The whole prompt, with what the server had cached. */
  inputTokens: number;
  outputTokens: number;
}

export type Dialect = (request: WireRequest, connection: Connection) => Promise<WireReply>;

export function postJson(
  { fetch }: Pick<Connection, 'fetch'>,
  url: string,
  headers: Record<string, string>,
  body: object,
): Promise<Response> {
  return fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
}

export function textOf({ body }: Response): AsyncIterable<string> | string[] {
  return body?.pipeThrough(new TextDecoderStream()) ?? [];
}

/** The name of the tool that a result belongs to, which some APIs want beside the call's id. */
export function toolNameOf(messages: ChatMessage[], id: string): string {
  const calls = messages.flatMap((message) => (message.role === 'assistant' && message.calls) || []);
  return calls.find((call) => call.id === id)?.name ?? '';
}
