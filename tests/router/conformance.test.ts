import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { chat } from '../../src/router/provider.ts';
import { streamChat } from '../../src/router/stream.ts';
import { messagesFor } from '../../src/workflows/steps/prompts.ts';
import { CALLER } from '../support/model.ts';
import { DEEPSEEK, GEMINI_GATEWAY, MISTRAL, OLLAMA, OPENAI_GATEWAY, OPENROUTER, VLLM } from './providers/compatible.ts';
import { ANTHROPIC, AZURE, GEMINI, OPENAI } from './providers/hosted.ts';
import { CONTEXT, INPUT_TOKENS, KEY, OUTPUT_TOKENS, SIGNATURE, standIn, THOUGHT } from './providers/stand-in.ts';

const PROVIDERS = [OPENAI, AZURE, ANTHROPIC, GEMINI, MISTRAL, OLLAMA, VLLM];
const GATEWAYS = [DEEPSEEK, GEMINI_GATEWAY, OPENROUTER, OPENAI_GATEWAY];

const CLAUSE = 'Vandenberghe shall pay 48750 euros within thirty days';
const START = [
  { role: 'system', content: 'Be brief.' },
  { role: 'user', content: CLAUSE },
];
const TOOLS = [
  {
    name: 'look_up',
    description: 'Looks a term up.',
    schema: { type: 'object', properties: { term: { type: 'string' }, page: { type: 'number' } }, required: ['term'] },
  },
];
const Verdict = z.object({ status: z.enum(['fine', 'wrong']), passages: z.array(z.string()).max(6) });
const VERDICT = { status: 'fine', passages: ['p1'] };

const converse = (endpoint, more = {}, signal = CALLER.signal) =>
  streamChat(
    endpoint,
    { need: { axis: null }, messages: START, tools: [], maxTokens: 500, onText() {}, ...more },
    signal,
  );
const ask = (endpoint, more = {}) =>
  chat(
    endpoint,
    {
      need: { axis: null },
      messages: START,
      name: 'verdict',
      schema: Verdict,
      temperature: 0.1,
      answerTokens: 100,
      maxTokens: 200,
      ...more,
    },
    CALLER.signal,
  );

/** Has the model make two calls, and gives the conversation with their results, as it comes back from the store. */
async function afterCalls(server) {
  server.reply = { text: 'Looking.', calls: [{ term: 'cap' }, { term: 'notice' }] };
  const { outcome } = await converse(server.endpoint, { tools: TOOLS });
  server.reply = { text: 'Noted.' };
  const { text, calls, echo } = JSON.parse(JSON.stringify(outcome)).value;
  const results = calls.map(({ id }) => ({ role: 'tool', call: id, content: 'Found.' }));
  return { calls, messages: [...START, { role: 'assistant', content: text, calls, echo }, ...results] };
}

const NOTED = { value: { text: 'Noted.', calls: [], isCut: false } };

