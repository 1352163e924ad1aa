import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { expect, inject, onTestFinished, test } from 'vitest';
import { checkModels } from '../../src/app/doctor.ts';
import { operatorNamed } from '../../src/base/person.ts';
import { PROVIDERS } from '../../src/domain/connected-model.ts';
import { loopback } from '../support/http.ts';
import { eventually, startNemo } from '../support/nemo.ts';
import { wordsOf } from '../support/slack-limits.ts';
import { signedIn } from '../support/web.ts';
import { OLLAMA } from './providers/compatible.ts';

const EXAMPLE = parseEnv(/```sh\n(NEMO_MODEL_URL=[^`]+)```/.exec(readFileSync('README.md', 'utf8'))[1]);

function replyTo({ messages, format, tools }) {
  const last = messages.at(-1);
  if (format) return { text: '{"ready": true}' };
  if (last.role === 'tool') return { text: last.content };
  return tools ? { tool: 'read_file', calls: [{ path: 'order.md' }] } : { text: 'Monday, Tuesday' };
}

/** The stand-in for Ollama with the README's model, at the README's address but for its port. */
async function ollama() {
  const routes = {
    '/v1/models': { data: [{ id: EXAMPLE.NEMO_MODEL, owned_by: 'library' }] },
    '/api/version': { version: '0.24.0' },
    '/api/tags': { models: [] },
    '/api/show': { model_info: { 'general.architecture': 'qwen3', 'qwen3.context_length': 40_960 } },
  };
  const chats = [];
  const { url, close } = await loopback(({ url: path }, sent, response) => {
    if (path !== '/api/chat') return routes[path] ?? void response.writeHead(404).end();
    const body = JSON.parse(String(sent));
    chats.push(body);
    return void response.end(OLLAMA.frames(replyTo(body), body, path).join(''));
  });
  onTestFinished(close);
  return { chats, address: EXAMPLE.NEMO_MODEL_URL.replace('11434', new URL(url).port) };
}

const ASKED = { model: EXAMPLE.NEMO_MODEL, truncate: false, options: { num_ctx: 32_768 } };

test('the README’s steps in the settings connect Ollama, which then answers', async () => {
  expect(PROVIDERS.ollama.url).toBe(EXAMPLE.NEMO_MODEL_URL);
  const { address, chats } = await ollama();
  const nemo = await startNemo({
    env: { NEMO_MODEL_URL: undefined, NEMO_HOME: mkdtempSync(join(inject('scratch'), 'home-')) },
  });
  const { json, press } = await signedIn(nemo, operatorNamed('operator').id);
  const settings = await json('/actions', { verb: 'settings.show.models', target: { id: 'models' } });
  const server = await press(settings, 'model.connect');
  const choice = await press(server, 'model.connect', { address });
  expect(JSON.stringify([settings, server, choice])).toMatch(/Connect a model[^]*Next[^]*Save and test/);
  await press(choice, 'model.choose', { location: 'local' });
  await eventually(async () =>
    expect(
      wordsOf(await json('/actions', { verb: 'model.result', target: { id: `models/${EXAMPLE.NEMO_MODEL}` } })),
    ).toMatch(/Passed the test[^]*contracts stay in the firm/),
  );
  expect(await nemo.ask('Hello', { agentMode: false })).toMatchObject({ reply: 'Monday, Tuesday' });
  expect(chats.at(-1)).toMatchObject(ASKED);
});

test('the README’s .env passes the checks of `models test`', async () => {
  const { address, chats } = await ollama();
  const nemo = await startNemo({ env: { ...EXAMPLE, NEMO_MODEL_URL: address } });
  const checks = await checkModels(nemo, () => undefined);
  expect(checks.map(({ state }) => state)).toEqual(Array(6).fill('ok'));
  expect(chats.at(-1)).toMatchObject(ASKED);
});
