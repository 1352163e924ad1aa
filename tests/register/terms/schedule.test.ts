import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { termText, workingText } from '../../../src/domain/contract-term-text.ts';
import type { ContractTermName, Period } from '../../../src/domain/contract-terms.ts';
import { addDays, addPeriod, daysForNotice, isWeekend, lastDayOf } from '../../../src/domain/days.ts';
import { deadlinesOf, scheduleOf } from '../../../src/register/terms/schedule.ts';
import { typedTerm } from '../../../src/register/terms/typed.ts';
import { Language } from '../../../src/texts/language.ts';
import { termsWith, type Values } from './support.ts';

const RUNS = { seed: 23, numRuns: 300 };
const by = { id: 'operator:test', name: 'test' };
const months = (count: number): Period => ({ count, unit: 'months' });

/** JavaScript's own calendar, which shares nothing with the library. */
const utc = (year: number, month: number, day: number) =>
  new Date(Date.UTC(year, month, day)).toISOString().slice(0, 10);
/** Half of the days lie around the end of a month. */
const days = fc
  .tuple(fc.integer({ min: 2015, max: 2035 }), fc.nat(11), fc.oneof(fc.integer({ min: -2, max: 1 }), fc.nat(28)))
  .map(([year, month, day]) => utc(year, month, day));
const periods = fc.record({
  count: fc.integer({ min: 1, max: 40 }),
  unit: fc.constantFrom('days', 'working_days', 'weeks', 'months', 'years'),
});

const renewing = (start: string, first: Period, renewal: Period | null, notice: Period): Values => ({
  start: { kind: 'date', day: start },
  duration: { kind: 'period', period: first },
  renewal: { kind: 'automatic', period: renewal },
  notice,
});
const contracts = fc.tuple(days, periods, periods, periods).map((parts) => termsWith(renewing(...parts)));
const yearly = termsWith(renewing('2024-01-01', months(12), null, months(3)));

test('terms in months end where another calendar, stepping through each renewal, says they do', async () => {
  const counts = fc.integer({ min: 1, max: 36 });
  await fc.assert(
    fc.asyncProperty(days, counts, counts, days, async (start, first, renewal, asOf) => {
      const [year = 0, month = 0, day = 0] = start.split('-').map(Number);
      const endAfter = (count: number) =>
        [utc(year, month - 1 + count, day - 1), utc(year, month + count, 0)].toSorted()[0] ?? '';
      let renewals = 0;
      while (endAfter(first + renewals * renewal) < asOf) renewals += 1;

      const terms = termsWith(renewing(start, months(first), months(renewal), months(1)));
      expect(scheduleOf(terms, asOf)).toMatchObject({ renewals, endsOn: endAfter(first + renewals * renewal) });
    }),
    RUNS,
  );
});

test('the current term holds until its last day, and a later one follows', async () => {
  await fc.assert(
    fc.asyncProperty(contracts, days, async (terms, asOf) => {
      const { endsOn, renewals, deadline } = scheduleOf(terms, asOf);
      const end = endsOn ?? '';

      expect(end >= asOf).toBe(true);
      expect(scheduleOf(terms, end)).toMatchObject({ endsOn, renewals });
      expect(scheduleOf(terms, addDays(end, 1)).renewals).toBe(renewals + 1);
      expect(deadline?.kind === 'notice' && deadline.day >= asOf).toBe(true);
    }),
    RUNS,
  );
});

test('notice on the last day for it leaves the whole period, however that is counted', async () => {
  await fc.assert(
    fc.asyncProperty(days, periods, async (end, notice) => {
      const [day, later] = daysForNotice(end, notice);

      expect(day <= later && later < end).toBe(true);
      expect(addPeriod(day, notice) <= end).toBe(true);
      expect(lastDayOf(addDays(day, 1), notice) <= end).toBe(true);
      // Nor is it needlessly early: no month is more than three days short of another.
      expect(addPeriod(addDays(day, 4), notice) > end).toBe(true);
    }),
    RUNS,
  );
});

test('notice on the deadline ends the contract sooner than notice on the day after', async () => {
  await fc.assert(
    fc.asyncProperty(contracts, days, async (terms, asOf) => {
      const { deadline, next, endsOn } = scheduleOf(terms, asOf);
      const endAfterNotice = (noticeGivenOn: string) => scheduleOf(terms, '2900-01-01', { noticeGivenOn }).endsOn ?? '';
      const day = deadline?.day ?? '';

      expect(endAfterNotice(day)).toBe(next?.endsOn ?? endsOn);
      expect(endAfterNotice(addDays(day, 1)) > endAfterNotice(day)).toBe(true);
    }),
    RUNS,
  );
});

