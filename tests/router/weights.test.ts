import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { EmbeddedModels } from '../../src/router/embedded/models.ts';
import { asQ8 } from '../../src/router/embedded/quantize.ts';
import {
  argumentsOf,
  ChatRequest,
  functionsOf,
  grammarSchemaOf,
} from '../../src/router/embedded/server/chat-request.ts';
import { ensureDownloaded } from '../../src/router/embedded/weights.ts';
import { loopback } from '../support/http.ts';

const pinned = (name: string) => ({ name, bytes: 7, sha256: createHash('sha256').update('weights').digest('hex') });
const PUBLISHED = { repository: 'maker/tiny-GGUF', revision: 'abc', files: [pinned('tiny.gguf')] };
const CONVERTED = {
  repository: 'maker/tiny',
  revision: 'def',
  files: [pinned('model.safetensors')],
  convert: async (_, target) => writeFileSync(target, 'converted'),
};
const WEIGHTS = { name: 'tiny', file: 'tiny.gguf', sources: [PUBLISHED, CONVERTED] } as Parameters<
  typeof ensureDownloaded
>[1];

async function hubThat(handler: Parameters<typeof loopback>[0]) {
  const { url, close } = await loopback(handler);
  onTestFinished(close);
  return { url, folder: await mkdtemp(join(inject('scratch'), 'models-')), report: () => undefined };
}

/** A hub that has only the files whose path matches. */
async function hubWith(has: RegExp, content = 'weights') {
  const fetched = [];
  const hub = await hubThat(({ url, method }, _, response) => {
    if (method === 'GET') fetched.push(url);
    response.writeHead(has.test(url) ? 200 : 403).end(content);
  });
  return { ...hub, fetched };
}

test("two callers at once download the publisher's GGUF file once, at its revision", async () => {
  const hub = await hubWith(/./);
  const [one, other] = await Promise.all([ensureDownloaded(hub, WEIGHTS), ensureDownloaded(hub, WEIGHTS)]);
  expect([one, readFileSync(one, 'utf8')]).toEqual([other, 'weights']);
  expect(hub.fetched).toEqual(['/maker/tiny-GGUF/resolve/abc/tiny.gguf']);
});

test('a mirror with only the safetensors of the main branch will do', async () => {
  const hub = await hubWith(/main\/model.safetensors/);
  const progress = [];
  const path = await ensureDownloaded(hub, WEIGHTS, { onProgress: (...counts) => progress.push(counts) });
  expect([readFileSync(path, 'utf8'), progress]).toEqual(['converted', [[7, 7]]]);
});

test.each([
  ['a passing fault', 503, {}],
  ['a rate limit', 429, {}],
  ['a file that has gone since the consent', 404, { mostBytes: 7 }],
])('%s does not lead to a larger download', async (_, status, consent) => {
  const asked = [];
  const hub = await hubThat(({ url }, __, response) => {
    asked.push(url);
    response.writeHead(url.includes('GGUF') ? status : 200).end();
  });
  const larger = { ...CONVERTED, files: [{ ...pinned('model.safetensors'), bytes: 20 }] };
  const weights = { ...WEIGHTS, sources: [PUBLISHED, larger] };
  await expect(ensureDownloaded(hub, weights, consent)).rejects.toThrow(`HTTP ${status}`);
  expect(asked.join()).not.toContain('safetensors');
});

test('the pool does not ask the hub, and a question does not wait for a silent one', async () => {
  let asked = 0;
  const models = new EmbeddedModels(await hubThat(() => void (asked += 1)), 'granite-3.3-2b-instruct');
  onTestFinished(() => models.stop());
  await models.pool();
  expect(asked).toBe(0);
  for (let question = 0; question < 3; question++) await models.chatDownload({ isHurried: true });
  expect(asked).toBe(1);
});

test('a hub that failed is left alone by questions, and asked again for a download', async () => {
  let [status, asked] = [503, 0];
  const hub = await hubThat((_, __, response) => void response.writeHead((asked += 1) && status).end());
  const models = new EmbeddedModels(hub, 'granite-3.3-2b-instruct');
  for (let question = 0; question < 3; question++) await models.chatDownload({ isHurried: true });
  status = 200;
  expect([await models.chatDownload(), asked]).toMatchObject([{ bytes: 1_545_303_328 }, 2]);
});

