import type { WebClient } from '@slack/web-api';
import { z } from 'zod';
import { languageOfLocale } from '../../texts/language.ts';
import { nullIfRejected, type Account, type DeactivatedAccount } from '../platform.ts';

/** The one workspace, or Enterprise Grid, that this deployment serves. */
export interface Installation {
  team: string;
  enterprise: string | null;
  botUser: string;
  bot: string;
}

const User = z.object({
  id: z.string(),
  name: z.string().optional(),
  real_name: z.string().optional(),
  team_id: z.string().optional(),
  locale: z.string().optional(),
  deleted: z.boolean().default(false),
  is_restricted: z.boolean().default(false),
  is_ultra_restricted: z.boolean().default(false),
  is_stranger: z.boolean().default(false),
  profile: z.object({ email: z.string().nullish(), real_name: z.string().optional() }).optional(),
  enterprise_user: z.object({ enterprise_id: z.string().optional() }).optional(),
});
type User = z.infer<typeof User>;

/** How long the fact that someone is not an outsider is cached. Roles are never cached. */
const CACHE_MS = 300_000;
/** With more unknown people than this, listing the workspace takes fewer calls than asking for each. */
const ASK_EACH_UP_TO = 40;

/** Looks up Slack users and channel members. */
export class Directory {
  readonly #client: WebClient;
  readonly #installation: Installation;
  readonly #insidersUntil = new Map<string, number>();

  constructor(client: WebClient, installation: Installation) {
    this.#client = client;
    this.#installation = installation;
  }

  async account(id: string): Promise<Account> {
    return this.#accountOf(await this.#user(id));
  }

  async find(idOrEmail: string): Promise<Account | null> {
    if (!idOrEmail.includes('@')) return nullIfRejected(this.account(idOrEmail));
    const found = await nullIfRejected(this.#client.users.lookupByEmail({ email: idOrEmail }));
    return found && this.#accountOf(User.parse(found.user));
  }

  /** Slack Connect marks a shared channel. Guests sit in ordinary ones, so its members are checked too. */
  async isInternal(channel: string): Promise<boolean> {
    const { channel: info } = await this.#client.conversations.info({ channel });
    if (!info || info.is_ext_shared || info.is_pending_ext_shared) return false;

    const members = await this.members(channel);
    const unknown = (): string[] =>
      members.filter((id) => id !== this.#installation.botUser && (this.#insidersUntil.get(id) ?? 0) < Date.now());
    if (unknown().length > ASK_EACH_UP_TO) for (const user of await this.#everyone()) this.#isInsider(user);
    for (const id of unknown()) if (!this.#isInsider(await this.#user(id))) return false;
    return true;
  }

  members(channel: string): Promise<string[]> {
    return this.#all(async (cursor) => {
      const page = await this.#client.conversations.members({ channel, limit: 1000, ...cursor });
      return [page.members ?? [], page.response_metadata?.next_cursor];
    });
  }

  async deactivated(): Promise<DeactivatedAccount[]> {
    const gone = (await this.#everyone()).filter(({ deleted }) => deleted);
    return gone.map(({ id, profile }) => ({ id, names: profile?.email ? [profile.email] : [] }));
  }

  async #everyone(): Promise<User[]> {
    const users = await this.#all(async (cursor) => {
      const page = await this.#client.users.list({ limit: 1000, ...cursor });
      return [page.members ?? [], page.response_metadata?.next_cursor];
    });
    return z.array(User).parse(users);
  }

  async #all<Item>(page: (cursor: { cursor?: string }) => Promise<[Item[], string | undefined]>): Promise<Item[]> {
    let [items, cursor] = await page({});
    while (cursor) {
      const [more, next] = await page({ cursor });
      [items, cursor] = [items.concat(more), next];
    }
    return items;
  }

  async #user(id: string): Promise<User> {
    return User.parse((await this.#client.users.info({ user: id, include_locale: true })).user);
  }

  #isInsider(user: User): boolean {
    const { team, enterprise } = this.#installation;
    const isOurs = user.team_id === team || (enterprise !== null && user.enterprise_user?.enterprise_id === enterprise);
    const isInsider = isOurs && !user.is_restricted && !user.is_ultra_restricted && !user.is_stranger;
    if (isInsider) this.#insidersUntil.set(user.id, Date.now() + CACHE_MS);
    else this.#insidersUntil.delete(user.id);
    return isInsider;
  }

  #accountOf(user: User): Account {
    return {
      id: user.id,
      name: user.real_name || user.profile?.real_name || user.name || user.id,
      email: user.profile?.email ?? null,
      language: languageOfLocale(user.locale),
      isMember: this.#isInsider(user) && !user.deleted,
    };
  }
}
