import type { Person } from '../base/person.ts';
import { mayValidate } from '../domain/review-actions.ts';
import type { Conversation, SeenReview } from '../domain/turn.ts';
import { maySee, type AccessDeps } from '../reviews/access.ts';
import { validatorsCardId } from '../reviews/queue.ts';
import type { Store } from '../store/store.ts';
import { reviewIdsOf } from '../tools/documents.ts';

/**
 * Whether a conversation has a document whose findings only validators may see. That is so when its channel sends
 * proposals to validators first and its review is not yet validated. Always false if the person is a validator.
 */
export async function hasWithheldFindings(
  { preferences, reviews }: Store,
  { channel, documents }: Conversation,
  { roles }: Person,
): Promise<boolean> {
  for (const { id, origin, partOf } of documents) {
    const review = (await reviews.get(id)) ?? (partOf ? await reviews.get(partOf) : null);
    if (review?.stage.state === 'validated' || roles.includes(review?.validator ?? 'lawyer')) continue;
    const places = await Promise.all([channel, origin ?? null].map((place) => preferences.of(place)));
    if (review?.heldFor || places.some(({ sendsTo }) => sendsTo)) return true;
  }
  return false;
}

/**
 * The reviews of a conversation's documents that everyone in it may see: the one asked about, then the latest. In a
 * channel, the review's card must stand there. Only the validators' own copy of the card makes up for a hold.
 */
export async function reviewsSeenByAll(
  deps: AccessDeps,
  { channel, documents }: Conversation,
  person: Person,
  asked?: string,
): Promise<SeenReview[]> {
  const { reviews, deliveries } = deps.store;
  const isHere = async (id: string | undefined): Promise<boolean> => {
    const card = id ? await deliveries.get(id) : null;
    return !!card && !card.place.isDirect && `${card.platform}:${card.place.conversation}` === channel;
  };
  const seen: SeenReview[] = [];
  for (const id of reviewIdsOf(documents).toReversed()) {
    const review = await reviews.get(id);
    if (!review) continue;
    const evenIfHeld = mayValidate(person, review) && (!channel || (await isHere(validatorsCardId(id))));
    const isSeen =
      evenIfHeld || (channel ? (await isHere(id)) || (await isHere(review.batch)) : await maySee(deps, person, review));
    if (isSeen) seen.push({ id, evenIfHeld });
  }
  return seen.toSorted((a, b) => Number(b.id === asked) - Number(a.id === asked));
}
