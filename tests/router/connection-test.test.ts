import { expect, onTestFinished, test } from 'vitest';
import { checkText } from '../../cards/settings/model-forms.ts';
import { testConnection } from '../../src/router/connection-test.ts';
import { outsideHostOf } from '../../src/router/diagnosis.ts';
import { passingTheTest } from '../support/connection-test.ts';
import { CALLER, modelAt, Raw, scriptedModel, type Asked } from '../support/model.ts';
import * as compatible from './providers/compatible.ts';
import * as hosted from './providers/hosted.ts';
import { standIn } from './providers/stand-in.ts';

async function troublesOf(model, isLocal = false) {
  const checks = await Array.fromAsync(testConnection(model, isLocal, CALLER.signal));
  return checks.flatMap((one) => (one.state === 'ok' ? [] : `${one.state} ${one.about}: ${checkText(one, 'en')}`));
}

async function serverThat(script: (asked: Asked) => unknown) {
  const server = await scriptedModel((asked) => script(asked) || passingTheTest(asked));
  onTestFinished(server.close);
  return { server, model: modelAt(server.url, 'big', { context: 32_768 }) };
}

const refusal = (status: number, message: string) => new Raw({ status, body: { error: { message } } });
const onLong = (answer: (asked: Asked) => Raw) => (asked: Asked) => asked.text.length > 10_000 && answer(asked);
const counting = (tokens: number, content?: string) =>
  onLong(({ text }) => new Raw({ content: content ?? text.split('\n')[0], usage: { prompt_tokens: tokens } }));

test.each([
  ['nothing', () => undefined, []],
  [
    'a wrong key',
    () => refusal(401, 'Wrong key the-key'),
    [/^failed answer: .*not accept the key.*reason: Wrong key …$/],
  ],
  ['a wrong path', () => refusal(404, 'Not found'), [/^failed answer: .*ends in \/v1/]],
  ['no quota', () => refusal(429, 'Quota exceeded'), [/^failed answer: .*billing.*Quota exceeded/]],
  [
    'no stream',
    ({ said }) => said.includes('days of the week') && new Raw({ content: 'Monday' }),
    [/^warning answer: .*one piece/],
  ],
  [
    'no tool parser',
    ({ tools }) => tools.length && refusal(400, 'No parser'),
    [/^failed tools: .*--tool-call-parser.*No parser/],
  ],
  ['no tool call', ({ tools }) => tools.length && 'I cannot.', [/^warning tools: It did not call/]],
  ['a refused follow-up', ({ results }) => results.length && refusal(400, 'Bad role'), [/^failed tools: .*Bad role/]],
  [
    'an ignored schema',
    ({ step }) => step === 'ready' && new Raw({ content: 'Yes' }),
    [/^failed schema: .*did not follow/],
  ],
  ['a cut prompt', counting(4096, 'No idea'), [/^warning context: Its real context is 4,096 tokens/]],
  [
    'a refused prompt',
    onLong(() => refusal(400, 'The maximum context length is 8192 tokens')),
    [/real context is 8,192/],
  ],
  ['no counts', counting(0), [/^warning counts: .*no token counts/]],
  ['too few tokens', counting(12), [/^warning counts: .*implausibly few tokens: 12 /]],
  ['a cut without counts', counting(0, 'No idea'), [/^warning context: .*seems smaller/, /no token counts/]],
])('the test finds %s', async (_, script, expected) => {
  expect(await troublesOf((await serverThat(script)).model)).toEqual(expected.map((one) => expect.stringMatching(one)));
});

test('under a local regime, not even the test calls a cloud model', async () => {
  const { server, model } = await serverThat(() => undefined);
  expect(await troublesOf(model, true)).toEqual([expect.stringContaining('never called')]);
  expect(server.requests).toEqual([]);
});

const PROVIDERS = Object.values({ ...hosted, ...compatible }).filter(
  (one) => typeof one === 'object' && 'frames' in one,
);

test.each(PROVIDERS)('$name refuses no request of the test', async (provider) => {
  const server = await standIn(provider);
  server.fault = (body) => {
    const raw = JSON.stringify(body);
    const number = /K\d{4}/.exec(raw)?.[0];
    const call = raw.includes('read_file') && { tool: 'read_file', calls: [{ path: 'order.md' }] };
    server.reply = number ? { text: number } : call || { text: '{"ready": true}' };
    return undefined;
  };
  const model = modelAt('', 'big', { context: 20_000, endpoint: () => Promise.resolve(server.endpoint) });
  // The stand-in counts the same for every prompt.
  expect((await troublesOf(model)).filter((one) => !one.startsWith('warning counts'))).toEqual([]);
});

test.each([
  [{ url: 'https://api.openai.com/v1', api: 'compatible' }, {}, 'api.openai.com'],
  [{ url: 'https://ollama.com/v1', api: 'ollama' }, {}, 'ollama.com'],
  [{ url: 'http://127.0.0.1:11434/v1', api: 'ollama' }, { forwardsTo: 'https://ollama.com:443' }, 'ollama.com'],
  [{ url: 'http://127.0.0.1:11434/v1', api: 'ollama' }, {}, null],
])('text sent to %j, which says %j, is known to go to %s', (endpoint, facts, host) => {
  expect(outsideHostOf(endpoint, facts)).toBe(host);
});
