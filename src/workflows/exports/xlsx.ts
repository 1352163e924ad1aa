import writeExcelFile, { type CellObject } from 'write-excel-file/node';
import type { Grid } from '../../domain/batch.ts';
import { remarksOn, withEditorName, type Section } from '../../domain/sections.ts';
import type { Standing } from '../../domain/standing.ts';
import type { Say } from '../../texts/index.ts';
import { COLOURS, NAVY, type Report } from './report.ts';
import { withProperties } from './xlsx-properties.ts';

type Cell = CellObject & { value: string };
type SheetRow = Cell[];

/** Excel refuses a file with a longer cell, and draws no taller row. */
const LONGEST_CELL = 32_767;
const TALLEST_ROW = 409;
const LINE_HEIGHT = 13;
const FONT = { fontFamily: 'Calibri', fontSize: 10 };

/** Every cell is typed as text, so that a quote such as "=1+1" is never a formula. */
function cell(value: string, style: object = {}): Cell {
  return { value: value.slice(0, LONGEST_CELL), type: String, wrap: true, alignVertical: 'top', ...style };
}

const header = (labels: string[]): SheetRow =>
  labels.map((label) => cell(label, { fontWeight: 'bold', textColor: '#FFFFFF', backgroundColor: `#${NAVY}` }));

/** A sheet whose rows are as tall as their text: not every spreadsheet program works that out when it opens a file. */
function sheetOf(
  sheet: string,
  rows: SheetRow[],
  widths: number[],
): { sheet: string; data: SheetRow[]; columns: { width: number }[] } {
  const linesIn = ({ value, wrap }: Cell, column: number): number =>
    value
      .split('\n')
      .reduce((sum, line) => sum + Math.max(1, wrap ? Math.ceil((line.length * 1.1) / (widths[column] ?? 1)) : 1), 0);
  const data = rows.map((row) => {
    const height = Math.min(TALLEST_ROW, Math.max(...row.map(linesIn)) * LINE_HEIGHT + 4);
    return row.map((one) => ({ ...one, height }));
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
  const { say, corrections } = report;
  const log = [
    header([say('export.step'), say('export.rule'), say('corrections')]),
    ...corrections.map(({ step, rule, detail }) =>
      [say(`step.${step}`), rule ?? say('summary'), detail].map((text) => cell(text)),
    ),
  ];
  const sheets = [
    {
      ...sheetOf(say('export.findings'), findings(report), [9, 24, 19, 11, 20, 62, 50, 50, 45, 26, 45]),
      stickyRowsCount: 2,
    },
    sheetOf(say('summary'), cover(report), [28, 110]),
    ...report.sections.map((section) =>
      sheetOf(section.title.slice(0, 31), sectionRows(section, report), [60, 26, 80]),
    ),
    ...(corrections.length > 0 ? [sheetOf(say('corrections'), log, [16, 12, 110])] : []),
  ];
  const landscape = sheets.map((sheet) => ({ ...sheet, orientation: 'landscape' as const }));
  return withProperties(await writeExcelFile(landscape, FONT).toBuffer(), report);
}

function findings({ say, rows, title, document, notice }: Report): SheetRow[] {
  const labels = [
    'export.rule',
    'export.subject',
    'export.status',
    'export.severity',
    'export.where',
    'export.quote',
    'export.reason',
    'suggestion',
    'requirement',
    'export.source',
    'fallback',
  ] as const;
  const lines = rows.map((row): SheetRow => {
    const { standing, evidence } = row;
    const reason = [withEditorName(row.reason, row, 'reason', say), ...remarksOn(row, say)].join('\n');
    return [
      cell(row.rule),
      cell(row.title, { fontWeight: 'bold' }),
      standingCell(standing, say),
      cell(say(`export.${row.severity}`)),
      cell(evidence.map(({ citation }) => citation).join('\n')),
      cell(evidence.map(({ quote }) => quote).join('\n\n')),
      ...[
        reason,
        withEditorName(row.suggestion, row, 'suggestion', say),
        row.requirement,
        row.basis ?? row.source ?? '',
        row.fallback ?? '',
      ].map((text) => cell(text)),
    ];
  });
  const banner = cell(`${title} – ${document}. ${notice}`, { wrap: false, fontStyle: 'italic' });
  return [[banner], header(labels.map((key) => say(key))), ...lines];
}

function sectionRows({ title, items }: Section, { say }: Report): SheetRow[] {
  const lines = items.map(({ lead, text, evidence }) => [
    cell(lead + text),
    cell(evidence.map(({ citation }) => citation).join('\n')),
    cell(evidence.map(({ quote }) => quote).join('\n\n')),
  ]);
  return [header([title, say('export.where'), say('export.quote')]), ...lines];
}

function cover({ say, title, notice, facts, summary, warnings, counts }: Report): SheetRow[] {
  const pairs = [
    ...facts,
    ...summary.map((line, index) => [index === 0 ? say('summary') : '', line]),
    ...counts.map(([standing, count]) => [say(`status.${standing}`), String(count)]),
    ...warnings.map((line, index) => [index === 0 ? say('export.warnings') : '', line]),
  ];
  return [
    header([title, notice]),
    ...pairs.map(([label = '', value = '']) => [cell(label, { fontWeight: 'bold' }), cell(value)]),
  ];
}
