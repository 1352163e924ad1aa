import { parse as parseCsv } from 'csv-parse/sync';
import { problem } from '../../../base/problem.ts';
import { shorten, tidy } from '../../../base/text.ts';
import type { Sheet, SheetRow } from '../../../documents/spreadsheet.ts';
import type { RuleSource, RuleTable } from '../../../domain/rule-import.ts';
import { message } from '../../../texts/index.ts';
import { isLabel, senseOf } from './headers.ts';
import { likelihoodOf } from './recognise.ts';
import { distinct, headerIn, headerScore, joined, ownTexts, tableOf, tablesIn } from './tables.ts';

/** The tables of rules in a CSV text, a workbook or a Word file. */

type Tables = Extract<RuleSource, { tables: unknown }>;

const DELIMITERS = [';', ',', '\t', '|'];
/** A pending import is one database record. */
const MAX_CHARACTERS = 4_000_000;
const LONGEST_NAME = 40;

export function fromCsv(text: string): Tables {
  // The delimiter is the one under which the header names the most fields, and then has the most columns.
  const [best] = DELIMITERS.flatMap((delimiter) => {
    const rows = csvRows(text, delimiter, true);
    const header = rows[headerIn(rows)];
    return header ? { delimiter, header, score: headerScore(header) } : [];
  }).toSorted((a, b) => b.score - a.score || b.header.cells.length - a.header.cells.length);
  if (!best) throw problem('rules.no_header');
  const rows = csvRows(text, best.delimiter, false);
  const tables = tablesIn({ name: '', isHidden: false, hiddenColumns: [], rows });
  if (!tables.some(likelihoodOf)) throw problem('rules.no_header');
  const { number, cells } = best.header;
  const overflowing = rows.find(
    (row) => row.number > number && ownTexts({ cells: row.cells.slice(cells.length) }).length > 0,
  );
  if (overflowing) throw problem(best.score < 1 ? 'rules.no_header' : 'rules.overflow', { row: overflowing.number });
  return sourceOf(tables, false, []);
}

function csvRows(text: string, delimiter: string, skipsFaults: boolean): SheetRow[] {
  try {
    const records: string[][] = parseCsv(text.replace(/^"?sep=."?(?=[\r\n])/, ''), {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      skip_records_with_error: skipsFaults,
    });
    return records
      .map((texts, at) => ({
        number: at + 1,
        cells: texts.map((one) => ({ text: one })),
        isHidden: false,
        isStruck: false,
      }))
      .filter(({ cells }) => cells.some((cell) => cell.text.trim()));
  } catch {
    throw problem('rules.open_quote');
  }
}

/** A legend or a change log may pass for a table of rules, so only the sheets that look most like one count. */
export function fromWorkbook(sheets: Sheet[]): Tables {
  const judged = sheets.map((sheet) => {
    const tables = sheet.isHidden ? [] : tablesIn(sheet);
    return { sheet, tables, likelihood: tables[0] ? likelihoodOf(tables[0]) : 0 };
  });
  const best = Math.max(1, ...judged.map(({ likelihood }) => likelihood));
  const tables = judged.flatMap((one) => (one.likelihood === best ? one.tables : []));
  if (tables.length === 0) throw problem('rules.no_header');
  const others = judged.filter(({ likelihood, sheet }) => likelihood < best && sheet.rows.length > 0);
  return sourceOf(
    tables,
    true,
    others.map(({ sheet }) => sheet.name),
  );
}

/** There may be none, in a document that is all prose. */
export function fromWordTables(sheets: Sheet[]): Tables {
  const names = distinct(sheets.map(({ name }, at) => shorten(name, LONGEST_NAME) || `#${at + 1}`));
  const tables: RuleTable[] = [];
  const others: string[] = [];
  let header: SheetRow | undefined;
  for (const [at, given] of sheets.entries()) {
    const sheet = { ...given, name: names[at] ?? '' };
    const own = [uprightTable(sheet, given.name) ?? tablesIn(sheet)].flat();
    const isRules = !!own[0] && likelihoodOf(own[0]) === 3;
    // A table that was split at a heading or a page break may not repeat its header.
    const [first] = sheet.rows;
    const goesOn =
      !isRules && first?.cells.length === header?.cells.length && !ownTexts(first ?? { cells: [] }).every(isLabel);
    if (isRules) tables.push(...own);
    else if (header && goesOn) tables.push(tableOf(sheet, [header, ...sheet.rows]));
    else others.push(sheet.name);
    if (!goesOn) header = isRules ? sheet.rows[headerIn(sheet.rows)] : undefined;
  }
  // A line above one table's header names that table, and not the book.
  const untitled = tables.length > 1 ? tables.map((table) => ({ ...table, preamble: [] })) : tables;
  return sourceOf(untitled, false, tables.length > 0 ? others : []);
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
    isStruck: at === 1 && sheet.rows.every(({ isStruck }) => isStruck),
  });
  return tableOf(sheet, [side(0), side(1)]);
}

function sourceOf(tables: RuleTable[], isWorkbook: boolean, others: string[]): Tables {
  // Joining them refuses more rows or columns than an import takes.
  joined(tables);
  if (JSON.stringify(tables).length > MAX_CHARACTERS) throw problem('file.too_long');
  const isSeveral = new Set(tables.map(({ sheet }) => sheet)).size > 1;
  const placed = tables.map((table) => ({
    ...table,
    rows: table.rows.map((row) => (isSeveral ? { ...row, row: `${row.row} (${table.sheet})` } : row)),
  }));
  const notes = others.length > 0 ? [message('rules.other_tables', { names: others.join(' · ') })] : [];
  return { tables: placed, isWorkbook, notes };
}
