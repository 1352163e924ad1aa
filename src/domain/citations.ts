import type { Evidence } from './finding.ts';

/** How several citations are shown together: each place is named once. */

const PAGES = /^(.*), p\. (\d+)(?:–(\d+))?$/;

/** A clause that is cited on one page and on the next becomes one citation, with both pages. */
export function distinctCitations(citations: string[]): string[] {
  const distinct: string[] = [];
  for (const citation of citations) {
    const at = distinct.findIndex((earlier) => merged(earlier, citation));
    if (at < 0) distinct.push(citation);
    else distinct[at] = merged(distinct[at] ?? '', citation) ?? citation;
  }
  return distinct;
}

function merged(one: string, other: string): string | null {
  if (one === other) return one;
  const [a, b] = [one, other].map((citation) => {
    const [, place, first, last = first] = PAGES.exec(citation) ?? [];
    return place ? { place, first: Number(first), last: Number(last) } : null;
  });
  if (!a || a.place !== b?.place || a.first > b.last + 1 || b.first > a.last + 1) return null;
  const [first, last] = [Math.min(a.first, b.first), Math.max(a.last, b.last)];
  return `${a.place}, p. ${first}${last > first ? `–${last}` : ''}`;
}

function numberOf(cited?: Pick<Evidence, 'passage'>): number {
  return Number(cited?.passage.slice(1));
}

/** In the document's order. */
export function whereOf(evidence: Pick<Evidence, 'passage' | 'citation'>[]): string {
  const ordered = evidence.toSorted((a, b) => numberOf(a) - numberOf(b));
  return distinctCitations(ordered.map(({ citation }) => citation)).join('; ');
}

/** The quotes of one place under one citation, in the document's order. `[…]` marks what is left out between them. */
export function quotesByPlace(evidence: Evidence[]): Pick<Evidence, 'quote' | 'citation'>[] {
  const places = distinctCitations(evidence.map(({ citation }) => citation));
  const byPlace = Map.groupBy(evidence, ({ citation }) => places.find((place) => merged(place, citation)) ?? citation);
  return [...byPlace].map(([citation, some]) => {
    const ordered = some.toSorted((a, b) => numberOf(a) - numberOf(b));
    const skips = (one: Evidence, at: number): boolean => at > 0 && numberOf(one) !== numberOf(ordered[at - 1]) + 1;
    return { citation, quote: ordered.map((one, at) => (skips(one, at) ? `[…] ${one.quote}` : one.quote)).join(' ') };
  });
}
