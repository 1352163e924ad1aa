import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { lock } from 'proper-lockfile';
import { causeOf, problem } from '../../base/problem.ts';
import { startProgram } from '../../base/program.ts';
import type { Weights } from './catalogue.ts';
import { SOURCE_FILES } from './convert.ts';

export interface ModelHub {
  /** The address of Hugging Face, or of a mirror. */
  url: string;
  /** The folder that keeps the models. */
  folder: string;
  report(progress: string): void;
}

const pathOf = (hub: ModelHub, { name }: Weights): string => join(hub.folder, `${name}.gguf`);
const urlOf = (hub: ModelHub, { repository }: Weights, file: string): string =>
  `${hub.url}/${repository}/resolve/main/${file}`;
const filesOf = ({ source }: Weights): string[] =>
  'file' in source ? [source.file] : [...SOURCE_FILES, ...(source.shards ?? ['model.safetensors'])];

export async function isAvailable(hub: ModelHub, weights: Weights): Promise<boolean> {
  if (existsSync(pathOf(hub, weights))) return true;
  const url = urlOf(hub, weights, filesOf(weights).at(-1) ?? '');
  const response = await fetch(url, { method: 'HEAD', signal: AbortSignal.timeout(10_000) }).catch(() => null);
  return response?.ok ?? false;
}

/** Returns the path of the model's GGUF file, which the first caller downloads while any others wait. */
export async function ensureDownloaded(hub: ModelHub, weights: Weights): Promise<string> {
  const path = pathOf(hub, weights);
  if (existsSync(path)) return path;

  await mkdir(hub.folder, { recursive: true });
  const release = await lock(path, { realpath: false, stale: 30_000, retries: { forever: true, maxTimeout: 1000 } });
  const work = `${path}.partial`;
  try {
    if (existsSync(path)) return path;
    await mkdir(work, { recursive: true });
    for (const file of filesOf(weights)) await download(hub, weights, file, join(work, file));
    await rename(await toGguf(hub, weights, work), path);
    return path;
  } finally {
    await rm(work, { recursive: true, force: true });
    await release();
  }
}

async function download(hub: ModelHub, weights: Weights, file: string, target: string): Promise<void> {
  try {
    const response = await fetch(urlOf(hub, weights, file));
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const size = Number(response.headers.get('content-length'));
    let [received, reported] = [0, -1];
    const count = async function* (chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
      for await (const chunk of chunks) {
        received += chunk.length;
        const percent = Math.floor((received / size) * 10) * 10;
        if (size > 50e6 && percent > reported) {
          hub.report(`Downloading ${weights.name}: ${percent}% of ${Math.round(size / 1e6)} MB`);
          reported = percent;
        }
        yield chunk;
      }
    };
    await pipeline(response.body, count, createWriteStream(target));
  } catch (error) {
    throw problem('model.download', { name: weights.name, cause: causeOf(error) });
  }
}

async function toGguf(hub: ModelHub, { name, source }: Weights, work: string): Promise<string> {
  if ('file' in source) return join(work, source.file);

  hub.report(`Converting ${name} for llama.cpp, once`);
  const [converted, quantized] = [join(work, 'converted.gguf'), join(work, 'quantized.gguf')];
  await source.convert(work, converted);
  if (!source.quantize) return converted;

  const status = await startProgram('llama-quantize', [converted, quantized, source.quantize]).ended;
  if (status !== 0) throw problem('program.failed', { name: 'llama-quantize', cause: `status ${status}` });
  return quantized;
}
