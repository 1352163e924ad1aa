import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';

/** A limit of `most` events in any window of `ms` milliseconds. */
export interface Rate {
  name: string;
  most: number;
  ms: number;
}

/**
 * Counts an event against all rates or none, and returns the time to wait. While the first key exists, all must wait.
 * Windows slide, since one that is fixed lets twice the rate through around its edge.
 */
const TAKE = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  local wait = redis.call('PTTL', KEYS[1])
  for i = 2, #KEYS do
    local most, ms = tonumber(ARGV[2 * i - 2]), tonumber(ARGV[2 * i - 1])
    redis.call('ZREMRANGEBYSCORE', KEYS[i], 0, now - ms)
    local oldest = redis.call('ZRANGE', KEYS[i], -most, -most, 'WITHSCORES')[2]
    if oldest then wait = math.max(wait, oldest + ms - now) end
  end
  if wait > 0 then return wait end
  for i = 2, #KEYS do
    redis.call('ZADD', KEYS[i], now, ARGV[1])
    redis.call('PEXPIRE', KEYS[i], ARGV[2 * i - 1])
  end
  return 0`;

/** Rates that hold over all processes. Without Redis nothing is counted, so that events are still taken in. */
export class RateLimiter {
  readonly #redis: Redis;
  readonly #prefix: string;

  constructor(redis: Redis, prefix: string) {
    this.#redis = redis;
    this.#prefix = `${prefix}:pace`;
  }

  /** Zero if the caller may go ahead, or else the milliseconds to wait. `pause` names a pause to respect, if set. */
  async take(rates: Rate[], pause = ''): Promise<number> {
    if (this.#redis.status !== 'ready') return 0;
    const keys = [`pause:${pause}`, ...rates.map(({ name, ms }) => `${name}:${ms}`)];
    const limits = rates.flatMap(({ most, ms }) => [Math.ceil(most), ms]);
    const prefixed = keys.map((key) => `${this.#prefix}:${key}`);
    return Number(await this.#redis.eval(TAKE, keys.length, ...prefixed, randomUUID(), ...limits));
  }

  async pause(name: string, ms: number): Promise<void> {
    if (this.#redis.status === 'ready' && ms >= 1)
      await this.#redis.set(`${this.#prefix}:pause:${name}`, '', 'PX', Math.ceil(ms));
  }
}
