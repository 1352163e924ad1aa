import {
  BorderStyle,
  Document,
  Footer,
  LevelFormat,
  Packer,
  PageNumber,
  Paragraph,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  TabStopType,
  TextRun,
  WidthType,
  type IBaseParagraphStyleOptions,
  type IStylesOptions,
} from 'docx';
import { LOCALES } from '../../texts/index.ts';
import {
  CHANGE_INKS,
  INK,
  PALE,
  RULE,
  TEXT_STYLES,
  type Block,
  type Cell,
  type Span,
  type TableBlock,
  type TextBlock,
  type TextStyle,
} from './blocks.ts';
import { reportBlocks } from './report-blocks.ts';
import type { Report } from './report.ts';

/** The text width of an A4 page with one-inch margins, in twentieths of a point. */
export const WIDTH = 9026;
const TWIPS = 20;
const NO_LINE = { style: BorderStyle.NONE, size: 0 };
const HAIRLINE = { style: BorderStyle.SINGLE, size: 4, color: RULE };
/** A row with more characters may not fit on a page, and Word would cut it off if it could not be split. */
const LONGEST_UNSPLIT_CELL = 900;

/** Word's own names where it has one, so that its navigation pane and a firm's template recognise them. */
const STYLE_IDS: Record<TextBlock['style'], string> = {
  title: 'Title',
  subtitle: 'Subtitle',
  heading: 'Heading1',
  subheading: 'Heading2',
  advice: 'Advice',
  body: 'Normal',
  bullet: 'Point',
  remark: 'Remark',
  quote: 'Quote',
  small: 'Small',
  label: 'Label',
  cell: 'Cell',
};

/** The report for the client. Fallback positions and the log of corrections are internal, and stay in the workbook. */
export function toDocx(report: Report): Promise<Buffer> {
  const { title, document, notice } = report;
  const blocks = reportBlocks(report, 'client');
  const children = blocks.map((block, at) =>
    block.type === 'table' ? table(block) : paragraph(block, blocks[at - 1]),
  );
  const footer = new Paragraph({
    style: STYLE_IDS.small,
    tabStops: [{ type: TabStopType.RIGHT, position: WIDTH }],
    children: [new TextRun({ size: 16, children: [notice, '\t', PageNumber.CURRENT, ' / ', PageNumber.TOTAL_PAGES] })],
  });
  const indent = TEXT_STYLES.bullet.indent * TWIPS;
  const bullet = { level: 0, format: LevelFormat.BULLET, text: '•' };

  return Packer.toBuffer(
    new Document({
      title: `${title} – ${document}`,
      creator: 'Nemo (AI)',
      lastModifiedBy: 'Nemo (AI)',
      description: notice,
      keywords: 'AI-generated',
      customProperties: Object.entries(report.metadata).map(([name, value]) => ({ name, value })),
      styles: styles(LOCALES[report.language]),
      numbering: {
        config: [
          {
            reference: 'points',
            levels: [{ ...bullet, style: { paragraph: { indent: { left: indent, hanging: indent } } } }],
          },
        ],
      },
      sections: [{ children, footers: { default: new Footer({ children: [footer] }) } }],
    }),
  );
}

function paragraph({ style, spans, keepsWithNext, startsPage }: TextBlock, previous?: Block): Paragraph {
  const { before }: TextStyle = TEXT_STYLES[style];
  return new Paragraph({
    style: STYLE_IDS[style],
    children: spans.flatMap(runsOf),
    ...(keepsWithNext && { keepNext: true }),
    ...(startsPage && { pageBreakBefore: true }),
    ...(style === 'bullet' && { numbering: { reference: 'points', level: 0 } }),
    // A table has no space of its own below it.
    ...(previous?.type === 'table' && !before && { spacing: { before: 5 * TWIPS } }),
  });
}

function runsOf({ text, isBold, change = 'kept', ink = CHANGE_INKS[change] }: Span): TextRun[] {
  return text.split('\n').map(
    (line, at) =>
      new TextRun({
        text: line,
        ...(at > 0 && { break: 1 }),
        ...(isBold !== undefined && { bold: isBold }),
        ...(ink && { color: ink }),
        ...(change === 'removed' && { strike: true }),
        ...(change === 'added' && { underline: {} }),
      }),
  );
}

function table({ shares, header, rows, staysWhole = false }: TableBlock): Table {
  const columnWidths = shares.map((share) => Math.round(share * WIDTH));
  const row = (cells: Cell[], isHeader: boolean): TableRow =>
    new TableRow({
      cantSplit: cells.every(({ spans }) => spans.map(({ text }) => text).join('').length <= LONGEST_UNSPLIT_CELL),
      ...(isHeader && { tableHeader: true }),
      children: cells.map(
        ({ spans, fill }, column) =>
          new TableCell({
            width: { size: columnWidths[column] ?? 0, type: WidthType.DXA },
            ...(fill && { shading: { fill } }),
            children: [
              paragraph({
                type: 'text',
                style: 'cell',
                spans,
                keepsWithNext: isHeader || (staysWhole && cells !== rows.at(-1)),
              }),
            ],
          }),
      ),
    });
  return new Table({
    columnWidths,
    width: { size: WIDTH, type: WidthType.DXA },
    layout: TableLayoutType.FIXED,
    margins: { top: 60, bottom: 60, left: 100, right: 100 },
    borders: {
      top: HAIRLINE,
      bottom: HAIRLINE,
      insideHorizontal: HAIRLINE,
      left: NO_LINE,
      right: NO_LINE,
      insideVertical: NO_LINE,
    },
    rows: [...(header ? [row(header, true)] : []), ...rows.map((cells) => row(cells, false))],
  });
}

function wordStyle(style: TextStyle, outlineLevel?: number): IBaseParagraphStyleOptions {
  const { size, before = 0, after, ink = INK, isBold = false, indent = 0, fill, bar } = style;
  const line = (color: string, space: number): typeof HAIRLINE & { space: number } => ({ ...HAIRLINE, color, space });
  return {
    run: { size: size * 2, bold: isBold, color: ink },
    paragraph: {
      spacing: { before: before * TWIPS, after: after * TWIPS },
      indent: { left: indent * TWIPS },
      ...(outlineLevel !== undefined && { outlineLevel, keepNext: true }),
      ...(fill && { shading: { fill } }),
      ...(bar && {
        border: { left: { ...line(bar, 8), size: 16 }, ...(fill && { top: line(fill, 6), bottom: line(fill, 6) }) },
      }),
    },
  };
}

export function styles(locale: string): IStylesOptions {
  const { title, heading, subheading, body, ...others } = TEXT_STYLES;
  return {
    default: {
      document: {
        run: { font: 'Calibri', size: body.size * 2, color: INK, language: { value: locale } },
        paragraph: { spacing: { after: body.after * TWIPS } },
      },
      title: wordStyle(title),
      heading1: wordStyle(heading, 0),
      heading2: wordStyle(subheading, 1),
    },
    paragraphStyles: [
      { id: 'Normal', name: 'Normal', quickFormat: true },
      { id: 'Notice', name: 'Notice', basedOn: 'Normal', ...wordStyle({ ...body, after: 10, fill: PALE }) },
      ...Object.entries(others).map(([name, style]) => {
        const id = STYLE_IDS[name as keyof typeof others];
        return { id, name: id, basedOn: 'Normal', ...wordStyle(style) };
      }),
    ],
  };
}
