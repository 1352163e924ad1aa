import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { listen } from '../../src/base/program.ts';
import { KnownServer } from '../../src/router/known-server.ts';
import { KnownServers } from '../../src/router/known-servers.ts';
import { pauseInOutage } from '../../src/router/outage.ts';
import { Router } from '../../src/router/router.ts';
import { describeServer } from '../../src/router/server-facts.ts';
import { loopback } from '../support/http.ts';
import { CALLER, finding, modelAt, poolOf, Raw, scriptedModel } from '../support/model.ts';
import { startNemo } from '../support/nemo.ts';
import { inFrontOf, oneAtATime } from '../support/servers.ts';

const GOOD = { verdict: 'fine' };
const NEED = { axis: null };
const SENTENCE = 'The supplier shall deliver the goods within thirty days of the order. ';
const messagesOf = (length: number) => [{ role: 'user' as const, content: SENTENCE.repeat(length / SENTENCE.length) }];
const question = (length = 100) => ({
  need: NEED,
  name: 'verdict',
  messages: messagesOf(length),
  schema: z.object({ verdict: z.string() }),
  temperature: 0,
  answerTokens: 100,
});

async function serving(script: Parameters<typeof scriptedModel>[0] = () => GOOD) {
  const model = await scriptedModel(script);
  onTestFinished(model.close);
  return model;
}

function routerOf(models, options = {}) {
  const calls = [];
  return {
    calls,
    router: new Router(poolOf(...models), { record: async (call) => void calls.push(call), ...options }),
  };
}

const listing = (fields = {}) => ({ '/v1/models': { data: [{ id: 'own', ...fields }] } });
const OLLAMA = {
  ...listing({ owned_by: 'library' }),
  '/api/version': { version: '0.24.0' },
  '/api/tags': { models: [] },
  '/api/show': { model_info: { 'general.architecture': 'qwen3', 'qwen3.context_length': 40_960 } },
};
const LLAMA_SERVER = {
  ...listing({ owned_by: 'llamacpp' }),
  '/props': { total_slots: 1, default_generation_settings: { n_ctx: 4096 } },
};

describe('asked about itself', () => {
  test.each([
    ['Ollama', OLLAMA, { api: 'ollama', context: 40_960, models: ['own'] }],
    ['llama-server', LLAMA_SERVER, { api: 'llama.cpp', context: 4096, capacity: 1 }],
    ['vLLM', listing({ owned_by: 'vllm', max_model_len: 16_384 }), { api: 'vllm', context: 16_384 }],
    ['a gateway with a version', { ...listing(), '/api/version': { version: '1' } }, { api: 'compatible' }],
    ['a server with no other route', {}, { api: 'compatible', models: [], status: 404 }],
  ])('%s is recognised without a chat call', async (_, routes, facts) => {
    const model = await serving();
    const { url } = await inFrontOf(model.url, { routes });
    expect(await describeServer({ url, model: 'own', timeoutMs: 1000 }, CALLER.signal)).toMatchObject(facts);
    expect(model.requests).toEqual([]);
  });

  test('a server’s own context and capacity hold, and a prompt that cannot fit is not sent', async () => {
    const model = await serving();
    const { url, asked } = await inFrontOf(model.url, { routes: LLAMA_SERVER });
    const { router } = routerOf([modelAt(url, 'own')]);
    expect(await router.modelFor(NEED, CALLER)).toMatchObject({ context: 4096, concurrency: 1 });
    await expect(router.ask(question(40_000), CALLER)).rejects.toMatchObject({ detail: { code: 'model.context' } });
    expect(asked).toEqual(['/v1/models', '/props']);
  });

  test.each(['/api/version', '/api/tags', '/api/show'])('Ollama stays what it was when %s fails', async (path) => {
    let failing = '';
    const { url, close } = await loopback((request, _, response) =>
      request.url === failing ? void response.writeHead(503).end() : OLLAMA[request.url],
    );
    onTestFinished(close);
    const known = new KnownServer({ mayCut: true });
    for (failing of [path, '', path]) {
      known.doubtFacts();
      await known.learnFacts({ url: `${url}/v1`, model: 'own', timeoutMs: 1000 }, CALLER.signal);
    }
    expect([known.api, known.context]).toEqual(['ollama', 40_960]);
  });

  test('a cloud server is asked nothing where text must stay local', async () => {
    const { url } = await serving();
    const cloud = await inFrontOf(url);
    const models = [modelAt(cloud.url, 'cloud'), modelAt(url, 'own', { kind: 'local' })];
    await routerOf(models, { isLocal: async () => true }).router.ask(question(), CALLER);
    expect(cloud.asked).toEqual([]);
  });
});

