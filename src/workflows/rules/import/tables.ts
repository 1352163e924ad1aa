import { problem } from '../../../base/problem.ts';
import { shorten, tidy } from '../../../base/text.ts';
import type { Sheet, SheetRow } from '../../../documents/spreadsheet.ts';
import type { Cell } from '../../../domain/cell.ts';
import type { RuleTable, TableRow } from '../../../domain/rule-import.ts';
import { meaningOf, VALUES } from '../../../domain/rule-vocabulary.ts';
import { isLabel, keyOf, senseOf } from './headers.ts';

/** Finds the tables in a sheet: where each header stands, and which rows are under it. */

const LOOK_FOR_HEADER = 30;
const MOST_ROWS = 1000;
const MOST_COLUMNS = 64;
const LONGEST_NAME = 100;
const EMPTY: Cell = { text: '' };

/** A header that comes again, in the same or in other words, starts another table. */
export function tablesIn(sheet: Sheet): RuleTable[] {
  const { rows } = sheet;
  const at = headerIn(rows);
  const header = rows[at];
  if (!header) return [];
  const looked = rows.slice(0, at + MOST_ROWS);
  const starts = looked.flatMap((row, index) => (index === at || (index > at && repeats(row, header)) ? index : []));
  const preamble = rows.slice(0, at).flatMap((row) => (row.isHidden ? [] : [ownTexts(row)]));
  return starts.map((start, index) => ({ ...tableOf(sheet, rows.slice(start, starts[index + 1])), preamble }));
}

/** The index of the row that names the most fields, or else of the first full row of labels. */
export function headerIn(rows: SheetRow[]): number {
  const first = rows.slice(0, LOOK_FOR_HEADER);
  const scores = first.map(headerScore);
  const best = Math.max(0, ...scores);
  if (best >= 2) return scores.indexOf(best);
  const widest = Math.max(0, ...first.map((row) => ownTexts(row).length));
  const full = first.findIndex((row) => ownTexts(row).length >= Math.max(2, widest * 0.6));
  const labels = first[full] ? ownTexts(first[full]) : [];
  const isValue = (text: string): boolean => !/[\p{L}#]/u.test(text) || !!meaningOf(text, VALUES.severity);
  if (labels.length > 0 && labels.every((text) => isLabel(text) && !isValue(text))) return full;
  return first.findIndex((row) =>
    ownTexts(row)
      .map(senseOf)
      .some((one) => one?.field === 'requirement' && one.isExact),
  );
}

/** The number of fields that a row names. Naming the requirement breaks a tie, and a sentence counts against it. */
export function headerScore(row: SheetRow): number {
  const texts = ownTexts(row).slice(0, MOST_COLUMNS);
  const fields = new Set(texts.flatMap((text) => senseOf(text)?.field ?? []));
  return fields.size + (fields.has('requirement') ? 0.5 : 0) - texts.filter((text) => !isLabel(text)).length;
}

function repeats(row: SheetRow, header: SheetRow): boolean {
  const texts = ownTexts(row).slice(0, MOST_COLUMNS);
  if (keyOf(texts.join('|')) === keyOf(ownTexts(header).join('|'))) return true;
  if (texts.length < 2 || !texts.every(isLabel)) return false;
  const senses = texts.flatMap((text) => senseOf(text) ?? []);
  const isNamed = senses.some(({ field }) => field === 'requirement') && senses.filter((one) => one.isExact).length > 1;
  return isNamed && senses.length > texts.length * 0.7;
}

/** The first row is the header. So is the second, where the first has cells that are merged down into it. */
export function tableOf({ name, hiddenColumns }: Sheet, [top, ...rest]: SheetRow[]): RuleTable {
  const second = rest[0]?.cells.some(({ mergedWith }) => mergedWith === 'above') ? rest[0] : undefined;
  // One row past the limit is enough for the table to be refused.
  const body = rest.slice(Number(!!second), MOST_ROWS + 1);
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), top?.cells.length ?? 0);
  const isOwn = (cell: Cell = EMPTY): boolean => cell.mergedWith !== 'left' && !!(tidy(cell.text) || cell.struck);
  const columns = Array.from({ length: width }, (_, at) => at)
    .filter((at) => isOwn(top?.cells[at]) || body.some(({ cells }) => isOwn(cells[at])))
    .slice(0, MOST_COLUMNS + 1);
  const texts = columns.map((at) => headerText(top?.cells[at], second?.cells[at]) || `(${letterOf(at)})`);
  const headers = distinct(texts).map((text, index) => {
    const at = columns[index] ?? 0;
    return { text, isHidden: hiddenColumns.includes(at) || (!top?.cells[at]?.text && !!top?.cells[at]?.struck) };
  });
  const rows = body.map(({ number, cells, isHidden }): TableRow => ({
    row: String(number),
    cells: columns.map((at) => cells[at] ?? EMPTY),
    ...(isHidden && { isHidden }),
  }));
  return { sheet: name, preamble: [], headers, rows };
}

function headerText(top: Cell = EMPTY, second: Cell = EMPTY): string {
  const [upper, lower] = [top.text || (top.struck ?? ''), second.mergedWith ? '' : second.text];
  const field = senseOf(lower)?.field;
  return shorten(tidy(field && field !== 'rule' ? lower : `${upper} ${lower}`), LONGEST_NAME);
}

function letterOf(column: number): string {
  return (column >= 26 ? letterOf(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));
}

/** Numbers the second and later of equal texts. */
export function distinct(texts: string[]): string[] {
  const seen = new Map<string, number>();
  return texts.map((text) => {
    const count = (seen.get(keyOf(text)) ?? 0) + 1;
    seen.set(keyOf(text), count);
    return count > 1 ? `${text} (${count})` : text;
  });
}

export function ownTexts({ cells }: { cells: Cell[] }): string[] {
  return cells.flatMap(({ text, mergedWith }) => (mergedWith !== 'left' && tidy(text)) || []);
}

/** Several tables as one, in which columns with the same header are one column. */
export function joined(tables: RuleTable[]): RuleTable {
  const all = tables.flatMap(({ headers }) => headers);
  const keys = [...new Set(all.map(({ text }) => keyOf(text)))];
  if (keys.length > MOST_COLUMNS || tables.reduce((sum, { rows }) => sum + rows.length, 0) >= MOST_ROWS)
    throw problem('rules.table_too_large', { rows: MOST_ROWS, columns: MOST_COLUMNS });
  const rows = tables.flatMap((table) => {
    const places = keys.map((key) => table.headers.findIndex(({ text }) => keyOf(text) === key));
    return table.rows.map((row) => ({ ...row, cells: places.map((at) => row.cells[at] ?? EMPTY) }));
  });
  const headers = keys.flatMap((key) => all.find(({ text }) => keyOf(text) === key) ?? []);
  return { sheet: tables[0]?.sheet ?? '', preamble: tables[0]?.preamble ?? [], headers, rows };
}
