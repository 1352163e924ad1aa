import { parseLabel } from '../label.ts';
import type { Line } from './lines.ts';

const PAGE_NUMBER =
  /^(?:[-–—(]\s?)?(?:(?:page|pagina|blz\.?|p\.)\s?)?(?:\d{1,4}|[ivx]{1,4})(?:\s?(?:\/|of|sur|de|van)\s?\d{1,4})?(?:\s?[-–—)])?$/i;
/** A signing service's mark: its name or a word for the envelope, and then a long code. */
const ENVELOPE_STAMP =
  /^.{0,40}(?:envelop|sign|doc(?:ument)?[ -]?(?:id|ref|key)|documentsleutel|transact|verification|audit trail|penneo|pandadoc|scrive).{0,40}?(?=[\w-]*\d|(?:\w{5}-){3})(?=[\w-]*[a-z])[\w-]{16,}.{0,40}$/i;
/** How many lines at the top, and at the bottom, can be a header or a footer. */
const EDGE = 4;

/** Running headers and footers, page numbers and watermarks: all that interrupts the text without being part of it. */
export function marginsOf(pages: Line[][]): Set<Line> {
  const edges = pages.flatMap((lines) => {
    const downward = lines.filter(({ aslant }) => !aslant).toSorted((a, b) => a.y - b.y);
    return [downward.slice(0, EDGE), downward.slice(-EDGE).toReversed()];
  });
  const alike = Map.groupBy(new Set(edges.flat()), patternOf);
  // Two in five allows for a cover, and for different headers on left and right pages.
  const enough = Math.max(2, Math.min(pages.length * 0.4, 4));
  const repeats = (line: Line): boolean => {
    const level = alike.get(patternOf(line))?.filter(({ y }) => Math.abs(y - line.y) < line.size * 1.5) ?? [];
    return new Set(level.map(({ page }) => page)).size >= enough;
  };

  const margins = new Set([...pages.flat().filter(({ aslant }) => aslant), ...midPageMargins(pages.flat())]);
  for (const inward of edges) {
    for (const line of inward) {
      if (!isPageNumber(line) && !repeats(line) && !isEnvelopeStamp(line)) break;
      margins.add(line);
    }
  }
  return margins;
}

export function isPageNumber({ printed }: Line): boolean {
  return PAGE_NUMBER.test(printed);
}

/** A stamp is known even on a single page, where it cannot repeat. A sentence that names a code is none. */
function isEnvelopeStamp({ printed }: Line): boolean {
  return ENVELOPE_STAMP.test(printed) && !parseLabel(printed) && !/(?: \p{Ll}+){4}|[.,;]$/u.test(printed);
}

/** Masks digits, which vary between a footer's pages. "Article 2" and "Article 3" keep theirs, so as not to match. */
function patternOf({ printed: text }: Line): string {
  const style = parseLabel(text)?.style;
  return style && style !== 'bare' ? text : text.replace(/\d+/g, '#');
}

/** A filing printed from the web has its original page breaks in mid-page. Finds those page numbers and footers. */
function midPageMargins(lines: Line[]): Line[] {
  const numbers = lines.flatMap((line, index) =>
    isPageNumber(line) ? [{ line, index, value: Number(/\d+/.exec(line.text)?.[0]) }] : [],
  );
  const isPageApart = (a: (typeof numbers)[number], b: typeof a): boolean =>
    Math.abs(b.value - a.value) === 1 && (b.index - a.index) * (b.value - a.value) > 15;
  const counting = numbers.filter((number, at) =>
    numbers.slice(Math.max(0, at - 3), at + 4).some((other) => isPageApart(number, other)),
  );
  if (counting.length < 3) return [];
  const beside = new Set(counting.flatMap(({ index }) => lines.slice(Math.max(0, index - 1), index + 2)));
  const repeated = [...Map.groupBy(beside, ({ text }) => text).values()].filter((same) => same.length >= 3);
  return [...counting.map(({ line }) => line), ...repeated.flat()];
}