describe('a prompt that is cut', () => {
  const cuttingAt = (most: number) => (asked) => {
    const usage = { prompt_tokens: Math.min(most, Math.ceil(asked.text.length / 4)), completion_tokens: 5 };
    return new Raw({ content: JSON.stringify(GOOD), usage });
  };

  test('gives no answer, and the model is planned for at its real context', async () => {
    const { router, calls } = routerOf([modelAt((await serving(cuttingAt(4096))).url, 'own', { context: 32_768 })]);
    await expect(router.ask(question(30_000), CALLER)).rejects.toMatchObject({ detail: { code: 'model.context' } });
    expect(calls).toMatchObject([{ error: 'context', reason: 'The server cut the prompt to 4096 tokens.' }]);
    const model = await router.modelFor(NEED, CALLER);
    expect(model.context).toBe(4096);
    expect((await router.ask(question(11_000), CALLER)).value).toEqual(GOOD);
  });

  test('in chat takes back what was shown', async () => {
    const { router } = routerOf([modelAt((await serving(cuttingAt(4125))).url, 'own', { context: 32_768 })]);
    const shown = [];
    const prompt = { need: NEED, messages: messagesOf(30_000), tools: [], maxTokens: 100 };
    const reply = router.converse({ ...prompt, onText: (text) => shown.push(text) }, CALLER);
    await expect(reply).rejects.toMatchObject({ detail: { code: 'model.context' } });
    expect(shown.at(-1)).toBe('');
  });

  test('goes to another model that holds it', async () => {
    const [small, large] = [await serving(cuttingAt(4096)), await serving()];
    const models = [modelAt(small.url, 'small', { context: 32_768 }), modelAt(large.url, 'large', { context: 32_768 })];
    expect((await routerOf(models).router.ask(question(30_000), CALLER)).routed.name).toBe('large');
  });

  test('is not suspected for long of a server that counts too few for every call', async () => {
    const usageOf = ({ text }) => ({ prompt_tokens: Math.ceil(text.length / 12), completion_tokens: 5 });
    const { url } = await serving((asked) => new Raw({ content: JSON.stringify(GOOD), usage: usageOf(asked) }));
    const { router } = routerOf([modelAt(url, 'own', { context: 32_768 })]);
    await expect(router.ask(question(60_000), CALLER)).rejects.toThrow('context');
    await router.ask(question(25_000), CALLER);
    const model = await router.modelFor(NEED, CALLER);
    expect(model.context).toBe(32_768);
  });

  test('after a restart with less context gives no answer, and that context is not held to for long', async () => {
    const model = await serving();
    const { router } = routerOf([modelAt(model.url, 'own', { context: 32_768 })]);
    await router.ask(question(40_000), CALLER);
    model.script = cuttingAt(4096);
    await expect(router.ask(question(20_000), CALLER)).rejects.toMatchObject({ detail: { code: 'model.context' } });
    expect((await router.modelFor(NEED, CALLER)).context).toBe(4096);
    vi.setSystemTime(Date.now() + 30_000);
    onTestFinished(() => void vi.useRealTimers());
    expect((await router.modelFor(NEED, CALLER)).context).toBe(32_768);
  });

  test.each([
    ['a hosted model', 'mistral', false],
    ['the embedded model', undefined, true],
  ])('is not suspected of %s, whose honest count happens to be 4,096', async (_, api, embedded) => {
    const model = { ...modelAt('', 'own', { embedded }), endpoint: async () => ({ url: 'http://127.0.0.1:9', api }) };
    const { known } = await new KnownServers().connect(model, CALLER.signal);
    expect(known.findCut({ messages: messagesOf(16_000) }, 4096, undefined)).toBeNull();
  });

  test('by a refusal that names the context teaches that context', async () => {
    const error = { message: "This model's maximum context length is 6000 tokens. However, you requested 7600." };
    const { url } = await serving(() => new Raw({ status: 400, body: { error } }));
    const { router } = routerOf([modelAt(url, 'own', { context: 32_768 })]);
    await expect(router.ask(question(30_000), CALLER)).rejects.toThrow('context');
    expect((await router.modelFor(NEED, CALLER)).context).toBe(6000);
  });
});

