import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { unlessStopped } from '../base/stop.ts';

const LEASE_MS = 10_000;
const POLL_MS = 40;

/**
 * A ticket joins the line, or renews its lease, and is told its place. The line is in order of arrival by Redis's own
 * clock, and a ticket whose process has died leaves it when its lease ends.
 */
const QUEUE_UP = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + time[2] / 1000
  for _, dead in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], 0, now)) do
    redis.call('ZREM', KEYS[1], dead)
    redis.call('ZREM', KEYS[2], dead)
  end
  redis.call('ZADD', KEYS[1], 'NX', now, ARGV[1])
  redis.call('ZADD', KEYS[2], now + ARGV[2], ARGV[1])
  return redis.call('ZRANK', KEYS[1], ARGV[1])`;

export interface SlotRequest {
  name: string;
  /** It is asked again while waiting, since the cap may change. */
  most: () => number;
  signal: AbortSignal;
  /** Called once, if no slot is free. */
  onWait?: () => void;
}

export interface Slot extends Disposable {
  /** How many that came earlier still held a slot when this one was given. */
  ahead: number;
}

/** Caps how many of something run at once, over all processes. First come, first served. */
export class Slots {
  readonly #redis: Redis;
  readonly #prefix: string;

  constructor(redis: Redis, prefix: string) {
    this.#redis = redis;
    this.#prefix = prefix;
  }

  async hold({ name, most, signal, onWait }: SlotRequest): Promise<Slot> {
    const keys = ['line', 'leases'].map((key) => `${this.#prefix}:slots:{${name}}:${key}`);
    const ticket = randomUUID();
    const place = async (): Promise<number> => Number(await this.#redis.eval(QUEUE_UP, 2, ...keys, ticket, LEASE_MS));
    const renewal = setInterval(() => void place().catch(() => null), LEASE_MS / 4);
    using held = new DisposableStack();
    held.defer(() => {
      clearInterval(renewal);
      for (const key of keys) this.#redis.zrem(key, ticket).catch(() => null);
    });
    let ahead = await unlessStopped(place(), signal);
    if (ahead >= most()) onWait?.();
    while (ahead >= most()) {
      // A ticket that is further back in the line polls less often.
      await sleep(Math.min((POLL_MS * ahead) / most(), 1000), undefined, { signal });
      ahead = await unlessStopped(place(), signal);
    }
    return Object.assign(held.move(), { ahead });
  }
}
