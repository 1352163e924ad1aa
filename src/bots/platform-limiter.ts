import { setTimeout as sleep } from 'node:timers/promises';
import type { Rate, RateLimiter } from '../queue/rate-limiter.ts';
import { RateLimited } from './platform.ts';

/** A wait up to this long is slept through. A longer one throws `RateLimited`, and the job is retried later. */
const MAX_INLINE_WAIT_MS = 1000;
/** Added to each window, because network delays can make requests arrive closer together than they were sent. */
const JITTER_MS = 100;

/** Keeps all processes together within a platform's published rates, and makes all of them heed one 429. */
export class PlatformLimiter {
  readonly #rateLimiter: RateLimiter;
  readonly #factor: number;

  constructor(rateLimiter: RateLimiter, factor: number) {
    this.#rateLimiter = rateLimiter;
    this.#factor = factor;
  }

  /** Counts one call and returns zero or, if a limit is reached, returns how many milliseconds to wait. */
  take(rates: Rate[], scope?: string): Promise<number> {
    const allowed = rates.map(({ name, most, ms }) => ({ name, most: most * this.#factor, ms: ms + JITTER_MS }));
    return this.#rateLimiter.take(allowed, scope);
  }

  /** Runs a call within the rate limits. A 429 pauses all calls that have the same `scope`. */
  async run<Result>(scope: string, rates: Rate[], call: () => Promise<Result>): Promise<Result> {
    const first = await this.take(rates, scope);
    const wait =
      first > 0 && first <= MAX_INLINE_WAIT_MS ? await sleep(first).then(() => this.take(rates, scope)) : first;
    if (wait > 0) throw new RateLimited(wait);
    try {
      return await call();
    } catch (error) {
      if (error instanceof RateLimited) await this.#rateLimiter.pause(scope, error.retryAfterMs);
      throw error;
    }
  }
}
