import { tidy } from '../../base/text.ts';
import type { Box } from '../../domain/passage.ts';
import { inParagraph, type Block, type ExtractedBlocks, type Progress } from '../block.ts';
import { readDocx } from '../docx/read.ts';
import { amendedTextOf, type Rectangle, type Word } from '../layout/words.ts';
import { markupWarnings } from '../pdf/markup-warnings.ts';
import { Pdf } from '../pdf/pdfium.ts';
import { analysePages, hiddenIn, notesIn, type PageAnalysis } from '../pdf/read.ts';
import { CLOSING_PUNCTUATION } from '../plain-text.ts';
import { convert, type DoclingServer } from './client.ts';
import { entriesOf, type Bounds, type DoclingEntry, type DoclingSpan } from './document.ts';
import { flattenedCopy } from './word.ts';

type Extract = (name: string, bytes: Uint8Array, options: Record<string, boolean>) => Promise<DoclingEntry[]>;

/** Docling extracts the text. Nemo still handles what Docling ignores, such as hidden text and Word's numbering. */
export function readWithDocling(
  bytes: Uint8Array,
  format: 'pdf' | 'picture' | 'docx',
  server: DoclingServer,
  onProgress: Progress,
): Promise<ExtractedBlocks> {
  const extract: Extract = async (name, content, options) =>
    entriesOf(await convert(server, new File([Buffer.from(content)], name), options, () => onProgress(0, 0)));
  return { pdf: fromPdf, picture: fromPicture, docx: fromWord }[format](bytes, extract);
}

async function fromWord(bytes: Uint8Array, extract: Extract): Promise<ExtractedBlocks> {
  const own = readDocx(bytes);
  const body = own.blocks.filter(({ kind }) => kind === 'body' || kind === 'heading' || kind === 'table');
  const entries = await extract('file.docx', await flattenedCopy(body), { do_ocr: false, do_table_structure: false });
  const lineOf = ({ label, text }: Block): string => [label, text].filter(Boolean).join(' ');
  const known = Map.groupBy(body, lineOf);
  const blocks = entries.map(({ kind, level, pieces }, index): Block => {
    const text = tidy(pieces.map((piece) => piece.text).join(kind === 'table' ? ' | ' : ' '));
    // A paragraph that Docling returns unchanged keeps its original block, with its list depth and place in the file.
    return known.get(text)?.shift() ?? { kind, level, text, locate: inParagraph(index, 'docling') };
  });
  const sent = new Set(body);
  return { ...own, blocks: [...blocks, ...own.blocks.filter((block) => !sent.has(block))] };
}

async function fromPicture(bytes: Uint8Array, extract: Extract): Promise<ExtractedBlocks> {
  const entries = await extract('file.png', bytes, {});
  const pages = Math.max(1, ...entries.flatMap(({ pieces }) => pieces.map(({ page = 1 }) => page)));
  const blocks = blocksOf(entries, [], () => true);
  return { blocks, pages, unreadPages: blocks.length > 0 ? [] : [1], withheld: [], warnings: [] };
}

async function fromPdf(bytes: Uint8Array, extract: Extract): Promise<ExtractedBlocks> {
  using pdf = new Pdf(bytes);
  const analyses = await analysePages(pdf);
  const isForced = analyses.some(({ hasUnreliableTextLayer: hasFalseLayer }) => hasFalseLayer);
  const entries = await extract('file.pdf', bytes, { force_ocr: isForced });
  const read = new Set(entries.flatMap(({ pieces }) => pieces.map(({ page }) => page)));
  const unread = analyses.filter(
    ({ number, content: holds, visibleWords: seen }) => !read.has(number) && (holds !== 'text' || seen.length > 0),
  );
  const isOcr = (page: number): boolean => isForced || analyses[page - 1]?.content !== 'text';
  return {
    blocks: [...blocksOf(entries, analyses, isOcr), ...notesIn(analyses)],
    pages: pdf.pages,
    unreadPages: unread.map(({ number }) => number),
    withheld: hiddenIn(analyses),
    warnings: markupWarnings(analyses.map(({ markup }) => markup)),
  };
}

function blocksOf(entries: DoclingEntry[], analyses: PageAnalysis[], isOcr: (page: number) => boolean): Block[] {
  return inReadingOrder(entries).map(({ kind, pieces }): Block => {
    let text = '';
    const spans = pieces.map(({ page = 1, bounds, ...piece }) => {
      const analysis = analyses[page - 1];
      const box = bounds ? rectangleOf(bounds, analysis) : analysis?.box;
      const words = tidy(analysis && box ? visibleTextIn(piece.text, box, analysis) : piece.text);
      const start = (text += text && words && (kind === 'table' ? ' | ' : ' ')).length;
      return { start, end: (text += words).length, box: [page, ...(box ?? [0, 0, 0, 0])].map(Math.round) as Box };
    });
    const locate: Block['locate'] = (from, to) => ({
      boxes: spans.filter(({ start, end }) => start < to && end > from).map(({ box }) => box),
    });
    return { kind, text, locate, ocr: pieces.some(({ page = 1 }) => isOcr(page)) };
  });
}

/** The body first, with a sentence that crosses a page made whole. */
function inReadingOrder(entries: DoclingEntry[]): DoclingEntry[] {
  const isAround = ({ kind }: DoclingEntry): boolean => kind === 'margin' || kind === 'note';
  const body: DoclingEntry[] = [];
  for (const entry of entries.filter((one) => !isAround(one))) {
    const before = body.at(-1);
    const [last, first]: (DoclingSpan | undefined)[] = [before?.pieces.at(-1), entry.pieces[0]];
    const runsOn = !CLOSING_PUNCTUATION.test(last?.text.trim() ?? '.') && /^\p{Ll}{2}/u.test(first?.text ?? '');
    if (before?.kind === 'body' && entry.kind === 'body' && runsOn) before.pieces.push(...entry.pieces);
    else body.push(entry);
  }
  return [...body, ...entries.filter(isAround)];
}

/** Docling reads hidden and struck text like any other. Where there is some, Nemo's own words take its place. */
function visibleTextIn(
  text: string,
  [left, bottom, right, top]: Rectangle,
  { visibleWords: seen, hiddenWords: unseen }: PageAnalysis,
): string {
  const isInside = ({ box }: Word): boolean => {
    const [x, y] = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
    return x > left - 2 && x < right + 2 && y > bottom - 2 && y < top + 2;
  };
  const words = seen.filter(isInside);
  return unseen.some(isInside) || words.some(({ amended }) => amended !== undefined) ? amendedTextOf(words) : text;
}

/** Docling's coordinates are those of the rotated page that a viewer shows. This undoes the rotation. */
function rectangleOf({ l, t, r, b, coord_origin: origin }: Bounds, analysis: PageAnalysis | undefined): Rectangle {
  if (!analysis) return [l, Math.min(t, b), r, Math.max(t, b)];
  const [left, bottom, right, top] = analysis.box;
  const height = analysis.turns % 2 === 0 ? top - bottom : right - left;
  const [low, high] = origin === 'TOPLEFT' ? [height - b, height - t] : [b, t];
  const turned: Rectangle[] = [
    [left + l, bottom + low, left + r, bottom + high],
    [right - high, bottom + l, right - low, bottom + r],
    [right - r, top - high, right - l, top - low],
    [left + low, top - r, left + high, top - l],
  ];
  return turned[analysis.turns] ?? analysis.box;
}
