import { unzipSync, zipSync } from 'fflate';
import writeExcelFile, { type CellObject } from 'write-excel-file/node';
import { shownAmendment } from '../../domain/amendment-text.ts';
import type { Amendment } from '../../domain/amendment.ts';
import type { Grid } from '../../domain/batch.ts';
import { quotesByPlace } from '../../domain/citations.ts';
import type { Evidence } from '../../domain/finding.ts';
import { remarksOn, withEditorName } from '../../domain/sections.ts';
import type { Standing } from '../../domain/standing.ts';
import type { PlainTextKey, Say } from '../../texts/index.ts';
import { NAVY, RULE } from './blocks.ts';
import { COLOURS, type Report } from './report.ts';
import { addPrintSetup, addProperties } from './xlsx-parts.ts';

type Cell = CellObject & { value: string };
type SheetRow = Cell[];

interface PrintedTable {
  name: string;
  /** In characters. A total of 180 prints on A4 at about 8 points. */
  widths: number[];
  /** The rows that stay in view, and are repeated on each printed page. */
  head: SheetRow[];
  rows: SheetRow[];
}

/** Excel refuses a file with a longer cell, and draws no taller row. */
export const LONGEST_CELL = 32_767;
const TALLEST_ROW = 409;
const LINE_HEIGHT = 13;
const MOST_LINES = Math.floor(TALLEST_ROW / LINE_HEIGHT) - 1;
const LONGEST_SHEET_NAME = 31;
const BOLD = { fontWeight: 'bold' };
const RULED = { borderStyle: 'thin', borderColor: `#${RULE}` } as const;
export const FONT = { fontFamily: 'Calibri', fontSize: 10 };

/** Every cell is typed as text, so that a quote such as "=1+1" is never a formula. */
export function cell(value: string, style: object = {}): Cell {
  return { value, type: String, wrap: true, alignVertical: 'top', ...style };
}

export const header = (labels: string[]): SheetRow =>
  labels.map((label) => cell(label, { fontWeight: 'bold', textColor: '#FFFFFF', backgroundColor: `#${NAVY}` }));

/** Where a column of that width would wrap a text. Joined, the lines give the text back. */
function linesOf(text: string, columnWidth: number): string[] {
  // A column's width counts digits, and running text is narrower.
  const width = Math.floor(columnWidth * 1.15);
  return (
    text.match(new RegExp(`[^\\n]{0,${width}}(?:\\n|$)|[^\\n]{1,${width}} |[^\\n]{${width}}`, 'gu'))?.filter(Boolean) ??
    []
  );
}

/** A sheet whose rows are as tall as their text: not every spreadsheet program works that out when it opens a file. */
function sheetOf(
  sheet: string,
  rows: SheetRow[],
  widths: number[],
): { sheet: string; data: SheetRow[]; columns: { width: number }[] } {
  const linesIn = ({ value, wrap }: Cell, column: number): number =>
    wrap ? linesOf(value, widths[column] ?? 1).length : 1;
  const data = rows.map((row) => {
    const height = Math.min(TALLEST_ROW, Math.max(1, ...row.map(linesIn)) * LINE_HEIGHT + 6);
    return row.map((one) => ({ ...one, value: one.value.slice(0, LONGEST_CELL), height }));
  });
  return { sheet, data, columns: widths.map((width) => ({ width })) };
}

/** Plain rows, of which one is the header. */
export function tableAsXlsx(name: string, rows: string[][], headerAt: number): Promise<Uint8Array> {
  const widths = (rows[headerAt] ?? []).map((_, column) =>
    Math.min(60, Math.max(12, ...rows.slice(headerAt).map((row) => row[column]?.length ?? 0))),
  );
  const cells = rows.map((row, at) =>
    at === headerAt ? header(row) : row.map((text) => cell(text, { wrap: at > headerAt })),
  );
  return writeExcelFile([{ ...sheetOf(name, cells, widths), stickyRowsCount: headerAt + 1 }], FONT).toBuffer();
}

interface ValidatedGrid extends Pick<Grid, 'rules' | 'books'> {
  notice: string;
  documents: { name: string; validator: string; cells: Record<string, Standing> }[];
}

export function gridAsXlsx({ notice, books, rules, documents }: ValidatedGrid, say: Say): Promise<Uint8Array> {
  const rows = [
    [cell([notice, ...books].join(' · '), { wrap: false, fontStyle: 'italic' })],
    header([say('export.document'), say('export.validator'), ...rules.map(({ id, title }) => `${id} ${title}`)]),
    ...documents.map(({ name, validator, cells }) => [
      cell(name, { fontWeight: 'bold' }),
      cell(validator),
      ...rules.map(({ id }) => (cells[id] ? standingCell(cells[id], say) : cell(''))),
    ]),
  ];
  const sheet = sheetOf(say('export.findings'), rows, [36, 20, ...rules.map(() => 17)]);
  return writeExcelFile(
    [{ ...sheet, stickyRowsCount: 2, stickyColumnsCount: 1, orientation: 'landscape' }],
    FONT,
  ).toBuffer();
}

function standingCell(standing: Standing, say: Say): Cell {
  const { ink, fill } = COLOURS[standing];
  return cell(say(`status.${standing}`), { fontWeight: 'bold', textColor: `#${ink}`, backgroundColor: `#${fill}` });
}

