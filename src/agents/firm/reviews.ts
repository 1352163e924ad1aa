import type { Bundle, BundleDocument } from '../../documents/bundle.ts';
import { contractTermsOf, type Passage } from '../../domain/passage.ts';
import type { Proposal } from '../../domain/proposal.ts';
import { isHeld } from '../../domain/review-actions.ts';
import type { Review } from '../../domain/review.ts';
import type { Run } from '../../domain/turn.ts';
import type { Store } from '../../store/store.ts';
import { documentsOf, reviewIdsOf } from '../../tools/documents.ts';

/** The current version of a review, as a run may know it. */
export interface KnownReview {
  /** Its document, as models call it: `d1`, or `d1+d2` for several files. */
  ref: string;
  review: Review;
  /** Null while it runs, or if it failed. */
  proposal: Proposal | null;
  /** The document's passages under the review's ids. */
  passages: Passage[];
  /** A conversation numbers the passages of all its documents in one run, so their ids there are others. */
  chatIds: Map<string, string>;
}

export interface ReviewsInChat {
  known: KnownReview[];
  /** The documents whose review exists, but is not for everyone here. */
  withheld: string[];
}

/** In a negotiation, only the last few drafts matter. */
const MOST_REVIEWS = 3;

/** Who may see a review was settled when the turn began. A hold is looked at now, since a correction brings it back. */
export async function reviewsFor(
  run: Pick<Run, 'turn' | 'task'>,
  bundle: Bundle,
  store: Store,
): Promise<ReviewsInChat> {
  const seen = run.turn.reviews ?? [];
  const documents = documentsOf(run);
  const known: KnownReview[] = [];
  const withheld: string[] = [];
  const rankOf = (id: string): number => seen.findIndex((one) => one.id === id);
  for (const id of reviewIdsOf(documents).toSorted((a, b) => rankOf(a) - rankOf(b))) {
    if (known.length === MOST_REVIEWS) break;
    const review = await store.reviews.get(id);
    if (!review) continue;
    const refs = documents.filter((one) => one.id === id || one.partOf === id).map(({ ref }) => ref);
    const ref = refs.join('+');
    const right = seen[rankOf(id)];
    if (!right || (isHeld(review) && !right.evenIfHeld)) {
      // One that began during this turn has nothing to withhold yet.
      if (review.createdAt <= run.turn.createdAt) withheld.push(ref);
      continue;
    }
    const [proposal, reading] = await Promise.all([
      'step' in review.stage ? null : store.reviews.proposal(review),
      store.documents.reading(review.document),
    ]);
    const passages = contractTermsOf(reading.passages);
    const sources = bundle.sources.filter((source) => refs.includes(source.ref));
    known.push({ ref, review, proposal, passages, chatIds: chatIdsOf(passages, sources) });
  }
  return { known, withheld };
}

/** Passages are matched by their file and text, since a review of several files has them in an order of its own. */
function chatIdsOf(passages: Passage[], sources: BundleDocument[]): Map<string, string> {
  const inChat = sources.flatMap(({ name, reading }) =>
    contractTermsOf(reading.passages).map(({ id, text, file }) => ({ id, text, file: file ?? name })),
  );
  const byText = Map.groupBy(inChat, ({ text }) => text);
  const pairs = passages.flatMap(({ id, text, file }) => {
    const same = byText.get(text) ?? [];
    const at = same.findIndex((one) => one.file === file);
    return same.splice(Math.max(0, at), 1).map((match) => [id, match.id] as const);
  });
  return new Map(pairs);
}
