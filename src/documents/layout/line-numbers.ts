import { parseLabel } from '../label.ts';
import { mainDirection, median, toReadingCoordinates, type Word } from './words.ts';

/** Finds the numbers that count a page's lines in its margin, and tells them from those of clauses and table rows. */

interface PositionedWord {
  word: Word;
  left: number;
  right: number;
  y: number;
}

/** Numbers that stand one under the other, with all of the page's text to one side of them. */
interface Column {
  side: 'left' | 'right';
  numbers: PositionedWord[];
  /** The rest of the page, line by line. */
  rows: PositionedWord[][];
}

const NUMBER = /^\d{1,5}$/;
/** A header, a footer or a stamp may reach into the margin, within this many points of the first or last text. */
const EDGE = 14;

export function withoutLineNumbers(pages: Word[][]): Word[][] {
  const columns = pages.map(columnsOf);
  const proven = columns.flat().filter(countsLines);
  if (proven.length === 0) return pages;
  // A page with a few lines proves nothing, but has its numbers where the other pages do.
  const isKnown = ({ side, numbers: [own] }: Column): boolean =>
    proven.some((other) => other.side === side && Math.abs((other.numbers[0]?.right ?? 0) - (own?.right ?? 0)) < 12);
  return pages.map((words, at) => {
    const numbers = new Set(columns[at]?.filter(isKnown).flatMap((column) => column.numbers.map(({ word }) => word)));
    return words.filter((word) => !numbers.has(word));
  });
}

function columnsOf(words: Word[]): Column[] {
  if (!words.some(({ text }) => NUMBER.test(text))) return [];
  const direction = mainDirection(words);
  const placed = words
    .filter(({ angle }) => Math.abs(angle - direction) < 3)
    .map((word): PositionedWord => {
      const [left, y] = toReadingCoordinates(word.origin, direction);
      return { word, left, right: left + word.width, y };
    });
  const text = placed.filter(({ word }) => !NUMBER.test(word.text));
  const [top, bottom] = rangeOf(text.map(({ y }) => y));
  const inner = text.filter(({ y }) => y > top + EDGE && y < bottom - EDGE);
  const body = inner.length > 0 ? inner : text;
  const [[start], [, end]] = [rangeOf(body.map(({ left }) => left)), rangeOf(body.map(({ right }) => right))];
  return (['left', 'right'] as const).flatMap((side) => {
    const outside = placed.filter(
      (one) => NUMBER.test(one.word.text) && (side === 'left' ? one.right < start - 3 : one.left > end + 3),
    );
    const x = median(outside.map(({ right }) => right));
    const numbers = outside.filter(({ right }) => Math.abs(right - x) < 12).toSorted((a, b) => a.y - b.y);
    const taken = new Set(numbers);
    return numbers.length > 0 ? [{ side, numbers, rows: rowsOf(placed.filter((one) => !taken.has(one))) }] : [];
  });
}

function countsLines({ side, numbers, rows }: Column): boolean {
  const values = numbers.map(({ word }) => Number(word.text));
  const steps = values.slice(1).map((value, at) => value - (values[at] ?? 0));
  const step = median(steps);
  if (numbers.length < (step === 5 ? 2 : 3)) return false;
  if (step < 1 || step > 10 || steps.filter((one) => one === step).length < steps.length * 0.8) return false;

  const rowAt = ({ y, word }: PositionedWord): number =>
    rows.findIndex(([first]) => Math.abs((first?.y ?? 0) - y) < word.size * 0.4);
  const beside = numbers.map(rowAt);
  const [first, last] = [numbers[0]?.y ?? 0, numbers.at(-1)?.y ?? 0];
  const lines = rows.filter(([word]) => word && word.y > first + 2 && word.y < last + 2).length;
  // Numbering every fifth line leaves four without a number, which no list does.
  if (step > 1)
    return (
      values.every((value) => value % step === 0) &&
      lines > steps.length * step * 0.5 &&
      lines <= steps.length * step * 1.2
    );
  // Pleading paper has its numbers printed down the whole page, whatever is written beside them.
  const pitches = numbers.slice(1).map(({ y }, at) => y - (numbers[at]?.y ?? 0));
  const isEven = Math.max(...pitches) - Math.min(...pitches) < 1.5;
  if (numbers.length >= 20 && isEven && beside.filter((at) => at < 0).length >= 3) return true;
  if (lines > steps.length * 1.5) return false;

  const textOf = (at: number): string => rows[at]?.map(({ word }) => word.text).join(' ') ?? '';
  const wraps = (at: number): boolean =>
    (rows[at - 1]?.length ?? 0) > 5 &&
    /^\p{Ll}/u.test(textOf(at)) &&
    !/(?:[.:;,]|\b(?:and|or|et|ou|en|of))$/.test(textOf(at - 1));
  const isNumbered = (at: number): boolean => side === 'left' && (parseLabel(textOf(at))?.style ?? 'bare') !== 'bare';
  // A clause's own number never stands before the middle of a sentence, or before another clause's number.
  return beside.filter((at) => wraps(at) || isNumbered(at)).length >= Math.max(2, numbers.length * 0.2);
}

function rowsOf(words: PositionedWord[]): PositionedWord[][] {
  const rows: PositionedWord[][] = [];
  for (const one of words.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    if (row?.[0] && one.y - row[0].y < one.word.size * 0.5) row.push(one);
    else rows.push([one]);
  }
  return rows.map((row) => row.toSorted((a, b) => a.left - b.left));
}

function rangeOf(values: number[]): [least: number, most: number] {
  return [values.reduce((a, b) => Math.min(a, b), Infinity), values.reduce((a, b) => Math.max(a, b), -Infinity)];
}
