import type { Day } from '../domain/contract-terms.ts';
import { addPeriod } from '../domain/days.ts';
import type { Row } from './conditions.ts';

const MONTHS = 12;

export interface TimelineMonth {
  /** As 2027-03. */
  month: string;
  confirmed: number;
  unconfirmed: number;
}

/** How many entries have their next deadline in this month, and in each of the following. */
export function timelineOf(rows: Row[], asOf: Day): TimelineMonth[] {
  const months = Array.from({ length: MONTHS }, (_, count) => ({
    month: monthOf(addPeriod(asOf, { count, unit: 'months' })),
    confirmed: 0,
    unconfirmed: 0,
  }));
  const byMonth = new Map(months.map((one) => [one.month, one]));
  for (const { schedule } of rows) {
    const found = schedule.deadline && byMonth.get(monthOf(schedule.deadline.day));
    if (found) found[schedule.confirmed ? 'confirmed' : 'unconfirmed']++;
  }
  return months;
}

function monthOf(day: Day): string {
  return day.slice(0, 7);
}
