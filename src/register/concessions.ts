import { companyKeyOf } from '../domain/company.ts';
import type { Contract, ContractReach, Deviation, EarlierContract } from '../domain/contract.ts';
import type { Day } from '../domain/contract-terms.ts';
import type { Review } from '../domain/review.ts';
import type { Store } from '../store/store.ts';
import { partiesOf } from './amendments.ts';
import { scheduleOf } from './terms/schedule.ts';

/** What the validator accepted in the last round before each signature, as that version said it. */
export async function deviationsOf({ reviews }: Store, contract: Contract): Promise<Deviation[]> {
  const signed = contract.reviews.filter(({ differences }) => differences);
  const found = signed.map(async (review) =>
    ((await reviews.proposal(review))?.rows ?? []).flatMap(({ rule, title, accepted, evidence }) =>
      accepted ? { review: review.id, rule, title, reason: accepted, evidence } : [],
    ),
  );
  return (await Promise.all(found)).flat();
}

/** What we have already signed with a review's counterparty, and what we conceded, the latest first. */
export async function signedBefore(
  store: Store,
  review: Pick<Review, 'id' | 'document'>,
  reach: ContractReach,
  today: Day,
): Promise<EarlierContract[]> {
  if (await store.contracts.isEmpty()) return [];
  const parties = partiesOf(await store.documents.reading(review.document));
  const contracts = await store.contracts.withCounterparty(parties.map(companyKeyOf), reach);
  const earlier = contracts.filter(({ reviews }) => !reviews.some(({ id }) => id === review.id));
  return Promise.all(
    earlier.map(async (contract) => {
      const { state, endsOn, noticeBy, confirmed } = scheduleOf(contract.terms, today, contract);
      const [file, counterparty] = [contract.document.name, contract.counterparty?.name ?? ''];
      const deviations = await deviationsOf(store, contract);
      return { id: contract.id, file, counterparty, state, endsOn, noticeBy, confirmed, deviations };
    }),
  );
}
