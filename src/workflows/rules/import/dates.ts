import { tidy } from '../../../base/text.ts';
import type { Cell } from '../../../domain/cell.ts';
import { meaningOf, plainWords } from '../../../domain/rule-vocabulary.ts';

const MONTHS = {
  1: 'jan(?:uary|vier|v|uari)?',
  2: 'feb(?:ruary|ruari)?|fev(?:rier|r)?',
  3: 'mar(?:ch|s)?|maart|mrt',
  4: 'apr(?:il)?|avr(?:il)?',
  5: 'may|mai|mei',
  6: 'jun[ei]?|juin',
  7: 'jul[yi]?|juil(?:let)?',
  8: 'aug(?:ust|ustus)?|aout',
  9: 'sep(?:t|tember|tembre)?',
  10: 'o[ck]t(?:ober|obre)?',
  11: 'nov(?:ember|embre)?',
  12: 'dec(?:ember|embre)?',
};
const TIME = /[ T]\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AP]M|Z|[+-]\d\d:?\d\d)?$/i;
const NUMERIC = /^(\d{1,2})[/.-](\d{1,2})[/.-](\d{4}|\d\d)$/;

/** The days, months or years that a cell can mean, as ISO dates. Of two, the one with the day first comes first. */
export function datesIn({ text, date }: Cell): string[] {
  const written = tidy(text).replace(TIME, '');
  if (/^\d{4}$/.test(written)) return [written];
  const [, year, month, day] =
    /^(\d{4})[/.-](\d{1,2})(?:[/.-](\d{1,2}))?$/.exec(written) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(written) ?? [];
  if (year) return iso(year, month, day);
  if (date) return [date];
  const [, first, second, last] = NUMERIC.exec(written) ?? [];
  if (last) return [...new Set([...iso(last, second, first), ...iso(last, first, second)])];
  const [, monthAlone, itsYear] = /^(\d{1,2})[/.-](\d{4})$/.exec(written) ?? [];
  return itsYear ? iso(itsYear, monthAlone) : spelledOut(plainWords(written));
}

/** The order of day and month in a column, if its dates show one and none shows the other. */
export function orderAmong(cells: Cell[]): 'day_first' | 'month_first' | undefined {
  const parts = cells.filter(({ date }) => !date).map(({ text }) => NUMERIC.exec(tidy(text).replace(TIME, '')));
  const [isDayFirst, isMonthFirst] = [1, 2].map((at) => parts.some((one) => Number(one?.[at]) > 12));
  if (isDayFirst === isMonthFirst) return undefined;
  return isDayFirst ? 'day_first' : 'month_first';
}

function spelledOut(words: string): string[] {
  const [, before, name = '', after, year] =
    /^(?:(\d{1,2})(?:st|nd|rd|th|er|e)? ?)?([a-z]+) ?(?:(\d{1,2})(?:st|nd|rd|th)? )?(\d{4}|\d\d)$/.exec(words) ?? [];
  const [month, day] = [meaningOf(name, MONTHS as Record<string, string>), before ?? after];
  // "Jan 26" may be a day or a month.
  return month && year && (day || year.length === 4) ? iso(year, month, day) : [];
}

function iso(year: string, month = '', day?: string): string[] {
  const parts = [year.padStart(4, '20'), month.padStart(2, '0'), ...(day ? [day.padStart(2, '0')] : [])];
  const written = parts.join('-');
  const parsed = new Date(written);
  return !Number.isNaN(parsed.getTime()) && parsed.toISOString().startsWith(written) ? [written] : [];
}
