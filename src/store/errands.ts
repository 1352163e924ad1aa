import type { Collection, Db } from 'mongodb';
import type { Order, Report } from '../tools/local/protocol.ts';
import { fromStored, type Stored } from './records.ts';

interface Errand {
  id: string;
  machine: string;
  order: Order;
  isTaken: boolean;
  report: Report | null;
  createdAt: Date;
}

/** Calls on their way from any worker to a person's computer, through whichever process that is connected to. */
export class Errands {
  readonly #errands: Collection<Stored<Errand>>;

  constructor(db: Db) {
    this.#errands = db.collection('errands');
  }

  async send(id: string, machine: string, order: Order): Promise<void> {
    await this.#errands.insertOne({ _id: id, machine, order, isTaken: false, report: null, createdAt: new Date() });
  }

  /** Each is handed out once. One that has waited for long has lost its worker. */
  async take(machine: string): Promise<Pick<Errand, 'id' | 'order'> | null> {
    const createdAt = { $gt: new Date(Date.now() - 30_000) };
    const errand = await this.#errands.findOneAndUpdate(
      { machine, isTaken: false, createdAt },
      { $set: { isTaken: true } },
      { projection: { order: 1 } },
    );
    return errand && fromStored(errand);
  }

  /** Those of these that are still waited for. */
  wanted(machine: string, ids: string[]): Promise<string[]> {
    return this.#errands.distinct('_id', { machine, _id: { $in: ids } });
  }

  async answer(id: string, machine: string, report: Report): Promise<void> {
    await this.#errands.updateOne({ _id: id, machine, isTaken: true }, { $set: { report } });
  }

  async reportOn(id: string): Promise<Report | null> {
    return (await this.#errands.findOne({ _id: id }, { projection: { report: 1 } }))?.report ?? null;
  }

  /** Ends it, and says whether the machine had got it. */
  async withdraw(id: string): Promise<boolean> {
    return (await this.#errands.findOneAndDelete({ _id: id }, { projection: { isTaken: 1 } }))?.isTaken ?? false;
  }
}
