import { noticeCard, type Card, type Keyed } from '../../cards/card.ts';
import { message, speaking } from '../../cards/texts/index.ts';
import type { Attachment } from '../agents/turn.ts';
import { Problem } from '../base/problem.ts';
import { sha256 } from '../base/text.ts';
import type { Leased } from '../store/deliveries.ts';
import type { Exported } from '../workflows/exports/types.ts';
import { conversationAt, platformOf, send, type Chat } from './chat.ts';
import type { Delivery } from './delivery.ts';
import { personIdOf, RateLimited, Rejected, type Platform } from './platform.ts';

/** One drawing of one delivery. */
export class Round {
  readonly chat: Chat;
  delivery: Leased;
  /** Whether every sweep should draw it again, as for a clock. */
  staysDue = false;
  /** How soon progress that was held back can be shown. */
  heldForMs = 0;
  readonly #platform: Platform;

  constructor(chat: Chat, delivery: Leased) {
    this.chat = chat;
    this.#platform = platformOf(chat, delivery.platform);
    this.delivery = delivery;
  }

  /** Those of these messages that are new, or have changed and may be edited now. */
  changed(messages: Keyed[]): Keyed[] {
    return messages.filter(({ key, card, isProgress }) => {
      const before = this.delivery.posted[key];
      if (before?.hash === hashOf(card)) return false;
      const wait = before && isProgress ? before.at + this.#platform.progressEveryMs - Date.now() : 0;
      this.heldForMs = Math.max(this.heldForMs, wait);
      return wait <= 0;
    });
  }

  /** Makes these the delivery's messages: new ones are posted, changed ones edited, and others removed. */
  async show(messages: Keyed[], changed = this.changed(messages)): Promise<void> {
    const { place } = this.delivery;
    for (const { key, card, isProgress } of changed) {
      const before = this.delivery.posted[key];
      if (before && isProgress && !(await this.#mayShowProgress())) continue;
      // A card that someone deleted is posted anew.
      const id = before && (await this.#edit(key, before, card)) ? before.id : await this.#platform.post(place, card);
      await this.#save({ posted: { ...this.delivery.posted, [key]: { id, hash: hashOf(card), at: Date.now() } } });
    }
    for (const [key, { id }] of Object.entries(this.delivery.posted)) {
      if (messages.some((one) => one.key === key)) continue;
      await this.#platform.remove(place, id);
      const { [key]: _, ...posted } = this.delivery.posted;
      await this.#save({ posted });
    }
  }

  /** Sends a file once, and never to outsiders. Returns why the platform refused it, if it did. */
  async upload(name: string, make: () => Promise<Exported>): Promise<string | null> {
    if (this.delivery.uploaded.includes(name)) return null;
    await this.keepFromOutsiders();
    const refusal = await unlessRejected(this.#platform.upload(this.delivery.place, await make(), this.delivery));
    await this.#save({ uploaded: [...this.delivery.uploaded, name] });
    return refusal;
  }

  /** Sends an export, or says why not: a correction may have locked it since it was asked for. */
  async export(name: string, make: () => Promise<Exported>): Promise<void> {
    const said = await this.upload(name, make).then(
      (cause) => cause && message('card.undelivered', { cause }),
      (error: unknown) => (error instanceof Problem ? error.detail : Promise.reject(error)),
    );
    if (said)
      await send(this.chat, {
        ...this.delivery,
        id: `${this.delivery.id}-failed`,
        content: { type: 'notice', message: said },
      });
  }

  /** A message that was moved to a direct conversation opens a thread there, in which its documents can be asked about. */
  async carryOver(documents: Attachment[]): Promise<void> {
    const { platform, place, posted, user } = this.delivery;
    const last = Object.values(posted).at(-1);
    if (place.thread || !place.isDirect || !last) return;
    const conversation = conversationAt(platform, { ...place, thread: last.id });
    const person = personIdOf(platform, user);
    for (const document of documents) await this.chat.dialogue.attach(conversation, person, document);
  }

  /** The other party may be in the conversation. If so, the delivery moves to a direct message for good. */
  async keepFromOutsiders(): Promise<void> {
    const { place, posted, user, language } = this.delivery;
    if (await this.#platform.isInternal(place)) return;
    const moved = speaking(language)('card.moved');
    const direct = await this.#platform.directPlace(user);
    const [first, ...rest] = Object.values(posted);
    await unlessRejected(
      first ? this.#platform.update(place, first.id, noticeCard(moved)) : this.#platform.whisper(place, user, moved),
    );
    for (const { id } of rest) await this.#platform.remove(place, id);
    await this.#save({ place: direct, posted: {} });
  }

  /** An edit that fails may have been made all the same, so what the message shows is then unknown. */
  async #edit(key: string, before: Delivery['posted'][string], card: Card): Promise<boolean> {
    const { place, posted } = this.delivery;
    try {
      return await this.#platform.update(place, before.id, card);
    } catch (error) {
      if (!(error instanceof RateLimited)) await this.#save({ posted: { ...posted, [key]: { ...before, hash: '' } } });
      throw error;
    }
  }

  async #mayShowProgress(): Promise<boolean> {
    const { progressRates } = this.#platform;
    const wait = progressRates ? await this.chat.ration.take(progressRates) : 0;
    this.heldForMs = Math.max(this.heldForMs, wait);
    return wait === 0;
  }

  async #save(moved: Partial<Pick<Delivery, 'place' | 'posted' | 'uploaded'>>): Promise<void> {
    if (!(await this.chat.store.deliveries.renew(this.delivery, moved)))
      throw new Error('The delivery has passed to another worker, whose cards are newer.');
    this.delivery = { ...this.delivery, ...moved };
  }
}

function hashOf(card: Card): string {
  return sha256(JSON.stringify(card));
}

async function unlessRejected(request: Promise<unknown>): Promise<string | null> {
  try {
    await request;
    return null;
  } catch (error) {
    if (error instanceof Rejected) return error.message;
    throw error;
  }
}
