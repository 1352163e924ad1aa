import type { Collection, Db } from 'mongodb';
import type { LocalCallResult, LocalOperation } from '../domain/local-protocol.ts';
import { fromStored, type Stored } from './records.ts';

interface LocalCall {
  id: string;
  machine: string;
  order: LocalOperation;
  isTaken: boolean;
  report: LocalCallResult | null;
  createdAt: Date;
}

/** Calls on their way from any worker to a person's computer, through whichever process that is connected to. */
export class LocalCalls {
  readonly #localCalls: Collection<Stored<LocalCall>>;

  constructor(db: Db) {
    this.#localCalls = db.collection('errands');
  }

  async send(id: string, machine: string, order: LocalOperation): Promise<void> {
    await this.#localCalls.insertOne({ _id: id, machine, order, isTaken: false, report: null, createdAt: new Date() });
  }

  /** Hands out each call once. A call older than 30 seconds is skipped, because its worker is presumed dead. */
  async take(machine: string): Promise<Pick<LocalCall, 'id' | 'order'> | null> {
    const createdAt = { $gt: new Date(Date.now() - 30_000) };
    const localCall = await this.#localCalls.findOneAndUpdate(
      { machine, isTaken: false, createdAt },
      { $set: { isTaken: true } },
      { projection: { order: 1 } },
    );
    return localCall && fromStored(localCall);
  }

  /** The ids, among these, of the calls that a worker still waits for. */
  wanted(machine: string, ids: string[]): Promise<string[]> {
    return this.#localCalls.distinct('_id', { machine, _id: { $in: ids } });
  }

  async answer(id: string, machine: string, report: LocalCallResult): Promise<void> {
    await this.#localCalls.updateOne({ _id: id, machine, isTaken: true }, { $set: { report } });
  }

  async reportOn(id: string): Promise<LocalCallResult | null> {
    return (await this.#localCalls.findOne({ _id: id }, { projection: { report: 1 } }))?.report ?? null;
  }

  /** Deletes the call, and returns whether the computer had already taken it. */
  async withdraw(id: string): Promise<boolean> {
    return (await this.#localCalls.findOneAndDelete({ _id: id }, { projection: { isTaken: 1 } }))?.isTaken ?? false;
  }
}