describe('a model that reasons', () => {
  const rules = 'rules: [{ id: R1, requirement: Liability is capped. }]';
  const contract = Array.from({ length: 400 }, (_, at) => `${at + 1}. ${SENTENCE}`).join('\n\n');
  /** Its reasoning counts against the limit, as at Ollama. */
  const reasoning = (tokens: number) => (asked) =>
    asked.json.max_tokens < tokens ? new Raw({ content: '<think>Let me see', finish: 'length' }) : finding()(asked);

  test.each([
    ['is left room for it from the start, if that is known', { NEMO_MODEL_REASONING: 'low' }, 0],
    ['gets smaller windows after one answer that the context cut off', {}, 1],
  ])('%s', async (_, settings, cutOff) => {
    const env = { NEMO_MODEL_CONTEXT: '16384', NEMO_MODEL_CONCURRENCY: '1', ...settings };
    const nemo = await startNemo({ script: reasoning(4000), env });
    const { id, state } = await nemo.review(contract, { rules });
    expect(state).toBe('proposed');
    expect((await nemo.store.calls.of(id)).filter(({ error }) => error)).toHaveLength(cutOff);
  });

  test('is known by what Ollama says of it', async () => {
    const routes = { ...OLLAMA, '/api/show': { capabilities: ['completion', 'thinking'] } };
    const { url } = await inFrontOf('', { routes });
    expect(await routerOf([modelAt(url, 'thinker')]).router.modelFor(NEED, CALLER)).toMatchObject({ reasons: true });
  });
});

test('six reviews at once go through a server that takes one call at a time and does not say so', async () => {
  const model = await serving(finding());
  const { url } = await inFrontOf(model.url, { gate: oneAtATime(300) });
  const nemo = await startNemo({ env: { NEMO_MODEL_URL: url, NEMO_MODEL_TIMEOUT: '1', NEMO_MODEL_WAIT: '60' } });
  const rules = 'rules: [{ id: R1, requirement: Liability is capped. }]';
  const reviews = await Promise.all(Array.from({ length: 6 }, () => nemo.review('Liability is capped.', { rules })));
  expect(reviews.map(({ state }) => state)).toEqual(Array(6).fill('proposed'));
  expect((await nemo.router.modelFor(NEED, CALLER)).concurrency).toBeLessThan(4);
});

test('a call that waits for its turn says so', async () => {
  const release = Promise.withResolvers();
  const model = await serving(() => release.promise);
  const { url } = await inFrontOf(model.url, { routes: LLAMA_SERVER });
  const { router } = await startNemo({ env: { NEMO_MODEL_URL: url } });
  const heard = [];
  const caller = { ...CALLER, onActivity: ({ kind }) => heard.push(kind) };
  const both = Promise.all([router.ask(question(), caller), router.ask(question(), caller)]);
  await expect.poll(() => [heard, model.open]).toEqual([['queued'], 1]);
  release.resolve(GOOD);
  await both;
  expect(heard.at(-1)).toBe('writing');
});

