import { createParser } from 'eventsource-parser';
import { z } from 'zod';
import type { ChatMessage, ToolCall } from '../../domain/model.ts';
import { apiOf, baseUrlOf, keyHeaders } from './hosts.ts';
import { Refusal, refusalInStream } from './refusal.ts';
import { postJson, textOf, type Connection, type WireReply, type WireRequest } from './request.ts';

/** OpenAI's `/chat/completions`, as vLLM, llama.cpp, gateways and other servers speak it. */

const text = z.string().nullish().catch(undefined);
/** Mistral's reasoning models give a list, in which only the text is the answer. */
const Pieces = z
  .array(z.object({ type: z.string(), text }))
  .transform((pieces) => pieces.map((piece) => (piece.type === 'text' ? piece.text : '')).join(''));
const CallPiece = z.object({
  index: z.number().nullish(),
  id: text,
  function: z.object({ name: text, arguments: z.unknown().optional() }).nullish(),
  extra_content: z.unknown().optional(),
});
const Detail = z.looseObject({ type: text, index: z.number().nullish(), text, summary: text });
const Delta = z.object({
  content: z.union([z.string(), Pieces]).nullish(),
  refusal: text,
  reasoning_content: text,
  reasoning: text,
  reasoning_details: z.array(Detail).nullish().catch(undefined),
  extra_content: z.unknown().optional(),
  tool_calls: z.array(CallPiece).nullish(),
});
const Chunk = z.object({
  model: text,
  choices: z.array(z.object({ finish_reason: text, delta: Delta.nullish(), message: Delta.nullish() })).nullish(),
  usage: z
    .object({
      prompt_tokens: z.number().catch(0),
      completion_tokens: z.number().catch(0),
      completion_tokens_details: z.object({ reasoning_tokens: z.number() }).optional().catch(undefined),
      cache_read_input_tokens: z.number().catch(0),
      cache_creation_input_tokens: z.number().catch(0),
      cost: z.number().optional().catch(undefined),
    })
    .nullish(),
  error: z.unknown().optional(),
  object: text,
});
/** The fields that go back with the message, and with each of its calls, under the names that the server gave them. */
const Echo = z.object({ message: z.record(z.string(), z.unknown()), calls: z.array(z.unknown()) });

type Delta = z.infer<typeof Delta>;
type Reasoning = Pick<Delta, 'reasoning_content' | 'reasoning' | 'reasoning_details' | 'extra_content'>;
type OpenCall = ToolCall & { index: number; extra?: unknown };

/** Google's documented stand-in for the signature of a call that another model made. */
const PLACEHOLDER_SIGNATURE = { google: { thought_signature: 'skip_thought_signature_validator' } };
/** Mistral says `model_length` when the context is full. */
const FINISHES: Record<string, WireReply['finish']> = {
  length: 'cut',
  model_length: 'cut',
  content_filter: 'filtered',
  error: 'error',
  abort: 'error',
};

export async function chatCompletions(request: WireRequest, connection: Connection): Promise<WireReply> {
  const { endpoint, axis } = request;
  const headers = { ...keyHeaders(endpoint), ...(axis && { 'x-coeos-axis': axis }) };
  const response = await postJson(connection, `${baseUrlOf(endpoint)}/chat/completions`, headers, bodyOf(request));

  const calls: OpenCall[] = [];
  const reasoning: Reasoning = {};
  let finish: WireReply['finish'] = 'none';
  let last: Pick<z.infer<typeof Chunk>, 'model' | 'usage'> = {};
  for await (const { json, isWhole } of chunksOf(response)) {
    const { model, usage, choices, error, object } = Chunk.parse(json);
    if (error || object === 'error') throw refusalInStream(json, isWhole ? 200 : 500);
    const [choice] = choices ?? [];
    if (isWhole && !choice) throw new Refusal(200, 'The answer holds no choices.');
    last = { model: model || last.model, usage: usage ?? last.usage };
    if (choice?.finish_reason || isWhole) finish = FINISHES[choice?.finish_reason ?? ''] ?? 'done';

    const delta = choice?.delta ?? choice?.message ?? {};
    addReasoning(reasoning, delta);
    connection.onPiece('reasoning', delta.reasoning_content ?? delta.reasoning ?? '');
    connection.onPiece('text', delta.content || delta.refusal || '');
    for (const piece of delta.tool_calls ?? []) connection.onPiece('arguments', addToCall(calls, piece));
  }

  const { usage } = last;
  const hasEcho = Object.keys(reasoning).length > 0 || calls.some(({ extra }) => extra);
  const cached = (usage?.cache_read_input_tokens ?? 0) + (usage?.cache_creation_input_tokens ?? 0);
  const counted = usage?.prompt_tokens ?? 0;
  return {
    calls: calls.map(({ id, name, arguments: given }) => ({ id, name, arguments: given })),
    finish,
    echo: hasEcho ? { message: reasoning, calls: calls.map(({ extra }) => extra) } : undefined,
    hasReasoned: !!usage?.completion_tokens_details?.reasoning_tokens,
    // A CoeOS box names the model that it chose in a header.
    model: response.headers.get('x-coeos-model') ?? last.model ?? undefined,
    provider: response.headers.get('x-coeos-provider') ?? undefined,
    cost: usage?.cost,
    // Some gateways to Anthropic leave the cached tokens out of the prompt's count.
    inputTokens: counted < cached ? counted + cached : counted,
    outputTokens: usage?.completion_tokens ?? 0,
  };
}

