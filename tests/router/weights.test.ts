import { readdirSync, readFileSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { EmbeddedModels } from '../../src/router/embedded/models.ts';
import { ensureDownloaded } from '../../src/router/embedded/weights.ts';
import { loopback } from '../support/http.ts';

const WEIGHTS = { name: 'tiny', repository: 'maker/tiny', source: { file: 'tiny.gguf' } };

async function hubThat(handler: Parameters<typeof loopback>[0]) {
  const { url, close } = await loopback(handler);
  onTestFinished(close);
  return { url, folder: await mkdtemp(join(inject('scratch'), 'models-')), report: () => undefined };
}

test('two callers at once download a model once', async () => {
  const paths = [];
  const hub = await hubThat((request, _, response) => paths.push(request.url) && void response.end('weights'));
  const [one, other] = await Promise.all([ensureDownloaded(hub, WEIGHTS), ensureDownloaded(hub, WEIGHTS)]);
  expect([one, readFileSync(one, 'utf8')]).toEqual([other, 'weights']);
  expect(paths).toEqual(['/maker/tiny/resolve/main/tiny.gguf']);
});

test('a download that breaks off names the model, and leaves no file', async () => {
  const hub = await hubThat((_, __, response) => {
    response.writeHead(200, { 'content-length': 1000 }).write('half', () => response.destroy());
  });
  await expect(ensureDownloaded(hub, WEIGHTS)).rejects.toThrow('The model tiny could not be downloaded');
  expect(readdirSync(hub.folder)).toEqual([]);
});

test('the embedded model is the best one that the hub has', async () => {
  const hub = await hubThat(
    (request, _, response) => void response.writeHead(request.url.includes('135M') ? 200 : 403).end(),
  );
  expect(await new EmbeddedModels(hub).chat()).toMatchObject({ name: 'SmolLM2-135M-Instruct', embedded: true });
});