describe.each([...PROVIDERS, ...GATEWAYS])('$name', (provider) => {
  test('prose is streamed without its reasoning, and cached tokens count as input', async () => {
    const { endpoint } = await standIn(provider);
    const [shown, tokens] = [[], []];
    const attempt = await converse(endpoint, { onText: (text) => shown.push(text), onTokens: (n) => tokens.push(n) });
    expect(attempt).toMatchObject({ outcome: NOTED, inputTokens: INPUT_TOKENS, outputTokens: OUTPUT_TOKENS });
    expect(shown.filter(Boolean)).toEqual(['Note', 'Noted.']);
    expect(tokens.at(-1)).toBeGreaterThan(tokens[0]);
  });

  test('a structured call is streamed, with its shape in the prompt and in the request', async () => {
    const server = await standIn(provider);
    server.reply = { text: JSON.stringify(VERDICT) };
    const onTokens = vi.fn<() => void>();
    expect((await ask(server.endpoint, { onTokens })).outcome).toEqual({ value: VERDICT });
    expect(onTokens.mock.calls.length).toBeGreaterThan(1);
    const { raw } = server.requests.at(-1);
    expect(raw).toContain(JSON.stringify('{"status": "fine"|"wrong", "passages": [string]').slice(1, -1));
    expect(raw).toContain(provider === DEEPSEEK ? 'json_object' : '"enum":["fine","wrong"]');
  });

  test('the follow-up to tool calls brings back what the model needs, and is not refused', async () => {
    const server = await standIn(provider);
    const { calls, messages } = await afterCalls(server);
    expect(calls).toMatchObject([{ arguments: '{"term":"cap"}' }, { name: 'look_up', arguments: '{"term":"notice"}' }]);
    server.requests.length = 0;
    expect((await converse(server.endpoint, { messages, tools: TOOLS })).outcome).toMatchObject(NOTED);
    expect(server.requests).toMatchObject([{ status: 200, raw: expect.stringContaining(provider.echoed) }]);
  });

  test('a last step goes through, with no tools and another system prompt', async () => {
    const server = await standIn(provider);
    const messages = (await afterCalls(server)).messages.with(0, { role: 'system', content: 'Answer now, please.' });
    expect((await converse(server.endpoint, { messages })).outcome).toMatchObject(NOTED);
  });

  test('it takes over a turn from another provider, and sees none of that one’s reasoning', async () => {
    const [other, server] = [await standIn(ANTHROPIC), await standIn(provider)];
    const { messages } = await afterCalls(other);
    const earlier = messages.toSpliced(1, 0, { role: 'user', content: 'Hello' }, { role: 'assistant', content: '' });
    expect((await converse(server.endpoint, { messages: earlier, tools: TOOLS })).outcome).toMatchObject(NOTED);
    expect(server.requests.map(({ raw }) => raw).join()).not.toMatch(new RegExp(`${THOUGHT}|${SIGNATURE}`));
  });

  test('the reasoning setting is passed on', async () => {
    const server = await standIn(provider);
    expect((await converse({ ...server.endpoint, reasoning: 'low' })).outcome).toMatchObject(NOTED);
    expect(server.requests.at(-1).body).toMatchObject(provider.lowReasoning);
  });

  test('an answer that ran out of room, broke off or ended in an error is never taken as whole', async () => {
    const server = await standIn(provider);
    server.reply = { text: JSON.stringify(VERDICT), isCut: true };
    expect((await ask(server.endpoint)).outcome).toEqual({ fault: { kind: 'cut_off', isAtLimit: true } });
    expect((await converse(server.endpoint)).outcome).toMatchObject({ value: { isCut: true } });
    server.reply = { text: 'Noted.' };
    const endings = { cut_off: [], unreachable: [null], failing: [provider.overloaded] };
    for (const [kind, ending] of Object.entries(endings)) {
      server.edit = (frames) => [...frames.slice(0, provider === ANTHROPIC ? -2 : -1), ...ending];
      expect((await converse(server.endpoint)).outcome).toMatchObject({ fault: { kind } });
    }
  });

  test('each refusal has its kind, and a reason without the key or the document', async () => {
    const server = await standIn(provider);
    const faultOf = async (endpoint, more = {}) => (await converse(endpoint, more)).outcome.fault;
    expect(await faultOf({ ...server.endpoint, key: 'mistyped' })).toEqual({
      kind: 'refused',
      status: 401,
      reason: 'Incorrect API key provided: ….',
    });
    const long = [{ role: 'user', content: 'word '.repeat(CONTEXT) }];
    expect(await faultOf(server.endpoint, { messages: long })).toMatchObject({ kind: 'context', context: CONTEXT });
    server.fault = () => [429, provider.error('Slow down.'), { 'retry-after': '7' }];
    expect(await faultOf(server.endpoint)).toMatchObject({ kind: 'busy', retryAfterMs: 7000, reason: 'Slow down.' });
    server.fault = () => [400, provider.error(`Blocked by policy: ${CLAUSE} (${KEY})`)];
    expect(await faultOf(server.endpoint)).toMatchObject({ kind: 'refused', reason: 'Blocked by policy: …)' });
  });

  test('the text follows no redirect, and no key or address comes from the environment', async () => {
    const [server, elsewhere] = [await standIn(provider), await standIn(provider)];
    onTestFinished(() => void vi.unstubAllEnvs());
    for (const name of ['OPENAI', 'AZURE', 'ANTHROPIC', 'GOOGLE_GENERATIVE_AI', 'MISTRAL']) {
      vi.stubEnv(`${name}_API_KEY`, KEY).stubEnv(`${name}_BASE_URL`, elsewhere.endpoint.url);
    }
    expect((await converse({ ...server.endpoint, key: undefined })).outcome).toMatchObject({ fault: { status: 401 } });
    server.fault = () => [307, {}, { location: new URL(provider.paths[0], elsewhere.endpoint.url).href }];
    expect((await converse(server.endpoint)).outcome).toMatchObject({ fault: { kind: 'refused', status: 307 } });
    expect(elsewhere.requests).toEqual([]);
  });

  test('silence in the middle of an answer is a time-out, and stopping ends the call', async () => {
    const server = await standIn(provider);
    server.edit = (frames) => frames.toSpliced(-1, 0, 60_000);
    expect((await converse({ ...server.endpoint, timeoutMs: 50 })).outcome).toEqual({ fault: { kind: 'timeout' } });
    const stop = new AbortController();
    await expect(converse(server.endpoint, { onTokens: () => stop.abort() }, stop.signal)).rejects.toThrow('aborted');
  });
});

