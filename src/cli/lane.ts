import { setTimeout as sleep } from 'node:timers/promises';
import { enqueueRun } from '../agents/flow.ts';
import type { Nemo } from '../app/wiring.ts';
import { isOutage } from '../store/records.ts';
import { localDatabases } from './terminal.ts';

const SWEEP_EVERY_MS = 5000;
const LONGEST_OUTAGE_MS = 60_000;

/**
 * Runs jobs on this command's own lane (its private queues), so that a document goes only to this command's model,
 * never a server's. The lane is named after the process, so that others can tell when its work has been abandoned.
 */
export function workOwnLane(nemo: Nemo, concurrency: number): string {
  const { store, jobs, engine, log } = nemo;
  const lane = store.processes.own;
  jobs.work('step', { concurrency, lane }, (job, { signal }) => engine.runStep(job, signal));

  // No worker's sweep looks at this lane, and a database that restarts loses jobs.
  async function sweep(): Promise<void> {
    await engine.sweep(lane);
    for (const { id, state } of await store.turns.unfinished({ lane }))
      if (state === 'running') await enqueueRun(nemo, { id, lane });
    for (const { id, turn } of await store.tasks.running(lane)) await enqueueRun(nemo, { id: turn, lane }, id);
  }
  setInterval(() => void sweep().catch((err: unknown) => log.debug({ err }, 'a sweep failed')), SWEEP_EVERY_MS).unref();
  return lane;
}

/** Retries a read while MongoDB restarts, for up to a minute, unless the restart is known to have failed. */
export async function retryDuringOutage<Value>(read: () => Promise<Value>): Promise<Value> {
  for (const deadline = Date.now() + LONGEST_OUTAGE_MS; ; await sleep(100)) {
    try {
      return await read();
    } catch (error) {
      if (!isOutage(error) || localDatabases.failure || Date.now() > deadline) throw error;
    }
  }
}
