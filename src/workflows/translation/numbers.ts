import { figuresIn, type Figure } from '../../documents/figures.ts';
import { IN_WORDS, valueOfWords } from '../../documents/number-words.ts';
import { message, type Message } from '../../texts/index.ts';
import { Language } from '../../texts/language.ts';

/** Compares the numbers of a passage and its translation by their value, however each language writes them. */

export interface Wording {
  text: string;
  language: Language | null;
}

interface Found {
  written: string;
  /** Two numbers are the same if they share a value. */
  values: string[];
  /** A `loose` word may be a number or not, as "un" and "acht" may. It can answer for one, and is never missed. */
  form: 'digits' | 'words' | 'loose';
}

const MONTHS = Array.from({ length: 12 }, (_, month) =>
  Language.options.flatMap((language) =>
    (['long', 'short'] as const).map((length) =>
      plain(new Date(2000, month, 15).toLocaleString(language, { month: length })).replace('.', ''),
    ),
  ),
);
const MONTH = `(?<name>${MONTHS.flat().join('|')})(?!\\p{L})\\.?`;
const DAY = '(?<day>[0-3]?\\d)(?:er|st|nd|rd|th|ste|de|e)?';
const YEAR = '(?<year>(?:19|20)\\d\\d)';
const DATES = [
  `${DAY}(?: day)?(?: of)? ${MONTH}(?:,? ${YEAR})?`,
  `${MONTH} ${DAY}(?:,? ${YEAR})?`,
  `${MONTH} ${YEAR}`,
  `(?<day>[0-3]?\\d)[./-](?<month>[01]?\\d)[./-]${YEAR}`,
  `${YEAR}-(?<month>[01]\\d)-(?<day>[0-3]\\d)`,
].map((source) => new RegExp(`(?<![\\p{L}\\d])${source}(?![\\p{L}\\d])`, 'gu'));
/** A time with minutes, or with a.m. or p.m. */
const TIME =
  /(?<![\d.,])(?<hour>[0-2]?\d)(?:(?:[:hu]| h |\.(?=\d\d ?(?:uur|u\b|[ap]\.?m\b)))(?<minutes>[0-5]\d)(?!\d)|(?= ?[ap]\.?m\b))(?: ?(?<half>[ap])\.?m\b)?/g;
const DIGITS = /(?:\d{1,3}(?: \d{3})+(?!\d)|\d+)(?:[.,]\d+)*/g;
/** After one of these, "5.100" is an article in any language. */
const REFERENCE = /(?:\bart(?:icles?|ikel(?:en)?|\.)|clau?s\p{L}+|sections?|§) [\d.,§ ]*(?:\p{L}{1,3} )?$/iu;
const WORDS = new RegExp(`(?<!\\p{L})${IN_WORDS}(?!\\p{L})`, 'gu');
/** As in "tweemaal" and "driemaandelijks". */
const DUTCH_COMPOUND = new RegExp(`(?<!\\p{L})${IN_WORDS}(?=maal|voud|daags|wekel|maand|jaar|jarig)`, 'gu');
const ALSO_OTHER_WORDS = /^(?:une?|een|one|two|deux|twee|ten|acht|neuf|seize|cents?)$/;
const ORDINALS = [
  'first|premiere?|eerste',
  'seconde?|deuxieme|tweede|twice|both|beide',
  'third|troisieme|derde',
  'fourth|quatrieme|vierde',
  'fifth|cinquieme|vijfde',
].map((words) => new RegExp(`(?<!\\p{L})(?:${words})(?!\\p{L})`, 'gu'));
const CURRENCIES = Object.entries({
  EUR: '€|eur|euros?',
  USD: '\\$|usd|dollars?',
  GBP: '£|gbp|sterling|pounds?|pond',
  CHF: 'chf',
}).map(([code, names]) => ({ code, pattern: new RegExp(`(?<!\\p{L})(?:${names})(?!\\p{L})`, 'iu') }));

export function numberDoubts(original: Wording, translation: Wording): Message[] {
  const [given, got] = [numbersIn(original, true), numbersIn(translation, false)];
  const changed = changedFigures(figuresIn(original.text), figuresIn(translation.text));
  const [lost, added] = [unanswered(given, got), unanswered(got, given)];
  const isExplained = (written: string, side: 0 | 1): boolean => changed.some((pair) => pair[side].includes(written));
  const [currencies, translated] = [currenciesIn(original.text), currenciesIn(translation.text)];
  return [
    ...[...changed, ...(currencies && currencies !== translated ? [[currencies, translated || '–']] : [])].map(
      ([words = '', other = '']) => message('doubt.changed', { words, other }),
    ),
    ...lost.filter((words) => !isExplained(words, 0)).map((words) => message('doubt.number_lost', { words })),
    ...added.filter((words) => !isExplained(words, 1)).map((words) => message('doubt.number_added', { words })),
  ];
}

/** Each number in digits needs one of its own on the other side. One in words may be repeated, as in "thirty (30)". */
function unanswered(own: Found[], others: Found[]): string[] {
  const left = new Set(others);
  const missed = own.filter(({ form, values }) => {
    const isSame = (other: Found): boolean => other.values.some((value) => values.includes(value));
    if (form !== 'digits') return form === 'words' && !others.some(isSame);
    const answer = [...left].find(isSame);
    return !answer || !left.delete(answer);
  });
  return [...new Set(missed.map(({ written }) => written))];
}

