import type { Day, Period } from '../../domain/contract-terms.ts';
import { addDays, addPeriod, daysBetween, earliest, lastDayOf, monthsIn, times } from '../../domain/days.ts';

/** A contract's first term and its renewals. Term 0 is the first. */
export interface SuccessiveTerms {
  firstEnd: Day;
  /** Where the first term is a period. */
  first?: { day: Day; period: Period } | undefined;
  renewal?: Period | undefined;
  /** The number of the last possible term. It is infinite where renewals go on. */
  last: number;
}

/** The calendar stops there, so no later term can be told from it. */
const LAST_YEAR = '9999';
const MOST_DAYS = { days: 1, working_days: 3, weeks: 7, months: 31, years: 366 };

/** Every end is counted from a fixed day, so that one short February does not shift all later ones. */
export function endOfTerm({ firstEnd, first, renewal }: SuccessiveTerms, term: number): Day {
  if (term === 0 || !renewal) return firstEnd;
  const added = times(renewal, term);
  const [months, firstMonths] = [monthsIn(added), first && monthsIn(first.period)];
  return earliest(
    lastDayOf(addDays(firstEnd, 1), added),
    ...(first && months && firstMonths ? [lastDayOf(first.day, { count: firstMonths + months, unit: 'months' })] : []),
    ...(months && months % 12 === 0 && !first ? [addPeriod(firstEnd, added)] : []),
  );
}

/** The term that runs on a day, or the last one. */
export function currentTerm(terms: SuccessiveTerms, day: Day): number {
  const { firstEnd, renewal, last } = terms;
  if (!renewal || day <= firstEnd) return 0;
  // No renewal is longer than this, so at least so many have begun, and the search starts there.
  const begun = Math.ceil(daysBetween(firstEnd, day) / (renewal.count * MOST_DAYS[renewal.unit]));
  return firstTermWhose(terms, (end) => end >= day, Math.min(begun, last));
}

/** The first term whose end passes a test that all later ends pass too. If none does, the last term. */
export function firstTermWhose(terms: SuccessiveTerms, isLateEnough: (end: Day) => boolean, from = 0): number {
  const passes = (term: number): boolean => {
    if (term >= terms.last) return true;
    const end = endOfTerm(terms, term);
    return isLateEnough(end) || end.startsWith(LAST_YEAR);
  };
  // Short terms may be too many to try each, so the search doubles its step and then halves it.
  let [low, high] = [from, from];
  while (!passes(high)) [low, high] = [high + 1, high * 2 + 1 - from];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
