import { randomUUID } from 'node:crypto';
import type { Collection, Db } from 'mongodb';
import type { Audience } from '../bots/delivery.ts';
import type { Exported } from '../workflows/exports/types.ts';
import type { Documents } from './documents.ts';
import { fromStored, toStored, type Stored } from './records.ts';

/** A file that a signed-in page gives to the members of one conversation. */
export interface Handout extends Audience, Omit<Exported, 'bytes'> {
  id: string;
  held: string;
}

export class Handouts {
  readonly #handouts: Collection<Stored<Handout>>;
  readonly #documents: Documents;

  constructor(db: Db, documents: Documents) {
    this.#handouts = db.collection('handouts');
    this.#documents = documents;
  }

  async add({ name, type, bytes }: Exported, audience: Audience): Promise<string> {
    const handout = {
      ...audience,
      id: randomUUID(),
      name,
      type,
      held: await this.#documents.hold(audience.user, bytes, name),
    };
    await this.#handouts.insertOne(toStored(handout));
    return handout.id;
  }

  async get(id: string): Promise<Handout | null> {
    const handout = await this.#handouts.findOne({ _id: id });
    return handout && fromStored(handout);
  }
}
