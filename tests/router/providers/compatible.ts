import { googleError, isGoogleSignature, MISSING_SIGNATURE, OPENAI, openAiError } from './hosted.ts';
import {
  bearerIn,
  CONTEXT,
  event,
  halves,
  INPUT_TOKENS,
  OUTPUT_TOKENS,
  SIGNATURE,
  THOUGHT,
  type Provider,
  type Reply,
} from './stand-in.ts';

/** The stream of `/chat/completions`. `reasoning` are its first deltas, and `firstCall` is added to the first call. */
function chunks({ text, calls = [], tool = 'look_up', isCut }: Reply, { model }, reasoning: object[], firstCall = {}) {
  const chunk = (delta: object, finish_reason: string | null = null) => ({
    id: 'c1',
    model,
    choices: [{ index: 0, delta, finish_reason }],
  });
  const usage = {
    prompt_tokens: INPUT_TOKENS,
    prompt_tokens_details: { cached_tokens: 900 },
    completion_tokens: OUTPUT_TOKENS,
    total_tokens: INPUT_TOKENS + OUTPUT_TOKENS,
  };
  const called = calls.map((input, index) => ({
    index,
    id: `abcdefgh${index}`,
    function: { name: tool, arguments: JSON.stringify(input) },
    ...(index === 0 && firstCall),
  }));
  const last = { ...chunk({}, isCut ? 'length' : calls.length > 0 ? 'tool_calls' : 'stop'), usage };
  return [
    ...[...reasoning, ...halves(text).map((content) => ({ content }))].map((delta) => chunk(delta)),
    ...called.map((call) => chunk({ tool_calls: [call] })),
  ]
    .map(event)
    .concat(`${event(last)}data: [DONE]\n\n`);
}

const calling = ({ messages }) => messages.filter(({ tool_calls }) => tool_calls);
const badId = (body) => {
  const { id } = calling(body)
    .flatMap(({ tool_calls }) => tool_calls)
    .find((call) => !/^[a-z\d]{9}$/i.test(call.id)) ?? { id: undefined };
  return id && `Tool call id was ${id} but must be a-z, A-Z, 0-9, with a length of 9.`;
};
const topLevelError = (message: unknown) => ({ object: 'error', message, type: 'invalid_request_error' });

const COMPATIBLE = {
  api: 'compatible' as const,
  base: '/v1',
  paths: ['/v1/chat/completions'],
  keyIn: bearerIn,
  error: openAiError,
  tooLong: `This model's maximum context length is ${CONTEXT} tokens. However, you requested 31000 tokens.`,
  overloaded: event({ error: { message: 'Overloaded', code: 503 } }),
  lowReasoning: { reasoning_effort: 'low' },
};

export const MISTRAL: Provider = {
  ...COMPATIBLE,
  name: 'Mistral',
  api: 'mistral',
  model: 'mistral-small-latest',
  error: topLevelError,
  tooLong: `Prompt contains 31000 tokens, too large for model with ${CONTEXT} maximum context length`,
  refuse(body) {
    const extra = ['stream_options', 'max_completion_tokens'].find((field) => field in body);
    if (extra) return [422, topLevelError({ detail: [{ type: 'extra_forbidden', loc: ['body', extra] }] })];
    const isEmpty = ({ role, content, tool_calls }) => role === 'assistant' && !content && !tool_calls;
    const message =
      badId(body) ||
      (body.messages.some(isEmpty) && 'Assistant message must have either content or tool_calls, but not none.') ||
      (!['high', 'none', undefined].includes(body.reasoning_effort) && 'reasoning_effort must be high or none');
    return message && [400, topLevelError(message)];
  },
  frames: (reply, body) =>
    chunks(reply, body, [{ content: [{ type: 'thinking', thinking: [{ type: 'text', text: THOUGHT }] }] }]),
  echoed: `"thinking":[{"type":"text","text":"${THOUGHT}"}]`,
  lowReasoning: { reasoning_effort: 'high' },
};

/** With one of Mistral's tokenizers, and a grammar engine that knows no length limits. */
export const VLLM: Provider = {
  ...COMPATIBLE,
  name: 'vLLM',
  api: 'vllm',
  model: 'magistral',
  error: topLevelError,
  refuse(body) {
    const message =
      badId(body) ||
      (JSON.stringify(body.response_format ?? {}).includes('maxItems') &&
        'The provided JSON schema contains features not supported by xgrammar.') ||
      (body.max_tokens > CONTEXT && COMPATIBLE.tooLong);
    return message && [400, topLevelError(message)];
  },
  frames: (reply, body) =>
    chunks(
      reply,
      body,
      halves(THOUGHT).map((reasoning) => ({ reasoning })),
    ),
  echoed: `"reasoning":"${THOUGHT}"`,
  lowReasoning: { reasoning_effort: 'low', chat_template_kwargs: { enable_thinking: true } },
};