export async function toXlsx(report: Report): Promise<Uint8Array> {
  const { say, title, document, notice, rows, risks, corrections } = report;
  const labels = (...keys: PlainTextKey[]): SheetRow => header(keys.map((key) => say(key)));
  const banner = cell(`${title} – ${document}. ${notice}`, { wrap: false, fontStyle: 'italic' });
  const details = ['export.where', 'export.quote', 'export.reason', 'export.amendments'] as const;
  const tables: PrintedTable[] = [
    {
      name: say('export.findings'),
      widths: [8, 18, 12, 10, 13, 35, 40, 46],
      head: [[banner], labels('export.rule', 'export.subject', 'export.status', 'export.severity', ...details)],
      rows: rows.map((row) => [
        cell(row.rule),
        cell(row.title, BOLD),
        standingCell(row.standing, say),
        ...detailCells(row, remarksOn(row, say), say),
      ]),
    },
    { name: say('summary'), widths: [28, 110], head: [header([title, notice])], rows: cover(report) },
    {
      name: say('export.risks'),
      widths: [22, 10, 14, 40, 40, 48],
      head: [labels('export.subject', 'export.severity', ...details)],
      rows: risks.map((risk) => [cell(risk.title, BOLD), ...detailCells(risk, [], say)]),
    },
    ...report.sections.map(({ title: name, items }) => ({
      name,
      widths: [55, 22, 75],
      head: [header([name, say('export.where'), say('export.quote')])],
      rows: items.map(({ lead, text, evidence }) => [cell(lead + text), ...quoteCells(evidence)]),
    })),
    {
      name: say('export.rules'),
      widths: [8, 24, 58, 34, 44],
      head: [labels('export.rule', 'export.subject', 'requirement', 'export.source', 'fallback')],
      rows: rows.map(({ rule, title: subject, requirement, basis, source, fallback = '' }) => [
        cell(rule),
        cell(subject, BOLD),
        ...[requirement, basis ?? source ?? '', fallback].map((text) => cell(text)),
      ]),
    },
    {
      name: say('corrections'),
      widths: [16, 12, 110],
      head: [labels('export.step', 'export.rule', 'corrections')],
      rows: corrections.map(({ step, rule, detail }) =>
        [say(`step.${step}`), rule ?? say('summary'), detail].map((text) => cell(text)),
      ),
    },
  ];
  const sheets = tables
    .filter((table, at) => at === 0 || table.rows.length > 0)
    .map(({ name, widths, head, rows: body }) => ({
      ...sheetOf(
        name.slice(0, LONGEST_SHEET_NAME),
        [...head, ...body.flatMap((row) => continued(row, widths))],
        widths,
      ),
      stickyRowsCount: head.length,
    }));
  const parts = unzipSync(await writeExcelFile(sheets, FONT).toBuffer());
  addPrintSetup(parts, sheets);
  addProperties(parts, report);
  return zipSync(parts);
}

/** A row that would be taller than Excel draws goes on in further rows, so that no word is hidden or cut off. */
function continued(row: SheetRow, widths: number[]): SheetRow[] {
  const lines = row.map(({ value }, column) => linesOf(value, widths[column] ?? 1));
  const count = Math.ceil(Math.max(...lines.map(({ length }) => length)) / MOST_LINES);
  return Array.from({ length: Math.max(1, count) }, (_, at) =>
    row.map((one, column) => {
      const part = lines[column]?.slice(at * MOST_LINES, (at + 1) * MOST_LINES).join('') ?? '';
      return { ...one, ...RULED, value: part };
    }),
  );
}

function detailCells(point: Report['risks'][number], remarks: string[], say: Say): Cell[] {
  return [
    cell(say(`export.${point.severity}`)),
    ...quoteCells(point.evidence),
    cell([withEditorName(point.reason, point, 'reason', say), ...remarks].join('\n')),
    cell(point.amendments.map((one) => amendmentText(one, say)).join('\n\n')),
  ];
}

function quoteCells(evidence: Evidence[]): Cell[] {
  const quotes = quotesByPlace(evidence);
  return [cell(quotes.map(({ citation }) => citation).join('\n')), cell(quotes.map(({ quote }) => quote).join('\n\n'))];
}

/** One that is switched off is listed too, and says so before its wording. */
function amendmentText({ draftComment: _, ...amendment }: Amendment, say: Say): string {
  const { label, pieces, notes } = shownAmendment(amendment, say);
  const without = (left: string): string =>
    pieces.flatMap(({ text, change }) => (change === left ? [] : text)).join('');
  const after = without('removed') || say('export.deleted');
  const wording = amendment.passage
    ? [
        say('labelled', { label: say('export.before'), value: without('added') }),
        say('labelled', { label: say('export.after'), value: after }),
      ]
    : [after];
  return [label, ...notes, ...wording].join('\n');
}

function cover({ say, advice, facts, summary, warnings, counts }: Report): SheetRow[] {
  const pairs = [
    [say('advice'), say(`advice.${advice ?? 'unsaid'}`)],
    ...summary.map((line, index) => [index === 0 ? say('summary') : '', line]),
    ...counts.map(([standing, count]) => [say(`status.${standing}`), String(count)]),
    ...warnings.map((line, index) => [index === 0 ? say('export.warnings') : '', line]),
    ...facts,
  ];
  return pairs.map(([label = '', value = '']) => [cell(label, BOLD), cell(value)]);
}
