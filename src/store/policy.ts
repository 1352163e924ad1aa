import type { Collection, Db } from 'mongodb';
import { idFrom } from '../base/text.ts';
import type { Caller, Kind } from '../router/model.ts';
import type { Audit } from './audit.ts';

export const SWITCHES = ['web', 'bash', 'image', 'local', 'outside'] as const;
export type Switch = (typeof SWITCHES)[number];

/** What an admin has decided about tools and models. `outside` keeps the web and outside servers under a local regime. */
export interface Policy extends Record<Switch, boolean> {
  /** The only hosts on which people may connect MCP servers. Null for any. */
  mcpHosts: string[] | null;
  /** Hosts that may be reached although their address is private. */
  privateHosts: string[];
  /** The operator's settings can make it local too. */
  regime: Kind;
  localChannels: string[];
  /** Nobody validates a review that they asked for. */
  fourEyes: boolean;
}

const DEFAULTS: Policy = {
  web: true,
  bash: false,
  image: true,
  local: true,
  outside: false,
  mcpHosts: null,
  privateHosts: [],
  regime: 'cloud',
  localChannels: [],
  fourEyes: false,
};

export function isLocal({ regime, localChannels }: Policy, channels: Caller['channels']): boolean {
  return regime === 'local' || localChannels.some((channel) => channels.includes(channel));
}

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

  set(change: Partial<Policy>, actor: string): Promise<void> {
    const details = Object.entries(change).map(
      ([name, value]) => [name, Array.isArray(value) ? idFrom(...value) : String(value)] as const,
    );
    return this.#update({ $set: change }, actor, Object.fromEntries(details));
  }

  /** Of a channel, or with none of the instance. */
  setRegime(regime: Kind, channel: string | null, actor: string): Promise<void> {
    if (!channel) return this.set({ regime }, actor);
    const change = { [regime === 'local' ? '$addToSet' : '$pull']: { localChannels: channel } };
    return this.#update(change, actor, { regime, channel });
  }

  /** A change and its audit event are one transaction. */
  async #update(update: object, actor: string, details: Record<string, string>): Promise<void> {
    await this.#db.client.withSession((session) =>
      session.withTransaction(async () => {
        await this.#meta.updateOne({ _id: 'policy' }, update, { session, upsert: true });
        await this.#audit.append({ type: 'tools.changed', actor, subject: 'tools', version: 0, details }, session);
      }),
    );
  }
}