export const DEEPSEEK: Provider = {
  ...COMPATIBLE,
  name: 'DeepSeek',
  model: 'deepseek-reasoner',
  refuse(body) {
    const message =
      (body.response_format?.type === 'json_schema' && 'This response_format type is unavailable now') ||
      (calling(body).some(({ reasoning_content }) => !reasoning_content) &&
        'The `reasoning_content` in the thinking mode must be passed back to the API.');
    return message && [400, openAiError(message)];
  },
  frames: (reply, body) =>
    chunks(
      reply,
      body,
      halves(THOUGHT).map((reasoning_content) => ({ reasoning_content })),
    ),
  echoed: `"reasoning_content":"${THOUGHT}"`,
};

export const GEMINI_GATEWAY: Provider = {
  ...COMPATIBLE,
  name: 'a gateway to Gemini',
  model: 'gemini-3-pro',
  error: (message) => [googleError(message)],
  refuse: (body) =>
    calling(body).some(
      ({ tool_calls }) => !isGoogleSignature(tool_calls[0].extra_content?.google.thought_signature),
    ) && [400, [googleError(MISSING_SIGNATURE)]],
  frames: (reply, body) =>
    chunks(reply, body, [{ content: `<thought>${THOUGHT}</thought>` }], {
      extra_content: { google: { thought_signature: SIGNATURE } },
    }),
  echoed: SIGNATURE,
};

export const OPENROUTER: Provider = {
  ...COMPATIBLE,
  name: 'OpenRouter',
  model: 'anthropic/claude',
  refuse: () => undefined,
  frames: (reply, body) =>
    chunks(reply, body, [
      ...halves(THOUGHT).map((text) => ({
        reasoning: text,
        reasoning_details: [{ type: 'reasoning.text', index: 0, text }],
      })),
      { reasoning_details: [{ type: 'reasoning.text', index: 0, signature: SIGNATURE }] },
    ]),
  echoed: `[{"type":"reasoning.text","index":0,"text":"${THOUGHT}","signature":"${SIGNATURE}"}]`,
};

/** Nemo cannot tell that it is OpenAI behind this address, until a refusal says so. */
export const OPENAI_GATEWAY: Provider = {
  ...COMPATIBLE,
  name: 'a gateway to OpenAI',
  model: 'reasoner',
  paths: ['/v1/chat/completions', '/v1/responses'],
  refuse(body, path) {
    if (path === '/v1/responses') return OPENAI.refuse(body, path);
    const message =
      ('max_tokens' in body &&
        "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.") ||
      ('temperature' in body && "Unsupported value: 'temperature' does not support 0.3 with this model.") ||
      (body.tools &&
        body.reasoning_effort !== 'none' &&
        "Function tools with reasoning_effort are not supported for reasoner in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.");
    return message && [400, openAiError(message)];
  },
  frames: (reply, body, path) =>
    path === '/v1/responses' ? OPENAI.frames(reply, body, path) : chunks(reply, body, [{ role: 'assistant' }]),
  echoed: SIGNATURE,
};

const line = (json: object) => `${JSON.stringify(json)}\n`;

export const OLLAMA: Provider = {
  name: 'Ollama',
  api: 'ollama',
  model: 'qwen3',
  base: '/v1',
  paths: ['/api/chat'],
  keyIn: bearerIn,
  error: (error) => ({ error }),
  tooLong: JSON.stringify({
    error: { code: 400, message: `request (31000 tokens) exceeds the available context size (${CONTEXT} tokens)` },
  }),
  refuse: (body) =>
    calling(body).some(({ tool_calls }) => typeof tool_calls[0].function.arguments !== 'object') && [
      400,
      { error: 'json: cannot unmarshal string into Go struct field ChatRequest.messages.tool_calls' },
    ],
  frames: ({ text, calls = [], tool = 'look_up', isCut }) =>
    [
      { message: { content: '', thinking: THOUGHT }, done: false },
      ...halves(text).map((content) => ({ message: { content }, done: false })),
      ...calls.map((input, at) => ({
        message: { content: '', tool_calls: [{ id: `call_${at}`, function: { name: tool, arguments: input } }] },
      })),
      {
        done: true,
        done_reason: isCut ? 'length' : 'stop',
        prompt_eval_count: INPUT_TOKENS,
        eval_count: OUTPUT_TOKENS,
      },
    ].map(line),
  overloaded: line({ error: 'Overloaded' }),
  keepAlive: line({ message: { content: '', thinking: 'Hm. ' }, done: false }),
  echoed: `"thinking":"${THOUGHT}"`,
  lowReasoning: { think: 'low' },
};
