import {
  Document,
  ExternalHyperlink,
  Header,
  HeadingLevel,
  Packer,
  Paragraph,
  Table,
  TableCell,
  TableRow,
  TextRun,
  WidthType,
} from 'docx';
import { toProse } from '../../documents/prose.ts';
import { splitAtMarks } from '../../documents/sources/marks.ts';
import type { Prose, Span } from '../../domain/card.ts';
import { LOCALES } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';
import { styles, WIDTH } from '../../workflows/exports/docx.ts';

const HEADINGS = [HeadingLevel.TITLE, HeadingLevel.HEADING_1, HeadingLevel.HEADING_2];
const INDENT = 425;
/** The source check's marks are highlighted, so that none is overlooked before the file is sent on. */
const MARK_FILL = 'FFF2CC';

export function draftToDocx(markdown: string, stamp: string, language: Language): Promise<Buffer> {
  const children = toProse(markdown).flatMap((block) =>
    block.type === 'table' ? [table(block.rows), new Paragraph('')] : [paragraph(block)],
  );
  const header = new Header({ children: [new Paragraph({ text: stamp, style: 'Small' })] });
  return Packer.toBuffer(
    new Document({
      creator: 'Nemo (AI)',
      lastModifiedBy: 'Nemo (AI)',
      description: stamp,
      keywords: 'AI-generated',
      customProperties: [{ name: 'AIGenerated', value: 'true' }],
      styles: styles(LOCALES[language]),
      sections: [{ children, headers: { default: header } }],
    }),
  );
}

function paragraph({ style, depth, ordinal, spans }: Prose): Paragraph {
  const children = runs(spans);
  if (style === 'heading') return new Paragraph({ children, heading: HEADINGS[depth] ?? HeadingLevel.HEADING_2 });
  if (style === 'quote' || style === 'draft' || style === 'code')
    return new Paragraph({ children, style: style === 'quote' ? 'Quote' : 'Notice' });
  if (style === 'paragraph') return new Paragraph({ children, indent: { left: depth * INDENT } });
  if (ordinal === undefined) return new Paragraph({ children, bullet: { level: Math.min(depth, 8) } });
  // The number is plain text, not Word's automatic numbering, so that cross-references stay correct.
  const number = new TextRun(`${ordinal}.\t`);
  return new Paragraph({ children: [number, ...children], indent: { left: (depth + 1) * INDENT, hanging: INDENT } });
}

function table(rows: Span[][][]): Table {
  const columns = Math.max(...rows.map(({ length }) => length));
  const cell = (spans: Span[], bold: boolean): TableCell =>
    new TableCell({ children: [new Paragraph({ children: runs(spans.map((span) => ({ bold, ...span }))) })] });
  return new Table({
    width: { size: WIDTH, type: WidthType.DXA },
    columnWidths: Array.from({ length: columns }, () => Math.floor(WIDTH / columns)),
    margins: { top: 50, left: 90, right: 90 },
    rows: rows.map(
      (cells, index) =>
        new TableRow({
          ...(index === 0 && { tableHeader: true }),
          children: cells.map((spans) => cell(spans, index === 0)),
        }),
    ),
  });
}

function runs(spans: Span[]): (TextRun | ExternalHyperlink)[] {
  return spans.flatMap((span): (TextRun | ExternalHyperlink)[] => {
    const children = splitAtMarks(span.text).flatMap(({ text, isMark }) => lines({ ...span, text }, isMark));
    return span.url ? [new ExternalHyperlink({ link: span.url, children })] : children;
  });
}

/** XML has no way to write a control character. */
function lines({ text, bold, italic, strike, url }: Span, isMark: boolean): TextRun[] {
  return text.split('\n').map(
    (line, index) =>
      new TextRun({
        text: line.replace(/[\p{Cc}\ufffe\uffff]/gu, ' '),
        bold,
        italics: italic,
        strike,
        break: Math.min(index, 1),
        ...(url && { style: 'Hyperlink' }),
        ...(isMark && { shading: { fill: MARK_FILL } }),
      }),
  );
}
