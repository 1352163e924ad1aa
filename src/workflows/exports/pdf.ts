import { buffer } from 'node:stream/consumers';
import { BlendMode, PDFDocument, rgb } from '@cantoo/pdf-lib';
import { isSameParagraph, type ParsedDocument, type Passage } from '../../domain/passage.ts';
import { LOCALES } from '../../texts/index.ts';
import { textBlock, type Block, type Span } from './blocks.ts';
import { typeset } from './pdf-pages.ts';
import { reportBlocks } from './report-blocks.ts';
import { COLOURS, type Report } from './report.ts';

/** The internal report, and after it the document with each quote marked in its finding's colour. */

type Highlights = Map<string, { rules: string[]; ink: string; fill: string }>;

export async function toPdf(report: Report, reading: ParsedDocument, original: Uint8Array): Promise<Uint8Array> {
  const { say, title, document, notice, metadata } = report;
  const info = { Title: `${title} – ${document}`, Author: 'Nemo (AI)', Subject: notice, ...metadata };
  const marks = highlightsOf(report);
  const isPdf = reading.format === 'pdf';
  const blocks = [...reportBlocks(report, 'internal'), ...(isPdf ? [] : documentBlocks(document, reading, marks))];
  const footer = `${say('export.internal')} ${notice}`;
  const own = await buffer(typeset(blocks, footer, { lang: LOCALES[report.language], info }));
  return isPdf ? withOriginal(own, original, reading, marks) : own;
}

/** A sentence that several findings quote takes the colour of the gravest. */
function highlightsOf({ rows, risks, sections }: Report): Highlights {
  const marks: Highlights = new Map();
  const below = [...risks, ...sections.flatMap(({ items }) => items)].map(({ evidence }) => ({
    rule: '',
    standing: 'non_applicable' as const,
    evidence,
  }));
  for (const { rule, standing, evidence } of [...rows, ...below]) {
    for (const { passage } of evidence) {
      const { rules = [], ink = COLOURS[standing].ink, fill = COLOURS[standing].fill } = marks.get(passage) ?? {};
      marks.set(passage, { rules: [...rules, rule].filter(Boolean), ink, fill });
    }
  }
  return marks;
}

/** The text of a document that is not a PDF, in its own paragraphs. */
function documentBlocks(name: string, { passages }: ParsedDocument, marks: Highlights): Block[] {
  const paragraphs: Passage[][] = [];
  for (const passage of passages.filter(({ kind }) => kind !== 'margin')) {
    const last = paragraphs.at(-1);
    if (last?.[0] && isSameParagraph(last[0], passage)) last.push(passage);
    else paragraphs.push([passage]);
  }
  const spansOf = ({ id, label, text }: Passage): Span[] => {
    const mark = marks.get(id);
    return [
      { text: label ? `${label} ` : '' },
      { text, ...(mark && { highlight: mark.fill }) },
      ...(mark?.rules.length ? [{ text: ` [${mark.rules.join(', ')}]`, ink: mark.ink, isBold: true }] : []),
      { text: ' ' },
    ];
  };
  return [
    { ...textBlock('heading', name), startsPage: true },
    ...paragraphs.map((some) => textBlock(some[0]?.kind === 'heading' ? 'label' : 'body', ...some.flatMap(spansOf))),
  ];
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
  // Two sentences can share a line, which would be darker if it were marked twice.
  const marked = new Set<string>();
  for (const { id, place } of passages) {
    const mark = marks.get(id);
    if (!mark || !('boxes' in place)) continue;
    const [red = 0, green = 0, blue = 0] = Buffer.from(mark.ink, 'hex');
    const color = rgb(red / 255, green / 255, blue / 255);
    const boxes = place.boxes.filter((box) => !marked.has(box.join()));
    for (const box of boxes) marked.add(box.join());
    for (const [page, x, y, right, top] of boxes)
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
