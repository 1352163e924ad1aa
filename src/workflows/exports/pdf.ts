import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { BlendMode, PDFDocument, rgb } from '@cantoo/pdf-lib';
import Writer from 'pdfkit';
import type { Evidence } from '../../domain/finding.ts';
import type { ParsedDocument } from '../../domain/passage.ts';
import { remarksOn, withEditorName } from '../../domain/sections.ts';
import { countText } from '../../domain/standing.ts';
import { LOCALES, quoted } from '../../texts/index.ts';
import { COLOURS, NAVY, type Report } from './report.ts';

/** The internal report, and after it the document with each quote marked in its finding's colour. */

interface Style {
  size?: number;
  ink?: string;
  isBold?: boolean;
  indent?: number;
  gap?: number;
}
type Write = (text: string, style?: Style) => void;
type Highlights = Map<string, { rules: string[]; ink: string }>;

const MARGIN = 60;
const GREY = '666666';
/** The standard PDF fonts lack most of what a quote can hold. */
const fontPath = (face: string): string =>
  fileURLToPath(import.meta.resolve(`dejavu-fonts-ttf/ttf/DejaVuSansCondensed${face}.ttf`));

export async function toPdf(report: Report, reading: ParsedDocument, original: Uint8Array): Promise<Uint8Array> {
  const info = {
    Title: `${report.title} – ${report.document}`,
    Author: 'Nemo (AI)',
    Subject: report.notice,
    ...report.metadata,
  };
  const writer = new Writer({ size: 'A4', margin: MARGIN, font: fontPath(''), lang: LOCALES[report.language], info });
  writer.registerFont('plain', fontPath('')).registerFont('bold', fontPath('-Bold'));
  const write: Write = (text, { size = 9.5, ink = '1C2433', isBold = false, indent = 0, gap = 4 } = {}) => {
    if (!text) return;
    if (isBold && writer.y > writer.page.maxY() - 70) writer.addPage();
    writer
      .font(isBold ? 'bold' : 'plain')
      .fontSize(size)
      .fillColor(`#${ink}`);
    writer.text(text, MARGIN + indent, writer.y + (isBold ? size * 0.7 : 0), { paragraphGap: gap, lineGap: 1.5 });
  };

  const marks = highlightsOf(report);
  writeReport(report, write);
  if (reading.format !== 'pdf') {
    writer.addPage();
    write(report.document, { size: 14, ink: NAVY, isBold: true });
    writeText(writer, reading, marks, write);
  }
  writer.end();
  const own = await buffer(writer);
  return reading.format === 'pdf' ? withOriginal(own, original, reading, marks) : own;
}

/** A sentence that several findings quote takes the colour of the gravest. */
function highlightsOf({ rows, sections }: Report): Highlights {
  const marks: Highlights = new Map();
  const below = sections
    .flatMap(({ items }) => items)
    .map(({ evidence }) => ({ rule: '', standing: 'non_applicable' as const, evidence }));
  for (const { rule, standing, evidence } of [...rows, ...below]) {
    for (const { passage } of evidence) {
      const { rules = [], ink = COLOURS[standing].ink } = marks.get(passage) ?? {};
      marks.set(passage, { rules: [...rules, rule].filter(Boolean), ink });
    }
  }
  return marks;
}

function writeReport(report: Report, write: Write): void {
  const { say, language } = report;
  const heading = (text: string): void => write(text, { size: 13, ink: NAVY, isBold: true });
  const labelled = (label: string, value = '', style?: Style): void =>
    write(value && say('labelled', { label, value }), style);
  const quotes = (evidence: Evidence[]): void => {
    for (const { quote, citation } of evidence)
      write(`${quoted(quote, language)} (${citation})`, { indent: 16, ink: '3C4658', size: 9 });
  };
  write(report.title, { size: 20, ink: NAVY, isBold: true });
  write(`${say('export.internal')} ${report.notice}`, { gap: 10 });
  for (const [label, value] of report.facts) labelled(label, value, { size: 8.5, ink: GREY, gap: 0 });
  heading(say('summary'));
  write(report.counts.map((count) => countText(count, say)).join('  ·  '));
  for (const line of report.summary) write(`•  ${line}`);
  for (const line of report.warnings) write(`!  ${line}`, { ink: COLOURS.needs_review.ink });
  heading(say('export.findings'));
  for (const row of report.rows) {
    const verdict = [
      withEditorName(say(`status.${row.standing}`), row, 'status', say),
      ...(row.isOpen ? [say(`severity.${row.severity}`)] : []),
    ];
    write(`${row.rule}  ${row.title} – ${verdict.join(' · ')}`, {
      size: 10.5,
      ink: COLOURS[row.standing].ink,
      isBold: true,
    });
    write(withEditorName(row.reason, row, 'reason', say));
    for (const remark of remarksOn(row, say)) write(remark, { indent: 16 });
    quotes(row.evidence);
    labelled(say('suggestion'), withEditorName(row.suggestion, row, 'suggestion', say));
    labelled(say('fallback'), row.isOpen ? row.fallback : '');
  }
  for (const { title, items } of report.sections) {
    heading(title);
    for (const { lead, text, evidence } of items) {
      write(lead + text);
      quotes(evidence);
    }
  }
}

/** Typesets the text of a document that is not a PDF, with each sentence on a new line. */
function writeText(writer: PDFKit.PDFDocument, { passages }: ParsedDocument, marks: Highlights, write: Write): void {
  for (const { id, label, text, kind } of passages.filter((passage) => passage.kind !== 'margin')) {
    const mark = marks.get(id);
    const line = [label, text, mark?.rules.length && `[${mark.rules.join(', ')}]`].filter(Boolean).join(' ');
    if (mark) {
      const height = writer.font('plain').fontSize(9.5).heightOfString(line, { lineGap: 1.5 });
      if (writer.y + height > writer.page.maxY()) writer.addPage();
      writer
        .save()
        .fillOpacity(0.15)
        .rect(MARGIN - 3, writer.y - 2, writer.page.width - 2 * MARGIN + 6, height + 2)
        .fill(`#${mark.ink}`)
        .restore();
    }
    write(line, { isBold: kind === 'heading' && !mark });
  }
}

async function withOriginal(
  report: Uint8Array,
  original: Uint8Array,
  { passages }: ParsedDocument,
  marks: Highlights,
): Promise<Uint8Array> {
  const whole = await PDFDocument.load(report, { updateMetadata: false });
  // An empty password opens a file that only restricts copying.
  const source = await PDFDocument.load(original, { password: '' });
  const pages = (await whole.copyPages(source, source.getPageIndices())).map((page) => whole.addPage(page));
  for (const { id, place } of passages) {
    const mark = marks.get(id);
    if (!mark || !('boxes' in place)) continue;
    const [red = 0, green = 0, blue = 0] = Buffer.from(mark.ink, 'hex');
    const color = rgb(red / 255, green / 255, blue / 255);
    for (const [page, x, y, right, top] of place.boxes)
      pages[page - 1]?.drawRectangle({
        x,
        y,
        width: right - x,
        height: top - y,
        color,
        opacity: 0.2,
        blendMode: BlendMode.Multiply,
      });
    const [[page, , , , top] = []] = place.boxes;
    const name = mark.rules.join(' ').replace(/[^ -~]/g, '?');
    if (page && top)
      pages[page - 1]?.drawText(name, { x: 8, y: top - 8, size: 6.5, color, maxWidth: 40, lineHeight: 7 });
  }
  return whole.save();
}
