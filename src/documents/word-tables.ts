import { problem } from '../base/problem.ts';
import { tidy } from '../base/text.ts';
import type { Cell } from '../domain/cell.ts';
import { unpack } from './archive.ts';
import { within, type Paragraph } from './docx/part-reader.ts';
import { openDocx } from './docx/read.ts';
import { ancestor, child, descendants, valueAt, type Element } from './docx/xml.ts';
import type { Sheet, SheetRow } from './spreadsheet.ts';

/** Far above any playbook. */
const MAX_UNPACKED = 8 * 1024 * 1024;
/** Word allows no more. */
const MOST_COLUMNS = 63;

/** A Word file's tables as sheets, with every change accepted. Each is named after the paragraph above it. */
export function readWordTables(bytes: Uint8Array): Sheet[] {
  unpack(bytes, /\.xml$/, MAX_UNPACKED);
  const { root, paragraphs } = opened(bytes);
  const shown = new Map(paragraphs.map((paragraph) => [paragraph.element, paragraph]));
  const sheets: Sheet[] = [];
  let name = '';
  for (const element of descendants(root, '*')) {
    if (element.localName === 'p' && !ancestor(element, 'tbl')) name = tidy(shown.get(element)?.text ?? '') || name;
    if (element.localName !== 'tbl' || ancestor(element, 'tbl')) continue;
    sheets.push({ name, isHidden: false, rows: rowsOf(element, shown), hiddenColumns: [] });
    name = '';
  }
  return sheets;
}

function opened(bytes: Uint8Array): ReturnType<typeof openDocx>['body'] {
  try {
    return openDocx(bytes).body;
  } catch {
    throw problem('file.corrupt');
  }
}

function rowsOf(table: Element, shown: Map<Element, Paragraph>): SheetRow[] {
  let above: Cell[] = [];
  const count = (value: string | undefined): number => Math.min(Math.max(Number(value) || 0, 0), MOST_COLUMNS);
  const rows = within(table, 'tr').map((row, index): SheetRow => {
    const cells: Cell[] = Array.from({ length: count(valueAt(row, 'trPr', 'gridBefore')) }, () => ({ text: '' }));
    for (const element of within(row, 'tc').slice(0, MOST_COLUMNS)) {
      const properties = child(element, 'tcPr');
      const continues = (merge: string): boolean =>
        !!child(properties, merge) && valueAt(properties, merge) !== 'restart';
      let cell = cellOf(element, shown);
      if (continues('vMerge')) cell = { text: '', ...above[cells.length], mergedWith: 'above' };
      else if (continues('hMerge')) cell = { text: '', ...cells.at(-1), mergedWith: 'left' };
      cells.push(cell);
      for (let more = count(valueAt(properties, 'gridSpan')); more > 1; more--)
        cells.push({ ...cell, mergedWith: 'left' });
    }
    above = cells;
    const hasWords = cells.some(({ text, mergedWith }) => !mergedWith && /\p{L}/u.test(text));
    return { number: index + 1, cells, isHidden: !hasWords && descendants(row, 'vanish').length > 0 };
  });
  return rows.filter(({ cells }) => cells.some(({ text, struck }) => text || struck));
}

function cellOf(cell: Element, shown: Map<Element, Paragraph>): Cell {
  const paragraphs = descendants(cell, 'p').flatMap((element) => shown.get(element) ?? []);
  const lines = paragraphs.filter(({ text }) => text.trim());
  if (lines.length > 1) return { text: lines.map(({ label = '', text }) => `${label} ${text}`.trim()).join('\n') };
  if (lines[0]) return { text: lines[0].text };
  const struck = ['t', 'delText'].flatMap((name) => descendants(cell, name).map(({ textContent }) => textContent));
  if (struck.join('').trim()) return { text: '', struck: struck.join('').trim() };
  // A column of numbers is often a list of empty paragraphs.
  return { text: paragraphs[0]?.label?.replace(/\.$/, '') ?? '' };
}
