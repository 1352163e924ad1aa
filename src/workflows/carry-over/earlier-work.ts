import type { ParsedDocument } from '../../domain/passage.ts';
import type { Proposal } from '../../domain/proposal.ts';
import type { Review } from '../../domain/review.ts';
import type { Store } from '../../store/store.ts';

/** A review as it last stood, with its document. */
export interface EarlierWork {
  review: Review;
  reading: ParsedDocument;
  /** Null where the new review may not show it. */
  proposal: Proposal | null;
}

/** The version that a running redo was asked of. */
export async function versionBeforeRedo(
  { reviews }: Store,
  review: Review,
  reading: ParsedDocument,
): Promise<EarlierWork | null> {
  const last = review.beforeRedo && { ...review, ...review.beforeRedo };
  return last ? { review: last, reading, proposal: await reviews.proposal(last) } : null;
}

/** The drafts before this one, the latest first, as far back as the last whose review ended. */
export async function previousDrafts(store: Store, review: Review, id = review.previous): Promise<EarlierWork[]> {
  const found = id ? await store.reviews.get(id) : null;
  if (!found) return [];
  const previous = { ...found, ...found.beforeRedo };
  const [reading, proposal] = await Promise.all([
    store.documents.reading(previous.document),
    store.reviews.proposal(previous),
  ]);
  // Findings that are held for validators must not show through a review that is not.
  const isShown = previous.stage.state === 'validated' || !previous.heldFor || !!review.heldFor;
  const before = !proposal && previous.previous ? await previousDrafts(store, review, previous.previous) : [];
  return [{ review: previous, reading, proposal: isShown ? proposal : null }, ...before];
}
