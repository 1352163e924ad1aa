import { LONGEST_ROW } from '../limits.ts';
import { cellsOf, type Line } from './lines.ts';

/** A table's row: its cells, each of one line or more. */
export type TableRow = Line[][];

/** Finds table rows among lines in drawing order. A row is recognised by a cell that starts beside another. */
export function withRows(whole: Line[]): (Line | TableRow)[] {
  const lines = whole.flatMap(cellsOf);
  const found: (Line | TableRow)[] = [];
  let done = 0;
  for (let at = 1; at < lines.length; at++) {
    const start = firstCellStart(lines, at, done);
    if (start === at) continue;
    const row = rowFrom(lines, start, at);
    const length = row.flat().reduce((sum, { text }) => sum + text.length, 0);
    found.push(...lines.slice(done, start), ...(length > LONGEST_ROW ? row.flat() : [row]));
    done = start + row.flat().length;
    at = done;
  }
  return [...found, ...lines.slice(done)];
}

/** Goes back over the lines that stand to the left of this one, and no higher. */
function firstCellStart(lines: Line[], at: number, least: number): number {
  const line = lines[at] as Line;
  let start = at;
  while (start > least && isBeside(lines[start - 1] as Line, line)) start--;
  return start;
}

function rowFrom(lines: Line[], start: number, second: number): TableRow {
  const row: TableRow = [lines.slice(start, second), [lines[second] as Line]];
  for (const line of lines.slice(second + 1, second + 200)) {
    const [before = [], cell = []] = row.slice(-2);
    const last = cell.at(-1) as Line;
    const isUnder = line.page === last.page && line.y > last.y && line.y - last.y < line.size * 1.6;
    if (isBeside(last, line)) row.push([line]);
    else if (isUnder && before.every(({ right }) => right < line.left)) cell.push(line);
    else break;
  }
  return row;
}

function isBeside(left: Line, right: Line): boolean {
  return left.page === right.page && left.right < right.left && left.y > right.y - right.size * 0.8;
}
