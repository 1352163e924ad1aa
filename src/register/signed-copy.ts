import type { Person } from '../base/person.ts';
import { problem } from '../base/problem.ts';
import { isDraftOf, normalizeForComparison } from '../documents/differences.ts';
import { isOn } from '../domain/amendment.ts';
import type { SignedFile, SignedReview } from '../domain/contract.ts';
import type { ParsedDocument } from '../domain/passage.ts';
import type { TextChange } from '../domain/proposal.ts';
import { isRequester, mayValidate } from '../domain/review-actions.ts';
import type { Review } from '../domain/review.ts';
import { isOpen } from '../domain/standing.ts';
import { visibleReview, type AccessDeps } from '../reviews/access.ts';
import type { Store } from '../store/store.ts';
import { compareWithPrevious } from '../workflows/comparison.ts';
import type { Gate, ValidatedReview } from '../workflows/gate.ts';

/** A review is marked as signed by its requester or a validator, once it is validated. */
export async function reviewToSign(
  deps: AccessDeps & { gate: Gate },
  person: Person,
  id: string,
): Promise<ValidatedReview> {
  if (!maySign(person, await visibleReview(deps, person, id))) throw problem('contract.sign_forbidden');
  return deps.gate.release(id);
}

export function maySign(person: Person, review: Review): boolean {
  return isRequester(person, review) || mayValidate(person, review);
}

/** The review and its earlier validated rounds, the last one with how the signed copy differs from its draft. */
export async function signedReviewsOf(
  store: Store,
  { review, proposal }: ValidatedReview,
  copy: Pick<SignedFile, 'document' | 'fingerprint'>,
  reading: ParsedDocument,
): Promise<SignedReview[]> {
  const draft = await store.documents.reading(review.document);
  const signed = { ...review, document: copy.document };
  const { changes } = await compareWithPrevious(store, signed, reading, { review, reading: draft, proposal });
  const text = normalizeForComparison(reading.passages.map((passage) => passage.text).join(''));
  const has = (words: string): boolean => text.includes(normalizeForComparison(words));
  const notTaken = [...proposal.rows.filter(isOpen), ...(proposal.risks ?? [])].filter(({ amendments }) =>
    amendments.filter(isOn).some((one) => (one.text ? !has(one.text) : has(one.before))),
  );

  const roundOf = ({ id, version, document }: Review): SignedReview => ({
    id,
    version,
    draft: document.name,
    signedCopy: copy.fingerprint,
    differences: null,
  });
  const rounds: SignedReview[] = [
    {
      ...roundOf(review),
      differences: changes.filter(changesWords),
      notTaken: notTaken.map(({ title }) => title),
      isUnrelated: !isDraftOf(draft, reading),
    },
  ];
  for (let round: Review | null = review; round?.previous;) {
    round = await store.reviews.get(round.previous);
    if (round?.stage.state === 'validated') rounds.unshift(roundOf(round));
  }
  return rounds;
}

/** A signed PDF breaks its sentences elsewhere than the Word draft did, which is no difference. */
function changesWords({ pieces }: TextChange): boolean {
  const without = (change: string): string =>
    normalizeForComparison(pieces.flatMap((piece) => (piece.change === change ? [] : piece.text)).join(''));
  return without('added') !== without('removed');
}
