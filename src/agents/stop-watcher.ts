import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '../store/store.ts';

const BATCH_WINDOW_MS = 100;

/** Tells whether runs are still running. Checks made at about the same time share one database query. */
export class StopWatcher {
  readonly #store: Store;
  #next: { paths: string[][]; running: Promise<Set<string>> } | null = null;

  constructor(store: Store) {
    this.#store = store;
  }

  /** `path` is a turn's id, and then those of the tasks below it. */
  async areRunning(path: string[]): Promise<boolean> {
    this.#next ??= { paths: [], running: sleep(BATCH_WINDOW_MS).then(() => this.#queryBatch()) };
    this.#next.paths.push(path);
    const running = await this.#next.running;
    return path.every((id) => running.has(id));
  }

  #queryBatch(): Promise<Set<string>> {
    const paths = this.#next?.paths ?? [];
    this.#next = null;
    return runningAmong(this.#store, paths);
  }
}

export async function runningAmong({ turns, tasks }: Store, paths: string[][]): Promise<Set<string>> {
  const below = paths.flatMap((path) => path.slice(1));
  const found = await Promise.all([
    turns.runningAmong(paths.flatMap((path) => path.slice(0, 1))),
    below.length > 0 ? tasks.runningAmong(below) : [],
  ]);
  return new Set(found.flat());
}
