import type { Language } from '../src/base/language.ts';
import type { Bound, Unit } from '../src/documents/figures.ts';
import { LOCALES, speaking } from './texts/index.ts';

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
  const say = speaking(language);
  const style: Intl.NumberFormatOptions =
    unit === 'euros'
      ? { style: 'currency', currency: 'EUR' }
      : { style: 'unit', unit: UNIT_NAMES[unit], unitDisplay: 'long' };
  const limit = (way: 'at_least' | 'at_most', value: number | undefined): string[] =>
    value === undefined ? [] : [say(`figure.${way}`, { amount: value.toLocaleString(LOCALES[language], style) })];
  return [...limit('at_least', atLeast), ...limit('at_most', atMost)].join(', ');
}
