import type { Collection, Db } from 'mongodb';
import type { Gleaning } from '../tools/tool.ts';

const LATEST = 100;

/** What tools have brought into each conversation, in any of its tasks. */
export class Gleanings {
  readonly #gleanings: Collection<Gleaning & { _id: string; conversation: string; at: Date }>;

  constructor(db: Db) {
    this.#gleanings = db.collection('gleanings');
  }

  async add(call: string, conversation: string, gleaning: Gleaning): Promise<void> {
    await this.#gleanings.replaceOne({ _id: call }, { ...gleaning, conversation, at: new Date() }, { upsert: true });
  }

  of(conversation: string): Promise<Gleaning[]> {
    return this.#gleanings.find({ conversation }).sort({ at: -1 }).limit(LATEST).toArray();
  }
}