test('working days are those that a count of each day finds', async () => {
  await fc.assert(
    fc.asyncProperty(days, fc.integer({ min: -40, max: 40 }), async (from, count) => {
      let day = from;
      for (let left = Math.abs(count); left > 0; left -= Number(new Date(day).getUTCDay() % 6 > 0))
        day = addDays(day, Math.sign(count));

      expect(addPeriod(from, { count, unit: 'working_days' })).toBe(day);
      expect(isWeekend(from)).toBe(new Date(from).getUTCDay() % 6 === 0);
    }),
    RUNS,
  );
});

test('the working shows each step, also once the day for notice has passed', () => {
  expect(workingText(scheduleOf(yearly, '2026-11-01'), 'en')).toEqual([
    'The first term of 12 months starts on 1 January 2024. That day counts, so its last day is 31 December 2024.',
    'Without notice, it renews for 12 months at a time.',
    'Renewal 2 runs from 1 January 2026 to 31 December 2026.',
    'Counting 3 months back from 31 December 2026, notice must arrive by 30 September 2026.',
    'That day has passed. The first end that notice can still reach is 31 December 2027, by 30 September 2027.',
  ]);
});

test('the longest and shortest periods that can be typed give a schedule that can be shown', () => {
  const extremes = (['days', 'working_days', 'years'] as const).flatMap((unit) =>
    [1, unit === 'years' ? 999 : 9999].map((count) => ({ count, unit })),
  );
  for (const term of extremes) {
    for (const notice of extremes) {
      const schedule = scheduleOf(termsWith(renewing('2024-01-01', term, null, notice)), '2026-01-15');
      expect(workingText(schedule, 'en').join(' ')).not.toContain('Invalid');
    }
  }
});

test('the deadlines of a span are each term’s, with both of its ends', () => {
  expect(deadlinesOf(yearly, '2024-09-30', '2026-09-30').map(({ day }) => day)).toEqual([
    '2024-09-30',
    '2025-09-30',
    '2026-09-30',
  ]);
});

test('dates are confirmed only when every term that they rest on is', () => {
  const confirmed = Object.fromEntries(
    Object.entries(yearly).map(([name, term]) => [name, { ...term, confirmed: { by, at: '' } }]),
  );
  expect(scheduleOf({ ...confirmed, ...termsWith({ price: '€ 5' }) }, '2026-01-01').confirmed).toBe(true);
  expect(scheduleOf({ ...confirmed, ...termsWith({ notice: months(3) }) }, '2026-01-01').confirmed).toBe(false);
});

test('a term that is shown in any language is read back as the same value', async () => {
  const values = fc.record({
    signedOn: days,
    start: fc.oneof(
      fc.record({ kind: fc.constant('date'), day: days }),
      fc.constantFrom({ kind: 'signature' }, { kind: 'event' }),
    ),
    duration: fc.oneof(
      fc.record({ kind: fc.constant('period'), period: periods }),
      fc.record({ kind: fc.constant('until'), day: days }),
      fc.constant({ kind: 'indefinite' }),
    ),
    renewal: fc.oneof(
      fc.record({ kind: fc.constantFrom('automatic', 'optional'), period: fc.option(periods) }),
      fc.record({ kind: fc.constant('automatic'), period: fc.option(periods), times: fc.integer({ min: 1, max: 9 }) }),
      fc.constantFrom({ kind: 'none' }, { kind: 'indefinite' }),
    ),
    notice: fc.oneof(periods, fc.constant({ count: 0, unit: 'days' })),
    noticeForm: fc.oneof(
      fc.subarray(['bailiff', 'registered_letter', 'courier', 'email'], { minLength: 1 }),
      fc.constant(['writing']),
    ),
    cap: fc.constantFrom({ kind: 'none' }, { kind: 'capped', words: '€ 5, but unlimited for fraud' }),
    review: fc.oneof(
      fc.record({ on: fc.option(days), every: periods }),
      fc.record({ on: days, every: fc.constant(null) }),
    ),
  });
  await fc.assert(
    fc.asyncProperty(values, fc.constantFrom(...Language.options), async (all, language) => {
      for (const [name, value] of Object.entries(all) as [ContractTermName, never][]) {
        expect(typedTerm(name, termText(name, value, language), by, '').value).toEqual(value);
      }
    }),
    { ...RUNS, numRuns: 120 },
  );
});

test.each([
  ['signedOn', '31/02/2026'],
  ['signedOn', 'March 2026'],
  ['notice', '3'],
  ['notice', '9999 years'],
  ['notice', '-3 months'],
  ['notice', '3 or 6 months'],
  ['notice', 'thirty (60) days'],
  ['duration', '2 years from 1 May 2026'],
  ['renewal', 'perhaps'],
  ['price', ' '],
] as const)('a %s typed as "%s" is refused with an example', (name, text) => {
  expect(() => typedTerm(name, text, by, '')).toThrow(/Write it like this/);
});
