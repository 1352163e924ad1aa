import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { waitBeforeRetry } from '../../src/router/retry.ts';
import { Router } from '../../src/router/router.ts';
import { CALLER, modelAt, poolOf, Raw, scriptedModel } from '../support/model.ts';

const GOOD = { verdict: 'fine' };
const NOW = { 'retry-after': '0' };

/** Asks one question of a server that gives these answers in turn, and the last for ever. */
async function ask(answers: unknown[], { timeoutMs = 10_000, signal = CALLER.signal, onAsked = () => {} } = {}) {
  const model = await scriptedModel(() => {
    onAsked();
    return answers.length > 1 ? answers.shift() : answers[0];
  });
  onTestFinished(model.close);
  const calls = [];
  const record = async (call) => void calls.push(call);
  const router = new Router(poolOf(modelAt(model.url, 'CoeOS', { timeoutMs })), { record });
  const question = {
    need: { axis: 'legal_rgpd' as const },
    name: 'verdict',
    messages: [{ role: 'user' as const, content: 'Well?' }],
    schema: z.object({ verdict: z.string() }),
    temperature: 0.1,
    answerTokens: 100,
  };
  const outcome = await router.ask(question, { ...CALLER, signal }).then(
    ({ value }) => value,
    (error: Error) => error.message,
  );
  return { outcome, calls, requests: model.requests };
}

test('a call names its axis, and records which model a CoeOS box chose', async () => {
  const headers = { 'x-coeos-model': 'chosen', 'x-coeos-provider': 'local' };
  const usage = { prompt_tokens: 11, completion_tokens: 7 };
  const { outcome, calls, requests } = await ask([new Raw({ content: JSON.stringify(GOOD), headers, usage })]);
  expect(outcome).toEqual(GOOD);
  expect(requests).toMatchObject([
    { json: { model: 'CoeOS' }, headers: { 'x-coeos-axis': 'legal_rgpd', authorization: 'Bearer the-key' } },
  ]);
  expect(calls).toMatchObject([
    {
      axis: 'legal_rgpd',
      model: 'CoeOS',
      answeredBy: 'chosen',
      provider: 'local',
      inputTokens: 11,
      outputTokens: 7,
      error: null,
    },
  ]);
});

const FAULTS = [
  ['busy', new Raw({ status: 429, headers: NOW }), 'over its rate limit (429)'],
  ['failing', new Raw({ status: 503, headers: NOW }), 'keeps answering with an error (503)'],
  ['failing', new Raw({ status: 200 }), 'keeps answering with an error (200)'],
  ['cut_off', new Raw({ content: JSON.stringify(GOOD), finish: 'length' }), 'cut off each time'],
  ['invalid', new Raw({ content: 'I cannot help with that.' }), 'no valid JSON answer in 4 attempts'],
  ['invalid', { verdict: 3 }, 'no valid JSON answer in 4 attempts'],
] as const;

test.each(FAULTS)('%s is tried again, and both attempts are recorded (%#)', async (kind, fault) => {
  const { outcome, calls } = await ask([fault, GOOD]);
  expect(outcome).toEqual(GOOD);
  expect(calls.map(({ error }) => error)).toEqual([kind, null]);
});

test.each(FAULTS)('%s fails with its cause after four attempts (%#)', async (_, fault, cause) => {
  const { outcome, calls } = await ask([fault]);
  expect(outcome).toContain(cause);
  expect(calls).toHaveLength(4);
});

test('a server that has never answered gets one attempt at silence', async () => {
  const { outcome, calls } = await ask([new Raw({ hang: true })], { timeoutMs: 50 });
  expect([outcome, calls.length]).toEqual([expect.stringContaining('stayed silent'), 1]);
});

test('Retry-After is waited for', async () => {
  const { requests } = await ask([new Raw({ status: 429, headers: { 'retry-after': '1' } }), GOOD]);
  expect(requests[1].at - requests[0].at).toBeGreaterThanOrEqual(990);
});

