import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFile, realpath } from 'node:fs/promises';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { makePrivateFolder } from '../../base/folder.ts';
import { moduleBeside } from '../../base/package-file.ts';
import { causeOf, problem } from '../../base/problem.ts';
import { LOOPBACK } from '../../base/program.ts';
import { checkWritable } from './disk.ts';
import { urlOf, type ServerName } from './servers.ts';

const Greeting = z.object({ folder: z.string(), port: z.int().optional(), error: z.string().optional() });
export type Greeting = z.infer<typeof Greeting>;

export interface Lease {
  url: string;
  /** If nobody else uses the database, this resolves once it has stopped. */
  release(): Promise<void>;
}

/** Told after each attempt to start a database that had died: why that failed, or null if it runs again. */
export type OnRestart = (failure: string | null) => void;

interface Meeting extends Greeting {
  closed: Promise<void>;
  release(): Promise<void>;
}

const TIMEOUT_MS = 120_000;
/** A port on file may by now be a stranger's, who will never greet. */
const PATIENCE_MS = 15_000;
const RETRY_MS = 3000;

/** Shares a home's local database, starting it if it is not running. It keeps its address until it is released. */
export async function leaseServer(name: ServerName, home: string, onRestart: OnRestart = () => {}): Promise<Lease> {
  await makePrivateFolder(join(home, name));
  const folder = await realpath(join(home, name));
  const released = new AbortController();
  const { signal } = released;
  let meeting = await reachKeeper(name, folder, onRestart, signal);
  const { port } = meeting;

  // A keeper that is killed takes its database with it. The next one starts it on the same port.
  async function replaceKeepers(): Promise<void> {
    for (await meeting.closed; !signal.aborted; await meeting.closed) {
      try {
        meeting = await reachKeeper(name, folder, onRestart, signal);
        if (signal.aborted) return await meeting.release();
        onRestart(meeting.port === port ? null : `Another program took the port of ${name}: start Nemo again.`);
      } catch (error) {
        if (signal.aborted) return;
        onRestart(causeOf(error));
        await sleep(RETRY_MS, null, { ref: false });
      }
    }
  }
  void replaceKeepers();

  return {
    url: await urlOf(name, folder, port),
    release() {
      released.abort();
      return meeting.release();
    },
  };
}

async function reachKeeper(
  name: ServerName,
  folder: string,
  onRestart: OnRestart,
  signal: AbortSignal,
): Promise<Meeting & { port: number }> {
  const deadline = Date.now() + TIMEOUT_MS;
  let keeper: ChildProcess | undefined;

  while (Date.now() < deadline) {
    const met = await meetKeeper(folder, onRestart).catch(() => null);
    if (met?.port) return { ...met, port: met.port };
    if (met) {
      await met.release();
      throw new Error(met.error);
    }
    signal.throwIfAborted();
    // A keeper that finds another one at work exits at once, and so does one that cannot write its lock.
    if (keeper?.exitCode !== null || keeper.signalCode) {
      for (const needed of [dirname(folder), folder]) await checkWritable(needed);
      const script = fileURLToPath(moduleBeside(import.meta.url, 'keeper'));
      keeper = spawn(process.execPath, [script, name, folder], { detached: true, stdio: 'ignore' });
      keeper.unref();
    }
    await sleep(50);
  }
  throw problem('program.failed', { name, cause: `it did not start in ${folder}` });
}

async function meetKeeper(folder: string, onRestart: OnRestart): Promise<Meeting> {
  const socket = connect(Number(await readFile(join(folder, 'keeper.port'), 'utf8')), LOOPBACK);
  const gone = new AbortController();
  const closed = new Promise<void>((resolve) => socket.on('close', () => resolve(gone.abort())));
  const greetingIn = (line: string): Greeting => Greeting.extend({ folder: z.literal(folder) }).parse(JSON.parse(line));
  try {
    const lines = createInterface({ input: socket }).on('error', () => undefined);
    const signal = AbortSignal.any([gone.signal, AbortSignal.timeout(PATIENCE_MS)]);
    const [first] = (await once(lines, 'line', { signal })) as [string];
    const greeting = greetingIn(first);
    if (greeting.port) lines.on('line', (line) => onRestart(greetingIn(line).error ?? null));
    return {
      ...greeting,
      closed,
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
