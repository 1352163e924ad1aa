import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Collection, Db, UpdateOptions } from 'mongodb';
import { waitAtMost } from '../base/stop.ts';
import { NON_DURABLE } from './records.ts';

export const PROCESSES = 'processes';

const BEAT_MS = 1000;
const SILENCE_MS = 10_000;
/** After MongoDB restarts or a laptop wakes, every process has been silent, and needs a moment to be heard again. */
const MIN_WATCH_MS = 4000;

/** The processes that have this database open. Each writes a heartbeat, by MongoDB's clock, until it is disposed of. */
export class Processes implements AsyncDisposable {
  /** This process. A command that runs its own work names its lane after it. */
  readonly own: string = randomUUID();
  readonly #beats: Collection<{ _id: string; at: Date }>;
  readonly #leaving = new AbortController();
  #beating: Promise<void> = Promise.resolve();

  private constructor(db: Db) {
    this.#beats = db.collection(PROCESSES);
  }

  static async join(db: Db): Promise<Processes> {
    const processes = new Processes(db);
    await processes.#beat({});
    processes.#beating = processes.#keepBeating();
    return processes;
  }

  /** The ids of the other registered processes, some of which may have been killed. */
  others(): Promise<string[]> {
    return this.#beats.distinct('_id', { _id: { $ne: this.own } });
  }

  /** Returns those that have ended. It watches each until a new heartbeat or a long silence, and deletes the silent. */
  async goneAmong(ids: string[]): Promise<string[]> {
    let began = performance.now();
    const lastBeats = new Map<string, number>();
    const living = new Set([this.own]);
    for (let unsure = ids.filter((id) => id !== this.own); unsure.length > 0;) {
      if (lastBeats.size > 0) await sleep(BEAT_MS / 4, null, { signal: this.#leaving.signal });
      if (performance.now() - began > MIN_WATCH_MS) {
        const $expr = { $lt: ['$at', { $subtract: ['$$NOW', SILENCE_MS] }] };
        await this.#beats.deleteMany({ _id: { $in: unsure }, $expr });
      }
      const asked = performance.now();
      const found = await this.#beats.find({ _id: { $in: unsure } }).toArray();
      // An answer this slow means that MongoDB was away, and nobody could be heard meanwhile.
      if (performance.now() - asked > 2 * BEAT_MS) began = performance.now();
      for (const { _id: id, at } of found) {
        if (at.getTime() !== (lastBeats.get(id) ?? at.getTime())) living.add(id);
        lastBeats.set(id, at.getTime());
      }
      unsure = found.map(({ _id }) => _id).filter((id) => !living.has(id));
    }
    return ids.filter((id) => !living.has(id));
  }

  /** If MongoDB is out of reach, the record is left as a killed process leaves it. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.#leaving.abort();
    const left = this.#beating.then(() => this.#beats.deleteOne({ _id: this.own })).catch(() => undefined);
    await waitAtMost(2000, left);
  }

  async #keepBeating(): Promise<void> {
    while (await sleep(BEAT_MS, true, { signal: this.#leaving.signal, ref: false }).catch(() => false))
      await this.#beat(NON_DURABLE).catch(() => undefined);
  }

  async #beat(options: UpdateOptions): Promise<void> {
    await this.#beats.updateOne({ _id: this.own }, { $currentDate: { at: true } }, { upsert: true, ...options });
  }
}