/**
 * Pairs the periods and amounts that are left on both sides once the equal ones are taken out. One that is left on a
 * single side proves nothing, since "30 consecutive days" is not read as a period, and "30 jours consécutifs" is.
 */
function changedFigures(given: Figure[], got: Figure[]): [string, string][] {
  const isSame = (a: Figure, b: Figure): boolean => a.unit === b.unit && b.values.includes(a.values[0] ?? NaN);
  const isAmong = (one: Figure, others: Figure[]): boolean => others.some((b) => isSame(one, b) || isSame(b, one));
  const added = got.filter((one) => !isAmong(one, given));
  return given
    .filter((one) => !isAmong(one, got))
    .flatMap((one, at): [string, string][] => (added[at] ? [[one.words, added[at].words]] : []));
}

function currenciesIn(text: string): string {
  return CURRENCIES.flatMap(({ code, pattern }) => (pattern.test(text) ? code : [])).join(', ');
}

/** What a pattern has read is blanked out, so that no later one reads it again. */
function numbersIn({ text, language }: Wording, isOriginal: boolean): Found[] {
  const found: Found[] = [];
  let rest = plain(text);
  const take = (start: number, length: number, form: Found['form'], values: string[]): void => {
    found.push({ written: text.slice(start, start + length), values, form });
    rest = rest.slice(0, start) + '#'.repeat(length) + rest.slice(start + length);
  };

  for (const pattern of DATES)
    for (const { index, 0: date, groups = {} } of rest.matchAll(pattern))
      if (!isModalVerb(text, index, date)) take(index, date.length, 'digits', [dateOf(groups)]);
  for (const { index, 0: time, groups: { hour, minutes = '0', half } = {} } of rest.matchAll(TIME)) {
    const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
    take(index, time.length, 'digits', [Number(minutes) ? `${hours}:${minutes}` : String(hours)]);
  }
  for (const { words, unit, values } of figuresIn(text)) {
    const isScaled = unit === 'euros' && /\d ?(?:[km]|mi[lo]|m[lr]?d|mln|bn|bil|cent|eurocent)|k(?:€|eur)/i.test(words);
    const at = rest.indexOf(plain(words));
    if (isScaled && at >= 0) take(at, words.length, 'digits', values.map(String));
  }
  for (const { index, 0: digits } of rest.matchAll(DIGITS)) {
    const isArticle = digits.includes('.') && REFERENCE.test(text.slice(Math.max(index - 40, 0), index));
    const values = valuesOf(digits, language, isOriginal);
    take(index, digits.length, 'digits', isArticle ? [digits, ...values] : values);
  }

  const periods = figuresIn(text).map(({ words }) => plain(words));
  for (const { index, 0: words } of rest.matchAll(WORDS)) {
    const isPeriod = !/^(?:une?|een|cents?)$/.test(words) && periods.some((period) => rest.startsWith(period, index));
    const form = ALSO_OTHER_WORDS.test(words) && !isPeriod ? 'loose' : 'words';
    take(index, words.length, form, [String(valueOfWords(words))]);
  }
  for (const { index, 0: words } of rest.matchAll(DUTCH_COMPOUND))
    take(index, words.length, 'loose', [String(valueOfWords(words))]);
  for (const [at, pattern] of ORDINALS.entries())
    for (const { index, 0: word } of rest.matchAll(pattern)) take(index, word.length, 'loose', [String(at + 1)]);
  return found;
}

/** "Clause 5 may be waived" holds no date. */
function isModalVerb(text: string, index: number, date: string): boolean {
  return /\bmay\b/.test(text.slice(index, index + date.length));
}

function dateOf({ day, name, month, year = '' }: Record<string, string | undefined>): string {
  const number = name ? MONTHS.findIndex((names) => names.includes(name)) + 1 : Number(month);
  return `${year}-${number}-${Number(day ?? 0)}`;
}

/**
 * "84,000" is eighty-four in French, so a translation is read by its language's own rule. An original may have
 * borrowed another language's separator for thousands, so there both readings count.
 */
function valuesOf(digits: string, language: Language | null, isOriginal: boolean): string[] {
  const [, whole = '', separator, last = ''] = /^(.*?)(?:([.,])(\d+))?$/.exec(digits.replaceAll(' ', '')) ?? [];
  const isGrouped = /^\d+$|^\d{1,3}(?:[.,]\d{3})+$/.test(whole);
  if (!isGrouped) return [digits];
  const units = whole.replace(/\D/g, '').replace(/^0+(?=\d)/, '');
  const [decimal, thousands] = [/^0*$/.test(last) ? units : `${units}.${last}`, units + last];
  if (last.length !== 3 || units === '0' || whole.length > 3)
    return [whole.includes(separator ?? ' ') ? thousands : decimal];
  if (language && separator === (language === 'en' ? ',' : '.')) return [thousands];
  return isOriginal ? [decimal, thousands] : [decimal];
}

/** Small letters without accents. Each letter stays one letter, so that offsets hold in the text as it was written. */
function plain(text: string): string {
  return text.replace(/\p{L}/gu, (letter) =>
    letter.length > 1 ? letter : (letter.normalize('NFD').toLowerCase()[0] ?? letter),
  );
}
