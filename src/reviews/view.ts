import type { Person } from '../base/person.ts';
import type { Review } from '../domain/review.ts';
import type { Store } from '../store/store.ts';
import { viewOf, type ReviewView } from '../workflows/view.ts';
import { availableActions } from './available-actions.ts';

/** A review with what this person can do with it. The caller has checked that they may read it. */
export async function viewFor({ reviews }: Store, person: Person, review: Review): Promise<ReviewView> {
  return { ...viewOf(review, await reviews.proposal(review)), actions: availableActions(review, person) };
}
