import type { Language } from '../texts/language.ts';
import { spellNumber } from './number-spelling.ts';

/** Writes and reads the numbers of clauses that are not plain figures: "One", "First" and "1st". */

/** The endings of a number's name, and what they become in its ordinal. The first that matches counts. */
const ORDINAL_ENDINGS: Record<Language, [RegExp, string][]> = {
  en: [
    [/one$/, 'first'],
    [/two$/, 'second'],
    [/three$/, 'third'],
    [/ve$/, 'fth'],
    [/y$/, 'ieth'],
    [/(?<=eigh)t$|(?<=nin)e$|$/, 'th'],
  ],
  fr: [
    [/^un$/, 'premier'],
    [/q$/, 'quième'],
    [/f$/, 'vième'],
    [/e$|(?<=t)s$|$/, 'ième'],
  ],
  nl: [
    [/(?:één|een)$/, 'eerste'],
    [/drie$/, 'derde'],
    [/(?<=acht|ig|honderd)$/, 'ste'],
    [/$/, 'de'],
  ],
};
const ENGLISH_SUFFIXES = ['th', 'st', 'nd', 'rd'];
/** Contracts that spell their numbers out have no more clauses than this. */
const HIGHEST = 60;

export function toCardinalWords(value: number, language: Language): string {
  return capitalised(spellNumber(value, language) ?? String(value));
}

export function toOrdinalWords(value: number, language: Language): string {
  const name = spellNumber(value, language);
  if (!name) return toOrdinalFigure(value, language);
  const [ending = '', replacement = ''] = ORDINAL_ENDINGS[language].find(([end]) => end.test(name)) ?? [];
  return capitalised(name.replace(ending, replacement));
}

export function toOrdinalFigure(value: number, language: Language): string {
  if (language !== 'en') return `${value}${language === 'fr' && value === 1 ? 'er' : 'e'}`;
  const isTeen = Math.floor(value / 10) % 10 === 1;
  return `${value}${ENGLISH_SUFFIXES[isTeen ? 0 : value % 10] ?? 'th'}`;
}

const WRITERS = (['en', 'fr', 'nl'] as const).flatMap((language) =>
  [toCardinalWords, toOrdinalWords, toOrdinalFigure].map((write) => (value: number) => write(value, language)),
);

const VALUES = new Map([
  ...WRITERS.flatMap((write) =>
    Array.from({ length: HIGHEST }, (_, at) => [write(at + 1).toLowerCase(), at + 1] as const),
  ),
  ...['een', 'eén', 'première'].map((word) => [word, 1] as const),
]);

/** Matches such a number in lower case. */
export const SPELLED_COUNTER = [...VALUES.keys()].toSorted((a, b) => b.length - a.length).join('|');
const COUNTER_IN_LABEL = new RegExp(`(?<=^|[ (])(?:${SPELLED_COUNTER})(?=$|[ .,:)(])`, 'i');

/** "Twenty-first" and "21st" are 21. Undefined for anything else, plain figures too. */
export function valueOfSpelled(counter: string): number | undefined {
  return VALUES.get(counter.toLowerCase());
}

/** "Article One" gives "Article 1", under which it can be looked up and counted on from. */
export function withCounterInFigures(label: string): string {
  return label.replace(COUNTER_IN_LABEL, (counter) => String(valueOfSpelled(counter)));
}

/** "Article Two" after "Article One", written in the same way. Undefined for a label with no such number. */
export function spelledAfter(label: string): string | undefined {
  const counter = COUNTER_IN_LABEL.exec(label)?.[0] ?? '';
  const value = valueOfSpelled(counter);
  if (!value) return undefined;
  // French writes "Article premier" or "Article 1er", and goes on in figures.
  if (/^(?:premier|1er)$/i.test(counter)) return label.replace(counter, '2');
  const write = WRITERS.find((one) => one(value).toLowerCase() === counter.toLowerCase());
  const next = write?.(value + 1) ?? String(value + 1);
  return label.replace(COUNTER_IN_LABEL, /^\p{Lu}+$/u.test(counter) ? next.toUpperCase() : next);
}

function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
