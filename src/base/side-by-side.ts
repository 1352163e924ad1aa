/**
 * Runs the jobs in order, at most `most()` at once. That number may change meanwhile. After a failure no other job
 * starts, and the failure is thrown once those under way have ended, so that their work is not lost.
 */
export async function runSideBySide(jobs: (() => Promise<void>)[], most: () => Promise<number>): Promise<void> {
  const running = new Set<Promise<unknown>>();
  const failures: unknown[] = [];
  const isFull = async (): Promise<boolean> => running.size > 0 && Math.max(await most(), 1) <= running.size;
  try {
    for (const job of jobs) {
      while (await isFull()) if (running.size > 0) await Promise.race(running);
      if (failures.length > 0) break;
      const started: Promise<unknown> = job()
        .catch((error: unknown) => failures.push(error))
        .finally(() => running.delete(started));
      running.add(started);
    }
  } finally {
    await Promise.all(running);
  }
  if (failures.length > 0) throw failures[0];
}
