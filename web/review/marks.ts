import type { PageViewport } from 'pdfjs-dist';
import type { Box } from '../../src/domain/passage.ts';
import { normalizedCharsOf, overlapOf } from './overlap.ts';

export type Viewport = PageViewport;

/** In percentages of its page, so that it holds at any zoom. */
export type Mark = Record<'left' | 'top' | 'width' | 'height', string>;

/**
 * A passage's boxes are whole lines, and a sentence starts and ends anywhere in one. So its words are looked for among
 * the text that pdf.js lays over those lines. Where they are not there, as on a scan, the lines are marked whole.
 */
export function marksOf(layer: HTMLElement, viewport: Viewport, boxes: Box[], quote: string): Mark[] {
  const page = (layer.parentElement ?? layer).getBoundingClientRect();
  const scale = page.width / viewport.width;
  const lines = boxes.map(([, left, bottom, right, top]) => {
    const corners = [viewport.convertToViewportPoint(left, bottom), viewport.convertToViewportPoint(right, top)] as [
      number,
      number,
    ][];
    return unionOf(corners.map(([x, y]) => new DOMRect(page.left + x * scale, page.top + y * scale)));
  });
  if (lines.length === 0) return [];

  const runs = Map.groupBy(layer.querySelectorAll('span[role=presentation]'), (span) =>
    lines.find((line) => liesOn(span.getBoundingClientRect(), line)),
  );
  const chars = lines.flatMap((line) =>
    (runs.get(line) ?? []).flatMap(({ firstChild: node }) =>
      node ? normalizedCharsOf(node.textContent ?? '').map((char) => ({ ...char, node, line })) : [],
    ),
  );
  const [start, end] = overlapOf(chars, normalizedCharsOf(quote));
  const covered = [...Map.groupBy(chars.slice(start, end), ({ line }) => line).values()].map((own) =>
    unionOf(
      own.map(({ node, from, to }) => {
        const range = new Range();
        range.setStart(node, from);
        range.setEnd(node, to);
        return range.getBoundingClientRect();
      }),
    ),
  );

  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  return (covered.length > 0 ? covered : lines).map(({ left, top, width, height }) => ({
    left: share(left - page.left, page.width),
    top: share(top - page.top, page.height),
    width: share(width, page.width),
    height: share(height, page.height),
  }));
}

function liesOn({ left, top, width, height }: DOMRect, line: DOMRect): boolean {
  const [x, y] = [left + width / 2, top + height / 2];
  return x >= line.left && x <= line.right && y >= line.top && y <= line.bottom;
}

function unionOf(rectangles: DOMRect[]): DOMRect {
  const edges = (side: 'left' | 'top' | 'right' | 'bottom'): number[] => rectangles.map((one) => one[side]);
  const [left, top] = [Math.min(...edges('left')), Math.min(...edges('top'))];
  return new DOMRect(left, top, Math.max(...edges('right')) - left, Math.max(...edges('bottom')) - top);
}
