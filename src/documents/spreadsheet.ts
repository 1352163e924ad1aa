import { posix } from 'node:path';
import { Problem, problem } from '../base/problem.ts';
import type { Cell } from '../domain/cell.ts';
import { unpack } from './archive.ts';
import { cellOf, stringsIn, stylesIn, type SharedParts } from './xlsx/cells.ts';
import { eachElement, isTrue, type XmlElement } from './xlsx/elements.ts';

export interface SheetRow {
  /** As the spreadsheet numbers it, from 1. */
  number: number;
  /** By column, from A to the last one that holds something. */
  cells: Cell[];
  isHidden: boolean;
}

export interface Sheet {
  name: string;
  isHidden: boolean;
  /** Only the rows that hold something, in order. */
  rows: SheetRow[];
  /** Indexes into a row's cells. */
  hiddenColumns: number[];
}

interface Position {
  row: number;
  column: number;
}

/** Counts cells, and refuses a workbook that has too many. */
type Spend = (cells: number) => void;

const MAX_UNPACKED = 30 * 1024 * 1024;
/** The gaps in a row and the cells of a merged range count too, since a tiny file can declare billions of them. */
const MAX_CELLS = 500_000;
const EMPTY: Cell = { text: '' };

/** Reads an XLSX workbook as a person sees it. Every cell of a merged range has the range's value. */
export function readSpreadsheet(bytes: Uint8Array): Sheet[] {
  try {
    return sheetsIn(unpack(bytes, /\.(?:xml|rels)$/i, MAX_UNPACKED));
  } catch (error) {
    throw error instanceof Problem ? error : problem('file.corrupt');
  }
}

function sheetsIn(parts: Record<string, Uint8Array>): Sheet[] {
  const main = linksOf(parts, '').find(({ type }) => type === 'officeDocument')?.path ?? '';
  const links = linksOf(parts, main);
  const partOf = (wanted: string): Uint8Array | undefined =>
    parts[links.find(({ type }) => type === wanted)?.path ?? ''];
  const shared = { styles: stylesIn(partOf('styles')), strings: stringsIn(partOf('sharedStrings')), isFrom1904: false };
  const listed: XmlElement[] = [];
  eachElement(parts[main], {
    workbookPr: ({ attributes }) => (shared.isFrom1904 ||= isTrue(attributes['date1904'])),
    sheet: (element) => listed.push(element),
  });
  if (listed.length === 0) throw problem('file.corrupt');

  let left = MAX_CELLS;
  const spend: Spend = (cells) => {
    left -= cells;
    if (left < 0) throw problem('file.too_long');
  };
  const paths = listed.map(({ attributes }) => links.find(({ id }) => id === attributes['id'])?.path ?? '');
  if (new Set(paths).size < paths.length || paths.some((path) => !parts[path])) throw problem('file.corrupt');
  return listed.map(({ attributes: { name = '', state = 'visible' } }, index) => ({
    name,
    isHidden: state !== 'visible',
    ...gridIn(parts[paths[index] ?? ''], shared, spend),
  }));
}

/** The parts that a part refers to. Producers name and place them as they like. */
function linksOf(parts: Record<string, Uint8Array>, from: string): { id: string; type: string; path: string }[] {
  const folder = posix.dirname(from);
  const links: { id: string; type: string; path: string }[] = [];
  eachElement(parts[posix.join(folder, '_rels', `${posix.basename(from)}.rels`)], {
    Relationship: ({ attributes: { Id: id = '', Type: type = '', Target: target = '' } }) =>
      links.push({ id, type: posix.basename(type), path: posix.resolve('/', folder, target).slice(1) }),
  });
  return links;
}

function gridIn(part: Uint8Array | undefined, shared: SharedParts, spend: Spend): Omit<Sheet, 'name' | 'isHidden'> {
  const grid = new Map<number, Cell[]>();
  const hiddenRows = new Set<number>();
  const hiddenRanges: [first: number, last: number][] = [];
  let widest = 0;
  const put = ({ row, column }: Position, cell: Cell): void => {
    const cells = grid.get(row) ?? [];
    spend(Math.max(1, column + 1 - cells.length));
    while (cells.length < column) cells.push(EMPTY);
    cells[column] = cell;
    grid.set(row, cells);
    widest = Math.max(widest, cells.length);
  };

  let row = 0;
  eachElement(part, {
    col({ attributes: { min, max, hidden } }) {
      if (isTrue(hidden)) hiddenRanges.push([Number(min) - 1, Number(max) - 1]);
    },
    row({ attributes, children }) {
      // A row or a cell that does not give its place follows the one before it.
      row = Number(attributes['r']) || row + 1;
      if (isTrue(attributes['hidden']) || attributes['ht'] === '0') hiddenRows.add(row);
      let column = -1;
      for (const element of children.filter(({ name }) => name === 'c')) {
        column = positionOf(element.attributes['r'])?.column ?? column + 1;
        const cell = cellOf(element, shared);
        if (cell.text.trim() || cell.struck) put({ row, column }, cell);
      }
    },
    mergeCell({ attributes: { ref = '' } }) {
      const [first, last] = ref.split(':').map(positionOf);
      const cell = first && grid.get(first.row)?.[first.column];
      if (!cell || cell === EMPTY || !last) return;
      for (let down = first.row; down <= last.row; down++)
        for (let column = first.column + Number(down === first.row); column <= last.column; column++)
          put({ row: down, column }, { ...cell, mergedWith: column > first.column ? 'left' : 'above' });
    },
  });

  const rows = [...grid]
    .map(([number, cells]) => ({ number, cells, isHidden: hiddenRows.has(number) }))
    .toSorted((a, b) => a.number - b.number);
  const columns = Array.from({ length: widest }, (_, column) => column);
  return { rows, hiddenColumns: columns.filter((at) => hiddenRanges.some(([min, max]) => min <= at && at <= max)) };
}

function positionOf(reference: string | undefined): Position | undefined {
  const [, letters, row] = /^\$?([A-Z]{1,3})\$?(\d{1,7})$/.exec(reference ?? '') ?? [];
  if (!letters) return undefined;
  return {
    row: Number(row),
    column: letters.split('').reduce((sum, one) => sum * 26 + Number.parseInt(one, 36) - 9, 0) - 1,
  };
}
