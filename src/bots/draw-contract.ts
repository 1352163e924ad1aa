import { contractImportCard } from '../../cards/contract-import.ts';
import { contractCard } from '../../cards/contract.ts';
import type { RegisterOnReview } from '../../cards/review.ts';
import type { Person } from '../base/person.ts';
import { noticeCard } from '../domain/card.ts';
import type { ContractReach } from '../domain/contract.ts';
import { dayOf } from '../domain/days.ts';
import type { Audience, Content } from '../domain/delivery.ts';
import type { Review } from '../domain/review.ts';
import { ownReachOf, reachOf, sharedReachOf } from '../register/access.ts';
import { deviationsOf, signedBefore } from '../register/concessions.ts';
import { scheduleOf } from '../register/terms/schedule.ts';
import { translatorFor } from '../texts/index.ts';
import type { DeliveryPass } from './delivery-pass.ts';
import { nullIfRejected } from './platform.ts';
import { platformOf, type Services } from './services.ts';

type Deps = Pick<Services, 'store' | 'platforms' | 'people'>;

/** The entries that everyone who reads a card in this place may see. */
export async function reachAt(deps: Deps, { platform, place, user }: Audience): Promise<ContractReach> {
  const shared = sharedReachOf({ platform, place, user });
  if (!place.isDirect) return shared;
  const person = await deps.people.personOf(platform, await platformOf(deps, platform).account(user));
  return { ...ownReachOf(person), conversations: shared.conversations };
}

/** The person whom a card is for, unless they have left. */
export async function userOf({ deps, delivery: { platform, user } }: DeliveryPass): Promise<Person | null> {
  const account = user ? await nullIfRejected(platformOf(deps, platform).account(user)) : null;
  return account?.isMember ? deps.people.personOf(platform, account) : null;
}

/** A card follows its entry, so each drawing asks whether its readers may still see that. */
async function isStillVisible(pass: DeliveryPass): Promise<boolean> {
  const { deps, delivery } = pass;
  const reader = delivery.place.isDirect ? await userOf(pass) : undefined;
  if (reader === null) return false;
  const reach = reader ? await reachOf(deps, reader, delivery.subject) : sharedReachOf(delivery);
  return !!(await deps.store.contracts.get(delivery.subject, reach));
}

export async function drawContract(
  pass: DeliveryPass,
  { page }: Extract<Content, { type: 'contract' }>,
): Promise<void> {
  const { store, site } = pass.deps;
  const { id: card, subject, language } = pass.delivery;
  await pass.moveIfOutsidersPresent();
  const contract = await store.contracts.get(subject);
  if (!contract || !(await isStillVisible(pass))) {
    const notice = translatorFor(language)(contract ? 'entry.not_yours' : 'entry.removed');
    return pass.show([{ key: 'card', card: noticeCard(notice), isProgress: false }]);
  }
  const asOf = dayOf(new Date());
  const [schedule, deviations] = [scheduleOf(contract.terms, asOf, contract), await deviationsOf(store, contract)];
  const drawn = contractCard({ card, contract, schedule, asOf, deviations, page, site, language });
  await pass.show([{ key: 'card', card: drawn, isProgress: false }]);
}

/** The card of a single file turns into its entry's, if everyone here may see that. */
export async function drawContractImport(
  pass: DeliveryPass,
  { page }: Extract<Content, { type: 'contracts' }>,
): Promise<void> {
  const { store } = pass.deps;
  const { id, subject, language } = pass.delivery;
  await pass.moveIfOutsidersPresent();
  const found = await store.contractImports.get(subject);
  if (!found) return;
  const { outcome } = (found.items.length === 1 && found.items[0]) || {};
  const entry = outcome && outcome.state !== 'failed' && outcome.state !== 'known' && outcome.contract;
  if (entry && (await store.contracts.get(entry, await reachAt(pass.deps, pass.delivery))))
    return store.deliveries.change(id, { type: 'contract', page: 0 }, entry);
  const isProgress = found.items.some((item) => !item.outcome);
  await pass.show([{ key: 'card', card: contractImportCard(id, found, page, language), isProgress }]);
}

export async function registerOn(pass: DeliveryPass, review: Review): Promise<RegisterOnReview> {
  const { store } = pass.deps;
  if (await store.contracts.isEmpty()) return { isSigned: false, isEmpty: true, earlier: [] };
  return {
    isSigned: !!(await store.contracts.signedFrom(review.id)),
    isEmpty: false,
    earlier: await signedBefore(store, review, await reachAt(pass.deps, pass.delivery), dayOf(new Date())),
  };
}
