import { CLOSING_PUNCTUATION, opensParagraph } from '../plain-text.ts';
import type { Line } from './lines.ts';

/** `resumed` is true for a line that follows a header or footer, where a vertical gap does not mean a new paragraph. */
export function paragraphsIn(lines: Line[], lineSpacing: number, resumed: (line: Line) => boolean): Line[][] {
  const paragraphs: Line[][] = [];
  lines.forEach((line, index) => {
    const before = lines[index - 1];
    const near = lines.slice(Math.max(0, index - 6), index + 5);
    if (!before || breaks(before, line, near, resumed(line) ? null : lineSpacing)) paragraphs.push([line]);
    else paragraphs.at(-1)?.push(line);
  });
  return paragraphs;
}

/** The most common distance between lines, as a multiple of the font size. */
export function lineSpacingOf(lines: Line[]): number {
  return commonest(
    lines.slice(1).flatMap((line, index) => {
      const before = lines[index];
      return before?.page === line.page && line.y > before.y ? [(line.y - before.y) / line.size] : [];
    }),
  );
}

function breaks(before: Line, line: Line, near: Line[], lineSpacing: number | null): boolean {
  const column = near.filter(({ left, right }) => left < before.right && right > before.left);
  const margin = Math.max(before.right, ...column.map(({ right }) => right));
  const firstWord = ((line.text.indexOf(' ') + 1 || line.text.length) / line.text.length) * (line.right - line.left);
  const endedEarly = margin - before.right > firstWord + line.size * 3;

  const flowsOn = lineSpacing === null || line.page !== before.page || line.y < before.y;
  const isApart = flowsOn
    ? CLOSING_PUNCTUATION.test(before.text)
    : line.y - before.y > line.size * Math.min(lineSpacing * 1.25, 2.8);
  const isResized = Math.abs(line.size - before.size) > before.size * 0.12;
  return opensParagraph(before.text, line.text, endedEarly || isApart || isResized);
}

export function commonest(values: number[]): number {
  const groups = Map.groupBy(values, (value) => Math.round(value * 10) / 10);
  return [...groups].toSorted((a, b) => b[1].length - a[1].length)[0]?.[0] ?? 1;
}
