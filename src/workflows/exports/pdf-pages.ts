import { fileURLToPath } from 'node:url';
import Writer from 'pdfkit';
import {
  CHANGE_INKS,
  INK,
  RULE,
  TEXT_STYLES,
  type Block,
  type Cell,
  type Span,
  type TextBlock,
  type TextStyle,
} from './blocks.ts';

/** Sets blocks on A4 pages. PDFKit's own tables take one style a cell, and cannot carry a row over to the next page. */

type Pdf = PDFKit.PDFDocument;
type Line = (Span & { width: number })[];

/** A paragraph or a table's row, broken into lines. */
interface Strip {
  style: TextStyle;
  columns: { left: number; width: number; fill?: string | undefined; lines: Line[] }[];
  padding: number;
  keepsWithNext: boolean;
  /** The paragraph, unless it is a row. */
  text?: TextBlock;
  /** For a row: its table's header. */
  header?: Strip | undefined;
}

const MARGIN = 64;
const WIDTH = 595.28 - 2 * MARGIN;
const BOTTOM = 841.89 - MARGIN;
const CELL_PADDING = 5;
/** DejaVu draws larger than the Word report's Calibri. */
const FONT_SCALE = 0.9;
const LEADING = 1.25;
/** A taller paragraph or row may be split over two pages. */
const TALLEST_UNSPLIT = 160;

/** The standard PDF fonts lack most of what a quote can hold. */
const fontPath = (face: string): string =>
  fileURLToPath(import.meta.resolve(`dejavu-fonts-ttf/ttf/DejaVuSansCondensed${face}.ttf`));
/** Fonts are named by their paths: PDFKit reads its default font again each time that an alias asks for it. */
const [PLAIN, BOLD] = [fontPath(''), fontPath('-Bold')];

export function typeset(blocks: Block[], footer: string, options: PDFKit.PDFDocumentOptions): Pdf {
  const pdf = new Writer({ ...options, size: 'A4', margin: 0, font: PLAIN, bufferPages: true });
  drawStrips(
    pdf,
    blocks.flatMap((block) => stripsOf(pdf, block)),
  );
  const style = { ...TEXT_STYLES.small, size: 8 };
  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page);
    for (const [at, line] of linesOf(pdf, [{ text: footer }], style, WIDTH - 50).entries())
      drawLine(pdf, line, style, MARGIN, BOTTOM + 18 + at * style.size * LEADING);
    const [number = []] = linesOf(pdf, [{ text: `${page + 1} / ${count}` }], style, WIDTH);
    drawLine(pdf, number, style, MARGIN + WIDTH - (number[0]?.width ?? 0), BOTTOM + 18);
  }
  pdf.end();
  return pdf;
}

function stripsOf(pdf: Pdf, block: Block): Strip[] {
  if (block.type === 'text') {
    const style: TextStyle = TEXT_STYLES[block.style];
    const { indent = 0, fill } = style;
    const lines = linesOf(pdf, block.spans, style, WIDTH - indent);
    const columns = [{ left: MARGIN, width: WIDTH, fill, lines }];
    return [{ style, columns, padding: fill ? 8 : 0, keepsWithNext: !!block.keepsWithNext, text: block }];
  }
  const style = { ...TEXT_STYLES.cell, indent: CELL_PADDING };
  const row = (cells: Cell[], header?: Strip): Strip => ({
    style,
    header,
    padding: 3.5,
    keepsWithNext: cells === block.header || (!!block.staysWhole && cells !== block.rows.at(-1)),
    columns: cells.map(({ spans, fill }, column) => {
      const width = (block.shares[column] ?? 0) * WIDTH;
      const left = MARGIN + block.shares.slice(0, column).reduce((sum, share) => sum + share * WIDTH, 0);
      return { left, width, fill, lines: linesOf(pdf, spans, style, width - 2 * CELL_PADDING) };
    }),
  });
  const header = block.header && row(block.header);
  return [...(header ? [header] : []), ...block.rows.map((cells) => row(cells, header))];
}

function withFont(pdf: Pdf, span: Span, style: TextStyle): Pdf {
  return pdf.font((span.isBold ?? style.isBold) ? BOLD : PLAIN).fontSize(style.size * FONT_SCALE);
}

