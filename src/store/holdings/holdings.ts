import type { Db, Document } from 'mongodb';
import { problem } from '../../base/problem.ts';
import type { Audit, AuditEntry } from '../audit.ts';
import type { StoredDocument } from '../documents.ts';
import type { Query } from './query.ts';
import { reachOf, type Reach } from './reach.ts';
import { seedsOf } from './seeds.ts';

export interface Asking extends Query {
  actor: string;
  /** The ids that the platforms give for the same person. */
  aliases?: string[];
}

export interface Found {
  /** How many records, by collection. Those with none are left out. */
  counts: Record<string, number>;
  documents: string[];
}

/**
 * What an export has of each collection. It has no secret, and nothing that shows findings: those come through the gate.
 * A rule book is the firm's own.
 */
const EXPORTED: Record<string, Document> = {
  conversations: {},
  turns: { agent: 0 },
  tasks: { agent: 0 },
  transcripts: {},
  approvals: {},
  reviews: { ruleBook: 0, overruled: 0 },
  entries: {},
  files: {},
  memories: {},
  agents: {},
  skills: {},
  servers: { sealed: 0 },
  machines: { _id: 0 },
  preferences: {},
  addresses: {},
  grants: {},
  tokens: { _id: 0 },
};

export const AT_WORK = {
  turns: { state: { $in: ['queued', 'running'] } },
  reviews: { 'stage.state': 'running' },
  batches: { isFilled: false },
};

/** Finds, hands over and erases all that is held on a person, in a conversation, or about a name. Each is audited. */
export class Holdings {
  readonly #db: Db;
  readonly #audit: Audit;

  constructor(db: Db, audit: Audit) {
    this.#db = db;
    this.#audit = audit;
  }

  async find(asking: Asking): Promise<Found> {
    const found = await this.#count(await this.#reach(asking));
    await this.#audit.append(eventOf('data.found', asking, found));
    return found;
  }

  async collect(asking: Asking): Promise<{ records: Record<string, Document[]>; documents: StoredDocument[] }> {
    const reach = await this.#reach(asking);
    const records: Record<string, Document[]> = {};
    for (const [name, filter] of Object.entries(reach.records)) {
      const projection = EXPORTED[name];
      if (projection) records[name] = await this.#db.collection(name).find(filter, { projection }).toArray();
    }
    await this.#audit.append(eventOf('data.exported', asking, await this.#count(reach)));
    return { records, documents: reach.documents };
  }

  /** All or nothing, together with its audit event. */
  async erase(asking: Asking): Promise<Found> {
    const db = this.#db;
    const reach = await this.#reach(asking);
    const found = await this.#count(reach);
    await using session = db.client.startSession();
    await session.withTransaction(async () => {
      // A worker would go on writing what it has in hand.
      for (const [name, state] of Object.entries(AT_WORK)) {
        const filter = { $and: [reach.records[name] ?? {}, state] };
        if (await db.collection(name).findOne(filter, { session })) throw problem('data.busy');
      }
      for (const [name, filter] of Object.entries(reach.records))
        await db.collection(name).deleteMany(filter, { session });
      for (const [name, filter, update] of reach.trimmed)
        await db.collection(name).updateMany(filter, update, { session });
      for (const [bucket, $in] of Object.entries(reach.blobs)) {
        await db.collection(`${bucket}.files`).deleteMany({ _id: { $in } }, { session });
        await db.collection(`${bucket}.chunks`).deleteMany({ files_id: { $in } }, { session });
      }
      await this.#audit.append(eventOf('data.erased', asking, found), session);
    });
    return found;
  }

  async #reach({ aliases = [], ...query }: Asking): Promise<Reach> {
    return reachOf(this.#db, await seedsOf(this.#db, query, aliases));
  }

  async #count({ records, documents }: Reach): Promise<Found> {
    const counts: Found['counts'] = {};
    for (const [name, filter] of Object.entries(records)) {
      const count = await this.#db.collection(name).countDocuments(filter);
      if (count > 0) counts[name] = count;
    }
    return { counts, documents: documents.map(({ name }) => name) };
  }
}

/** It does not say who was meant, not even as a hash: a name can be guessed. */
function eventOf(type: AuditEntry['type'], { actor, about }: Asking, { counts, documents }: Found): AuditEntry {
  const numbers = Object.entries({ ...counts, documents: documents.length }).map(
    ([name, n]) => [name, `${n}`] as const,
  );
  return { type, actor, subject: 'data', version: 0, details: { about, ...Object.fromEntries(numbers) } };
}
