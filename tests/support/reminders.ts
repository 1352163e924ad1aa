import { checkReminders } from '../../src/bots/check-reminders.ts';
import { parseBundledText } from '../../src/documents/bundled-text.ts';
import { contractOwnerOf } from '../../src/domain/contract.ts';
import { addDays, dayOf } from '../../src/domain/days.ts';

export const LEADS = [90, 30, 7];
export const CLAUSE = 'It renews for a year unless a party gives 30 days’ notice by registered letter.';

export const inDays = (days: number) => addDays(dayOf(new Date()), days);

export function termsWith(values: Record<string, unknown>, isConfirmed = false) {
  const evidence = [{ passage: 'p1', quote: CLAUSE, page: 1, clause: '7.1', citation: 'clause 7.1' }];
  const confirmed = isConfirmed ? { by: { id: 'token:lawyer', name: 'The lawyer' }, at: '2025-01-01' } : null;
  const terms = Object.entries(values).map(([name, value]) => [name, { value, evidence, source: 'code', confirmed }]);
  return Object.fromEntries(terms);
}

/** A contract that renews each year, and whose first last day for notice is this one. */
export const renewing = (noticeBy: string, isConfirmed = false) =>
  termsWith(
    {
      duration: { kind: 'until', day: addDays(noticeBy, 30) },
      renewal: { kind: 'automatic', period: { count: 1, unit: 'years' } },
      notice: { count: 30, unit: 'days' },
      noticeForm: ['registered_letter'],
    },
    isConfirmed,
  );

export const UNSIGNED = termsWith({
  start: { kind: 'signature' },
  duration: { kind: 'period', period: { count: 1, unit: 'years' } },
});

/** Stores an entry with these terms, without looking for them in a file. */
export async function storeEntry(
  { store },
  name: string,
  terms: object,
  { owner = 'slack:UBUYER', origin = null, ...more } = {},
) {
  const text = `This is the agreement between the parties for the services. ${CLAUSE}`;
  const saved = await store.documents.save(
    { name: `${name}.txt`, bytes: Buffer.from(text) },
    parseBundledText(text, 'en'),
  );
  const person = { id: owner, name: 'Purchasing' };
  const file = { document: { ...saved, origin }, fingerprint: name, ownTerms: terms, warnings: [], addedBy: person };
  const contract = {
    ...file,
    id: name,
    version: 1,
    terms,
    addedAt: new Date(Date.now() - 86_400_000),
    amendments: [],
    counterparty: { key: name.toLowerCase(), name: `${name} NV`, aliases: [], isConfirmed: true },
    partyKeys: [],
    owner: contractOwnerOf(person),
    validator: 'lawyer',
    language: 'en',
    sharedIn: null,
    reviews: [],
    ...more,
  };
  await store.contracts.create(contract, { type: 'contract.added', actor: owner, details: {} });
  return contract;
}

/** Checks the reminders as a worker would at noon on this day. */
export const checkOn = (nemo, day: string, time = '12:00') =>
  checkReminders(nemo.chat, { leads: LEADS, hour: 7 }, new Date(`${day}T${time}Z`));
