import type { Collection, Db } from 'mongodb';
import type { Axis } from '../domain/model.ts';
import { NON_DURABLE } from './records.ts';

export const CALL_KINDS = ['model', 'tool', 'task'] as const;

/** One attempt at a model call, one tool call, or one whole task. It holds no text. */
export interface Call {
  at: Date;
  kind: (typeof CALL_KINDS)[number];
  /** An agent's name, or a workflow's step, as in `contract-review/compose`. */
  agent: string;
  /** The id of the review or turn that it served. */
  subject: string;
  axis?: Axis | 'embedding' | null;
  /** The model's name in the pool, whether the call went well or not. */
  model?: string;
  /** The model that a gateway passed the call to, or the version that the server names. */
  answeredBy?: string;
  provider?: string | undefined;
  inputTokens?: number;
  outputTokens?: number;
  /** In dollars. */
  cost?: number | null;
  ms: number;
  error: string | null;
  /** Why the server refused, without secrets or the prompt's text. Only admins may see it. */
  reason?: string;
}

/** The sums over the calls of one agent, kind and model. */
export interface Tally extends Pick<Call, 'kind' | 'agent'> {
  model: string;
  /** The start of its day, in UTC. Null for the sums over all time, which never expire. */
  day: Date | null;
  calls: number;
  errors: number;
  inputTokens: number;
  outputTokens: number;
  ms: number;
}

/** A failed model call for which the server gave a reason. */
export type RefusedCall = Required<Pick<Call, 'at' | 'agent' | 'model' | 'reason'>>;

export const HAS_REASON = { reason: { $exists: true } };
export const DAY_MS = 86_400_000;
export const KEPT_DAYS = 30;
export const BY_DURATION = { kind: 1, agent: 1, ms: -1, at: 1 } as const;

/** Aggregation stages that turn calls into tallies. */
export function tallyStages(day: unknown): object[] {
  return [
    {
      $group: {
        _id: { day, kind: '$kind', agent: '$agent', model: { $ifNull: ['$model', ''] } },
        calls: { $sum: 1 },
        errors: { $sum: { $cond: ['$error', 1, 0] } },
        inputTokens: { $sum: '$inputTokens' },
        outputTokens: { $sum: '$outputTokens' },
        ms: { $sum: '$ms' },
      },
    },
    { $replaceWith: { $mergeObjects: ['$$ROOT', '$_id'] } },
    { $unset: '_id' },
  ];
}

/** Telemetry. Each call is also added to its day's tally, so that a month's figures need no scan of a month's calls. */
export class Calls {
  readonly #calls: Collection<Call>;
  readonly #tallies: Collection<Tally>;

  constructor(db: Db) {
    this.#calls = db.collection('calls', NON_DURABLE);
    this.#tallies = db.collection('tallies', NON_DURABLE);
  }

  async record(call: Call): Promise<void> {
    const { kind, agent, model = '', inputTokens = 0, outputTokens = 0, ms } = call;
    const update = { $inc: { calls: 1, errors: call.error ? 1 : 0, inputTokens, outputTokens, ms } };
    const tallies = [dayOf(call.at), null].map((day) => ({
      updateOne: { filter: { day, kind, agent, model }, update, upsert: true },
    }));
    await Promise.all([this.#calls.insertOne({ ...call }), this.#tallies.bulkWrite(tallies)]);
  }

  of(subject: string): Promise<Call[]> {
    return this.#calls.find({ subject }, { projection: { _id: 0 } }).toArray();
  }

  /** The newest first. */
  latestRefused(limit: number): Promise<RefusedCall[]> {
    const projection = { _id: 0, at: 1, agent: 1, model: 1, reason: 1 };
    return this.#calls.find<RefusedCall>(HAS_REASON, { projection, sort: { at: -1 }, limit }).toArray();
  }

  /** Whether a model has written an answer for this review or turn. */
  async hasServed(model: string, subject: string): Promise<boolean> {
    return !!(await this.#calls.findOne({ subject, model, error: null, outputTokens: { $exists: true } }));
  }

  /** Day by day. The first day counts only from that moment on, so it is summed from its calls. */
  async since(start: Date): Promise<Tally[]> {
    const day = dayOf(start);
    const at = { $gte: start, $lt: new Date(day.getTime() + DAY_MS) };
    const parts = await Promise.all([
      this.#calls.aggregate<Tally>([{ $match: { at } }, ...tallyStages(day)]).toArray(),
      this.#tallies.find({ day: { $gt: day } }, { projection: { _id: 0 } }).toArray(),
    ]);
    return parts.flat();
  }

  totals(): Promise<Tally[]> {
    return this.#tallies.find({ day: null }, { projection: { _id: 0 } }).toArray();
  }

  /** The exact 95th percentile, by nearest rank, of that many calls. It reads only the slowest twentieth of an index. */
  async p95Ms({ kind, agent, calls }: Pick<Tally, 'kind' | 'agent' | 'calls'>, start: Date): Promise<number> {
    const options = { hint: BY_DURATION, sort: { ms: -1 }, projection: { _id: 0, ms: 1 } } as const;
    const skip = Math.floor(calls / 20);
    return (await this.#calls.findOne({ kind, agent, at: { $gte: start } }, { ...options, skip }))?.ms ?? 0;
  }
}

export function dayOf(at: Date): Date {
  return new Date(at.getTime() - (at.getTime() % DAY_MS));
}
