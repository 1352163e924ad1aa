import type { Person } from '../base/person.ts';
import type { Store } from '../store/store.ts';
import type { Conversation } from './turn.ts';

/**
 * Whether a conversation has a document whose findings are for validators alone: it belongs to a channel that holds
 * its proposals, and nobody has validated its review. A validator may still ask for anything.
 */
export async function holdsFindings(
  { preferences, reviews }: Store,
  { channel, documents }: Conversation,
  { roles }: Person,
): Promise<boolean> {
  for (const { id, origin } of documents) {
    const review = await reviews.get(id);
    if (review?.stage.state === 'validated' || roles.includes(review?.validator ?? 'lawyer')) continue;
    const places = await Promise.all([channel, origin ?? null].map((place) => preferences.of(place)));
    if (review?.heldFor || places.some(({ sendsTo }) => sendsTo)) return true;
  }
  return false;
}
