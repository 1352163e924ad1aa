import { getDayOfWeek, parseDate } from '@internationalized/date';
import type { Day, Period } from './contract-terms.ts';

/** Arithmetic on days of the calendar. Where a period can be counted in two ways, the earlier day is taken. */

const WEEK = { days: 7, workingDays: 5 };

/** The day in UTC, so that every process agrees on it. */
export function dayOf(moment: Date): Day {
  return moment.toISOString().slice(0, 10);
}

export function addDays(day: Day, days: number): Day {
  return parseDate(day).add({ days }).toString();
}

export function daysBetween(from: Day, to: Day): number {
  return parseDate(to).compare(parseDate(from));
}

export function isWeekend(day: Day): boolean {
  return getDayOfWeek(parseDate(day), 'en-GB', 'mon') >= WEEK.workingDays;
}

export function earliest(first: Day, ...others: Day[]): Day {
  return others.reduce((one, other) => (other < one ? other : one), first);
}

/** Null for a period that is not counted in months or years. */
export function monthsIn({ count, unit }: Period): number | null {
  return unit === 'years' ? count * 12 : unit === 'months' ? count : null;
}

export function times(period: Period, factor: number): Period {
  return { ...period, count: period.count * factor };
}

/** A negative count goes back. A day that the month lacks becomes the month's last. */
export function addPeriod(day: Day, { count, unit }: Period): Day {
  if (unit === 'working_days') return addWorkingDays(day, count);
  return parseDate(day)
    .add({ [unit]: count })
    .toString();
}

/** The first day counts, so a year from 1 March ends on the last of February, as does a month from 31 January. */
export function lastDayOf(first: Day, period: Period): Day {
  if (period.unit === 'working_days') return addWorkingDays(addDays(first, -1), period.count);
  const start = parseDate(first);
  const anniversary = start.add({ [period.unit]: period.count });
  const isMonthTooShort = monthsIn(period) !== null && anniversary.day < start.day;
  return (isMonthTooShort ? anniversary : anniversary.subtract({ days: 1 })).toString();
}

/**
 * The days that "this long before the end" can mean, the earlier first: counted back from the last day, or leaving the
 * whole period between the notice and the end. They differ only around the end of a month or a week.
 */
export function daysForNotice(lastDay: Day, notice: Period): [earlier: Day, later: Day] {
  const back = times(notice, -1);
  const [counted, whole] = [addPeriod(lastDay, back), addDays(addPeriod(addDays(lastDay, 1), back), -1)];
  return counted < whole ? [counted, whole] : [whole, counted];
}

function addWorkingDays(from: Day, count: number): Day {
  const step = Math.sign(count);
  // Whole weeks are skipped, but never the last one, whose steps must end on a working day.
  const weeks = Math.max(Math.ceil(Math.abs(count) / WEEK.workingDays) - 1, 0);
  let day = addDays(from, step * weeks * WEEK.days);
  for (let left = Math.abs(count) - weeks * WEEK.workingDays; left > 0; left -= Number(!isWeekend(day))) {
    day = addDays(day, step);
  }
  return day;
}
