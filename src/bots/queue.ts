import { message } from '../../cards/texts/index.ts';
import { idFrom } from '../base/text.ts';
import type { Listed } from '../store/reviews.ts';
import { send, type Chat } from './chat.ts';
import { threadOf, type Audience } from './delivery.ts';
import { personIdOf, type PlatformName } from './platform.ts';

/** How a review reaches its validators. Each copy of its card follows the review as the first does. */

const REMIND_AFTER_MS = 86_400_000;

export function deskCardOf(review: string): string {
  return idFrom(review, 'desk');
}

export function showReview(chat: Chat, id: string, review: Listed, to: Audience): Promise<void> {
  const { document, context, language, version } = review;
  const { platform, place, user } = to;
  const content = { type: 'review' as const, offer: { document, context, warnings: [] }, page: 0, version };
  return send(chat, { id, subject: review.id, platform, place, user, language, content });
}

/** In a direct message to each, but to the person who asks for it. Returns their names. */
export async function showToValidators(chat: Chat, review: Listed, on: PlatformName, but = ''): Promise<string[]> {
  const holders = await chat.people.holdersOf(review.validator);
  // Nobody waits for messages on the web: an invited validator finds the review under Reviews.
  const invited = (await chat.store.invitees.list()).filter(({ id }) => holders.includes(id));
  const names = new Set(invited.map(({ name }) => name));
  for (const name of on === 'web' ? (['slack', 'teams'] as const) : [on]) {
    const platform = chat.platforms[name];
    if (!platform) continue;
    for (const { id: user, name: known } of await chat.people.holdersOn(platform, review.validator)) {
      names.add(known);
      if (personIdOf(name, user) === but) continue;
      await showReview(chat, idFrom(review.id, user), review, {
        platform: name,
        place: await platform.directPlace(user),
        user,
      });
    }
  }
  return [...names];
}

/** Posts each held proposal in its validators' channel, and after a day one reminder under it. */
export async function sweepQueue(chat: Chat): Promise<void> {
  const { reviews, preferences, deliveries } = chat.store;
  for (const review of await reviews.untold('arrival', new Date())) {
    const { desk } = await preferences.of(review.heldFor ?? null);
    await (desk ? showReview(chat, deskCardOf(review.id), review, desk) : showToValidators(chat, review, 'web'));
    await reviews.markTold(review.id, 'arrival');
  }
  for (const { id, document, language } of await reviews.untold('reminder', new Date(Date.now() - REMIND_AFTER_MS))) {
    const card = await deliveries.get(deskCardOf(id));
    const content = { type: 'notice', message: message('queue.reminder', { document: document.name }) } as const;
    if (card) await send(chat, { ...threadOf(card), id: idFrom(id, 'reminder'), user: card.user, language, content });
    await reviews.markTold(id, 'reminder');
  }
}
