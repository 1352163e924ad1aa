import type { Collection, Db } from 'mongodb';
import type { Batch, BatchItem } from '../domain/batch.ts';
import { fromStored, toStored, type Stored } from './records.ts';

export class Batches {
  readonly #batches: Collection<Stored<Batch>>;

  constructor(db: Db) {
    this.#batches = db.collection('batches');
  }

  async get(id: string): Promise<Batch | null> {
    const batch = await this.#batches.findOne({ _id: id });
    return batch && fromStored(batch);
  }

  async save(batch: Batch): Promise<void> {
    await this.#batches.replaceOne({ _id: batch.id }, toStored(batch), { upsert: true });
  }

  async setItem(id: string, item: BatchItem): Promise<void> {
    await this.#batches.updateOne({ _id: id, 'items.id': item.id }, { $set: { 'items.$': item } });
  }

  async markFilled(id: string): Promise<void> {
    await this.#batches.updateOne({ _id: id }, { $set: { isFilled: true } });
  }

  /** Gives a batch its last items. False if another command has taken it up since it was read. */
  async close({ id, lane }: Batch, items: BatchItem[]): Promise<boolean> {
    const filter = { _id: id, lane, isFilled: false };
    return (await this.#batches.updateOne(filter, { $set: { items, isFilled: true } })).matchedCount > 0;
  }

  unfilled(lane: string): Promise<string[]> {
    return this.#batches.distinct('_id', { isFilled: false, lane });
  }
}
