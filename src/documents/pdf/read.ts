import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { tidy } from '../../base/text.ts';
import type { WithheldText } from '../../domain/passage.ts';
import type { Block, ExtractedBlocks, Progress } from '../block.ts';
import { toBlocks } from '../layout/blocks.ts';
import type { Word } from '../layout/words.ts';
import { checkPages, checkScans } from '../limits.ts';
import { recognise, type OcrPage } from '../ocr.ts';
import { Pdf, type Field, type Page, type Raster } from './pdfium.ts';
import { edgesIn, erase, invisibleAmong } from './visibility.ts';
import { isGarbled, wordsOf } from './words.ts';

/** With less text than this, a page may be a scan under a stamp or a footer. */
const SPARSE = 300;
const OCR_SCALE = 300 / 72;

export interface PageAnalysis extends Pick<Page, 'box' | 'turns'> {
  number: number;
  /** The words of the text layer, split into those that a person can see and those that are hidden. */
  visibleWords: Word[];
  hiddenWords: Word[];
  fields: Block[];
  /** A `scan` has most of its text in pictures, and `pictures` may hold some beside its own. */
  content: 'text' | 'pictures' | 'scan' | 'damage';
  /** It has a text layer that is not to be trusted. */
  hasUnreliableTextLayer: boolean;
}

const DAMAGED: Omit<PageAnalysis, 'number'> = {
  box: [0, 0, 0, 0],
  turns: 0,
  visibleWords: [],
  hiddenWords: [],
  fields: [],
  content: 'damage',
  hasUnreliableTextLayer: false,
};

export async function readPdf(bytes: Uint8Array, onProgress: Progress): Promise<ExtractedBlocks> {
  using pdf = new Pdf(bytes);
  const analyses = await analysePages(pdf);
  const scans = analyses.filter(({ content: holds }) => holds === 'scan' || holds === 'pictures');
  checkScans(scans.length);

  const scanned = new Map<PageAnalysis, OcrPage | undefined>();
  await pLimit(Math.min(availableParallelism(), 4)).map(scans, async (scan) => {
    onProgress(scanned.size, scans.length);
    scanned.set(scan, await readPictures(pdf, scan));
  });
  const isUnread = (page: PageAnalysis): boolean =>
    page.content === 'damage' || (page.content === 'scan' && !scanned.get(page)?.isLegible);
  const pages = analyses.map((page) => [...page.visibleWords, ...(scanned.get(page)?.words ?? [])]);
  return {
    blocks: [...toBlocks(pages), ...analyses.flatMap(({ fields }) => fields)],
    pages: pdf.pages,
    unreadPages: analyses.filter(isUnread).map(({ number }) => number),
    withheld: hiddenIn(analyses),
    warnings: [...scanned.values()].flatMap((one) => one?.failure ?? []).slice(0, 1),
  };
}

export async function analysePages(pdf: Pdf): Promise<PageAnalysis[]> {
  checkPages(pdf.pages);
  const analyses: PageAnalysis[] = [];
  for (let number = 1; number <= pdf.pages; number++) {
    using page = pdf.page(number);
    analyses.push(page ? analysePage(page, number) : { ...DAMAGED, number });
    // Yields to the event loop, so that the parser process can send its heartbeat.
    await new Promise(setImmediate);
  }
  return analyses;
}

export function hiddenIn(analyses: PageAnalysis[]): WithheldText[] {
  return analyses
    .map(({ number, hiddenWords: unseen }): WithheldText => ({ why: 'hidden', page: number, text: textOf(unseen) }))
    .filter(({ text }) => /[\p{L}\d]{2}/u.test(text));
}

function analysePage(page: Page, number: number): PageAnalysis {
  const common = {
    number,
    box: page.box,
    turns: page.turns,
    fields: page.fields().map((field) => blockOf(field, number)),
  };
  const words = wordsOf(page.glyphs());
  if (isGarbled(words))
    return { ...common, visibleWords: [], hiddenWords: [], content: 'scan', hasUnreliableTextLayer: true };

  const raster = page.render(1);
  const unseen = invisibleAmong(words, raster);
  const seen = words.filter((word) => !unseen.has(word));
  const isSparse = textOf(seen).length < SPARSE;
  const { covered, paths } = page.drawing();
  // Text that was converted to outlines shows up as many paths.
  const mayHoldMore = covered > 0.08 || (isSparse && paths > 30) || paths > 1500;
  const edges = mayHoldMore ? edgesIn(erase(seen, raster)) : 0;
  const isScan = edges > 100 && (covered > 0.8 || paths > 300 ? isSparse || edges > 10_000 : isSparse && covered > 0.2);
  const holds = isScan ? 'scan' : edges > 1500 ? 'pictures' : 'text';
  // Scanners add an invisible OCR layer. It is not reported as hidden text, nor trusted to match the picture.
  const hidden = [...unseen].filter(({ shade }) => !isScan || (shade !== null && shade > 225));
  return {
    ...common,
    visibleWords: seen,
    hiddenWords: hidden,
    content: holds,
    hasUnreliableTextLayer: hidden.length < unseen.size,
  };
}

async function readPictures(pdf: Pdf, { number, visibleWords: seen }: PageAnalysis): Promise<OcrPage | undefined> {
  using page = pdf.page(number);
  if (!page) return undefined;
  const raster = erase(seen, page.render(OCR_SCALE));
  return (await recognise(toPgm(raster), raster))[0];
}

/** The simplest format that Tesseract reads. */
function toPgm({ width, height, pixels }: Raster): Uint8Array {
  return Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), pixels]);
}

function blockOf({ name, value, box, kind }: Field, page: number): Block {
  const text = tidy([name, value === true ? '☒' : value].filter(Boolean).join(': '));
  return { kind, text, locate: () => ({ boxes: [[page, ...box]] }) };
}

function textOf(words: Word[]): string {
  return tidy(words.map(({ text }) => text).join(' '));
}
