import type { Language } from '../../texts/language.ts';
import { toLetters, toRoman } from '../label.ts';
import { toCardinalWords, toOrdinalFigure, toOrdinalWords } from '../spelled-counters.ts';

const CIRCLED_ONE = 0x24_60;

const FORMATS = new Map<unknown, (value: number, language: Language) => string>(
  Object.entries({
    decimalZero: (value: number) => String(value).padStart(2, '0'),
    decimalEnclosedParen: (value: number) => `(${value})`,
    decimalEnclosedFullstop: (value: number) => `${value}.`,
    decimalEnclosedCircle: (value: number) =>
      value >= 1 && value <= 20 ? String.fromCodePoint(CIRCLED_ONE + value - 1) : String(value),
    lowerLetter: toLetters,
    upperLetter: (value: number) => toLetters(value).toUpperCase(),
    lowerRoman: toRoman,
    upperRoman: (value: number) => toRoman(value).toUpperCase(),
    cardinalText: toCardinalWords,
    ordinalText: toOrdinalWords,
    ordinal: toOrdinalFigure,
    none: () => '',
  }),
);

/** A number in one of Word's formats (ECMA-376, 17.18.59). Those of other scripts are written in figures. */
export function formatNumber(value: number, format: string | undefined, language: Language): string {
  return FORMATS.get(format)?.(value, language) ?? String(value);
}
