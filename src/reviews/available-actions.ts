import type { Person } from '../base/person.ts';
import { ACTION_NAMES, REVIEW_ACTIONS, type ReviewAction } from '../domain/review-actions.ts';
import type { Review } from '../domain/review.ts';

/** What this person can do now. A card has many readers, so it names none and gets all that anyone could do. */
export function availableActions(review: Review, person?: Person): ReviewAction[] {
  if (review.latest) return [];
  return ACTION_NAMES.filter((name) => {
    const { states, when, who } = REVIEW_ACTIONS[name];
    return states.includes(review.stage.state) && (when?.(review) ?? true) && (!person || who(person, review));
  });
}
