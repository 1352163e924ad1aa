import { CLOSING_PUNCTUATION, opensParagraph } from '../plain-text.ts';
import { isOnlyLabel, type Line } from './lines.ts';

/** `resumed` is true for a line that follows a header or footer, where a vertical gap does not mean a new paragraph. */
export function paragraphsIn(lines: Line[], lineSpacing: number, resumed: (line: Line) => boolean): Line[][] {
  const paragraphs: Line[][] = [];
  // A line that is struck whole has no text, but a break before or after it counts.
  let hasBreak = false;
  lines.forEach((line, index) => {
    const above = lines[index - 1];
    const near = lines.slice(Math.max(0, index - 6), index + 5);
    hasBreak ||= !!above && breaks(above, line, near, resumed(line) ? null : lineSpacing);
    if (!line.text) return;
    const before = paragraphs.at(-1)?.at(-1);
    if (!before || (!closesUp(line) && opensParagraph(before.text, line.text, hasBreak))) paragraphs.push([line]);
    else paragraphs.at(-1)?.push(line);
    hasBreak = false;
  });
  return paragraphs.filter((paragraph) => !isEmptied(paragraph));
}

/** Whether a line goes on from the text before it without a space, since all that stood between them is struck. */
export function closesUp({ words }: Line): boolean {
  return !!words.find(({ amended }) => amended !== '')?.closesUp;
}

/** A clause that was struck may keep its number, which must not pass to the next paragraph. */
function isEmptied([first, second]: Line[]): boolean {
  return !!first && !second && first.words.at(-1)?.amended === '' && isOnlyLabel(first.text);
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
  const { printed } = line;
  const firstWord = ((printed.indexOf(' ') + 1 || printed.length) / printed.length) * (line.right - line.left);
  const endedEarly = margin - before.right > firstWord + line.size * 3;

  const flowsOn = lineSpacing === null || line.page !== before.page || line.y < before.y;
  const isApart = flowsOn
    ? CLOSING_PUNCTUATION.test(before.printed)
    : line.y - before.y > line.size * Math.min(lineSpacing * 1.25, 2.8);
  const isResized = Math.abs(line.size - before.size) > before.size * 0.12;
  return endedEarly || isApart || isResized;
}

export function commonest(values: number[]): number {
  const groups = Map.groupBy(values, (value) => Math.round(value * 10) / 10);
  return [...groups].toSorted((a, b) => b[1].length - a[1].length)[0]?.[0] ?? 1;
}
