import type { Collection, Db } from 'mongodb';
import type { Agent } from '../agents/agent.ts';

export interface StoredAgent {
  /** A person's id, or `instance`. */
  owner: string;
  name: string;
  /** Of a shipped agent, only the fields that were edited. Of any other, all, unless a person only disabled it. */
  fields: Partial<Agent>;
}

export class Agents {
  readonly #agents: Collection<StoredAgent>;

  constructor(db: Db) {
    this.#agents = db.collection('agents');
  }

  of(owners: string[]): Promise<StoredAgent[]> {
    return this.#agents.find({ owner: { $in: owners } }, { projection: { _id: 0 } }).toArray();
  }

  async save({ owner, name, fields }: StoredAgent): Promise<void> {
    await this.#agents.updateOne({ owner, name }, { $set: { fields } }, { upsert: true });
  }

  async remove(owner: string, name: string): Promise<void> {
    await this.#agents.deleteOne({ owner, name });
  }
}
