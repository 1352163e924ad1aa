import { setTimeout as sleep } from 'node:timers/promises';
import type { Pace, Rate } from '../queue/pace.ts';
import { RateLimited } from './platform.ts';

/** A longer wait frees the worker, and the job comes back. */
const PATIENCE_MS = 1000;
/** Two requests that leave a window apart can arrive closer together. */
const JITTER_MS = 100;

/** Keeps all processes together within a platform's published rates, and makes all of them heed one 429. */
export class Ration {
  readonly #pace: Pace;
  readonly #factor: number;

  constructor(pace: Pace, factor: number) {
    this.#pace = pace;
    this.#factor = factor;
  }

  /** Zero if it was counted, and otherwise how long to wait. */
  take(rates: Rate[], scope?: string): Promise<number> {
    const allowed = rates.map(({ name, most, ms }) => ({ name, most: most * this.#factor, ms: ms + JITTER_MS }));
    return this.#pace.take(allowed, scope);
  }

  /** `scope` names the calls that one 429 speaks for. */
  async within<Result>(scope: string, rates: Rate[], call: () => Promise<Result>): Promise<Result> {
    const first = await this.take(rates, scope);
    const wait = first > 0 && first <= PATIENCE_MS ? await sleep(first).then(() => this.take(rates, scope)) : first;
    if (wait > 0) throw new RateLimited(wait);
    try {
      return await call();
    } catch (error) {
      if (error instanceof RateLimited) await this.#pace.pause(scope, error.retryAfterMs);
      throw error;
    }
  }
}
