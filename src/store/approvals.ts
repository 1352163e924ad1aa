import type { Collection, Db } from 'mongodb';
import type { Approval } from '../domain/turn.ts';
import { fromStored, toStored, unlessDuplicate, type Stored } from './records.ts';

/** An approval is decided once: every change is conditional on its being pending. */
export class Approvals {
  readonly #approvals: Collection<Stored<Approval>>;

  constructor(db: Db) {
    this.#approvals = db.collection('approvals');
  }

  create(approval: Approval): Promise<boolean> {
    return unlessDuplicate(this.#approvals.insertOne(toStored(approval)));
  }

  async get(id: string): Promise<Approval | null> {
    const approval = await this.#approvals.findOne({ _id: id });
    return approval && fromStored(approval);
  }

  of(turn: string): Promise<Approval[]> {
    return this.#approvals.find({ turn }).sort({ createdAt: 1 }).map(fromStored).toArray();
  }

  /** False if it was no longer pending. It can be allowed or denied only before `expiresAt`, and expire only after. */
  async decide(id: string, state: 'allowed' | 'denied' | 'expired'): Promise<boolean> {
    const expiresAt = state === 'expired' ? { $lte: new Date() } : { $gt: new Date() };
    return (
      (await this.#approvals.updateOne({ _id: id, state: 'pending', expiresAt }, { $set: { state } })).matchedCount > 0
    );
  }

  /** Withdraws those of a run and of its descendants. */
  async cancel(turn: string, run: string): Promise<void> {
    await this.#approvals.updateMany({ turn, path: run, state: 'pending' }, { $set: { state: 'cancelled' } });
  }
}
