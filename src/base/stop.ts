import { addAbortListener } from 'node:events';

/** Stops waiting when the signal fires, although the work may go on. */
export async function unlessStopped<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  const stopped = Promise.withResolvers<never>();
  using _ = addAbortListener(signal, () => stopped.reject(signal.reason));
  return await Promise.race([work, stopped.promise]);
}

/** Waits for the work, but no longer than this. */
export async function waitAtMost(ms: number, work: Promise<unknown>): Promise<void> {
  const late = Promise.withResolvers<void>();
  using _ = setTimeout(late.resolve, ms);
  await Promise.race([work, late.promise]);
}
