import { idFrom } from '../../base/hash.ts';
import type { ChatMessage } from '../../domain/model.ts';
import { isTooLong, Refusal } from './refusal.ts';
import type { WireRequest, Workaround } from './request.ts';

const SCHEMA_REFUSED =
  /response_?format|json_?schema|response_?schema|output_config|grammar|schemas? |structured output/i;

/** The words of a refusal, and what to try then, in this order. */
const WORKAROUNDS: [Workaround, RegExp][] = [
  ['chat_completions_api', /not supported.{0,12}Responses API|operation is unsupported/i],
  ['responses_api', /v1\/responses|Responses API/i],
  ['reasoning_off', /tools.*reasoning_effort/i],
  ['placeholder_signature', /missing.{0,12}thought_signature/i],
  ['placeholder_reasoning', /reasoning_content.{0,60}(?:passed back|missing)|missing.{0,5}reasoning_content/i],
  ['no_encrypted_reasoning', /encrypted content is not supported/i],
  [
    'no_echo',
    /signature|thinking.? block|encrypted.content|reasoning_content|reasoning_details|messages.{0,30}reasoning/i,
  ],
  ['no_reasoning_setting', /reasoning[._ ]effort|\bthink(?:ing)?(?:\b|_)|chat_template_kwargs/i],
  ['max_completion_tokens', /max_completion_tokens/],
  ['no_token_limit', /max_?(?:output_?|completion_)?tokens.{0,80}(?:too large|at most|less than|range|maximum)/i],
  ['no_temperature', /temperature/],
  ['no_stream_options', /stream_options/],
  ['short_call_ids', /tool.call.id.*length of 9/i],
  ['calls_as_text', /must define .?tools|toolConfig|without .?tools/i],
  ['no_schema_limits', /m(?:in|ax)(?:Items|Length)|not supported by xgrammar|too many states|parse grammar/],
  ['any_json', SCHEMA_REFUSED],
  ['no_format', SCHEMA_REFUSED],
];

/** By server, model and kind of call: a model that refuses tools, or one schema, may take the rest. */
const learned = new Map<string, Set<Workaround>>();

/** Sends a request, and again in other words for as long as a refusal says which. What worked is used from then on. */
export async function sendWithWorkarounds<Reply>(
  request: WireRequest,
  send: (request: WireRequest) => Promise<Reply>,
): Promise<Reply> {
  const { url, model } = request.endpoint;
  const key = JSON.stringify([url, model, request.format?.name ?? request.tools.length > 0]);
  const workarounds = new Set([...request.workarounds, ...(learned.get(key) ?? [])]);
  for (;;) {
    try {
      const reply = await send(adapted({ ...request, workarounds }));
      // Stale reasoning is a fault of one conversation, and the next needs its own sent back.
      learned.set(key, new Set([...workarounds].filter((one) => one !== 'no_echo')));
      return reply;
    } catch (error) {
      const next = error instanceof Refusal ? workaroundFor(error, workarounds) : undefined;
      if (!next) throw error;
      workarounds.add(next);
    }
  }
}

function workaroundFor(refusal: Refusal, tried: Set<Workaround>): Workaround | undefined {
  // A gateway may pass on the advice to use the Responses API, and not have that API.
  const lacksResponses = [404, 405, 501].includes(refusal.status) && tried.has('responses_api');
  if (lacksResponses) return tried.has('reasoning_off') ? undefined : 'reasoning_off';
  // The refusal of a long prompt can name a parameter too.
  if (![400, 404, 422, 500].includes(refusal.status) || isTooLong(refusal)) return undefined;
  const isFit = (one: Workaround): boolean => refusal.status !== 404 || one === 'responses_api';
  return WORKAROUNDS.find(([one, words]) => !tried.has(one) && isFit(one) && words.test(refusal.said))?.[0];
}

/** Applies the workarounds that are the same in every dialect. */
function adapted(request: WireRequest): WireRequest {
  const { workarounds } = request;
  let { endpoint, messages, format, temperature, maxTokens } = request;
  if (workarounds.has('no_reasoning_setting')) endpoint = { ...endpoint, reasoning: undefined };
  else if (workarounds.has('reasoning_off')) endpoint = { ...endpoint, reasoning: 'none' };
  if (workarounds.has('no_temperature')) temperature = undefined;
  if (workarounds.has('no_token_limit')) maxTokens = undefined;
  // The prompt still gives the answer's shape, and the answer is still checked against the whole schema.
  if (workarounds.has('no_schema_limits')) format = withoutLimits(format);
  if (workarounds.has('any_json')) format &&= { name: format.name };
  if (workarounds.has('no_format')) format = undefined;
  if (workarounds.has('no_echo')) messages = messages.map((one) => ({ ...one, echo: undefined }));
  if (workarounds.has('short_call_ids')) messages = messages.map(withShortIds);
  if (workarounds.has('calls_as_text')) messages = messages.map(withCallsAsText);
  return { ...request, endpoint, messages, format, temperature, maxTokens };
}

function withoutLimits(format: WireRequest['format']): WireRequest['format'] {
  const keep = (key: string, value: unknown): unknown =>
    /^m(?:in|ax)(?:Items|Length|imum)$/.test(key) && typeof value === 'number' ? undefined : value;
  return format && (JSON.parse(JSON.stringify(format, keep)) as WireRequest['format']);
}

/** Mistral's models take only ids of nine letters and digits, and a turn may have begun on another model. */
function withShortIds(message: ChatMessage): ChatMessage {
  const short = (id: string): string => (/^[a-z\d]{9}$/i.test(id) ? id : idFrom(id).slice(0, 9));
  if (message.role === 'tool') return { ...message, call: short(message.call) };
  if (message.role !== 'assistant' || !message.calls) return message;
  return { ...message, calls: message.calls.map((call) => ({ ...call, id: short(call.id) })) };
}

/** An agent's last step is offered no tools, and some servers then refuse its earlier calls. */
function withCallsAsText(message: ChatMessage): ChatMessage {
  if (message.role === 'tool') return { role: 'user', content: `The tool's result:\n${message.content}` };
  if (message.role !== 'assistant' || !message.calls) return message;
  const calls = message.calls.map((call) => `I called ${call.name} with ${call.arguments}.`);
  return { role: 'assistant', content: [message.content, ...calls].join('\n').trim() };
}
