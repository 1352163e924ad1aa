import type { Collection, Db } from 'mongodb';
import { idFrom } from '../base/text.ts';
import type { Audit } from './audit.ts';

export const SWITCHES = ['web', 'bash', 'image', 'local'] as const;
export type Switch = (typeof SWITCHES)[number];

/** What an admin has decided about tools, for everyone. */
export interface Policy extends Record<Switch, boolean> {
  /** The only hosts on which people may connect MCP servers. Null for any. */
  mcpHosts: string[] | null;
  /** Hosts that may be reached although their address is private. */
  privateHosts: string[];
}

const DEFAULTS: Policy = { web: true, bash: false, image: true, local: true, mcpHosts: null, privateHosts: [] };

export class Policies {
  readonly #db: Db;
  readonly #audit: Audit;
  readonly #meta: Collection<Partial<Policy> & { _id: string }>;

  constructor(db: Db, audit: Audit) {
    this.#db = db;
    this.#audit = audit;
    this.#meta = db.collection('meta');
  }

  async get(): Promise<Policy> {
    return { ...DEFAULTS, ...(await this.#meta.findOne({ _id: 'policy' }, { projection: { _id: 0 } })) };
  }

  /** A change and its audit event are one transaction. */
  async set(change: Partial<Policy>, actor: string): Promise<void> {
    const details = Object.entries(change).map(
      ([name, value]) => [name, Array.isArray(value) ? idFrom(...value) : String(value)] as const,
    );
    await this.#db.client.withSession((session) =>
      session.withTransaction(async () => {
        await this.#meta.updateOne({ _id: 'policy' }, { $set: change }, { session, upsert: true });
        await this.#audit.append(
          { type: 'tools.changed', actor, subject: 'tools', version: 0, details: Object.fromEntries(details) },
          session,
        );
      }),
    );
  }
}
