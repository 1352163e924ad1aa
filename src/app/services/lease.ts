import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readFile, realpath } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { moduleBeside } from '../../base/package-file.ts';
import { problem } from '../../base/problem.ts';
import { LOOPBACK } from '../../base/program.ts';
import { urlOf, type ServerName } from './servers.ts';

const Greeting = z.object({ folder: z.string(), port: z.int().optional(), error: z.string().optional() });
export type Greeting = z.infer<typeof Greeting>;

export interface Lease {
  url: string;
  /** If nobody else uses the database, this resolves once it has stopped. */
  release(): Promise<void>;
}

const TIMEOUT_MS = 120_000;
/** A port on file may by now be a stranger's, who will never greet. */
const PATIENCE_MS = 15_000;

/** Shares a home's local database, starting it if it is not running. */
export async function leaseServer(name: ServerName, home: string): Promise<Lease> {
  await mkdir(join(home, name), { recursive: true, mode: 0o700 });
  const folder = await realpath(join(home, name));
  const deadline = Date.now() + TIMEOUT_MS;
  let keeper: ChildProcess | undefined;

  while (Date.now() < deadline) {
    const met = await meetKeeper(folder).catch(() => null);
    if (met?.port) return { url: await urlOf(name, folder, met.port), release: met.release };
    if (met) {
      await met.release();
      throw new Error(met.error);
    }
    // A keeper that finds another one at work exits at once.
    if (keeper?.exitCode !== null) {
      const script = fileURLToPath(moduleBeside(import.meta.url, 'keeper'));
      keeper = spawn(process.execPath, [script, name, folder], { detached: true, stdio: 'ignore' });
      keeper.unref();
    }
    await sleep(50);
  }
  throw problem('program.failed', { name, cause: `it did not start in ${folder}` });
}

async function meetKeeper(folder: string): Promise<Greeting & { release: () => Promise<void> }> {
  const socket = connect(Number(await readFile(join(folder, 'keeper.port'), 'utf8')), LOOPBACK);
  const gone = new AbortController();
  const closed = new Promise<void>((resolve) => socket.on('close', () => resolve(gone.abort())));
  try {
    const lines = createInterface({ input: socket }).on('error', () => undefined);
    const signal = AbortSignal.any([gone.signal, AbortSignal.timeout(PATIENCE_MS)]);
    const [line] = (await once(lines, 'line', { signal })) as [string];
    const greeting = Greeting.extend({ folder: z.literal(folder) }).parse(JSON.parse(line));
    return {
      ...greeting,
      release() {
        socket.end();
        return closed;
      },
    };
  } catch (error) {
    // Leaving at once would make a keeper that is only slow stop its database.
    setTimeout(() => socket.destroy(), 1000).unref();
    throw error;
  }
}
