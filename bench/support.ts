import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { serve } from '../src/app/server.ts';
import { leaseServer } from '../src/app/services/lease.ts';
import { readSettings } from '../src/app/settings.ts';
import { openNemo } from '../src/app/wiring.ts';
import type { Embed } from '../src/documents/search.ts';
import type { Caller } from '../src/domain/model.ts';
import { EMBEDDING_MODEL } from '../src/router/embedded/catalogue.ts';
import { EmbeddedModels } from '../src/router/embedded/models.ts';
import { Router } from '../src/router/router.ts';

const MODELS = join(process.env['NEMO_CACHE'] ?? '', 'models');

export const caller: Caller = { agent: 'bench', subject: 'bench', channels: [], signal: new AbortController().signal };

export const modelHub = {
  url: process.env['HF_ENDPOINT'] ?? 'https://huggingface.co',
  folder: MODELS,
  report: console.error,
};

export function embeddedModels(only?: string): EmbeddedModels {
  return new EmbeddedModels(modelHub, only, process.env['NEMO_LLAMA_SERVER']);
}

/** Keeps its vectors on disk, so that a second run takes seconds. */
export function cachedEmbedder(): AsyncDisposable & { embed: Embed } {
  const path = join(MODELS, `${EMBEDDING_MODEL.file}.vectors`);
  const known = existsSync(path)
    ? (deserialize(readFileSync(path)) as Map<string, number[]>)
    : new Map<string, number[]>();
  const models = embeddedModels();
  const router = new Router(models);
  return {
    async embed(texts) {
      const fresh = texts.filter((text) => !known.has(text));
      const vectors = fresh.length > 0 ? (await router.embed(fresh, caller)).vectors : [];
      fresh.forEach((text, index) => known.set(text, vectors[index] ?? []));
      return texts.map((text) => known.get(text) ?? []);
    },
    async [Symbol.asyncDispose]() {
      writeFileSync(path, serialize(known));
      await models.stop();
    },
  };
}

/** A running Nemo in a home of its own, which takes none of the machine's settings but where models come from. */
export async function scratchNemo(env: Record<string, string> = {}, role?: 'bot') {
  const parts = new AsyncDisposableStack();
  const home = mkdtempSync(join(tmpdir(), 'nemo-bench-'));
  parts.defer(() => rmSync(home, { recursive: true, force: true }));
  const { url: mongodb } = parts.adopt(await leaseServer('mongodb', home), (lease) => lease.release());
  const { NEMO_CACHE, HF_ENDPOINT } = process.env;
  const settings = readSettings({
    NEMO_HOME: home,
    NEMO_PORT: '0',
    NEMO_RATE_LIMIT: '100000',
    NEMO_PLATFORM_RATE: '1000',
    NEMO_CACHE,
    HF_ENDPOINT,
    DUCKDUCKGO_URL: 'http://127.0.0.1:9',
    ...env,
  });
  const nemo = parts.use(await openNemo(settings, { report: console.error }));
  return { ...nemo, ...parts.use(await serve(nemo, role)), mongodb, [Symbol.asyncDispose]: () => parts.disposeAsync() };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}
