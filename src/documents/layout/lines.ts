import type { Box } from '../../domain/passage.ts';
import { parseLabel } from '../label.ts';
import { amendedTextOf, mainDirection, toReadingCoordinates, union, type Word } from './words.ts';

/** Positions are as a reader sees them, with `y` growing down the page. */
interface PositionedText {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
}

export interface Line extends PositionedText {
  /** With what is struck, which still shapes the page. `text` is without it, and so may be empty. */
  printed: string;
  page: number;
  words: (PositionedText & Pick<Word, 'box' | 'ocr' | 'amended' | 'closesUp'>)[];
  /** Written across the main direction, as a watermark or a stamp in the margin is. */
  aslant: boolean;
  ocr: boolean;
  box: Box;
}

/** A gap of this many times the size of the print parts two cells of a table. */
const CELL_GAP = 2.5;
/** In a line that has one such gap, this is enough for another. */
const NARROW_CELL_GAP = 1.1;

/** In the order of drawing, which for a text layer is the reading order of cells too. */
export function linesOf(words: Word[], page: number): Line[] {
  const direction = mainDirection(words);
  const runs: { words: Line['words']; aslant: boolean }[] = [];
  for (const word of words) {
    const [left, y] = toReadingCoordinates(word.origin, direction);
    const { text, amended, closesUp, box, size, ocr } = word;
    const placed = { text, amended, closesUp, box, size, ocr, left, right: left + word.width, y };
    const aslant = Math.cos(((word.angle - direction) * Math.PI) / 180) < Math.cos(Math.PI / 18);
    const run = runs.at(-1);
    if (run?.aslant === aslant && (aslant || continues(run.words, placed))) run.words.push(placed);
    else runs.push({ words: [placed], aslant });
  }
  const lines = runs.map((run) => lineFrom(run.words, { page, aslant: run.aslant })).filter(({ printed }) => printed);
  return lines.some(({ ocr }) => ocr) ? sortTopToBottom(lines) : lines;
}

export function lineFrom(words: Line['words'], { page, aslant }: Pick<Line, 'page' | 'aslant'>): Line {
  // A raised footnote mark, or a number in another font, does not set the line's size.
  const { size, y } = words.reduce((longest, word) => (word.text.length > longest.text.length ? word : longest));
  const touches = (at: number): boolean =>
    (words[at]?.left ?? 0) - (words[at - 1]?.right ?? -Infinity) < size * 0.03 && !words[at]?.ocr && !aslant;
  const text = amendedTextOf(words, touches);
  const isAmended = words.some(({ amended }) => amended !== undefined);
  return {
    text,
    printed: isAmended
      ? amendedTextOf(
          words.map((word) => ({ text: word.text })),
          touches,
        )
      : text,
    words,
    page,
    left: Math.min(...words.map(({ left }) => left)),
    right: Math.max(...words.map(({ right }) => right)),
    y,
    size,
    aslant,
    ocr: words.some(({ ocr }) => ocr),
    box: [page, ...words.map(({ box }) => box).reduce(union)],
  };
}

/** Cuts a line at its wide gaps. The gap after a clause's number is only an indent. */
export function cellsOf(line: Line): Line[] {
  const { words, size } = line;
  const gaps = words.map(({ left }, at) => (left - (words[at - 1]?.right ?? left)) / size);
  const isWide = (gap: number, at: number): boolean =>
    gap > CELL_GAP && !isLabel(words.slice(0, at)) && !isWordSpace(gap * size, words);
  // A justified line in a narrow column has wide gaps too, all alike.
  const isJustified =
    words.length > 2 && /^\p{Ll}/u.test(line.printed) && Math.max(...gaps) < 8 && Math.min(...gaps.slice(1)) > 0.8;
  if (isJustified || !gaps.some(isWide)) return [line];

  const cells: Line['words'][] = [];
  words.forEach((word, at) => {
    const cell = cells.at(-1);
    if (cell && ((gaps[at] ?? 0) < NARROW_CELL_GAP || (cells.length === 1 && isLabel(cell)))) cell.push(word);
    else cells.push([word]);
  });
  return cells.map((cell) => lineFrom(cell, line));
}

/** Justified prose has equal gaps between its words, which in a typewriter's font are as wide as a gutter. */
export function isWordSpace(gap: number, words: PositionedText[]): boolean {
  const gaps = words.slice(1).map(({ left }, at) => left - (words[at]?.right ?? left));
  const alike = gaps.filter((other) => Math.abs(other - gap) < gap * 0.05).length;
  const isProse = words.filter(({ text }) => /^\p{Ll}{2}/u.test(text)).length * 3 > words.length;
  return isProse && alike >= Math.max(2, gaps.length - 1);
}

/** A number that was struck, or changed for another, is a clause's number still. */
function isLabel(words: Line['words']): boolean {
  const amended = amendedTextOf(words).replace(/^\S*\[(.+)\]$/, '$1');
  return isOnlyLabel(words.map((word) => word.text).join(' ')) || (!!amended && isOnlyLabel(amended));
}

export function isOnlyLabel(text: string): boolean {
  const label = parseLabel(`${text} A`);
  return text.length < 2 || (!!label && label.end >= text.length);
}

function continues(words: PositionedText[], word: PositionedText): boolean {
  const last = words.at(-1) ?? word;
  return Math.abs(word.y - last.y) < Math.max(last.size, word.size) * 0.6 && word.right > last.left;
}

/** A picture has no order of drawing: it is read from the top, and each row from the left. */
function sortTopToBottom(lines: Line[]): Line[] {
  const rows: Line[][] = [];
  for (const line of lines.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    const isLevel = (other: Line): boolean => !other.aslant && line.y - other.y < line.size * 0.5;
    if (row && !line.aslant && row.every(isLevel)) row.push(line);
    else rows.push([line]);
  }
  return rows.map((row) => {
    const words = row.flatMap((line) => line.words).toSorted((a, b) => a.left - b.left);
    return row.length > 1 ? lineFrom(words, row[0] as Line) : (row[0] as Line);
  });
}
