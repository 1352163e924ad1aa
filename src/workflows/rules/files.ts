import { parse as parseCsv } from 'csv-parse/sync';
import { stringify as toCsv } from 'csv-stringify/sync';
import { stringify as toYaml } from 'yaml';
import { z } from 'zod';
import { decodeText } from '../../base/decode-text.ts';
import { causeOf, Problem, problem } from '../../base/problem.ts';
import { unpack } from '../../documents/archive.ts';
import { checkEncoding } from '../../documents/parse.ts';
import { XLSX, type Exported, type File } from '../../domain/document.ts';
import { checkBookSize, type ParsedRuleBook, type RuleBook } from '../../domain/rule-book.ts';
import { headerIn, readRows, rowsOf } from './sheet.ts';
import { parseRuleBook } from './yaml.ts';

export const BookFormat = z.enum(['xlsx', 'csv', 'yaml', 'json'], 'must be xlsx, csv, yaml or json');
export type BookFormat = z.infer<typeof BookFormat>;

const MAX_UNPACKED = 20 * 1024 * 1024;
const DELIMITERS = [';', ',', '\t'];

export function mayBeRuleBook({ name }: Pick<File, 'name'>): boolean {
  return /\.(?:xlsx|csv|tsv|ya?ml|json)$/i.test(name);
}

/** Detects the format from the content, since a pasted text or a form field has no file name. */
export async function readRuleBook(source: Uint8Array | string): Promise<ParsedRuleBook> {
  checkBookSize(source);
  if (typeof source !== 'string' && source[0] === 0x50 && source[1] === 0x4b) return fromWorkbook(source);
  if (typeof source !== 'string' && source[0] === 0xd0 && source[1] === 0xcf) throw problem('rules.old_workbook');
  const text = typeof source === 'string' ? source : decodeText(source);
  checkEncoding(text);
  if (/^\s*(?:\{|["']?rules["']?\s*:)/m.test(text)) return { book: parseRuleBook(text), notes: [] };

  // The delimiter is the one under which the header has the most columns.
  const [best] = DELIMITERS.map((delimiter) => ({ delimiter, width: widthUnder(text, delimiter) })).toSorted(
    (a, b) => b.width - a.width,
  );
  if (!best?.width) throw problem('rules.no_header');
  try {
    return readRows(csvRows(text, best.delimiter));
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw problem('rules.open_quote');
  }
}

function csvRows(text: string, delimiter: string, skipsFaults = false): string[][] {
  const options = { relax_column_count: true, relax_quotes: true, skip_records_with_error: skipsFaults };
  return parseCsv(text.replace(/^"?sep=."?(?=[\r\n])/, ''), {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    ...options,
  });
}

function widthUnder(text: string, delimiter: string): number {
  const rows = csvRows(text, delimiter, true);
  return rows[headerIn(rows)]?.length ?? 0;
}

async function fromWorkbook(bytes: Uint8Array): Promise<ParsedRuleBook> {
  const { default: readWorkbook } = await import('read-excel-file/node');
  const read = async (): Promise<{ sheet: string; data: unknown[][] }[]> => {
    unpack(bytes, /./, MAX_UNPACKED);
    return readWorkbook(Buffer.from(bytes));
  };
  const sheets = await read().catch((error: unknown) => {
    throw error instanceof Problem ? error : problem('rules.unreadable', { cause: causeOf(error).slice(0, 100) });
  });
  const textOf = (cell: unknown): string =>
    cell instanceof Date ? cell.toISOString().slice(0, 10) : String((cell as string | number | boolean | null) ?? '');
  const [only, other] = sheets
    .map(({ sheet, data }) => ({ sheet, data, rows: data.map((row) => row.map(textOf)) }))
    .filter(({ rows }) => headerIn(rows) >= 0);
  if (!only) throw problem('rules.no_header');
  if (other) throw problem('rules.two_sheets', { one: only.sheet, other: other.sheet });
  const understood = readRows(only.rows);
  // Excel stores 10% as 0.1, and its format is not read.
  const fractions = only.data.flat().filter((cell) => typeof cell === 'number' && cell > 0 && cell < 1);
  const unclear = understood.book.rules.find(
    ({ bound }) => bound?.unit === 'percent' && [bound.atMost, bound.atLeast].some((one) => fractions.includes(one)),
  );
  if (unclear) throw problem('rules.fraction', { rule: unclear.id });
  return understood;
}

export async function writeRuleBook(name: string, book: RuleBook, format: BookFormat): Promise<Exported> {
  const file = (type: string, content: string | Uint8Array): Exported => ({
    name: `${name}.${format}`,
    type,
    bytes: Buffer.from(content),
  });
  if (format === 'yaml') return file('application/yaml', toYaml(book));
  if (format === 'json') return file('application/json', `${JSON.stringify(book, null, 2)}\n`);
  const rows = rowsOf(book);
  // Semicolons and a byte order mark let Excel with Belgian settings open the file directly.
  if (format === 'csv')
    return file(
      'text/csv',
      toCsv(rows, {
        delimiter: ';',
        bom: true,
        record_delimiter: 'windows',
        quoted_match: /\n/,
        escape_formulas: true,
      }),
    );
  const { tableAsXlsx } = await import('../exports/xlsx.ts');
  return file(XLSX, await tableAsXlsx('Rules', rows, headerIn(rows)));
}
