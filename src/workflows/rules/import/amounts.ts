import { tidy } from '../../../base/text.ts';
import type { Unit } from '../../../domain/bound.ts';
import type { Cell } from '../../../domain/cell.ts';
import { meaningOf, VALUES } from '../../../domain/rule-vocabulary.ts';

export interface Amount {
  value: number;
  /** The unit that stands in the cell, as in "30 days". */
  unit: Unit | undefined;
  /** True for "1.500" and "1,500", which are read as thousands and could be one and a half. */
  isAmbiguous: boolean;
}

const AMOUNT = /^(€|euros?|eur)? ?(\d(?:[\d.,'’ ]{0,24}\d)?)(?:[.,]-)? ?(k(?![a-z]))? ?([\p{L}€%][\p{L} .]*)?$/iu;
const EXPONENT = /^\d(?:[.,]\d+)?e[+-]?\d\d?$/i;
/** Each pattern captures the whole part and the decimals. The mark between groups is never the decimal mark. */
const NOTATIONS = [
  /^([1-9]\d{0,2}(?:[ '’]\d{3})+)(?:[.,](\d+))?$/,
  /^([1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d+))?$/,
  /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?$/,
  /^(\d+)(?:[.,](\d+))?$/,
];

/** Reads a figure as people write it: "50 000", "€ 1.250,50", "150%" or "30 jours". */
export function amountIn({ text, number }: Cell): Amount | undefined {
  // A spreadsheet shows a large number in a narrow column as 5E+04.
  if (EXPONENT.test(text.trim()))
    return { value: exact(number ?? Number(text.replace(',', '.'))), unit: undefined, isAmbiguous: false };
  const [, before, digits = '', thousand, after] = AMOUNT.exec(tidy(text)) ?? [];
  const [unit, other = unit] = [before, after].flatMap((word) => (word ? [meaningOf(word, VALUES.unit) ?? null] : []));
  const [, whole, decimals = '0'] = NOTATIONS.map((notation) => notation.exec(digits)).find(Boolean) ?? [];
  if (whole === undefined || unit === null || other !== unit) return undefined;
  const shown = Number(`${whole.replace(/\D/g, '')}.${decimals}`) * (thousand ? 1000 : 1);
  if (number === undefined) return { value: exact(shown), unit, isAmbiguous: /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits) };
  // A cell may round what it shows. It stores 150% as 1.5, unless the sign is only part of its format.
  const isFraction = unit === 'percent' && Math.abs(number * 100 - shown) <= Math.abs(number - shown);
  return { value: exact(isFraction ? number * 100 : number), unit, isAmbiguous: false };
}

/** Drops the noise of binary fractions, by which 0.07 × 100 is not 7. */
function exact(value: number): number {
  return Number(value.toPrecision(14));
}
