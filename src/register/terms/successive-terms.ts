import type { Day, Period } from '../../domain/contract-terms.ts';
import { addDays, addPeriod, earliest, lastDayOf, monthsIn, times } from '../../domain/days.ts';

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

/** Every end is counted from a fixed day, so that one short February does not shift all later ones. */
export function endOfTerm({ firstEnd, first, renewal }: SuccessiveTerms, term: number): Day {
  if (term === 0 || !renewal) return firstEnd;
  const added = times(renewal, term);
  const [months, firstMonths] = [monthsIn(added), first && monthsIn(first.period)];
  return earliest(
    lastDayOf(addDays(firstEnd, 1), added),
    ...(months && firstMonths ? [lastDayOf(first.day, { count: firstMonths + months, unit: 'months' })] : []),
    ...(months && months % 12 === 0 && !first ? [addPeriod(firstEnd, added)] : []),
  );
}

/** The first term whose end passes a test that all later ends pass too. If none does, the last term. */
export function firstTermWhose(terms: SuccessiveTerms, isLateEnough: (end: Day) => boolean): number {
  const passes = (term: number): boolean => {
    if (term >= terms.last) return true;
    const end = endOfTerm(terms, term);
    return isLateEnough(end) || end.startsWith(LAST_YEAR);
  };
  // A monthly contract of thirty years has too many terms to try each, so the search doubles and then halves.
  let [low, high] = [0, 0];
  while (!passes(high)) [low, high] = [high + 1, high * 2 + 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
