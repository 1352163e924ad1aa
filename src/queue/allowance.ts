import { ownerOf, type Person } from '../base/person.ts';
import { problem } from '../base/problem.ts';
import type { Pace } from './pace.ts';

/** `work` is a message, a file or a review, and `request` a click or any call from a page or a program. */
const SHARES = { work: 1, request: 20 };

/** What one person may ask for in a minute, over all surfaces and processes. */
export class Allowance {
  readonly #pace: Pace;
  readonly #perMinute: number;

  constructor(pace: Pace, perMinute: number) {
    this.#pace = pace;
    this.#perMinute = perMinute;
  }

  async spend(person: Person, kind: keyof typeof SHARES): Promise<void> {
    const most = this.#perMinute * SHARES[kind];
    const wait = most && (await this.#pace.take([{ name: `${kind}:${ownerOf(person)}`, most, ms: 60_000 }]));
    if (wait > 0) throw problem('rate.limited', { seconds: Math.ceil(wait / 1000) });
  }
}
