import { tidy } from '../base/text.ts';
import { message } from '../texts/index.ts';
import { inParagraph, pageless, type Block, type ExtractedBlocks } from './block.ts';
import { csvRows } from './csv.ts';
import { checkLength } from './limits.ts';
import { readSpreadsheet, type Sheet, type SheetRow } from './spreadsheet.ts';

/** Reads a spreadsheet that is part of a contract, such as a schedule of fees. Each row is a passage. */

/** The name that a sheet has until someone gives it one. */
const UNNAMED = /^(?:sheet|feuil(?:le)?|blad|tabelle) ?\d*$/i;

export function readWorkbook(bytes: Uint8Array): ExtractedBlocks {
  const sheets = readSpreadsheet(bytes);
  const shown = sheets.filter(({ isHidden }) => !isHidden);
  const blocks = shown.flatMap((sheet) => {
    const rows = sheet.rows.filter(({ isHidden }) => !isHidden);
    const own = rows.flatMap((row) =>
      blockOf(
        textsOf(row, (at) => !sheet.hiddenColumns.includes(at)),
        row.number,
        sheet.name,
      ),
    );
    const isNamed = own.length > 0 && (shown.length > 1 || !UNNAMED.test(sheet.name));
    const title: Block = { kind: 'heading', level: 1, text: tidy(sheet.name), locate: inParagraph(0, sheet.name) };
    return isNamed ? [title, ...own] : own;
  });
  checkLength(blocks.reduce((sum, { text }) => sum + text.length, 0));
  const hasStruckText = shown.some(({ rows }) => rows.some(({ cells }) => cells.some(({ struck }) => struck)));
  return {
    ...pageless(blocks),
    withheld: sheets.flatMap(hiddenIn).map((text) => ({ why: 'hidden', text, page: null })),
    warnings: hasStruckText ? [message('struck_text')] : [],
  };
}

export function readCsv(text: string): ExtractedBlocks {
  const rows = csvRows(text, (sample) => {
    const filled = sample.filter((cells) => cells.some(tidy));
    return Number(filled.filter((cells) => cells.length > 1).length * 2 >= filled.length);
  });
  return pageless(rows.flatMap((cells, at) => blockOf(cells, at + 1)));
}

/** An empty cell between two others keeps its place, or an amount would move under the wrong column. */
function blockOf(cells: string[], row: number, sheet?: string): Block[] {
  const texts = cells.map(tidy);
  const filled = texts.slice(texts.findIndex(Boolean), texts.findLastIndex(Boolean) + 1);
  if (!filled.some(Boolean)) return [];
  return [
    { kind: filled.length > 1 ? 'table' : 'body', text: tidy(filled.join(' | ')), locate: inParagraph(row, sheet) },
  ];
}

/** A cell that is merged across columns is read once, and one that is merged down in each of its rows. */
function textsOf({ cells }: SheetRow, isWanted: (column: number) => boolean): string[] {
  return cells.filter(({ mergedWith }, at) => mergedWith !== 'left' && isWanted(at)).map(({ text }) => text);
}

function hiddenIn({ rows, isHidden, hiddenColumns }: Sheet): string[] {
  return rows
    .map((row) => textsOf(row, (at) => isHidden || row.isHidden || hiddenColumns.includes(at)))
    .map((texts) => tidy(texts.filter(Boolean).join(' | ')))
    .filter(Boolean);
}
