import { ownerOf, type Person } from '../base/person.ts';
import { problem } from '../base/problem.ts';
import type { RateLimiter } from './rate-limiter.ts';

/** `work` is a message, a file or a review, and `request` a click or any call from a page or a program. */
const LIMIT_FACTORS = { work: 1, request: 20 };

/** What one person may ask for in a minute, over all surfaces and processes. */
export class UserLimiter {
  readonly #rateLimiter: RateLimiter;
  readonly #perMinute: number;

  constructor(rateLimiter: RateLimiter, perMinute: number) {
    this.#rateLimiter = rateLimiter;
    this.#perMinute = perMinute;
  }

  async spend(person: Person, kind: keyof typeof LIMIT_FACTORS): Promise<void> {
    const most = this.#perMinute * LIMIT_FACTORS[kind];
    const wait = most && (await this.#rateLimiter.take([{ name: `${kind}:${ownerOf(person)}`, most, ms: 60_000 }]));
    if (wait > 0) throw problem('rate.limited', { seconds: Math.ceil(wait / 1000) });
  }
}
