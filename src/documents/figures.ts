import { plainLetters } from '../base/text.ts';
import type { Bound, Unit } from '../domain/bound.ts';
import { isUntickedAt } from './alternatives.ts';
import { IN_WORDS, SCALE_WORDS, scaleOf, valueOfWords } from './number-words.ts';

/** A number with its unit, as it stands in a text. */
export interface Figure {
  words: string;
  unit: Unit;
  /** More than one where it can be read in two ways: "1.500 EUR", or "thirty (60) days". */
  values: number[];
}

const NAMES: [Unit, string][] = [
  ['working_days', '(?:working|business) days?|jours? (?:ouvrables?|ouvres?)|werkdag(?:en)?'],
  ['days', '(?:calendar )?days?|jours?|(?:kalender)?dag(?:en)?'],
  ['hours', 'hours?|heures?|h|uur|uren(?:week)?|u'],
  ['weeks', 'weeks?|semaines?|weken'],
  ['months', 'months?|mois|maand(?:en)?'],
  ['years', 'years?|ans?|annees?|jaar|jaren'],
  ['euros', '€|eur|euros?'],
  ['percent', '%|per ?cent|pour ?cent|procent'],
];
const CENTS = 'cents?|centimes?|eurocent|ct';
const DIGITS = "\\d+(?:[.,]\\d+|[ '’]\\d{3}(?!\\d))*";
const NUMBER = `(?:(?<words>${IN_WORDS})(?: \\((?<repeated>${DIGITS})\\))?|(?<digits>${DIGITS})(?: \\((?<spelt>${IN_WORDS})\\))?)`;
const HALF = ' ?½| 1/2| (?:and a half|en een hal(?:f|ve)|et demie?)';
/** The minutes in "38h30" and "38 uur en 30 minuten", or the cents in "0€27". */
const PART = '(?<=h|u|heures?|uur|hours?|€)(?:(?<!€) (?:(?:et|en|and) )?)?(?<part>\\d\\d)(?: ?min\\p{L}*)?(?![.,]?\\d)';
const ABBREVIATED: Record<string, number> = {
  k: 1e3,
  m: 1e6,
  mm: 1e6,
  mn: 1e6,
  mio: 1e6,
  mill: 1e6,
  mln: 1e6,
  milj: 1e6,
  b: 1e9,
  bn: 1e9,
  md: 1e9,
  mds: 1e9,
  mld: 1e9,
  mrd: 1e9,
};
const SCALE = `${SCALE_WORDS}|${Object.keys(ABBREVIATED).join('|')}`;
const PERIODS = NAMES.slice(0, 6)
  .map(([, names]) => names)
  .join('|');
/** "€5m" and "EUR two million". A square metre is no million. */
const SIGN_FIRST = `(?<prefix>[km])?(?:€|euros?(?! ?\\d+ (?:${PERIODS})(?!\\p{L}))|eur) ?(?:(?<euros>${DIGITS})(?:(?: \\(${IN_WORDS}\\))? ?(?<times>${SCALE})(?![\\p{L}\\p{N}]))?|(?<inWords>(?=[\\p{L} -]{0,40}(?:${SCALE_WORDS}))${IN_WORDS})(?!\\p{L}))`;
/** What stands between the number and its unit in "2 millions d'euros", "5 M€" and "500,- euro". */
const BETWEEN = `(?: ?(?<scale>${SCALE})\\.?(?<andHalf> et demi)?(?= ?(?:d['’]|de |of )?(?:€|eur))|,[-=]{1,2})?[ -]?(?:(?:d['’]|de |of )(?=€|eur))?`;
/** "45 days end of month" may last a month longer. */
const MONTH_END =
  '(?<=days?|jours?|dagen),? (?:\\p{L}+ ){0,4}?(?:fin d[eu] mois|end of (?:the )?month|einde (?:van de )?maand)';
const FIGURE = new RegExp(
  `(?<![\\p{L}\\d.,/])(?:${SIGN_FIRST}|${NUMBER}(?<before>${HALF})?${BETWEEN}` +
    `(?<name>${[...NAMES.map(([, names]) => names), CENTS].join('|')})(?!\\p{L})` +
    `(?:${PART}|(?<after>${HALF})|(?<monthEnd>${MONTH_END}))?)`,
  'gu',
);

/** The fewest and the most days that one of each can last. */
const DAYS: Partial<Record<Unit, [number, number]>> = {
  hours: [1 / 24, 1 / 24],
  days: [1, 1],
  working_days: [1, 7 / 5],
  weeks: [7, 7],
  months: [28, 31],
  years: [365, 366],
};

