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
  type Refused,
} from './stand-in.ts';

export const openAiError = (message: string) => ({ error: { message, type: 'invalid_request_error', code: null } });
const refusedByOpenAi = (message: string): Refused => [400, openAiError(message)];

/** Strict mode wants every object closed, and every field required. */
const isStrict = (schema) =>
  (!schema.properties ||
    (schema.additionalProperties === false && Object.keys(schema.properties).length === schema.required?.length)) &&
  [...Object.values(schema.properties ?? {}), ...(schema.anyOf ?? []), schema.items ?? []].flat().every(isStrict);

export const OPENAI: Provider = {
  name: 'OpenAI',
  api: 'openai',
  model: 'gpt-5.4',
  base: '/v1',
  paths: ['/v1/responses'],
  keyIn: bearerIn,
  error: openAiError,
  tooLong: `Input tokens exceed the configured limit of ${CONTEXT} tokens. Please reduce the length of the messages.`,
  refuse({ temperature, input, store, text, tools = [] }) {
    if (temperature !== undefined)
      return refusedByOpenAi("Unsupported parameter: 'temperature' is not supported with this model.");
    if (text?.format?.strict && !isStrict(text.format.schema))
      return refusedByOpenAi("Invalid schema for response_format: 'required' is required to include every key.");
    if (tools.some(({ strict, parameters }) => strict !== false && !isStrict(parameters)))
      return refusedByOpenAi("Invalid schema for function 'look_up'.");
    const isUnknown = (item) =>
      item.type === 'item_reference' || (item.type === 'reasoning' && item.encrypted_content !== SIGNATURE);
    if (store === false && input.some(isUnknown))
      return [404, openAiError("Item with id 'rs_1' not found. Items are not persisted when `store` is set to false.")];
    const hasReasoning = input.some(({ type }) => type === 'reasoning');
    return (
      !hasReasoning &&
      input.some(({ id }) => id?.startsWith('fc_')) &&
      refusedByOpenAi("Item 'fc_0' of type 'function_call' was provided without its required 'reasoning' item: 'rs_1'.")
    );
  },
  frames({ text, calls = [], tool = 'look_up', isCut }, { include = [], model }) {
    const encrypted_content = include.includes('reasoning.encrypted_content') ? SIGNATURE : null;
    const item = (output_index: number, fields, deltas: object[] = []) => [
      {
        type: 'response.output_item.added',
        output_index,
        item: { ...fields, ...(fields.arguments && { arguments: '' }) },
      },
      ...deltas.map((delta) => ({ item_id: fields.id, output_index, ...delta })),
      { type: 'response.output_item.done', output_index, item: { ...fields, status: 'completed' } },
    ];
    const usage = {
      input_tokens: INPUT_TOKENS,
      input_tokens_details: { cached_tokens: 900 },
      output_tokens: OUTPUT_TOKENS,
      output_tokens_details: { reasoning_tokens: 30 },
    };
    const words = halves(text).map((delta) => ({ type: 'response.output_text.delta', delta }));
    return [
      { type: 'response.created', response: { id: 'resp_1', created_at: 1, model } },
      ...item(0, { type: 'reasoning', id: 'rs_1', encrypted_content, summary: [] }),
      ...(text ? item(1, { type: 'message', id: 'msg_1' }, words) : []),
      ...calls.flatMap((input, at) => {
        const call = { id: `fc_${at}`, call_id: `call_${at}`, name: tool, arguments: JSON.stringify(input) };
        const delta = { type: 'response.function_call_arguments.delta', delta: call.arguments };
        return item(2 + at, { type: 'function_call', ...call }, [delta]);
      }),
      isCut
        ? { type: 'response.incomplete', response: { usage, incomplete_details: { reason: 'max_output_tokens' } } }
        : { type: 'response.completed', response: { usage } },
    ].map(event);
  },
  overloaded: event({
    type: 'error',
    sequence_number: 9,
    error: { type: 'server_error', code: 'server_error', message: 'Overloaded' },
  }),
  echoed: SIGNATURE,
  lowReasoning: { reasoning: { effort: 'low' } },
};

/** The deployment's name does not tell which model it is. */
export const AZURE: Provider = {
  ...OPENAI,
  name: 'Azure OpenAI',
  api: 'azure',
  model: 'legal-prod',
  base: '',
  paths: ['/openai/v1/responses'],
  keyIn: (headers) => headers['api-key'],
};

const anthropicError = (message: string, type = 'invalid_request_error') => ({
  type: 'error',
  error: { type, message },
});

