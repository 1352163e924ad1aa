export type Span = [start: number, end: number];

/** Shorter than this, a sentence is a run-in heading or a fragment, and stays with the next. */
const SHORTEST = 45;
/** Longer than this, a sentence is cut at a semicolon or comma, so that a card can show it whole. */
const LONGEST = 1200;

const BOUNDARY = /[.!?]["”’»)\]⁰¹²³⁴-⁹]* (?=["“«([]? ?\p{Lu}|\([a-z]{1,4}\) )/gu;
const ABBREVIATION =
  /(?:^|[\s(.])(?:\p{L}|arts?|artt|al|par|para|sec|nos?|nrs?|n°|cf|cfr|ex|etc|vs|inc|ltd|co|corp|mr|mrs|ms|mme|me|dhr|mevr|dr|prof|st|av|bd|bv|bijv|resp|incl|excl|civ|cass|ch|vol|tel|tél)\.$/iu;

/** Intl.Segmenter is no use here: it ends a sentence at "S.A. Dupont" and at "art. VI.91". */
export function sentencesOf(text: string, shortest = SHORTEST): Span[] {
  const spans: Span[] = [];
  let start = 0;
  for (const match of text.matchAll(BOUNDARY)) {
    const end = match.index + match[0].length - 1;
    if (end - start < shortest || ABBREVIATION.test(text.slice(Math.max(0, end - 8), end))) continue;
    spans.push([start, end]);
    start = end + 1;
  }
  spans.push([start, text.length]);
  return spans.flatMap((span) => cutToLength(text, span));
}

export function cutToLength(text: string, [from, to]: Span): Span[] {
  const spans: Span[] = [];
  let start = from;
  while (to - start > LONGEST) {
    const head = text.slice(start, start + LONGEST);
    const pause = ['; ', ': ', ', ', ' ']
      .map((mark) => head.lastIndexOf(mark) + mark.length - 1)
      .find((index) => index > LONGEST / 3);
    const length = pause ?? (head.isWellFormed() ? LONGEST : LONGEST - 1);
    spans.push([start, start + length]);
    start += pause ? length + 1 : length;
  }
  return [...spans, [start, to]];
}
