import type { Fault } from './attempt.ts';

/** A lowered capacity is forgotten after this long, in case the server was only slow for a while. */
const LOWERED_FOR_MS = 900_000;

/** One request, as far as it tells how many a server takes at once. */
export interface WatchedRequest extends Disposable {
  /** Call for each piece of its answer. */
  markWriting(): void;
  /** Whether it failed only because of the requests before it. If so, the capacity is lowered. */
  blameQueue(fault: Fault): boolean;
}

/** Finds how many calls a server takes at once, from how it treats them. */
export class Capacity {
  #lowered = { most: Infinity, until: 0 };
  #writing = 0;
  #mostWriting = 0;
  #started = 0;
  #latestServed = 0;

  /** `isSerialByDefault` is for a server such as Ollama, which gets one call more than it was seen to serve at once. */
  most(isSerialByDefault: boolean): number {
    const lowered = Date.now() < this.#lowered.until ? this.#lowered.most : Infinity;
    return Math.min(lowered, isSerialByDefault ? Math.max(this.#mostWriting, 1) + 1 : Infinity);
  }

  /** `ahead` is the number of calls, of all workers, that the server already had. */
  watch(ahead: number): WatchedRequest {
    const number = (this.#started += 1);
    let isServed = false;
    return {
      markWriting: () => {
        // A first piece may arrive just before the end of the answer before it. A later one shows them side by side.
        if (isServed) this.#mostWriting = Math.max(this.#mostWriting, this.#writing);
        else this.#writing += 1;
        isServed = true;
        this.#latestServed = Math.max(this.#latestServed, number);
      },
      blameQueue: (fault) => {
        const isOvertaken = this.#latestServed > number;
        const isTurnedAway = fault.kind === 'busy' && fault.retryAfterMs === undefined;
        const hasWaited = isTurnedAway || (fault.kind === 'timeout' && !isOvertaken);
        if (isServed || !hasWaited || ahead < Math.max(this.#mostWriting, 1)) return false;
        // It is now at most `ahead`, so no call can blame the queue for ever.
        const most = Math.min(this.most(false), Math.max(Math.floor(ahead / 2), this.#mostWriting, 1));
        this.#lowered = { most, until: Date.now() + LOWERED_FOR_MS };
        return true;
      },
      [Symbol.dispose]: () => {
        if (isServed) this.#writing -= 1;
      },
    };
  }
}
