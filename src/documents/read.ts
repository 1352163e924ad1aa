import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { moduleBeside } from '../base/package-file.ts';
import { Problem, problem } from '../base/problem.ts';
import { checkSize } from './limits.ts';
import type { Parsed } from './parse-thread.ts';
import type { File } from './parse.ts';
import type { Reading } from './passage.ts';
import type { Fetched } from './web-page.ts';

interface Caps {
  timeoutMs?: number;
  memoryMb?: number;
  signal?: AbortSignal;
}

/** Reads a file on a thread of its own, under caps, so that no file can stall or exhaust the process. */
export function readDocument({ name, bytes }: File, caps: Caps = {}): Promise<Reading> {
  return onThread({ name, bytes }, caps);
}

/** Likewise, for a model to read. */
export function readAsText(fetched: Fetched, signal: AbortSignal): Promise<string> {
  return onThread(fetched, { signal });
}

async function onThread<Value>(workerData: File | Fetched, caps: Caps): Promise<Value> {
  const { bytes } = workerData;
  const { timeoutMs = 120_000, memoryMb = 2048 } = caps;
  if (bytes.length === 0) throw problem('file.empty');
  checkSize(bytes.length);

  const thread = new Worker(moduleBeside(import.meta.url, 'parse-thread'), {
    workerData,
    resourceLimits: { maxOldGenerationSizeMb: memoryMb },
    // What a parser prints may hold the document's text, and must not end up in `--json` output or in logs.
    stdout: true,
    stderr: true,
  });
  try {
    const signal = AbortSignal.any([AbortSignal.timeout(timeoutMs), ...(caps.signal ? [caps.signal] : [])]);
    const [parsed] = (await once(thread, 'message', { signal })) as [Parsed<Value>];
    if ('problem' in parsed) throw new Problem(parsed.problem);
    return parsed.value;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code === 'ABORT_ERR' || code === 'ERR_WORKER_OUT_OF_MEMORY' ? problem('file.too_complex') : error;
  } finally {
    await thread.terminate();
  }
}