function matchesIn(text: string): RegExpExecArray[] {
  return [...plainLetters(text).matchAll(FIGURE)].filter(({ index }) => !isUntickedAt(text, index));
}

export function figuresIn(text: string): Figure[] {
  return matchesIn(text).map(({ index, 0: whole, groups = {} }) => {
    const { euros, inWords, words, repeated, digits, spelt, before, after, part, monthEnd, name = '€' } = groups;
    const unit = NAMES.find(([, names]) => new RegExp(`^(?:${names})$`).test(name))?.[0];
    const fraction = (before ?? after ?? groups['andHalf']) ? 0.5 : Number(part ?? 0) / (unit === 'hours' ? 60 : 100);
    const scale = groups['prefix'] ?? groups['times'] ?? groups['scale'] ?? '';
    const factor = (ABBREVIATED[scale] ?? scaleOf(scale) ?? 1) / (unit ? 1 : 100);
    const values = [
      ...[words, inWords, spelt].flatMap((some) => (some ? valueOfWords(some) : [])),
      ...[euros, repeated, digits].flatMap((some) => (some ? valuesOfDigits(some) : [])),
    ]
      .map((value) => Number(((value + fraction) * factor).toFixed(9)))
      .flatMap((value) => (monthEnd ? [value, value + 30] : value));
    return { words: text.slice(index, index + whole.length), unit: unit ?? 'euros', values: [...new Set(values)] };
  });
}

/** How a figure is written, for writing another one like it. */
export interface FigureLayout {
  start: number;
  /** Before any "end of month". */
  end: number;
  /** `words_digits` is "ninety (90)", and `digits_words` is "90 (ninety)". */
  number: 'digits' | 'words' | 'words_digits' | 'digits_words';
  /** As written, with the space or hyphen that joins it to the number. */
  unitName: string;
  isUnitFirst: boolean;
  isInCents: boolean;
}

/** The layout of each place where these words are a whole figure: "5%" does not stand in "15%". */
export function layoutsOf(words: string, text: string): FigureLayout[] {
  return matchesIn(text).flatMap(({ index: start, 0: whole, groups = {} }): FigureLayout[] => {
    if (text.slice(start, start + whole.length) !== words) return [];
    const { name, monthEnd = '', repeated, spelt, digits, euros } = groups;
    const end = start + whole.length - monthEnd.length;
    const at = name ? whole.slice(0, end - start).lastIndexOf(name) : 0;
    const unitName = name
      ? words.slice(at - Number(/[ -]/.test(words.charAt(at - 1))), at + name.length)
      : (/(?:€|euros?|eur) ?/i.exec(words)?.[0] ?? '€');
    const number = repeated ? 'words_digits' : spelt ? 'digits_words' : (digits ?? euros) ? 'digits' : 'words';
    const isInCents = new RegExp(`^(?:${CENTS})$`).test(name ?? '');
    return [{ start, end, number, unitName, isUnitFirst: !name, isInCents }];
  });
}

/** Null if the units have nothing in common. `unclear` if it depends on the reading, or on the length of a month. */
export function compareToBound({ unit, values }: Figure, bound: Bound): 'meets' | 'fails' | 'unclear' | null {
  const factors = factorsBetween(unit, bound.unit);
  if (!factors) return null;
  const { atLeast = -Infinity, atMost = Infinity } = bound;
  const amounts = values.flatMap((value) => factors.map((factor) => Number((value * factor).toFixed(6))));
  const within = amounts.filter((amount) => amount >= atLeast && amount <= atMost).length;
  return within === amounts.length ? 'meets' : within === 0 ? 'fails' : 'unclear';
}

function factorsBetween(from: Unit, to: Unit): number[] | null {
  if (from === to) return [1];
  if (from === 'years' && to === 'months') return [12];
  if (from === 'months' && to === 'years') return [1 / 12];
  const [source, target] = [DAYS[from], DAYS[to]];
  return source && target ? [source[0] / target[1], source[1] / target[0]] : null;
}

/** A point or a comma before exactly three digits may mark thousands or decimals. */
function valuesOfDigits(written: string): number[] {
  const [, whole = '', last = ''] = /^(.*?)(?:[.,](\d+))?$/.exec(written.replace(/[ '’]/g, '')) ?? [];
  const [decimal, grouped] = [Number(`${whole.replace(/\D/g, '')}.${last || 0}`), Number(written.replace(/\D/g, ''))];
  if (last.length !== 3 || whole === '0') return [decimal];
  return /\D/.test(whole) ? [grouped] : [decimal, grouped];
}