test.each([
  ['altered', "tiny.gguf does not have the published file's checksum"],
  ['weights and more', 'tiny.gguf is larger than the published file'],
])('a file that reads "%s" is refused, and not kept', async (content, cause) => {
  const hub = await hubWith(/./, content);
  await expect(ensureDownloaded(hub, WEIGHTS)).rejects.toThrow(cause);
  expect(readdirSync(hub.folder)).toEqual([]);
});

test('a download that breaks off names the model, and leaves no file', async () => {
  const hub = await hubThat(({ method }, _, response) => {
    if (method === 'HEAD') response.end();
    else response.writeHead(200, { 'content-length': 7 }).write('half', () => response.destroy());
  });
  await expect(ensureDownloaded(hub, WEIGHTS)).rejects.toThrow('The model tiny could not be downloaded');
  expect(readdirSync(hub.folder)).toEqual([]);
});

test('a download can be stopped, and leaves no file', async () => {
  const hub = await hubThat(({ method }, _, response) => {
    if (method === 'HEAD') response.end();
    else response.write('half');
  });
  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort(new Error('stopped')) };
  await expect(ensureDownloaded(hub, WEIGHTS, options)).rejects.toThrow(/^stopped$/);
  expect(readdirSync(hub.folder)).toEqual([]);
});

test('the best chat model that the hub has is offered with its size, and a call does not download it', async () => {
  const hub = await hubWith(/135M/);
  const models = new EmbeddedModels(hub);
  expect(await models.chatDownload()).toEqual({ name: 'SmolLM2-135M-Instruct', bytes: 271_169_733, isPresent: false });
  await expect((await models.chat()).endpoint()).rejects.toThrow('has not been downloaded');
  expect(hub.fetched).toEqual([]);
});

test('a chat model on disk is kept, though the hub has a better one', async () => {
  const hub = await hubWith(/./);
  writeFileSync(join(hub.folder, 'SmolLM2-135M-Instruct.gguf'), '');
  expect(await new EmbeddedModels(hub).chatDownload()).toMatchObject({
    name: 'SmolLM2-135M-Instruct',
    isPresent: true,
  });
});

test('a quantised value is within half a step of the original, and a block of zeros stays zero', async () => {
  const values = Float32Array.from({ length: 64 }, (_, at) => (at < 32 ? Math.sin(at) * 3 : 0));
  const blocks = await asQ8({
    name: 'w',
    type: 'F32',
    shape: [2, 32],
    bytes: async () => Buffer.from(values.buffer),
  }).bytes();
  const step = new DataView(blocks.buffer).getFloat16(0, true);
  for (let at = 0; at < 32; at++)
    expect(Math.abs(blocks.readInt8(2 + at) * step - values[at])).toBeLessThan(step * 0.6);
  expect(blocks.subarray(34)).toEqual(Buffer.alloc(34));
});

test('a schema keeps its alternatives in a grammar, and loses bounds that a grammar cannot spell out', () => {
  const schema = { type: 'array', items: { anyOf: [{ type: 'string', maxLength: 9000 }, { type: 'null' }] } };
  expect(grammarSchemaOf(schema)).toEqual({ type: 'array', items: { oneOf: [{ type: 'string' }, { type: 'null' }] } });
});

test('the embedded model can leave out an optional parameter of a tool', () => {
  const parameters = { properties: { path: { type: 'string' }, page: { type: 'integer' } }, required: ['path'] };
  const request = ChatRequest.parse({
    messages: [],
    tools: [{ function: { name: 'read', description: '', parameters } }],
  });
  expect(functionsOf(request).read.params).toMatchObject({
    properties: { path: { type: 'string' }, page: { oneOf: [{ type: 'null' }, { type: 'integer' }] } },
  });
  expect(argumentsOf(request, 'read', { path: 'a.md', page: null })).toBe('{"path":"a.md"}');
});
