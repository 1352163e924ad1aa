import { cpus } from 'node:os';

const SAMPLE_MS = 500;

/** The processor time that other processes have used, in milliseconds. */
function usedByOthers(): number {
  const { user, system } = process.cpuUsage();
  const all = cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys + times.irq, 0);
  return all - (user + system) / 1000;
}

/**
 * Keeps telling how many cores other processes leave free, and at least one. llama.cpp's threads spin while they wait
 * for each other, so one thread too many makes it many times slower.
 */
export function watchFreeCores(onCount: (cores: number) => void): void {
  let last = { at: performance.now(), used: usedByOthers() };
  setInterval(() => {
    const now = { at: performance.now(), used: usedByOthers() };
    onCount(Math.max(1, Math.round(cpus().length - (now.used - last.used) / (now.at - last.at))));
    last = now;
  }, SAMPLE_MS).unref();
}
