import type { Collection, Db } from 'mongodb';
import type { Agent } from '../domain/agent.ts';

export interface StoredAgent {
  /** A person's id, or `instance`. */
  owner: string;
  name: string;
  /** For a shipped agent, or one that a person only disabled, the changed fields. Otherwise all fields. */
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
