import { tidy } from '../../base/text.ts';

/** Finds words in any kind of quotation marks, and where words stand in a source. */

/** A quotation that is never closed runs to the end of the text. */
const QUOTATION =
  /«[^»]*»?|»[^«]*«|,,\S.*?(?:''|["”’]|$)|‹[^›]*›?|「[^」]*」?|`+[^`]*`*|<<.*?(?:>>|$)|["“”„‟″＂❝][^"“”″＂❞]*["“”″＂❞]?|(?<![\p{L}\d])['‘‚’](?![st][ -])\S.*?['’‘](?![\p{L}\d])/gu;
/** In words. */
const LONGEST_TERM = 4;
const MOST_OCCURRENCES = 50;

/** A stretch of a text, by its offsets. */
export interface Stretch {
  start: number;
  end: number;
}

export function stretchOf({ index, 0: whole }: RegExpExecArray): Stretch {
  return { start: index, end: index + whole.length };
}

export function overlaps(one: Stretch, others: Stretch[]): boolean {
  return others.some(({ start, end }) => start < one.end && one.start < end);
}

export function quotationsIn(text: string): (Stretch & { words: string })[] {
  return [...text.matchAll(QUOTATION)]
    .map((match) => ({ ...stretchOf(match), words: quotedWordsOf(match[0]) }))
    .filter(({ words }) => words);
}

export function quotedWordsOf(quotation: string): string {
  return comparable(quotation).replace(/^[^\p{L}\d€$£§]+|[^\p{L}\d%€]+$/gu, '');
}

export function isTerm(words: string): boolean {
  return words.split(' ').length <= LONGEST_TERM;
}

/** Up to four capitalised words. */
export function isDefinedTerm(words: string): boolean {
  return /^\p{Lu}\p{L}+(?:[ -]\p{Lu}\p{L}+){0,3}$/u.test(words);
}

/** Typography aside, a quote must be exact. */
export function comparable(text: string): string {
  return tidy(text)
    .replace(/« | »|["“”„«»‘’`]/g, "'")
    .replace(/\p{Pd}/gu, '-')
    .replace(/ (?=[:;!?%])/g, '');
}

/** Where the words stand, whole: "50" is not in "150", nor "EUR 50" in "EUR 50,000". The first letter may change case. */
export function occurrencesOf(words: string, source: string): number[] {
  const [first = ''] = words;
  const rest = words.slice(first.length);
  const places: number[] = [];
  for (const variant of new Set([first.toLowerCase() + rest, first.toUpperCase() + rest])) {
    let at = source.indexOf(variant);
    for (; at >= 0 && places.length < MOST_OCCURRENCES; at = source.indexOf(variant, at + 1)) {
      const before = source.slice(Math.max(0, at - 2), at) + first;
      const after = variant.slice(-1) + source.slice(at + variant.length, at + variant.length + 5);
      const cutsWord = /[\p{L}\d]{2}$|\d[.,]\d$/u.test(before) || /^(?:[\p{L}\d]{2}|\d[.,]\d|\d \d{3}\b)/u.test(after);
      if (!cutsWord) places.push(at);
    }
  }
  return places;
}
