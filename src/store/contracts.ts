import type { ClientSession, Collection, Db, Filter } from 'mongodb';
import { CONTRACT_TERM_NAMES } from '../domain/contract-terms.ts';
import type { Contract, ContractReach, ListedContract } from '../domain/contract.ts';
import type { Audience } from '../domain/delivery.ts';
import type { Audit, AuditEntry } from './audit.ts';
import type { Deliveries } from './deliveries.ts';
import { fromStored, toStored, unlessDuplicate, type Stored } from './records.ts';

export type ContractEvent = Pick<AuditEntry, 'type' | 'actor' | 'details'>;

const LISTED = {
  ownTerms: 0,
  warnings: 0,
  reviews: 0,
  'amendments.ownTerms': 0,
  ...Object.fromEntries(CONTRACT_TERM_NAMES.map((name) => [`terms.${name}.evidence`, 0])),
};

/** Matches the entries within someone's reach. */
export function withinReach({ roles, person, owner, conversations }: ContractReach): Filter<Stored<Contract>> {
  return {
    $or: [
      { validator: { $in: roles } },
      { 'addedBy.id': person },
      { 'owner.id': person },
      { 'owner.key': owner },
      ...conversations.map(({ platform, place }) => ({
        'sharedIn.platform': platform,
        'sharedIn.place.conversation': place.conversation,
      })),
    ],
  };
}

/** The register's entries. A change, its audit event and the redrawing of its cards are one transaction. */
export class Contracts {
  readonly #db: Db;
  readonly #audit: Audit;
  readonly #deliveries: Deliveries;
  readonly #contracts: Collection<Stored<Contract>>;

  constructor(db: Db, audit: Audit, deliveries: Deliveries) {
    this.#db = db;
    this.#audit = audit;
    this.#deliveries = deliveries;
    this.#contracts = db.collection('contracts');
  }

  /** False if an entry with this id exists already. */
  create(contract: Contract, event: ContractEvent): Promise<boolean> {
    return unlessDuplicate(
      this.#atomically(async (session) => {
        await this.#contracts.insertOne(toStored(contract), { session });
        await this.#auditAndRedraw(contract, event, session);
      }),
    );
  }

  /** Null if there is none, or if it is out of the given reach. */
  async get(id: string, reach?: ContractReach): Promise<Contract | null> {
    const contract = await this.#contracts.findOne({ _id: id, ...(reach && withinReach(reach)) });
    return contract && fromStored(contract);
  }

  /** Stores the next version. False if someone else has changed the entry since `from` was read. */
  change(
    from: Pick<Contract, 'id' | 'version'>,
    change: Partial<Omit<Contract, 'id' | 'version'>>,
    event: ContractEvent,
  ): Promise<boolean> {
    const [{ id }, version] = [from, from.version + 1];
    return this.#atomically(async (session) => {
      const filter = { _id: id, version: from.version };
      const { matchedCount } = await this.#contracts.updateOne(filter, { $set: { ...change, version } }, { session });
      if (matchedCount > 0) await this.#auditAndRedraw({ id, version }, event, session);
      return matchedCount > 0;
    });
  }

  /** Every entry within a reach. Null is for Nemo's own work, such as reminders, and gives them all. */
  async listed(reach: ContractReach | null): Promise<ListedContract[]> {
    const found = await this.#contracts.find(reach ? withinReach(reach) : {}, { projection: LISTED }).toArray();
    for (const { terms } of found) for (const term of Object.values(terms)) term.evidence = [];
    return found.map(fromStored);
  }

  /** Each conversation in which entries were added, once, leaving out the entries of these roles. */
  sharedConversations(except: ContractReach['roles'], id?: string): Promise<Audience[]> {
    const $match = { sharedIn: { $ne: null }, validator: { $nin: except }, ...(id && { _id: id }) };
    const $group = { _id: ['$sharedIn.platform', '$sharedIn.place.conversation'], one: { $first: '$sharedIn' } };
    return this.#contracts.aggregate<Audience>([{ $match }, { $group }, { $replaceWith: '$one' }]).toArray();
  }

  async #auditAndRedraw(
    { id, version }: Pick<Contract, 'id' | 'version'>,
    event: ContractEvent,
    session: ClientSession,
  ): Promise<void> {
    await this.#audit.append({ ...event, subject: id, version }, session);
    await this.#deliveries.outdate(id, session);
  }

  #atomically<T>(work: (session: ClientSession) => Promise<T>): Promise<T> {
    return this.#db.client.withSession((session) => session.withTransaction(work));
  }
}