describe('an outage', () => {
  const DOWN = new Raw({ status: 503, headers: { 'retry-after': '0' } });
  const PATIENT = { ...CALLER, isPatient: true };

  test('is waited out while the server is restarted', async () => {
    const model = await serving();
    const { router } = routerOf([modelAt(model.url, 'own')], { outageWaitMs: 60_000 });
    await router.ask(question(), PATIENT);
    model.close();
    const heard = Promise.withResolvers();
    const answer = router.ask(question(), { ...PATIENT, onActivity: heard.resolve });
    expect(await heard.promise).toEqual({ kind: 'outage', since: expect.any(Date) });
    await listen(model.server, Number(new URL(model.url).port));
    expect((await answer).value).toEqual(GOOD);
  });

  test('of every model ends with the first that comes back', async () => {
    const [first, second] = [await serving(() => DOWN), await serving(() => DOWN)];
    const { router } = routerOf([modelAt(first.url, 'first'), modelAt(second.url, 'second')], { outageWaitMs: 60_000 });
    const onActivity = () => (first.script = () => GOOD);
    expect((await router.ask(question(), { ...PATIENT, onActivity })).routed.name).toBe('first');
  });

  test('that lasts too long fails with its cause, and each attempt is on record under one name', async () => {
    const model = await serving();
    const { router, calls } = routerOf([modelAt(model.url, 'CoeOS')], { outageWaitMs: 200 });
    await router.ask(question(), PATIENT);
    model.script = () => new Raw({ ...DOWN.reply, body: { error: { message: 'Loading model' } } });
    await expect(router.ask(question(), PATIENT)).rejects.toThrow('503');
    expect(new Set(calls.map((call) => call.model))).toEqual(new Set(['CoeOS']));
    expect([calls[0].answeredBy, calls.at(-1).reason]).toEqual(['scripted', 'Loading model']);
  });

  test('begins with the first silence, which a chat turn does not sit out twice', async () => {
    const model = await serving();
    const { router, calls } = routerOf([modelAt(model.url, 'own', { timeoutMs: 1000 })], { outageWaitMs: 10_000 });
    await router.ask(question(), PATIENT);
    model.script = () => new Raw({ hang: true });
    await expect(router.ask(question(), CALLER)).rejects.toThrow('stayed silent');
    const onActivity = ({ kind }) => kind === 'outage' && (model.script = () => GOOD);
    await router.ask(question(), { ...PATIENT, onActivity });
    expect(calls.map(({ error }) => error)).toEqual([null, 'timeout', 'timeout', null]);
  });

  test('can be stopped', async () => {
    const { router } = routerOf([modelAt((await serving(() => DOWN)).url, 'own')], { outageWaitMs: 86_400_000 });
    const stop = new AbortController();
    const caller = { ...PATIENT, signal: stop.signal, onActivity: () => stop.abort() };
    await expect(router.ask(question(), caller)).rejects.toThrow('aborted');
  });

  test.each([
    ['a review, for a server that is gone', { kind: 'unreachable' }, {}, 600],
    ['a review, for a rate limit', { kind: 'busy', status: 429 }, {}, 600],
    ['a chat turn', { kind: 'unreachable' }, { isPatient: false }, 30],
    ['an error that may be this request’s own', { kind: 'failing', status: 500 }, {}, 30],
    ['a new server that is loading', { kind: 'failing', status: 503 }, { hasAnswered: false }, 30],
    ['an address that never answered', { kind: 'unreachable' }, { hasAnswered: false }, 0],
    ['a wrong key', { kind: 'refused', status: 401 }, {}, 0],
    ['a server that asks for an hour', { kind: 'busy', status: 429, retryAfterMs: 3_600_000 }, {}, 0],
  ])('is waited for as long as suits %s', (_, fault, circumstances, seconds) => {
    const patience = { waitMs: 600_000, isPatient: true, hasAnswered: true, ...circumstances };
    let waited = 0;
    for (let pause; (pause = pauseInOutage(fault, waited, patience)) !== null;) waited += pause;
    expect(waited / 1000).toBeCloseTo(seconds);
  });
});