test('keep-alives and reasoning keep a call alive for longer than its time limit', async () => {
  const outcomes = PROVIDERS.map(async (provider) => {
    const server = await standIn(provider);
    await converse(server.endpoint);
    const life = Array.from({ length: 25 }, () => [100, provider.keepAlive ?? ': keep-alive\n\n']).flat();
    server.edit = (frames) => frames.toSpliced(1, 0, ...life);
    return (await converse({ ...server.endpoint, timeoutMs: 2000 })).outcome;
  });
  expect(await Promise.all(outcomes)).toMatchObject(PROVIDERS.map(() => NOTED));
});

test('Ollama is given the context and a temperature, and may not cut the prompt', async () => {
  const { endpoint, requests } = await standIn(OLLAMA);
  await converse(endpoint);
  expect(requests[0].body).toMatchObject({
    truncate: false,
    shift: false,
    options: { num_ctx: CONTEXT, temperature: 0.3 },
  });
});

test('a model that is seen to reason gets room for it, within the context', async () => {
  const { endpoint, requests } = await standIn(VLLM);
  for (const context of [CONTEXT, CONTEXT, 2000]) await converse({ ...endpoint, context });
  expect(requests.map(({ body }) => body.max_tokens)).toEqual([500, 500 + 8192, expect.closeTo(1975, -1.5)]);
});

test('OpenAI is told not to keep the conversation', async () => {
  const { endpoint, requests } = await standIn(OPENAI);
  await converse(endpoint);
  expect(requests[0].body.store).toBe(false);
});

test('at Anthropic, the steps of a review are the same up to a cache mark at the end of the document', async () => {
  const server = await standIn(ANTHROPIC);
  server.reply = { text: JSON.stringify(VERDICT) };
  const passages = [{ id: 'p1', text: CLAUSE, kind: 'body' }];
  await ask(server.endpoint, { messages: messagesFor('Review.', passages, 'Compose.') });
  await ask(server.endpoint, { messages: messagesFor('Review.', passages, 'Validate.'), schema: z.object({}) });
  const [first, second] = server.requests.map(({ body: { system, tools, output_config, messages } }) => ({
    system,
    tools,
    output_config,
    block: messages[0].content[0],
  }));
  expect(first).toEqual(second);
  expect(first.block).toMatchObject({
    text: expect.stringMatching(/<\/document>\s*$/),
    cache_control: { type: 'ephemeral' },
  });
});

test('a schema that is too large for the server is left to the prompt, and still checked', async () => {
  const server = await standIn(ANTHROPIC);
  const schema = z.object(Object.fromEntries(Array.from({ length: 40 }, (_, at) => [`R-${at}`, Verdict])));
  server.reply = { text: '```json\n{}\n```' };
  expect((await ask(server.endpoint, { schema })).outcome).toMatchObject({ fault: { kind: 'invalid' } });
  expect(server.requests.map(({ status }) => status)).toEqual([400, 200]);
});

test('a gateway that points to the Responses API and lacks it gets tools without reasoning', async () => {
  const { endpoint, requests } = await standIn({ ...OPENAI_GATEWAY, paths: ['/v1/chat/completions'] });
  expect((await converse(endpoint, { tools: TOOLS })).outcome).toMatchObject(NOTED);
  expect(requests.at(-1).body.reasoning_effort).toBe('none');
});

test('a model at Azure that lacks the Responses API is asked through chat completions', async () => {
  const { endpoint } = await standIn({
    ...DEEPSEEK,
    api: 'azure',
    base: '',
    paths: ['/openai/v1/responses', '/openai/v1/chat/completions'],
    refuse: (_, path) => path.endsWith('responses') && [400, AZURE.error('The requested operation is unsupported.')],
  });
  expect((await converse(endpoint)).outcome).toMatchObject(NOTED);
});

test.each([
  [OPENAI, 'max_output_tokens', 'content_filter'],
  [ANTHROPIC, 'max_tokens', 'refusal'],
  [GEMINI, 'MAX_TOKENS', 'SAFETY'],
  [VLLM, 'length', 'content_filter'],
])('an answer that a content filter stopped is a refusal that says so (%#)', async (provider, cut, filtered) => {
  const server = await standIn(provider);
  server.reply = { text: 'Noted.', isCut: true };
  server.edit = (frames) => frames.map((frame) => frame.replace(cut, filtered));
  const { outcome } = await converse(server.endpoint);
  expect(outcome).toMatchObject({ fault: { kind: 'refused', reason: expect.stringContaining('content filter') } });
});

test('a workaround that did not help is not kept', async () => {
  const server = await standIn(VLLM);
  server.fault = () => [400, VLLM.error('The word temperature is not allowed in a prompt.')];
  await converse(server.endpoint);
  server.fault = undefined;
  await converse(server.endpoint);
  expect(server.requests.map(({ body }) => body.temperature)).toEqual([0.3, undefined, 0.3]);
});
