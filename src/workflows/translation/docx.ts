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
} from 'docx';
import type { TranslatedPassage, Translation } from '../../domain/translation.ts';
import { checkedText, labelIn, languageName } from '../../domain/translation-text.ts';
import { LOCALES, translateMessage, translatorFor, type Say } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';
import { GREY, NAVY, PALE, RULE } from '../exports/blocks.ts';
import { styles } from '../exports/docx.ts';

/** A4 with margins of 2 cm, in twentieths of a point. */
const MARGIN = 1134;
const COLUMN = 4819;
const DOUBT = { fill: 'FFF4D6', ink: '8A4B00' };
const NO_LINE = { style: BorderStyle.NONE, size: 0 };
const HAIRLINE = { style: BorderStyle.SINGLE, size: 4, color: RULE };
/** Word would cut off a longer row that may not be split over two pages. */
const LONGEST_UNSPLIT_ROW = 1500;

/** The original on the left and its translation on the right, a row for each passage. `language` is the reader's. */
export function translationToDocx(translation: Translation, language: Language): Promise<Buffer> {
  const say = translatorFor(language);
  const { from, into, files, warnings } = translation;
  const stamp = say('translation.stamp');
  const header = [
    from ? `${say('translation.original')} (${languageName(from, language)})` : say('translation.original'),
    `${say('translation.own')} (${languageName(into, language)})`,
  ];
  const children = [
    new Paragraph({ text: say('translation.title'), heading: HeadingLevel.TITLE }),
    new Paragraph({ text: files.map(({ name }) => name).join(' + '), style: 'Subtitle' }),
    new Paragraph({ text: `${stamp} ${checkedText(translation, say)}`, style: 'Small' }),
    ...warnings.map((warning) => remark(translateMessage(language, warning))),
    ...files.flatMap(({ name, passages }) => [
      ...(files.length > 1 ? [new Paragraph({ text: name, heading: HeadingLevel.HEADING_1 })] : []),
      table(
        header,
        passages.map((passage) => passageRow(passage, translation, language)),
      ),
    ]),
    ...termsOf(translation, header, say),
  ];
  const footer = new Paragraph({
    style: 'Small',
    tabStops: [{ type: TabStopType.RIGHT, position: 2 * COLUMN }],
    children: [new TextRun({ size: 16, children: [stamp, '\t', PageNumber.CURRENT, ' / ', PageNumber.TOTAL_PAGES] })],
  });
  return Packer.toBuffer(
    new Document({
      title: `${say('translation.title')} – ${files[0]?.name ?? ''}`,
      creator: 'Nemo (AI)',
      lastModifiedBy: 'Nemo (AI)',
      description: stamp,
      keywords: 'AI-generated',
      customProperties: [{ name: 'AIGenerated', value: 'true' }],
      styles: styles(LOCALES[language]),
      sections: [
        {
          properties: { page: { margin: { top: MARGIN, left: MARGIN, right: MARGIN } } },
          footers: { default: new Footer({ children: [footer] }) },
          children,
        },
      ],
    }),
  );
}

function passageRow(passage: TranslatedPassage, { from, into }: Translation, language: Language): TableRow {
  const { kind, label, continues, original, text, doubts } = passage;
  const isHeading = kind === 'heading';
  const color = isHeading ? NAVY : kind === 'margin' || kind === 'note' ? GREY : undefined;
  const line = (number: string | null, words: string, own: Language | null): Paragraph => {
    // Word checks the spelling of each column in its own language.
    const run = { ...(color && { color }), ...(own && { language: { value: LOCALES[own] } }) };
    return new Paragraph({
      style: 'Cell',
      keepNext: isHeading,
      ...(isHeading && { spacing: { before: 100 } }),
      children: [
        ...(number ? [new TextRun({ ...run, text: `${number}\u00a0 `, bold: true })] : []),
        new TextRun({ ...run, text: unbroken(words), bold: isHeading }),
      ],
    });
  };
  const remarks = doubts.map((doubt) => remark(translateMessage(language, doubt)));
  const look = { continues, fill: doubts.length > 0 ? DOUBT.fill : undefined };
  return new TableRow({
    cantSplit: original.length + text.length <= LONGEST_UNSPLIT_ROW,
    children: [
      cell([line(label, original, from)], look),
      cell([line(label && labelIn(label, into), text, into), ...remarks], look),
    ],
  });
}

/** Keeps a line from breaking inside "84 000", or between a French word and its punctuation. */
function unbroken(text: string): string {
  return text.replace(/(?<=«) | (?=[»:;?!%])|(?<=\d) (?=\d{3}(?!\d))/g, '\u00a0');
}

function termsOf(translation: Translation, header: string[], say: Say): (Paragraph | Table)[] {
  const terms = translation.glossary.filter(({ kind }) => kind === 'term');
  if (terms.length === 0) return [];
  const rows = terms
    .toSorted((a, b) => a.original.localeCompare(b.original))
    .map((term) => [term.original, term.translation].map((text) => cell([new Paragraph({ text, style: 'Cell' })])))
    .map((children) => new TableRow({ children, cantSplit: true }));
  return [new Paragraph({ text: say('translation.terms'), heading: HeadingLevel.HEADING_1 }), table(header, rows)];
}

function remark(text: string): Paragraph {
  const run = new TextRun({ text: `⚠ ${text}`, color: DOUBT.ink, italics: true, size: 17 });
  return new Paragraph({ spacing: { before: 40, after: 40 }, children: [run] });
}

/** No line is drawn between the sentences of one paragraph. */
function cell(children: Paragraph[], look: { continues?: boolean; fill?: string | undefined } = {}): TableCell {
  return new TableCell({
    children,
    width: { size: COLUMN, type: WidthType.DXA },
    borders: { top: look.continues ? NO_LINE : HAIRLINE },
    ...(look.fill && { shading: { fill: look.fill } }),
  });
}

function table(header: string[], rows: TableRow[]): Table {
  const heading = (text: string): TableCell => {
    const children = [new TextRun({ text, bold: true, color: NAVY })];
    return cell([new Paragraph({ style: 'Cell', keepNext: true, children })], { fill: PALE });
  };
  return new Table({
    columnWidths: [COLUMN, COLUMN],
    width: { size: 2 * COLUMN, type: WidthType.DXA },
    layout: TableLayoutType.FIXED,
    margins: { top: 50, bottom: 50, left: 130, right: 130 },
    borders: {
      top: HAIRLINE,
      bottom: HAIRLINE,
      insideVertical: HAIRLINE,
      insideHorizontal: NO_LINE,
      left: NO_LINE,
      right: NO_LINE,
    },
    rows: [new TableRow({ tableHeader: true, children: header.map(heading) }), ...rows],
  });
}
