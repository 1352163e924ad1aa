import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { tidy } from '../../base/text.ts';
import { toBlocks } from '../layout/blocks.ts';
import type { Word } from '../layout/words.ts';
import { checkPages, checkScans } from '../limits.ts';
import { recognise, type Scanned } from '../ocr.ts';
import type { Block, Blocks, Progress, Withheld } from '../passage.ts';
import { edgesIn, erase, unseenAmong } from './ink.ts';
import { Pdf, type Field, type Page, type Raster } from './pdfium.ts';
import { isGarbled, wordsOf } from './words.ts';

/** With less text than this, a page may be a scan under a stamp or a footer. */
const SPARSE = 300;
const OCR_SCALE = 300 / 72;

export interface Survey extends Pick<Page, 'box' | 'turns'> {
  number: number;
  /** What a reader sees of the text layer, and the rest of it. */
  seen: Word[];
  unseen: Word[];
  fields: Block[];
  /** A `scan` has most of its text in pictures, and `pictures` may hold some beside its own. */
  holds: 'text' | 'pictures' | 'scan' | 'damage';
  /** It has a text layer that is not to be trusted. */
  hasFalseLayer: boolean;
}

const DAMAGED: Omit<Survey, 'number'> = {
  box: [0, 0, 0, 0],
  turns: 0,
  seen: [],
  unseen: [],
  fields: [],
  holds: 'damage',
  hasFalseLayer: false,
};

export async function readPdf(bytes: Uint8Array, onProgress: Progress): Promise<Blocks> {
  using pdf = new Pdf(bytes);
  const surveys = await surveyAll(pdf);
  const scans = surveys.filter(({ holds }) => holds === 'scan' || holds === 'pictures');
  checkScans(scans.length);

  const scanned = new Map<Survey, Scanned | undefined>();
  await pLimit(Math.min(availableParallelism(), 4)).map(scans, async (scan) => {
    onProgress(scanned.size, scans.length);
    scanned.set(scan, await readPictures(pdf, scan));
  });
  const isUnread = (page: Survey): boolean =>
    page.holds === 'damage' || (page.holds === 'scan' && !scanned.get(page)?.isLegible);
  const pages = surveys.map((page) => [...page.seen, ...(scanned.get(page)?.words ?? [])]);
  return {
    blocks: [...toBlocks(pages), ...surveys.flatMap(({ fields }) => fields)],
    pages: pdf.pages,
    unreadPages: surveys.filter(isUnread).map(({ number }) => number),
    withheld: hiddenIn(surveys),
    warnings: [...scanned.values()].flatMap((one) => one?.failure ?? []).slice(0, 1),
  };
}

export async function surveyAll(pdf: Pdf): Promise<Survey[]> {
  checkPages(pdf.pages);
  const surveys: Survey[] = [];
  for (let number = 1; number <= pdf.pages; number++) {
    using page = pdf.page(number);
    surveys.push(page ? survey(page, number) : { ...DAMAGED, number });
    // Lets the process show that it is alive.
    await new Promise(setImmediate);
  }
  return surveys;
}

export function hiddenIn(surveys: Survey[]): Withheld[] {
  return surveys
    .map(({ number, unseen }): Withheld => ({ why: 'hidden', page: number, text: textOf(unseen) }))
    .filter(({ text }) => /[\p{L}\d]{2}/u.test(text));
}

function survey(page: Page, number: number): Survey {
  const common = {
    number,
    box: page.box,
    turns: page.turns,
    fields: page.fields().map((field) => blockOf(field, number)),
  };
  const words = wordsOf(page.glyphs());
  if (isGarbled(words)) return { ...common, seen: [], unseen: [], holds: 'scan', hasFalseLayer: true };

  const raster = page.render(1);
  const unseen = unseenAmong(words, raster);
  const seen = words.filter((word) => !unseen.has(word));
  const isSparse = textOf(seen).length < SPARSE;
  const { covered, paths } = page.drawing();
  // Text that was turned into outlines is a crowd of paths.
  const mayHoldMore = covered > 0.08 || (isSparse && paths > 30) || paths > 1500;
  const edges = mayHoldMore ? edgesIn(erase(seen, raster)) : 0;
  const isScan = edges > 100 && (covered > 0.8 || paths > 300 ? isSparse || edges > 10_000 : isSparse && covered > 0.2);
  const holds = isScan ? 'scan' : edges > 1500 ? 'pictures' : 'text';
  // Scanners lay their own reading, unseen, over the picture. It need not say what the picture says.
  const hidden = [...unseen].filter(({ shade }) => !isScan || (shade !== null && shade > 225));
  return { ...common, seen, unseen: hidden, holds, hasFalseLayer: hidden.length < unseen.size };
}

async function readPictures(pdf: Pdf, { number, seen }: Survey): Promise<Scanned | undefined> {
  using page = pdf.page(number);
  if (!page) return undefined;
  const raster = erase(seen, page.render(OCR_SCALE));
  return (await recognise(portable(raster), raster))[0];
}

/** The simplest format that Tesseract reads. */
function portable({ width, height, pixels }: Raster): Uint8Array {
  return Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), pixels]);
}

function blockOf({ name, value, box, kind }: Field, page: number): Block {
  const text = tidy([name, value === true ? '☒' : value].filter(Boolean).join(': '));
  return { kind, text, locate: () => ({ boxes: [[page, ...box]] }) };
}

function textOf(words: Word[]): string {
  return tidy(words.map(({ text }) => text).join(' '));
}
