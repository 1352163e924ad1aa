import { stringify as toCsv } from 'csv-stringify/sync';
import { stringify as toYaml } from 'yaml';
import { z } from 'zod';
import { decodeText } from '../../base/decode-text.ts';
import { problem } from '../../base/problem.ts';
import { checkEncoding } from '../../documents/parse.ts';
import { readTables } from '../../documents/read.ts';
import { XLSX, type Exported } from '../../domain/document.ts';
import { checkBookSize, type ParsedRuleBook, type RuleBook } from '../../domain/rule-book.ts';
import type { RememberedMeaning, RuleSource } from '../../domain/rule-import.ts';
import { fromCsv, fromWordTables, fromWorkbook } from './import/sources.ts';
import { bookOf, notesOn, understand } from './import/understand.ts';
import { rowsOf } from './sheet.ts';
import { parseRuleBook } from './yaml.ts';

export const BookFormat = z.enum(['xlsx', 'csv', 'yaml', 'json'], 'must be xlsx, csv, yaml or json');
export type BookFormat = z.infer<typeof BookFormat>;

/** Reads a book that is used at once, with nobody to ask: any mistake refuses it. */
export async function readRuleBook(
  given: Uint8Array | string,
  remembered: RememberedMeaning[] = [],
): Promise<ParsedRuleBook> {
  return ruleBookOf(await readRuleSource(given), remembered);
}

export function ruleBookOf(source: RuleSource, remembered: RememberedMeaning[]): ParsedRuleBook {
  const understood = understand(source, {}, remembered);
  return { book: bookOf(understood), notes: notesOn(understood) };
}

/** Detects the format from the content, since a pasted text or a form field has no file name. */
export async function readRuleSource(given: Uint8Array | string): Promise<RuleSource> {
  if (typeof given !== 'string') {
    if (isWordFile(given)) return fromWordTables(await readTables(given, 'docx'));
    if (isZip(given)) return fromWorkbook(await readTables(given, 'xlsx'));
    if (given[0] === 0xd0 && given[1] === 0xcf) throw problem('rules.old_workbook');
  }
  checkBookSize(given);
  const text = typeof given === 'string' ? given : decodeText(given);
  checkEncoding(text);
  const isYaml = /^\s*\{/.test(text) || /^[ \t]*(?:\{\s*["']?\w+["']?\s*:|["']?rules["']?\s*:)/m.test(text);
  return isYaml ? { book: parseRuleBook(text), notes: [] } : fromCsv(text);
}

export function isWordFile(bytes: Uint8Array): boolean {
  return isZip(bytes) && Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes('word/document');
}

function isZip([first, second, third = 0]: Uint8Array): boolean {
  return first === 0x50 && second === 0x4b && third < 0x09;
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
  return file(XLSX, await tableAsXlsx('Rules', rows, rows.findIndex((row) => row.length === 0) + 1));
}
