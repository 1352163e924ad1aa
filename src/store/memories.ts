import type { Collection, Db } from 'mongodb';
import { fromStored, unlessDuplicate, toStored, type Stored } from './records.ts';

/** One thing that Nemo remembers about one person. */
export interface Memory {
  id: string;
  owner: string;
  text: string;
  createdAt: Date;
}

export class Memories {
  readonly #memories: Collection<Stored<Memory>>;

  constructor(db: Db) {
    this.#memories = db.collection('memories');
  }

  add(memory: Memory): Promise<boolean> {
    return unlessDuplicate(this.#memories.insertOne(toStored(memory)));
  }

  of(owner: string): Promise<Memory[]> {
    return this.#memories.find({ owner }).sort({ createdAt: 1 }).map(fromStored).toArray();
  }

  /** One, or all. */
  async erase(owner: string, id?: string): Promise<void> {
    await this.#memories.deleteMany({ owner, ...(id !== undefined && { _id: id }) });
  }
}
