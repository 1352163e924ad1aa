import { problem } from '../base/problem.ts';
import type { Review } from '../domain/review.ts';
import type { Store } from '../store/store.ts';

/** A review as it stood at an earlier version, which is held unless it was validated. Without a number, the review itself. */
export async function atVersion({ reviews }: Store, review: Review, version = review.version): Promise<Review> {
  if (version === review.version) return review;
  const proposal = version < review.version && (await reviews.proposal({ id: review.id, version }));
  if (!proposal) throw problem('review.version_not_found', { version, current: review.version });
  const history = (review.history ?? []).filter((entry) => entry.version <= version);
  const decided = history.findLast((entry) => entry.version === version && entry.state !== 'redone');
  const redone = history.findLast((entry) => entry.version < version && entry.state === 'redone' && !entry.failure);
  let drafted = version;
  while (proposal.edits?.some((edit) => edit.version === drafted)) drafted -= 1;
  return {
    ...review,
    version,
    drafted,
    latest: review.version,
    history,
    instruction: redone?.state === 'redone' ? redone.instruction : '',
    stage: decided && decided.state !== 'redone' ? decided : { state: 'proposed' },
  };
}
