import { toReadingCoordinates, type Point, type Rectangle, type Word } from '../layout/words.ts';
import type { Stroke } from './drawing.ts';

/** Finds what a line strikes through. A piece is a character of the text layer, or a word of a scan. */

/** A line and the pieces that it runs through. */
export interface Strike {
  stroke: Stroke;
  pieces: Word[];
  /** How far the line runs on before the first piece and after the last, in points. */
  overhang: [before: number, after: number];
}

/** The height of a strike above the baseline, in times the size of the print. An underline is at 0 or below. */
const [LOWEST, HIGHEST] = [0.14, 0.56];
/** A thicker line is a highlighter's. */
const THICKEST = 0.3;
const STEEPEST = 0.15;
/** Large print does not allow a longer overhang than this size does, or a watermark would pass for struck. */
const LARGEST_PRINT = 14;

export function strikesAmong(pieces: Word[], strokes: Stroke[]): Strike[] {
  const rows = strokes.length > 0 ? rowsOf(pieces) : [];
  return strokes.flatMap((stroke) => {
    const crossed = rows.flatMap((row) => crossedIn(row, stroke));
    const [first] = crossed;
    if (!first) return [];
    const [start, end] = endsOf(stroke, first.angle);
    const lefts = crossed.map(({ origin }) => toReadingCoordinates(origin, first.angle)[0]);
    const rights = crossed.map(({ width }, at) => (lefts[at] ?? 0) + width);
    return [{ stroke, pieces: crossed, overhang: [Math.min(...lefts) - start[0], end[0] - Math.max(...rights)] }];
  });
}

/** A word processor's strike is as long as its text, give or take a space or a tab. A rule or a blank runs on. */
export function fitsItsText({ pieces, overhang: [before, after] }: Strike): boolean {
  const size = Math.min(pieces[0]?.size ?? 0, LARGEST_PRINT);
  const length = pieces.reduce((sum, { width }) => sum + width, 0);
  return before + after < size * 1.3 || (before + after < length * 0.6 && Math.min(before, after) < size * 0.7);
}

/** The pieces whose middle is in an area. */
export function piecesIn(pieces: Word[], [left, bottom, right, top]: Rectangle): Word[] {
  return pieces.filter(({ origin, width, size, angle }) => {
    const [dx, dy] = toReadingCoordinates([width / 2, -size * 0.3], angle);
    const [x, y] = [origin[0] + dx, origin[1] + dy];
    return x >= left && x <= right && y >= bottom && y <= top;
  });
}

/** Whether a line runs aslant over several lines of text, as when a paragraph is crossed out. */
export function crossesOut(pieces: Word[], { from, to }: Stroke): boolean {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const touched = pieces.filter(({ origin: [x, y], size }) => {
    const along = ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy);
    return along > 0 && along < 1 && Math.hypot(from[0] + along * dx - x, from[1] + along * dy - y) < size / 2;
  });
  return Math.min(Math.abs(dx), Math.abs(dy)) > 12 && rowsOf(touched).length > 1;
}

/** Pieces that were drawn one after the other on one baseline, so that a line is compared with few of them. */
function rowsOf(pieces: Word[]): Word[][] {
  const rows: Word[][] = [];
  let row: Word[] = [];
  for (const piece of pieces) {
    const first = row[0];
    const axis = Math.abs(piece.angle % 180) === 90 ? 0 : 1;
    const isAlike = first?.angle === piece.angle && first.size === piece.size;
    if (isAlike && Math.abs(first.origin[axis] - piece.origin[axis]) < 0.1) row.push(piece);
    else rows.push((row = [piece]));
  }
  return rows;
}

function crossedIn(row: Word[], stroke: Stroke): Word[] {
  const { origin, size, angle } = row[0] as Word;
  const isAbove = (end: Point): boolean => end[1] > origin[1] + size;
  const isBelow = (end: Point): boolean => end[1] < origin[1];
  const { from, to, thickness } = stroke;
  // Nearly every line misses nearly every row, which is quick to tell for upright text.
  if (angle === 0 && ((isAbove(from) && isAbove(to)) || (isBelow(from) && isBelow(to)))) return [];

  const [[left, leftY], [right, rightY]] = endsOf(stroke, angle);
  const slope = (rightY - leftY) / (right - left);
  if (!(Math.abs(slope) < STEEPEST) || thickness > size * THICKEST) return [];
  const baseline = toReadingCoordinates(origin, angle)[1];
  const height = (baseline - (leftY + rightY) / 2) / size;
  if (height < LOWEST || height > HIGHEST || Math.abs(rightY - leftY) > size) return [];
  return row.filter((piece) => {
    const middle = toReadingCoordinates(piece.origin, angle)[0] + piece.width / 2;
    return middle > left && middle < right;
  });
}

/** A line's ends as a reader of text at this angle sees them, the left one first. */
export function endsOf({ from, to }: Stroke, angle: number): [Point, Point] {
  const [a, b] = [toReadingCoordinates(from, angle), toReadingCoordinates(to, angle)];
  return a[0] < b[0] ? [a, b] : [b, a];
}
