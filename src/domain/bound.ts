import { LOCALES, translatorFor } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';

export const UNITS = ['hours', 'days', 'working_days', 'weeks', 'months', 'years', 'euros', 'percent'] as const;

export type Unit = (typeof UNITS)[number];

export interface Bound {
  unit: Unit;
  atMost?: number | undefined;
  atLeast?: number | undefined;
}

const UNIT_NAMES: Record<Exclude<Unit, 'euros'>, string> = {
  hours: 'hour',
  days: 'day',
  working_days: 'day',
  weeks: 'week',
  months: 'month',
  years: 'year',
  percent: 'percent',
};

export function boundText({ unit, atMost, atLeast }: Bound, language: Language): string {
  const say = translatorFor(language);
  const style: Intl.NumberFormatOptions =
    unit === 'euros'
      ? { style: 'currency', currency: 'EUR' }
      : { style: 'unit', unit: UNIT_NAMES[unit], unitDisplay: 'long' };
  const limit = (way: 'at_least' | 'at_most', value: number | undefined): string[] =>
    value === undefined ? [] : [say(`figure.${way}`, { amount: value.toLocaleString(LOCALES[language], style) })];
  return [...limit('at_least', atLeast), ...limit('at_most', atMost)].join(', ');
}
