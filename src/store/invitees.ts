import type { Collection, Db } from 'mongodb';
import { nextIdFor } from '../base/person.ts';
import { fromStored, unlessDuplicate, toStored, type Stored } from './records.ts';

/** A person who is known only on the web, by the name that the operator or an admin gave. */
export interface Invitee {
  id: string;
  name: string;
}

/** A removed invitee's record is kept, so that their id is never given to someone with the same name. */
interface StoredInvitee extends Invitee {
  /** The name in lower case. */
  key: string;
  hasLeft: boolean;
}

export class Invitees {
  readonly #invitees: Collection<Stored<StoredInvitee>>;

  constructor(db: Db) {
    this.#invitees = db.collection('invitees');
  }

  get(id: string): Promise<Invitee | null> {
    return this.#present({ _id: id });
  }

  named(name: string): Promise<Invitee | null> {
    return this.#present({ key: name.toLowerCase() });
  }

  list(): Promise<Invitee[]> {
    return this.#invitees.find({ hasLeft: false }).sort({ key: 1 }).map(fromStored).toArray();
  }

  /** Null if someone has this name now. */
  async add(name: string): Promise<Invitee | null> {
    const key = name.toLowerCase();
    const namesakes = await this.#invitees.find({ key }).toArray();
    if (namesakes.some(({ hasLeft }) => !hasLeft)) return null;
    const earlier = namesakes.map(({ _id }) => _id);
    const entry: StoredInvitee = { id: nextIdFor('web', key, earlier), name, key, hasLeft: false };
    return (await unlessDuplicate(this.#invitees.insertOne(toStored(entry)))) ? entry : null;
  }

  async remove(id: string): Promise<void> {
    await this.#invitees.updateOne({ _id: id }, { $set: { hasLeft: true } });
  }

  async #present(filter: { _id: string } | { key: string }): Promise<Invitee | null> {
    const found = await this.#invitees.findOne({ ...filter, hasLeft: false });
    return found && fromStored(found);
  }
}
