import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../src/domain/days.ts';
import { queryAskedIn } from '../../src/register/plain-question.ts';
import { runQuery } from '../../src/register/query.ts';
import { scheduleOf } from '../../src/register/terms/schedule.ts';
import { entryWith, renewing } from '../support/register-entries.ts';

const asOf = '2027-01-15';
const PERSON = { id: 'token:lawyer', name: 'The lawyer', roles: ['lawyer'] };
const cell = (kind: string, more = {}) => ({
  answers: [{ column: 'c', kind, isPartial: false, confirmed: null, ...more }],
});
const capped = { cap: { kind: 'capped', words: 'EUR 1,000' } };
const law = (country: string) => ({ law: { country, words: `the law of ${country}` } });
const REGISTER = [
  entryWith('Alpha NV', { ...renewing('2020-04-01'), ...capped, ...law('BE') }, { isConfirmed: true, ...cell('yes') }),
  entryWith('Bêta SA', { ...renewing('2020-07-01'), cap: { kind: 'none' }, ...law('FR') }, cell('silent')),
  entryWith('Fixed BV', { duration: { kind: 'until', day: '2027-02-28' }, renewal: { kind: 'none' } }, cell('no')),
  entryWith(
    'Unsigned Ltd',
    { ...renewing(''), start: { kind: 'signature' }, ...capped },
    cell('silent', { isPartial: true }),
  ),
  entryWith('Stopped SRL', { ...renewing('2020-03-01'), ...capped }, { noticeGivenOn: '2026-10-01' }),
];
const ask = (query, contracts = REGISTER) =>
  runQuery({ contracts, columns: [{ id: 'c' }] }, PERSON, { asOf, ...query });
const idsOf = (...args: Parameters<typeof ask>) => ask(...args).rows.map(({ contract }) => contract.id);

test.each([
  [{ event: 'renewal' }, 'alpha', 0, 1],
  [{ event: 'renewal', from: '2030-06-30', to: '2030-06-30' }, 'beta', 1, 1],
  [{ event: 'end', within: 44 }, 'fixed stopped', 2, 1],
  [{ event: 'end', within: 43 }, '', 0, 1],
  [{ within: 90, text: 'BETA' }, 'beta', 1, 0],
  [{ event: 'renewal', undecided: 'yes' }, 'unsigned', 1, 0],
  [{ event: 'renewal', counterparty: 'alpha n.v.' }, 'alpha', 0, 0],
  [{ cap: 'none' }, 'beta fixed', 2, 0],
  [{ otherLaw: 'be' }, 'beta', 1, 3],
  [{ confirmed: 'yes' }, 'alpha', 0, 0],
  [{ month: '2027-03' }, 'beta', 1, 0],
  [{ column: 'c', answer: 'no' }, 'beta fixed', 2, 2],
  [{ column: 'c', answer: 'yes' }, 'alpha', 1, 2],
])('%j finds "%s", with %i unconfirmed and %i undecided', (query, ids, unconfirmed, undecided) => {
  expect(idsOf(query).toSorted().join(' ')).toBe(ids);
  expect(ask(query)).toMatchObject({ total: 5, unconfirmed, undecided });
});

test('entries without a date come last in either order', () => {
  expect(idsOf({ sort: 'end' })).toEqual(['fixed', 'stopped', 'alpha', 'beta', 'unsigned']);
  expect(idsOf({ sort: 'end', order: 'desc' })).toEqual(['beta', 'alpha', 'fixed', 'stopped', 'unsigned']);
});

test('each bar of the timeline counts what its month lists', () => {
  const { timeline } = ask({ month: '2027-03' });
  expect(timeline.map(({ month }) => ask({ month }).matches)).toEqual(
    timeline.map((one) => one.confirmed + one.unconfirmed),
  );
  expect(timeline.at(-1)).toEqual({ month: '2027-12', confirmed: 1, unconfirmed: 0 });
});

test.each([
  [{ from: '2027-02-01', to: '2027-01-01' }, 'ends before'],
  [{ answer: 'yes' }, 'which column'],
  [{ column: 'other' }, 'no such column'],
])('%j is refused', (query, words) => expect(() => ask(query)).toThrow(words));

test('a period finds exactly what living through it day by day finds', async () => {
  const terms = fc.record({
    start: fc.integer({ min: -900, max: 60 }),
    months: fc.integer({ min: 2, max: 14 }),
    times: fc.constantFrom(undefined, 1, 3),
  });
  const property = fc.property(terms, fc.nat(300), fc.nat(120), ({ start, ...rest }, later, within) => {
    const entry = entryWith('Any', renewing(addDays(asOf, start), { ...rest, notice: 1 }));
    const from = addDays(asOf, later);
    const happened = new Set<string>();
    for (let count = 0; count <= within; count++) {
      const day = addDays(from, count);
      const { endsOn, renews, deadline } = scheduleOf(entry.terms, day);
      if (endsOn === day) happened.add(renews ? 'renewal' : 'end');
      if (deadline?.day === day) happened.add('deadline');
    }
    for (const event of ['renewal', 'end', 'deadline'])
      expect(ask({ event, from, within }, [entry]).matches).toBe(Number(happened.has(event)));
  });
  await fc.assert(property, { seed: 23, numRuns: 100 });
});

test.each([
  ['What renews in 90 days?', { event: 'renewal', within: 90 }],
  ['Which contracts expire within the next three months?', { event: 'end', within: 90 }],
  ['Quels contrats sont reconduits dans les 60 prochains jours ?', { event: 'renewal', within: 60 }],
  ['Welke contracten worden binnen 2 weken verlengd?', { event: 'renewal', within: 14 }],
  ['What is due soon?', { event: 'deadline', within: 90 }],
  ['Which suppliers have no cap?', { cap: 'none', state: 'in_force' }],
  ['Quels fournisseurs n’ont pas de plafond ?', { cap: 'none', state: 'in_force' }],
  ['What happens if this contract ends in 30 days?', null],
  ['What renewed in the last 90 days?', null],
  ['What is the notice period?', null],
])('with no model, "%s" is read as %j', (question, query) => expect(queryAskedIn(question, asOf)).toEqual(query));
