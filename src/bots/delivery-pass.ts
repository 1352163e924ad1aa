import { sha256 } from '../base/hash.ts';
import { Problem } from '../base/problem.ts';
import { noticeCard, type Card, type KeyedCard } from '../domain/card.ts';
import type { Delivery } from '../domain/delivery.ts';
import type { Exported } from '../domain/document.ts';
import { personIdOf } from '../domain/place.ts';
import type { Attachment } from '../domain/turn.ts';
import { send } from '../queue/redraw.ts';
import type { LeasedDelivery } from '../store/deliveries.ts';
import { message, translatorFor } from '../texts/index.ts';
import { RateLimited, Rejected, type Platform } from './platform.ts';
import { conversationAt, platformOf, type Services } from './services.ts';

export type DeliveryDeps = Pick<
  Services,
  | 'store'
  | 'jobs'
  | 'log'
  | 'site'
  | 'platforms'
  | 'people'
  | 'directory'
  | 'platformLimiter'
  | 'gate'
  | 'dialogue'
  | 'books'
  | 'router'
  | 'workflows'
>;

/** One pass over a delivery, which brings its messages on the platform up to date. */
export class DeliveryPass {
  readonly deps: DeliveryDeps;
  delivery: LeasedDelivery;
  /** Whether every sweep should draw the delivery again, for example to update an elapsed time. */
  staysDue = false;
  /** How long to wait before a throttled progress update can be shown. */
  progressDelayMs = 0;
  readonly #platform: Platform;

  constructor(deps: DeliveryDeps, delivery: LeasedDelivery) {
    this.deps = deps;
    this.#platform = platformOf(deps, delivery.platform);
    this.delivery = delivery;
  }

  /** Those of these messages that are new, or have changed and may be edited now. */
  changed(messages: KeyedCard[]): KeyedCard[] {
    return messages.filter(({ key, card, isProgress }) => {
      const before = this.delivery.posted[key];
      if (before?.hash === hashOf(card)) return false;
      const wait = before && isProgress ? before.at + this.#platform.progressEveryMs - Date.now() : 0;
      this.progressDelayMs = Math.max(this.progressDelayMs, wait);
      return wait <= 0;
    });
  }

  /** Makes these the delivery's messages: new ones are posted, changed ones edited, and others removed. */
  async show(messages: KeyedCard[], changed = this.changed(messages)): Promise<void> {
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
    await this.moveIfOutsidersPresent();
    const refusal = await rejectionOf(this.#platform.upload(this.delivery.place, await make(), this.delivery));
    await this.#save({ uploaded: [...this.delivery.uploaded, name] });
    return refusal;
  }

  /** Sends an export, or a notice of why not: a lawyer's edit may have undone the validation since the request. */
  async export(name: string, make: () => Promise<Exported>): Promise<void> {
    const failure = await this.upload(name, make).then(
      (cause) => cause && message('card.undelivered', { cause }),
      (error: unknown) => (error instanceof Problem ? error.detail : Promise.reject(error)),
    );
    if (failure)
      await send(this.deps, {
        ...this.delivery,
        id: `${this.delivery.id}-failed`,
        content: { type: 'notice', message: failure },
      });
  }

  /** After a move to a direct message, attaches the documents to its thread so that they can be asked about. */
  async attachToDirectThread(documents: Attachment[]): Promise<void> {
    const { platform, place, posted, user } = this.delivery;
    const last = Object.values(posted).at(-1);
    if (place.thread || !place.isDirect || !last) return;
    const conversation = conversationAt(platform, { ...place, thread: last.id });
    const person = personIdOf(platform, user);
    for (const document of documents) await this.deps.dialogue.attach(conversation, person, document);
  }

  /** Moves the delivery to a direct message for good if outsiders, such as the other party, can read it here. */
  async moveIfOutsidersPresent(): Promise<void> {
    const { place, posted, user, language } = this.delivery;
    if (await this.#platform.isInternal(place)) return;
    const moved = translatorFor(language)('card.moved');
    const direct = await this.#platform.directPlace(user);
    const [first, ...rest] = Object.values(posted);
    await rejectionOf(
      first
        ? this.#platform.update(place, first.id, noticeCard(moved))
        : this.#platform.postPrivately(place, user, moved),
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
    const wait = progressRates ? await this.deps.platformLimiter.take(progressRates) : 0;
    this.progressDelayMs = Math.max(this.progressDelayMs, wait);
    return wait === 0;
  }

  async #save(moved: Partial<Pick<Delivery, 'place' | 'posted' | 'uploaded'>>): Promise<void> {
    if (!(await this.deps.store.deliveries.renew(this.delivery, moved)))
      throw new Error('The delivery has passed to another worker, whose cards are newer.');
    this.delivery = { ...this.delivery, ...moved };
  }
}

function hashOf(card: Card): string {
  return sha256(JSON.stringify(card));
}

async function rejectionOf(request: Promise<unknown>): Promise<string | null> {
  try {
    await request;
    return null;
  } catch (error) {
    if (error instanceof Rejected) return error.message;
    throw error;
  }
}
