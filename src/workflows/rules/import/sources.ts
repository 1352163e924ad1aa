import { problem } from '../../../base/problem.ts';
import { shorten, tidy } from '../../../base/text.ts';
import { csvRows } from '../../../documents/csv.ts';
import type { Sheet, SheetRow } from '../../../documents/spreadsheet.ts';
import { MOST_SHEETS, type RuleSource, type RuleTable } from '../../../domain/rule-import.ts';
import { isLabel, senseOf } from './headers.ts';
import { likelihoodOf, namesStatements } from './recognise.ts';
import { distinct, headerIn, headerScore, joined, ownTexts, tableOf, tablesIn } from './tables.ts';

/** The tables of rules in a CSV text, a workbook or a Word file. */

type Tables = Extract<RuleSource, { tables: unknown }>;

/** A sheet or a table that seems to hold no rules. */
interface OtherSheet {
  name: string;
  tables: RuleTable[];
}

/** A pending import is one database record. */
const MAX_CHARACTERS = 4_000_000;
const LONGEST_NAME = 40;

export function fromCsv(text: string): Tables {
  const rows = rowsOfCsv(text);
  const tables = tablesIn({ name: '', isHidden: false, hiddenColumns: [], rows });
  const header = rows[headerIn(rows)];
  if (!header || !tables.some(likelihoodOf)) throw problem('rules.no_header');
  const overflowing = rows.find(
    (row) => row.number > header.number && ownTexts({ cells: row.cells.slice(header.cells.length) }).length > 0,
  );
  if (overflowing)
    throw problem(headerScore(header) < 1 ? 'rules.no_header' : 'rules.overflow', { row: overflowing.number });
  return sourceOf(tables, false, []);
}

function rowsOfCsv(text: string): SheetRow[] {
  const filled = (records: string[][]): SheetRow[] =>
    records
      .map((texts, at) => ({ number: at + 1, cells: texts.map((one) => ({ text: one })), isHidden: false }))
      .filter(({ cells }) => cells.some((cell) => cell.text.trim()));
  // The best delimiter is the one under which the header names the most fields, and then has the most columns.
  const rank = (rows: SheetRow[]): number => {
    const header = rows[headerIn(rows)];
    return header ? headerScore(header) * 1000 + header.cells.length : -Infinity;
  };
  try {
    return filled(csvRows(text, (records) => rank(filled(records))));
  } catch {
    throw problem('rules.open_quote');
  }
}

/** A legend or a change log may pass for a table of rules, so only the sheets that look most like one count at first. */
export function fromWorkbook(sheets: Sheet[]): Tables {
  const judged = sheets.map((sheet) => {
    const tables = sheet.isHidden ? [] : tablesIn(sheet);
    return { name: sheet.name, tables, likelihood: tables[0] ? likelihoodOf(tables[0]) : 0, rows: sheet.rows };
  });
  const best = Math.max(1, ...judged.map(({ likelihood }) => likelihood));
  const tables = judged.flatMap((one) => (one.likelihood === best ? one.tables : []));
  if (tables.length === 0) throw problem('rules.no_header');
  return sourceOf(
    tables,
    true,
    judged.filter(({ likelihood, rows }) => likelihood < best && rows.length > 0),
  );
}

/** There may be none, in a document that is all prose. */
export function fromWordTables(sheets: Sheet[]): Tables {
  const names = distinct(sheets.map(({ name }, at) => shorten(name, LONGEST_NAME) || `#${at + 1}`));
  const judged = sheets.map((given, at) => {
    const sheet = { ...given, name: names[at] ?? '' };
    const own = [uprightTable(sheet, given.name) ?? tablesIn(sheet)].flat();
    return { sheet, own, isSure: !!own[0] && likelihoodOf(own[0]) === 3 };
  });
  const hasSure = judged.some(({ isSure }) => isSure);
  const tables: RuleTable[] = [];
  const others: OtherSheet[] = [];
  let header: SheetRow | undefined;
  for (const { sheet, own, isSure } of judged) {
    const isRules = hasSure ? isSure : !!own[0] && namesStatements(own[0]);
    // A table that was split at a heading or a page break may not repeat its header.
    const [first] = sheet.rows;
    const goesOn =
      !isRules && first?.cells.length === header?.cells.length && !ownTexts(first ?? { cells: [] }).every(isLabel);
    if (isRules) tables.push(...own);
    else if (header && goesOn) tables.push(tableOf(sheet, [header, ...sheet.rows]));
    else others.push({ name: sheet.name, tables: own });
    if (!goesOn) header = isRules ? sheet.rows[headerIn(sheet.rows)] : undefined;
  }
  // A line above one table's header names that table, and not the book.
  const untitled = tables.length > 1 ? tables.map((table) => ({ ...table, preamble: [] })) : tables;
  return sourceOf(untitled, false, others);
}

/** Word playbooks often give each rule a table of its own, with the labels down its left and the title above it. */
function uprightTable(sheet: Sheet, heading: string): RuleTable | undefined {
  const lines = sheet.rows.map(({ cells }) => cells.filter(({ mergedWith }) => mergedWith !== 'left'));
  const pairs = lines.filter((cells) => cells.length === 2);
  const fields = pairs.map(([label]) => senseOf(label?.text ?? '')?.field);
  const [first] = sheet.rows;
  const isUpright =
    lines.every((cells) => cells.length <= 2) &&
    fields.includes('requirement') &&
    fields.filter(Boolean).length > pairs.length / 2;
  if (!first || !isUpright || pairs.length < 2 || headerScore(first) > 2) return undefined;
  const title = lines[0]?.length === 1 ? (lines[0][0]?.text ?? '') : heading;
  const hasTitle = fields.includes('title') || fields.includes('rule') || !tidy(title) || !isLabel(title);
  const all = hasTitle ? pairs : [[{ text: 'Title' }, { text: title }], ...pairs];
  const side = (at: number): SheetRow => ({
    number: 1,
    cells: all.map((cells) => ({
      text: cells[at]?.text ?? '',
      ...(cells[at]?.struck && { struck: cells[at].struck }),
    })),
    isHidden: false,
  });
  return tableOf(sheet, [side(0), side(1)]);
}

function sourceOf(tables: RuleTable[], isWorkbook: boolean, others: OtherSheet[]): Tables {
  // Joining them refuses more rows or columns than an import takes.
  joined(tables);
  if (JSON.stringify(tables).length > MAX_CHARACTERS) throw problem('file.too_long');
  const count = new Set(tables.map(({ sheet }) => sheet)).size;
  const placed = (table: RuleTable): RuleTable => ({
    ...table,
    rows: table.rows.map((row) => ({ ...row, row: `${row.row} (${table.sheet})` })),
  });
  const spare = others.flatMap((other) => other.tables).map((table) => ({ ...placed(table), isSpare: true }));
  const hasRoom = count + others.length <= MOST_SHEETS && JSON.stringify(spare).length <= MAX_CHARACTERS / 2;
  return {
    tables: [...(count > 1 ? tables.map(placed) : tables), ...(hasRoom ? spare : [])],
    isWorkbook,
    others: others.map(({ name }) => name),
    notes: [],
  };
}