/** Breaks at spaces, and inside a word only if it is wider than a line. */
function linesOf(pdf: Pdf, spans: Span[], style: TextStyle, room: number): Line[] {
  let line: Line = [];
  const lines = [line];
  let used = 0;
  const startLine = (): void => {
    lines.push((line = []));
    used = 0;
  };
  for (const span of spans) {
    withFont(pdf, span, style);
    const words = span.text.replaceAll('\t', ' ').match(/\n|[^ \n]+ *| +/g) ?? [];
    const fitting = words.flatMap((word) => (pdf.widthOfString(word.trimEnd()) > room ? Array.from(word) : word));
    let piece: Line[number] | undefined;
    for (const word of fitting) {
      if (word === '\n' || (used > 0 && word.trim() && used + pdf.widthOfString(word.trimEnd()) > room)) startLine();
      if (word === '\n') continue;
      if (!piece || line.length === 0) line.push((piece = { ...span, text: '', width: 0 }));
      const width = pdf.widthOfString(word);
      piece.text += word;
      piece.width += width;
      used += width;
    }
  }
  return lines;
}

const lineCountOf = ({ columns }: Strip): number => Math.max(...columns.map(({ lines }) => lines.length));
const heightOf = (strip: Strip, lines = lineCountOf(strip)): number =>
  lines * strip.style.size * LEADING + 2 * strip.padding;

/** The room that a strip needs on its page, with those that it must stay with. */
function roomFor(strips: Strip[], at: number): number {
  const strip = strips[at];
  if (!strip) return 0;
  const { before = 0, after } = strip.style;
  if (heightOf(strip) > TALLEST_UNSPLIT) return before + heightOf(strip, 4);
  return before + heightOf(strip) + (strip.keepsWithNext ? after + roomFor(strips, at + 1) : 0);
}

function drawStrips(pdf: Pdf, strips: Strip[]): void {
  let top = MARGIN;
  const turnPage = (header?: Strip): void => {
    pdf.addPage();
    top = MARGIN + (header ? drawStrip(pdf, header, MARGIN, 0, lineCountOf(header)) : 0);
  };
  for (const [at, strip] of strips.entries()) {
    const { style, text, header, padding } = strip;
    const previous = strips[at - 1];
    if (text?.startsPage || (top > MARGIN && top + roomFor(strips, at) > BOTTOM)) turnPage(header);
    if (top > MARGIN && text) top += style.before ?? (previous?.text ? 0 : CELL_PADDING);
    if (text?.style === 'heading') pdf.outline.addItem(text.spans.map((span) => span.text).join(''));
    for (let from = 0; from < lineCountOf(strip);) {
      if (from > 0) turnPage(header);
      const fitting = Math.floor((BOTTOM - top - 2 * padding) / (style.size * LEADING));
      const to = Math.min(lineCountOf(strip), from + Math.max(1, fitting));
      top += drawStrip(pdf, strip, top, from, to);
      from = to;
    }
    top += style.after;
  }
}

/** Draws the lines `from` up to `to`, and returns their height. */
function drawStrip(pdf: Pdf, strip: Strip, top: number, from: number, to: number): number {
  const { style, columns, padding, text } = strip;
  const { indent = 0, bar, size } = style;
  const height = heightOf(strip, to - from);
  for (const { left, width, fill, lines } of columns) {
    if (fill) pdf.rect(left, top, width, height).fill(`#${fill}`);
    for (const [at, line] of lines.slice(from, to).entries())
      drawLine(pdf, line, style, left + indent, top + padding + at * size * LEADING);
  }
  if (bar) pdf.rect(MARGIN + indent - 10, top, 2, height).fill(`#${bar}`);
  if (text?.style === 'bullet' && from === 0) drawLine(pdf, [{ text: '•', width: 0 }], style, MARGIN, top);
  if (!text) for (const y of [top, top + height]) pdf.rect(MARGIN, y - 0.25, WIDTH, 0.5).fill(`#${RULE}`);
  return height;
}

function drawLine(pdf: Pdf, line: Line, style: TextStyle, left: number, top: number): void {
  let x = left;
  for (const piece of line) {
    const { text, width, highlight, change = 'kept' } = piece;
    const ink = `#${piece.ink ?? CHANGE_INKS[change] ?? style.ink ?? INK}`;
    if (highlight) pdf.rect(x, top, width, style.size * LEADING).fill(`#${highlight}`);
    withFont(pdf, piece, style)
      .fillColor(ink)
      .text(text, x, top + 1, { lineBreak: false });
    if (change !== 'kept') pdf.rect(x, top + style.size * (change === 'added' ? 1.08 : 0.68), width, 0.5).fill(ink);
    x += width;
  }
}
