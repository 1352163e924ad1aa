import type { Prose, Span, Table } from '../src/domain/card.ts';

/** Fits a table to messages. Slack takes 20 columns and 100 rows, but more than a few columns cannot be read in a chat. */

const MOST_COLUMNS = 8;
const MOST_ROWS = 100;
/** The markup around a cell, and around a styled cell and each of its spans. */
const CELL_WEIGHT = 25;
const STYLED_CELL_WEIGHT = 90;
const SPAN_WEIGHT = 50;

export function isPlain(cell: Span[]): boolean {
  return cell.every((span) => Object.keys(span).length === 1);
}

export function markupWeightOf(rows: Table['rows']): number {
  return rows
    .flat()
    .reduce((sum, cell) => sum + (isPlain(cell) ? CELL_WEIGHT : STYLED_CELL_WEIGHT + cell.length * SPAN_WEIGHT), 0);
}

/** Cuts a table between rows, and repeats its header. One that cannot fit becomes a list, with a line for each cell. */
export function tableInPieces(table: Table, fits: (piece: Table) => boolean): (Table | Prose)[] {
  const [header = [], ...rows] = table.rows;
  const withHeader = (some: Table['rows']): Table => ({ type: 'table', rows: [header, ...some] });
  if (header.length > MOST_COLUMNS || ![[], ...rows.map((row) => [row])].every((one) => fits(withHeader(one))))
    return (rows.length > 0 ? rows : [header.map(() => [])]).flatMap((row) => rowAsItem(header, row));

  const pieces: Table['rows'][] = [[]];
  for (const row of rows) {
    const last = pieces.at(-1) ?? [];
    if (last.length + 1 < MOST_ROWS && fits(withHeader([...last, row]))) last.push(row);
    else pieces.push([row]);
  }
  return pieces.map(withHeader);
}

function rowAsItem(header: Span[][], row: Span[][]): Prose[] {
  const lines = row.map((cell, column): Span[] => {
    const name = (header[column] ?? []).map(({ text }) => text).join('');
    return [{ text: name && `${name}: `, bold: true }, ...cell].filter(({ text }) => text);
  });
  const spans = lines
    .filter(({ length }) => length > 0)
    .flatMap((line, at) => (at > 0 ? [{ text: '\n' }, ...line] : line));
  return spans.length > 0 ? [{ type: 'prose', style: 'item', depth: 0, spans }] : [];
}
