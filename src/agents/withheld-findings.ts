import type { Person } from '../base/person.ts';
import type { Conversation } from '../domain/turn.ts';
import type { Store } from '../store/store.ts';

/**
 * Whether a conversation has a document whose findings only validators may see. That is so when its channel sends
 * proposals to validators first and its review is not yet validated. Always false if the person is a validator.
 */
export async function hasWithheldFindings(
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
