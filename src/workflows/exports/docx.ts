import {
  BorderStyle,
  Document,
  Footer,
  HeadingLevel,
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
  type IRunOptions,
  type IStylesOptions,
} from 'docx';
import type { Evidence } from '../../domain/finding.ts';
import { remarksOn, withEditorName } from '../../domain/sections.ts';
import { countText } from '../../domain/standing.ts';
import { LOCALES, quoted } from '../../texts/index.ts';
import { COLOURS, NAVY, type Report } from './report.ts';

type RankedFinding = Report['rows'][number];
type Cell = IRunOptions & { fill?: string };

/** The text width of an A4 page with one-inch margins, in twentieths of a point. */
export const WIDTH = 9026;
const GREY = '666666';
const NO_LINE = { style: BorderStyle.NONE, size: 0 };
const HAIRLINE = { style: BorderStyle.SINGLE, size: 4, color: 'D5D9E0' };

/** The report for the client. Fallback positions and the log of corrections are internal, and stay in the workbook. */
export function toDocx(report: Report): Promise<Buffer> {
  const { say, title, document, notice, summary, warnings, rows, counts } = report;
  const heading = (text: string): Paragraph => new Paragraph({ text, heading: HeadingLevel.HEADING_1 });
  const bullet = (text: string): Paragraph => new Paragraph({ text, bullet: { level: 0 } });
  const tally = counts.map((count) => countText(count, say));

  const children = [
    new Paragraph({ text: title, heading: HeadingLevel.TITLE }),
    new Paragraph({ text: notice, style: 'Notice' }),
    table(
      [2300, WIDTH - 2300],
      report.facts.map(([label, text]) => [{ text: label, color: GREY }, { text }]),
    ),
    heading(say('summary')),
    ...summary.map(bullet),
    ...(warnings.length > 0 ? [heading(say('export.warnings')), ...warnings.map(bullet)] : []),
    heading(say('export.overview')),
    new Paragraph({ text: tally.join('  ·  '), keepNext: true }),
    overview(report),
    heading(say('export.findings')),
    ...rows.flatMap((row) => finding(row, report)),
    ...report.sections.flatMap(({ title: name, items }) => [
      heading(name),
      ...items.flatMap(({ lead, text, evidence }) => [
        new Paragraph({ keepNext: true, children: [new TextRun({ text: lead, bold: true }), new TextRun(text)] }),
        ...quotes(evidence, report),
      ]),
    ]),
  ];
  const footer = new Paragraph({
    style: 'Small',
    tabStops: [{ type: TabStopType.RIGHT, position: WIDTH }],
    children: [
      new TextRun(notice),
      new TextRun({ children: ['\t', PageNumber.CURRENT, ' / ', PageNumber.TOTAL_PAGES] }),
    ],
  });

  return Packer.toBuffer(
    new Document({
      title: `${title} – ${document}`,
      creator: 'Nemo (AI)',
      lastModifiedBy: 'Nemo (AI)',
      description: notice,
      keywords: 'AI-generated',
      customProperties: Object.entries(report.metadata).map(([name, value]) => ({ name, value })),
      styles: styles(LOCALES[report.language]),
      sections: [{ children, footers: { default: new Footer({ children: [footer] }) } }],
    }),
  );
}

function overview({ say, rows }: Report): Table {
  const header = (['export.rule', 'export.subject', 'export.status', 'export.severity', 'export.where'] as const).map(
    (key): Cell => ({ text: say(key), bold: true, color: 'FFFFFF', fill: NAVY }),
  );
  const lines = rows.map(({ rule, title, standing, isOpen, severity, evidence }): Cell[] => [
    { text: rule, color: GREY },
    { text: title },
    { text: say(`status.${standing}`), bold: true, color: COLOURS[standing].ink, fill: COLOURS[standing].fill },
    { text: isOpen ? say(`export.${severity}`) : '–' },
    { text: [...new Set(evidence.map(({ citation }) => citation))].join('; ') || '–' },
  ]);
  return table([950, 2750, 1800, 1150, 2376], [header, ...lines], true);
}