test('a wait of over a minute is not sat out', () => {
  expect(waitBeforeRetry({ kind: 'busy', status: 429, retryAfterMs: 3_600_000 }, 1)).toBeNull();
});

test('a cut-off answer gets more room, and a wrong one is told its mistake', async () => {
  const { requests } = await ask([new Raw({ content: '{', finish: 'length' }), { verdict: 3 }, GOOD]);
  expect(requests.map(({ json }) => json.max_tokens)).toEqual([200, 400, 400]);
  expect(requests[2].text).toMatch(/rejected.*expected string/);
});

test.each([
  [401, 'Bad key the-key', 'refused the request (401)'],
  [400, 'This exceeds the maximum context length', 'set NEMO_MODEL_CONTEXT'],
])('%i is not tried again, and the server’s words are not repeated', async (status, message, cause) => {
  const { outcome, calls } = await ask([new Raw({ status, body: { error: { message } } })]);
  expect(outcome).toContain(cause);
  expect(outcome).not.toContain(message);
  expect(calls).toHaveLength(1);
});

test('reasoning and a code fence around the JSON are ignored', async () => {
  const content = `<think>{"verdict": "no"}</think>\n\`\`\`json\n${JSON.stringify(GOOD)}\n\`\`\``;
  expect((await ask([new Raw({ content })])).outcome).toEqual(GOOD);
});

test('stopping ends a call that hangs, with no retry', async () => {
  const stop = new AbortController();
  const { outcome, calls } = await ask([new Raw({ hang: true })], { signal: stop.signal, onAsked: () => stop.abort() });
  expect(outcome).toContain('aborted');
  expect(calls).toMatchObject([{ error: null }]);
});

const refusal = (body: object, status = 400) => new Raw({ status, body });
test.each([
  [
    'OpenAI’s reasoning models',
    refusal({
      error: {
        message:
          "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
      },
    }),
    'max_tokens',
  ],
  [
    'their fixed temperature',
    refusal({ error: { message: "Unsupported value: 'temperature' does not support 0.1 with this model." } }),
    'temperature',
  ],
  [
    'an error outside OpenAI’s envelope',
    refusal({ object: 'error', message: { detail: [{ type: 'extra_forbidden', loc: ['body', 'temperature'] }] } }, 422),
    'temperature',
  ],
])('a refused parameter is left out, and costs no attempt: %s', async (_, refused, parameter) => {
  const { outcome, calls, requests } = await ask([refused, GOOD]);
  expect(outcome).toEqual(GOOD);
  expect(requests.map(({ json }) => parameter in json)).toEqual([true, false]);
  expect(calls).toHaveLength(1);
});

test.each([
  ['a lone closing tag', { content: `Say {"verdict": "no"}?\n</think>\n${JSON.stringify(GOOD)}` }],
  [
    'Mistral’s chunks',
    {
      content: [
        { type: 'thinking', thinking: [{ type: 'text', text: '{}' }] },
        { type: 'text', text: JSON.stringify(GOOD) },
      ],
    },
  ],
])('reasoning as %s is no part of the answer', async (_, reply) => {
  expect((await ask([new Raw(reply)])).outcome).toEqual(GOOD);
});

test('OpenRouter’s cost is recorded, and its error under a finish reason is a failure', async () => {
  const content = JSON.stringify(GOOD);
  const usage = { prompt_tokens: 1, completion_tokens: 1, cost: 0.25 };
  const { calls } = await ask([new Raw({ content, finish: 'error' }), new Raw({ content, usage })]);
  expect(calls).toMatchObject([{ error: 'failing' }, { error: null, cost: 0.25 }]);
});

test('a redirect is not followed', async () => {
  const elsewhere = await scriptedModel();
  onTestFinished(elsewhere.close);
  await ask([new Raw({ status: 307, headers: { location: `${elsewhere.url}/chat/completions` } }), GOOD]);
  expect(elsewhere.requests).toEqual([]);
});