export const ANTHROPIC: Provider = {
  name: 'Anthropic',
  api: 'anthropic',
  model: 'claude-opus-5-5',
  base: '/v1',
  paths: ['/v1/messages'],
  keyIn: (headers) => headers['anthropic-version'] && headers['x-api-key'],
  error: anthropicError,
  tooLong: `prompt is too long: 31000 tokens > ${CONTEXT} maximum`,
  refuse(body) {
    const blocks = body.messages.flatMap(({ content }) => content);
    const schema = JSON.stringify(body.output_config?.format ?? {});
    const message =
      (!body.max_tokens && 'max_tokens: Field required') ||
      ('temperature' in body && '`temperature` is deprecated for this model.') ||
      (blocks.some(({ type, text }) => type === 'text' && !text.trim()) && 'text content blocks must be non-empty') ||
      (blocks.some(({ type, signature }) => type === 'thinking' && signature !== signed(body)) &&
        'messages.1.content.0: Invalid `signature` in `thinking` block. The block is bound to a different conversation.') ||
      (JSON.stringify(body).split('cache_control').length > 5 &&
        'A maximum of 4 blocks with cache_control may be provided.') ||
      (schema.includes('"maxItems"') && "output_config.format.schema: For 'array' type, 'maxItems' is not supported") ||
      (schema.length > 4000 && 'The compiled grammar is too large, which would cause performance issues.');
    return message && [400, anthropicError(message)];
  },
  frames({ text, calls = [], tool = 'look_up', isCut }, body) {
    const block = (index: number, content_block: object, deltas: object[]) => [
      { type: 'content_block_start', index, content_block },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ];
    const usage = { input_tokens: 10, cache_creation_input_tokens: 90, cache_read_input_tokens: 900 };
    const words = halves(text).map((piece) => ({ type: 'text_delta', text: piece }));
    const stop_reason = isCut ? 'max_tokens' : calls.length > 0 ? 'tool_use' : 'end_turn';
    return [
      { type: 'message_start', message: { id: 'msg_1', model: body.model, role: 'assistant', usage } },
      ...block(0, { type: 'thinking', thinking: '' }, [
        { type: 'thinking_delta', thinking: THOUGHT },
        { type: 'signature_delta', signature: signed(body) },
      ]),
      ...(text ? block(1, { type: 'text', text: '' }, words) : []),
      ...calls.flatMap((input, at) =>
        block(2 + at, { type: 'tool_use', id: `toolu_${at}`, name: tool, input: {} }, [
          { type: 'input_json_delta', partial_json: JSON.stringify(input) },
        ]),
      ),
      { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: OUTPUT_TOKENS } },
      { type: 'message_stop' },
    ].map(event);
  },
  overloaded: event(anthropicError('Overloaded', 'overloaded_error')),
  keepAlive: event({ type: 'ping' }),
  echoed: `{"type":"thinking","thinking":"${THOUGHT}","signature":"${SIGNATURE}`,
  lowReasoning: { output_config: { effort: 'low' } },
};

/** A thinking block is bound to the system prompt and the tools that it was written under. */
const signed = ({ system = [], tools = [] }) => `${SIGNATURE}${system[0]?.text.length}x${tools.length}`;

export const googleError = (message: string, code = 400) => ({ error: { code, message, status: 'INVALID_ARGUMENT' } });
export const isGoogleSignature = (signature) => [SIGNATURE, 'skip_thought_signature_validator'].includes(signature);
export const MISSING_SIGNATURE = 'Function call is missing a thought_signature in functionCall parts.';

export const GEMINI: Provider = {
  name: 'Gemini',
  api: 'gemini',
  model: 'gemini-3-pro-preview',
  base: '/v1beta/openai',
  paths: ['/v1beta/models/gemini-3-pro-preview:streamGenerateContent?alt=sse'],
  keyIn: (headers) => headers['x-goog-api-key'],
  error: googleError,
  tooLong: `The input token count (31000) exceeds the maximum number of tokens allowed (${CONTEXT}).`,
  refuse({ contents }) {
    for (const [at, { parts }] of contents.entries()) {
      const calls = parts.filter((part) => part.functionCall);
      if (parts.length === 0) return [400, googleError('contents.parts must not be empty.')];
      if (calls.length === 0) continue;
      if (!isGoogleSignature(calls[0].thoughtSignature)) return [400, googleError(MISSING_SIGNATURE)];
      if (contents[at + 1].parts.filter((part) => part.functionResponse?.name).length !== calls.length)
        return [
          400,
          googleError('The number of function response parts must equal the number of function call parts.'),
        ];
    }
    return undefined;
  },
  frames({ text, calls = [], tool = 'look_up', isCut }) {
    const chunk = (parts: object[], more = {}) => ({ candidates: [{ content: { role: 'model', parts }, ...more }] });
    const usageMetadata = {
      promptTokenCount: INPUT_TOKENS,
      cachedContentTokenCount: 900,
      candidatesTokenCount: 10,
      thoughtsTokenCount: 30,
    };
    return [
      chunk([{ text: THOUGHT, thought: true }]),
      ...halves(text).map((piece) => chunk([{ text: piece }])),
      ...calls.map((args, at) =>
        chunk([{ functionCall: { name: tool, args }, ...(at === 0 && { thoughtSignature: SIGNATURE }) }]),
      ),
      { ...chunk([{ text: '' }], { finishReason: isCut ? 'MAX_TOKENS' : 'STOP' }), usageMetadata },
    ].map(event);
  },
  overloaded: event(googleError('Overloaded', 503)),
  echoed: `"thoughtSignature":"${SIGNATURE}"`,
  lowReasoning: { generationConfig: { thinkingConfig: { thinkingLevel: 'low' } } },
};