function quotes(evidence: Evidence[], { language }: Report): Paragraph[] {
  return evidence.map(({ quote, citation }) => {
    const where = new TextRun({ text: `  (${citation})`, italics: false, color: GREY });
    return new Paragraph({ style: 'Quote', children: [new TextRun(quoted(quote, language)), where] });
  });
}

function finding(row: RankedFinding, report: Report): Paragraph[] {
  const { say } = report;
  const { standing, isOpen } = row;
  const source = row.basis ?? row.source;
  const verdict = [
    withEditorName(say(`status.${standing}`), row, 'status', say),
    ...(isOpen ? [withEditorName(say(`severity.${row.severity}`), row, 'severity', say)] : []),
  ].join('  ·  ');
  const labelled = (label: string, text: string, style = 'Normal'): Paragraph[] => {
    const lead = new TextRun({ text: say('labelled', { label, value: '' }), bold: true });
    return text ? [new Paragraph({ style, children: [lead, new TextRun(text)] })] : [];
  };
  return [
    new Paragraph({ text: `${row.rule}  ${row.title}`, heading: HeadingLevel.HEADING_2 }),
    new Paragraph({
      keepNext: true,
      children: [new TextRun({ text: verdict, bold: true, color: COLOURS[standing].ink })],
    }),
    ...labelled(say('requirement'), row.requirement + (source ? ` (${source})` : ''), 'Small'),
    ...labelled(say('export.reason'), withEditorName(row.reason, row, 'reason', say)),
    ...remarksOn(row, say).map((text) => new Paragraph({ text, indent: { left: 360 } })),
    ...quotes(row.evidence, report),
    ...labelled(say('suggestion'), withEditorName(row.suggestion, row, 'suggestion', say), 'Notice'),
  ];
}

function table(columnWidths: number[], rows: Cell[][], hasHeader = false): Table {
  const cell = ({ fill, ...run }: Cell, column: number): TableCell =>
    new TableCell({
      width: { size: columnWidths[column] ?? 0, type: WidthType.DXA },
      ...(fill && { shading: { fill } }),
      children: [new Paragraph({ spacing: { after: 0 }, children: [new TextRun({ size: 18, ...run })] })],
    });
  return new Table({
    columnWidths,
    width: { size: WIDTH, type: WidthType.DXA },
    layout: TableLayoutType.FIXED,
    margins: { top: 50, bottom: 50, left: 90, right: 90 },
    borders: {
      top: HAIRLINE,
      bottom: HAIRLINE,
      insideHorizontal: HAIRLINE,
      left: NO_LINE,
      right: NO_LINE,
      insideVertical: NO_LINE,
    },
    rows: rows.map(
      (cells, index) =>
        new TableRow({
          cantSplit: true,
          ...(hasHeader && index === 0 && { tableHeader: true }),
          children: cells.map(cell),
        }),
    ),
  });
}

export function styles(locale: string): IStylesOptions {
  const heading = (size: number, before: number): object => ({
    run: { size, bold: true, color: NAVY },
    paragraph: { keepNext: true, spacing: { before, after: 100 } },
  });
  const bar = { left: { style: BorderStyle.SINGLE, size: 12, color: 'B8C0CC', space: 8 } };
  return {
    default: {
      document: {
        run: { font: 'Calibri', size: 21, language: { value: locale } },
        paragraph: { spacing: { after: 100 } },
      },
      title: heading(44, 0),
      heading1: heading(28, 360),
      heading2: heading(23, 300),
    },
    paragraphStyles: [
      { id: 'Normal', name: 'Normal', quickFormat: true },
      { id: 'Small', name: 'Small', basedOn: 'Normal', run: { size: 18, color: GREY } },
      {
        id: 'Quote',
        name: 'Quote',
        basedOn: 'Normal',
        run: { italics: true },
        paragraph: { indent: { left: 360 }, border: bar },
      },
      {
        id: 'Notice',
        name: 'Notice',
        basedOn: 'Normal',
        paragraph: { shading: { fill: 'EEF2F7' }, spacing: { after: 200 } },
      },
    ],
  };
}
