import { tidy } from '../base/text.ts';

const GAP = ' │ ';
const WIDTH_WITHOUT_TERMINAL = 120;
const NARROWEST_COLUMN = 12;

/** A table whose cells wrap to the terminal's width. The first row is the header, and a line break in a cell is kept. */
export function wrappedTable(rows: string[][], shares: number[], width = terminalWidth()): string {
  const room = width - GAP.length * (shares.length - 1);
  const widths = shares.map((share) => Math.max(Math.floor(share * room), NARROWEST_COLUMN));
  const drawn = rows.map((cells) => {
    const columns = widths.map((own, column) => wrapped(cells[column] ?? '', own));
    const height = Math.max(...columns.map(({ length }) => length));
    const lineAt = (at: number): string[] =>
      columns.map((lines, column) => (lines[at] ?? '').padEnd(widths[column] ?? 0));
    return Array.from({ length: height }, (_, at) => lineAt(at).join(GAP).trimEnd()).join('\n');
  });
  return drawn.join(`\n${widths.map((own) => '─'.repeat(own)).join('─┼─')}\n`);
}

function terminalWidth(): number {
  return process.stdout.isTTY ? process.stdout.columns : WIDTH_WITHOUT_TERMINAL;
}

/** Breaks at a space, and inside a word only if it is longer than a line. */
function wrapped(text: string, width: number): string[] {
  const line = new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{${width}}`, 'gu');
  return text.split('\n').flatMap((paragraph) => tidy(paragraph).match(line) ?? []);
}
