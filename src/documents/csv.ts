import { parse } from 'csv-parse/sync';

/** Excel sets cells apart with a semicolon where the comma marks decimals, so the comma comes after it. */
const DELIMITERS = [';', '\t', ',', '|'];
/** Excel may name the delimiter in a first line. */
const NAMED = /^"?sep=(.)"?(?=[\r\n])/i;
const SAMPLE_ROWS = 200;

/** The rows of a CSV text, under the delimiter that it names, or else the first whose opening rows `rank` rates best. */
export function csvRows(text: string, rank: (rows: string[][]) => number): string[][] {
  const [line = '', named] = NAMED.exec(text) ?? [];
  const rowsUnder = (delimiter: string, isSample: boolean): string[][] =>
    parse(text.slice(line.length), {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      ...(isSample && { skip_records_with_error: true, to: SAMPLE_ROWS }),
    });
  if (named) return rowsUnder(named, false);
  const ranks = DELIMITERS.map((delimiter) => rank(rowsUnder(delimiter, true)));
  return rowsUnder(DELIMITERS[ranks.indexOf(Math.max(...ranks))] ?? ';', false);
}
