/** One code unit of a text as it is compared, and the stretch of the text that it comes from. */
export interface NormalizedChar {
  unit: string;
  from: number;
  to: number;
}

/** Leaves out what differs between a page and its quote: spaces, hyphens at a line's end, accents drawn apart, ligatures. */
export function normalizedCharsOf(text: string): NormalizedChar[] {
  return [...text.matchAll(/[^\s\p{Pd}\p{C}]/gu)].flatMap(({ 0: char, index: from }) =>
    char
      .normalize('NFKD')
      .replace(/[\p{M}\s]/gu, '')
      .split('')
      .map((unit) => ({ unit, from, to: from + char.length })),
  );
}

/** Where a quote lies among its lines on one page. It may have begun on the page before, or go on to the next. */
export function overlapOf(lines: NormalizedChar[], quote: NormalizedChar[]): [start: number, end: number] {
  const [page = '', words = ''] = [lines, quote].map((chars) => chars.map(({ unit }) => unit).join(''));
  const at = page.indexOf(words);
  if (at >= 0) return [at, at + words.length];
  if (words.includes(page)) return [0, page.length];
  for (let length = Math.min(page.length, words.length); length > 0; length--) {
    if (page.endsWith(words.slice(0, length))) return [page.length - length, page.length];
    if (page.startsWith(words.slice(-length))) return [0, length];
  }
  return [0, 0];
}
