import { plainLetters } from '../../base/text.ts';
import { COUNT_IN_WORDS, valueOfWords } from '../../documents/number-words.ts';
import { Period, type Day } from '../../domain/contract-terms.ts';
import { datesIn } from '../../workflows/rules/import/dates.ts';

/** Days and periods as French, Dutch and English contracts write them. */

export interface Written<Value> {
  start: number;
  end: number;
  words: string;
  /** The least first. There are two for "03/04/2025" or "thirty (60) days". */
  readings: [Value, ...Value[]];
}

type DayOrder = 'day_first' | 'month_first' | undefined;

/** It is respelt, so that no pattern takes it for the verb. */
const MONTH_OF_MAY = /\bmay(?=,? \d{4}| \d{1,2}[a-z]{0,2},? \d{4})/g;

/** What the patterns of this folder are matched against. Its offsets are those of the text. */
export function plainOf(text: string): string {
  return plainLetters(text)
    .replace(/[’‘`]/g, "'")
    .replace(/[“”«»„]/g, '"')
    .replace(/[‐‑–—]/g, '-')
    .replace(/\s/g, ' ')
    .replace(MONTH_OF_MAY, 'mai');
}

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const ORDINAL = ORDINALS.join('|');
const DAY_NUMBER = `\\d{1,2}(?: ?(?:s ?t|n ?d|r ?d|t ?h|er|ste|de|e))?|${ORDINAL}|premier|eerste`;
const MONTH = '(?:jan|fe[bv]|ma[ryia]|mrt|mei|a[pv]r|ju[nli]|aug|aou|sep|o[ck]t|nov|dec)[a-z]*';
const DAY = new RegExp(
  '(?<![a-z\\d]|\\d[./-])(?:' +
    `(?<before>${DAY_NUMBER})(?: day)?(?: of)?[ -](?<month>${MONTH})\\.?(?: ?,| of)?[ -]?(?<year>\\d{4})` +
    `|(?<monthFirst>${MONTH})\\.? (?<after>${DAY_NUMBER}) ?[, ] ?(?<itsYear>\\d{4})` +
    '|\\d{4}-\\d\\d-\\d\\d|\\d{1,2}[./-]\\d{1,2}[./-]\\d{4}|\\d{1,2}/\\d{1,2}/\\d\\d' +
    ')(?!\\d|[/-]\\d)',
  'g',
);
/** Years outside these are slips, or no years at all. */
const YEARS = /^(?:19|20|21)\d\d-\d\d-\d\d$/;

export function daysIn(text: string, order: DayOrder): Written<Day>[] {
  return [...plainOf(text).matchAll(DAY)].flatMap(({ index, 0: whole, groups = {} }) => {
    const { before, after, month, monthFirst, year, itsYear } = groups;
    const number = before ?? after;
    const spelt = number && `${Number.parseInt(number) || Math.max(ORDINALS.indexOf(number), 0) + 1}`;
    const written = spelt
      ? `${spelt} ${month ?? monthFirst} ${year ?? itsYear}`
      : whole.replace(/\/([7-9]\d)$/, '/19$1');
    const days = datesIn({ text: written }).filter((day) => YEARS.test(day));
    const meant = order === 'day_first' ? days.slice(0, 1) : order === 'month_first' ? days.slice(-1) : days;
    return writtenAt(text, index, whole, meant.toSorted());
  });
}

const UNITS: [names: string, unit: Period['unit'], factor: number][] = [
  ['(?:working|business) days?|jours? (?:ouvrables?|ouvres?)|werkdag(?:en)?', 'working_days', 1],
  ['days?|jours?|(?:kalender)?dag(?:en)?', 'days', 1],
  ['weeks?|semaines?|weken', 'weeks', 1],
  ['months?|mois|(?:kalender)?maand(?:en)?', 'months', 1],
  ['trimestres?|kwarta(?:al|len)', 'months', 3],
  ['semesters?|semestres?', 'months', 6],
  ['years?|annees?|ans?|(?:kalender|contract)?ja(?:ar|ren)|jarige?', 'years', 1],
];
const UNIT = UNITS.map(([names]) => names).join('|');
const ADJECTIVES =
  '(?:(?:calendar|consecutive|additional|further|successive|full|contract|clear|more|opeenvolgende|volle|bijkomende?|nouvelle) ){0,2}';
const DIGITS = '\\d{1,4}(?:[.,]5)?';
const HALF = ' (?:and a half|en een half|et demie?)';
const PERIOD = new RegExp(
  '(?<![a-z\\d]|\\d[.,/])(?:' +
    `(?:(?<words>${COUNT_IN_WORDS})(?: ?\\( ?(?<repeated>${DIGITS}) ?\\))?|\\(?(?<digits>${DIGITS})\\)?(?: ?\\((?<spelt>${COUNT_IN_WORDS})\\))?|(?:an?|another)(?= ))` +
    `(?<half>${HALF})?[ -]{0,3}${ADJECTIVES}(?<unit>${UNIT})(?<andHalf>${HALF})?` +
    `|(?<anniversary>${ORDINAL}|\\d{1,2}(?:st|nd|rd|th))(?: \\(\\w+\\))?(?: year)? anniversary` +
    ')(?![a-z])',
  'g',
);

export function periodsIn(text: string): Written<Period>[] {
  const found = [...plainOf(text).matchAll(PERIOD)].flatMap(({ index, 0: whole, groups = {} }) => {
    const { words, repeated, digits, spelt, half, andHalf, anniversary, unit: name = 'years' } = groups;
    const [, unit = 'years', factor = 1] = UNITS.find(([names]) => new RegExp(`^(?:${names})$`).test(name)) ?? [];
    const counts = [
      ...[words, spelt].flatMap((some) => (some ? valueOfWords(some) : [])),
      ...[repeated, digits].flatMap((some) => (some ? Number(some.replace(',', '.')) : [])),
      ...(anniversary ? [Number.parseInt(anniversary) || ORDINALS.indexOf(anniversary) + 1] : []),
    ];
    const readings = [...new Set(counts.length > 0 ? counts : [1])]
      .toSorted((one, other) => one - other)
      .flatMap((count) => wholePeriod((count + ((half ?? andHalf) ? 0.5 : 0)) * factor, unit));
    return writtenAt(text, index, whole, readings);
  });
  return withYearsAndMonthsJoined(found, text);
}

function wholePeriod(count: number, unit: Period['unit']): Period[] {
  const period = unit === 'years' && count % 1 ? { count: count * 12, unit: 'months' } : { count, unit };
  const { data } = Period.safeParse(period);
  return data ? [data] : [];
}

/** "Two years and six months" is one period. */
function withYearsAndMonthsJoined(found: Written<Period>[], text: string): Written<Period>[] {
  const joined: Written<Period>[] = [];
  for (const one of found) {
    const last = joined.at(-1);
    const [years, months] = [last?.readings[0], one.readings[0]];
    const isJoined = last && months.unit === 'months' && /^ (?:and|et|en) $/i.test(text.slice(last.end, one.start));
    if (isJoined && years?.unit === 'years') {
      last.readings = [{ count: years.count * 12 + months.count, unit: 'months' }];
      [last.end, last.words] = [one.end, text.slice(last.start, one.end)];
    } else joined.push(one);
  }
  return joined;
}

function writtenAt<Value>(text: string, start: number, whole: string, [first, ...others]: Value[]): Written<Value>[] {
  const end = start + whole.length;
  return first ? [{ start, end, words: text.slice(start, end), readings: [first, ...others] }] : [];
}

const RHYTHMS: [RegExp, Period][] = [
  [/biennial|tweejaarlijks|bisannuel/, { count: 2, unit: 'years' }],
  [/driejaarlijks|triennal/, { count: 3, unit: 'years' }],
  [/twice a year|semi-?annual|semestriel|deux fois par an|halfjaarlijks/, { count: 6, unit: 'months' }],
  [/quarterly|trimestriel|elk kwartaal/, { count: 3, unit: 'months' }],
  [
    /\bannual|yearly|(?:every|each|once a|once per) year|annuel|chaque annee|tous les ans|fois par an|\bjaarlijks|(?:elk|ieder|per) jaar|year[ -]to[ -]year|annee en annee|jaar tot jaar/,
    { count: 1, unit: 'years' },
  ],
  [/month[ -]to[ -]month|monthly|mois en mois|mensuel|maand tot maand|\bmaandelijks/, { count: 1, unit: 'months' }],
];

/** The interval that a word such as "annually" names. */
export function rhythmIn(plain: string): Period | undefined {
  return RHYTHMS.find(([words]) => words.test(plain))?.[1];
}

const USUAL_DAYS = { days: 1, working_days: 7 / 5, weeks: 7, months: 365.25 / 12, years: 365.25 };

/** For comparing periods, never for working out a date. */
export function lengthOf({ count, unit }: Period): number {
  return count * USUAL_DAYS[unit];
}
