import { noticeCard, type Card, type Panel } from '../../../cards/card.ts';
import { isInvitee, isOperator } from '../../base/person.ts';
import { idFrom } from '../../base/text.ts';
import type { Store } from '../../store/store.ts';
import type { Exported } from '../../workflows/exports/types.ts';
import { orNull, userOn, type Account, type Place, type Platform, type Platforms } from '../platform.ts';

/** A page makes many requests, and Slack rations its directory. Roles are never remembered. */
const REMEMBER_MS = 60_000;

export function placeOf(chat: string): Place {
  return { conversation: chat, thread: null, isDirect: true, isFlat: true };
}

/** The chat in the browser. Every conversation is one person's, and a message is a record that their page watches. */
export class Web implements Platform {
  readonly progressEveryMs = 0;
  readonly #store: Store;
  readonly #homes: Platforms;
  readonly #known = new Map<string, { account: Account | null; until: number }>();

  /** `homes` are the platforms that vouch for people. */
  constructor(store: Store, homes: Platforms) {
    this.#store = store;
    this.#homes = homes;
  }

  async account(id: string): Promise<Account> {
    const [home, { language }] = await Promise.all([
      isInvitee(id) ? this.#invited(id) : this.#atHome(id),
      this.#store.preferences.of(id),
    ]);
    const account = home ?? {
      id,
      name: id.slice(id.indexOf(':') + 1),
      email: null,
      language: null,
      isMember: isOperator(id),
    };
    return { ...account, id, homeId: account.id, language: language ?? account.language };
  }

  find(): Promise<null> {
    return Promise.resolve(null);
  }

  isInternal(): Promise<boolean> {
    return Promise.resolve(true);
  }

  isIn(): Promise<boolean> {
    return Promise.resolve(false);
  }

  async directPlace(owner: string): Promise<Place> {
    const id = idFrom('web', owner);
    await this.#store.webChats.open({ id, owner, title: '' });
    return placeOf(id);
  }

  async post({ conversation }: Place, card: Card): Promise<string> {
    return this.#store.webChats.post(conversation, { type: 'card', card });
  }

  update(_: Place, message: string, card: Card): Promise<boolean> {
    return this.#store.webChats.edit(message, { type: 'card', card });
  }

  remove(_: Place, message: string): Promise<void> {
    return this.#store.webChats.remove(message);
  }

  showHome(_: string, home: Panel): Promise<Panel> {
    return Promise.resolve(home);
  }

  async whisper(place: Place, _: string, text: string): Promise<void> {
    await this.post(place, noticeCard(text));
  }

  async upload(place: Place, file: Exported, { user }: { user: string }): Promise<void> {
    const handout = await this.#store.handouts.add(file, { platform: 'web', place, user });
    await this.#store.webChats.post(place.conversation, { type: 'file', name: file.name, handout });
  }

  async #invited(id: string): Promise<Account | null> {
    const invitee = await this.#store.invitees.get(id);
    return invitee && { id, name: invitee.name, email: null, language: null, isMember: true };
  }

  async #atHome(id: string): Promise<Account | null> {
    const known = this.#known.get(id);
    if (known && known.until > Date.now()) return known.account;
    const home = (['slack', 'teams'] as const).find((name) => userOn(name, id));
    const platform = home && this.#homes[home];
    const account = platform ? await orNull(platform.account(userOn(home, id) ?? '')) : null;
    this.#known.set(id, { account, until: Date.now() + REMEMBER_MS });
    return account;
  }
}