function bodyOf({ endpoint, messages, tools, format, temperature, maxTokens, workarounds }: WireRequest): object {
  const { model, reasoning } = endpoint;
  const hasTemplate = ['vllm', 'llama.cpp'].includes(apiOf(endpoint));
  return {
    model,
    messages: messages.map((message) => messageOf(message, workarounds)),
    temperature,
    [workarounds.has('max_completion_tokens') ? 'max_completion_tokens' : 'max_tokens']: maxTokens,
    // These two servers switch reasoning through the model's chat template.
    ...(reasoning && hasTemplate && { chat_template_kwargs: { enable_thinking: reasoning !== 'none' } }),
    reasoning_effort: hasTemplate && reasoning === 'none' ? undefined : reasoning,
    ...(tools.length > 0 && { tools: tools.map(functionOf) }),
    response_format:
      format &&
      (format.schema ? { type: 'json_schema', json_schema: { ...format, strict: true } } : { type: 'json_object' }),
    stream: true,
    ...(!workarounds.has('no_stream_options') && { stream_options: { include_usage: true } }),
  };
}

export function functionOf({ name, description, schema }: WireRequest['tools'][number]): object {
  return { type: 'function', function: { name, description, parameters: schema } };
}

function messageOf(message: ChatMessage, workarounds: WireRequest['workarounds']): object {
  const { role, content } = message;
  if (role === 'tool') return { role, tool_call_id: message.call, content };
  if (role !== 'assistant') return { role, content };
  const echo = message.echo && Echo.safeParse(JSON.parse(message.echo.json)).data;
  const calls = message.calls?.map(({ id, name, arguments: given }, at) => ({
    id,
    type: 'function',
    function: { name, arguments: given },
    extra_content:
      echo?.calls[at] ?? (at === 0 && workarounds.has('placeholder_signature') ? PLACEHOLDER_SIGNATURE : undefined),
  }));
  return {
    role,
    content,
    ...(workarounds.has('placeholder_reasoning') && { reasoning_content: ' ' }),
    ...echo?.message,
    ...(calls?.length && { tool_calls: calls }),
  };
}

/** A server that does not stream sends the whole answer, which reads as a single chunk. */
async function* chunksOf(response: Response): AsyncGenerator<{ json: unknown; isWhole: boolean }> {
  const events: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(data) });
  let whole: string | null = '';
  for await (const piece of textOf(response)) {
    parser.feed(piece);
    whole = whole === null || events.length > 0 ? null : whole + piece;
    for (const data of events.splice(0)) {
      if (data === '[DONE]') return;
      if (data) yield { json: JSON.parse(data), isWhole: false };
    }
  }
  if (whole !== null) yield { json: JSON.parse(whole), isWhole: true };
}

function addReasoning(reasoning: Reasoning, delta: Delta): void {
  for (const field of ['reasoning_content', 'reasoning'] as const) {
    if (delta[field]) reasoning[field] = (reasoning[field] ?? '') + delta[field];
  }
  if (delta.extra_content) reasoning.extra_content = delta.extra_content;
  // OpenRouter streams each signed block in pieces, and wants it back whole.
  for (const detail of delta.reasoning_details ?? []) {
    const open = (reasoning.reasoning_details ??= []).at(-1);
    const field = detail.type === 'reasoning.summary' ? 'summary' : 'text';
    if (open && open.type === detail.type && open.index === detail.index && detail.type !== 'reasoning.encrypted') {
      Object.assign(open, detail, { [field]: (open[field] ?? '') + (detail[field] ?? '') });
    } else reasoning.reasoning_details.push(detail);
  }
}

/** Returns the arguments that the piece adds. */
function addToCall(calls: OpenCall[], piece: z.infer<typeof CallPiece>): string {
  const { id, function: called, extra_content: extra } = piece;
  const [index, name, given] = [piece.index ?? 0, called?.name ?? '', called?.arguments ?? ''];
  const added = typeof given === 'string' ? given : JSON.stringify(given);
  // Some servers give every call the same index, or none, so a new id starts a new call too, as does a name without both.
  const isNew = !id && typeof piece.index !== 'number' && name !== '';
  const open = isNew ? undefined : calls.findLast((call) => (!id || call.id === id) && call.index === index);
  if (open) Object.assign(open, { arguments: open.arguments + added, extra: extra ?? open.extra });
  else calls.push({ index, id: id ?? '', name, arguments: added, extra });
  return added;
}
