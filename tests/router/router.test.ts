import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { waitBeforeRetry } from '../../src/router/retry.ts';
import { Router } from '../../src/router/router.ts';
import { Raw, scriptedModel } from '../support/model.ts';

const GOOD = { verdict: 'fine' };
const NOW = { 'retry-after': '0' };

/** Asks one question of a server that gives these answers in turn, and the last for ever. */
async function ask(answers: unknown[], { timeoutMs = 10_000, signal = new AbortController().signal } = {}) {
  const model = await scriptedModel(() => (answers.length > 1 ? answers.shift() : answers[0]));
  onTestFinished(model.close);
  const endpoint = () => Promise.resolve({ url: model.url, key: 'the-key', model: 'CoeOS', timeoutMs });
  const chat = () => Promise.resolve({ name: 'CoeOS', context: 8192, embedded: false, judges: true, endpoint });
  const calls = [];
  const router = new Router({ chat, embedding: endpoint }, async (call) => void calls.push(call));
  const question = {
    axis: 'legal_rgpd' as const,
    name: 'verdict',
    messages: [{ role: 'user' as const, content: 'Well?' }],
    schema: z.object({ verdict: z.string() }),
    temperature: 0.1,
    answerTokens: 100,
  };
  const outcome = await router.ask(question, { agent: 'test', subject: 'one', signal }).then(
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
    { axis: 'legal_rgpd', model: 'chosen', provider: 'local', inputTokens: 11, outputTokens: 7, error: null },
  ]);
});

const FAULTS = [
  ['busy', new Raw({ status: 429, headers: NOW }), 'over its rate limit (429)'],
  ['failing', new Raw({ status: 503, headers: NOW }), 'keeps answering with an error (503)'],
  ['failing', new Raw({ status: 200 }), 'keeps answering with an error (200)'],
  ['cut_off', new Raw({ content: JSON.stringify(GOOD), finish: 'length' }), 'cut off each time'],
  ['invalid', new Raw({ content: 'I cannot help with that.' }), 'no valid JSON answer in 4 attempts'],
  ['invalid', { verdict: 3 }, 'no valid JSON answer in 4 attempts'],
  ['timeout', new Raw({ hang: true }), 'timed out 4 times'],
] as const;

test.each(FAULTS)('%s is tried again, and both attempts are recorded (%#)', async (kind, fault) => {
  const { outcome, calls } = await ask([fault, GOOD], { timeoutMs: kind === 'timeout' ? 2000 : 10_000 });
  expect(outcome).toEqual(GOOD);
  expect(calls.map(({ error }) => error)).toEqual([kind, null]);
});

test.each(FAULTS)('%s fails with its cause after four attempts (%#)', async (kind, fault, cause) => {
  const { outcome, calls } = await ask([fault], { timeoutMs: kind === 'timeout' ? 50 : 10_000 });
  expect(outcome).toContain(cause);
  expect(calls).toHaveLength(4);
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
  const { outcome, calls } = await ask([new Raw({ hang: true })], { signal: AbortSignal.timeout(200) });
  expect(outcome).toContain('aborted');
  expect(calls).toMatchObject([{ error: null }]);
});
