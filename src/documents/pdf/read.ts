import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { tidy } from '../../base/text.ts';
import type { WithheldText } from '../../domain/passage.ts';
import type { Block, ExtractedBlocks, Progress } from '../block.ts';
import { toBlocks } from '../layout/blocks.ts';
import { areaOf, type Word } from '../layout/words.ts';
import { checkPages, checkScans } from '../limits.ts';
import { recognise, type OcrPage } from '../ocr.ts';
import type { Annotations, Note } from './annotations.ts';
import { withoutBalloons } from './balloons.ts';
import { fillBlanks } from './blanks.ts';
import type { Stroke } from './drawing.ts';
import { markupWarnings } from './markup-warnings.ts';
import { applyMarkup, type Markup } from './markup.ts';
import { Pdf, type Glyph, type Page, type Raster } from './pdfium.ts';
import { fitsItsText, strikesAmong, type Strike } from './strikes.ts';
import { edgesIn, erase, invisibleAmong, isStrikeVisible } from './visibility.ts';
import { isGarbled, wordsOf } from './words.ts';

/** With less text than this, a page may be a scan under a stamp or a footer. */
const SPARSE = 300;
const OCR_SCALE = 300 / 72;
/** Enough to see the paper between two letters, and so whether a line joins them. */
const STRIKE_SCALE = 3;

export interface PageAnalysis extends Pick<Page, 'box' | 'turns'> {
  number: number;
  /** The words of the text layer, split into those that a person can see and those that are hidden. */
  visibleWords: Word[];
  hiddenWords: Word[];
  /** The fields and annotations that are not part of the text. */
  notes: Note[];
  markup: Markup;
  /** On a scan, these wait for the words that OCR finds. */
  annotations: Annotations;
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
  notes: [],
  markup: { changes: [], applied: [], hasUnclearMarks: false },
  annotations: { notes: [], strikeOuts: [], lines: [] },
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
  const pages = analyses.map((page) => withScannedWords(page, scanned.get(page)?.words ?? []));
  const failures = [...scanned.values()].flatMap((one) => one?.failure ?? []);
  return {
    blocks: [...toBlocks(pages.map(({ visibleWords }) => visibleWords)), ...notesIn(pages)],
    pages: pdf.pages,
    unreadPages: analyses.filter(isUnread).map(({ number }) => number),
    withheld: hiddenIn(analyses),
    warnings: [...failures.slice(0, 1), ...markupWarnings(pages.map(({ markup }) => markup))],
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

export function notesIn(analyses: PageAnalysis[]): Block[] {
  return analyses.flatMap(({ number, notes }) => notes.filter(({ text }) => text).map((note) => blockOf(note, number)));
}

function analysePage(page: Page, number: number): PageAnalysis {
  const annotations = page.annotations();
  const common = { number, box: page.box, turns: page.turns, annotations };
  const glyphs = page.glyphs();
  const words = wordsOf(glyphs);
  if (isGarbled(words))
    return { ...DAMAGED, ...common, notes: annotations.notes, content: 'scan', hasUnreliableTextLayer: true };

  const raster = page.render(1);
  const unseen = invisibleAmong(words, raster);
  const seen = words.filter((word) => !unseen.has(word));
  const isSparse = textOf(seen).length < SPARSE;
  const { pictured, paths, strokes } = page.drawing();
  const covered = pictured / areaOf(page.box);
  // Text that was converted to outlines shows up as many paths.
  const mayHoldMore = covered > 0.08 || (isSparse && paths > 30) || paths > 1500;
  const edges = mayHoldMore ? edgesIn(erase(seen, raster)) : 0;
  const isScan = edges > 100 && (covered > 0.8 || paths > 300 ? isSparse || edges > 10_000 : isSparse && covered > 0.2);
  const holds = isScan ? 'scan' : edges > 1500 ? 'pictures' : 'text';
  // Scanners add an invisible OCR layer. It is not reported as hidden text, nor trusted to match the picture.
  const hidden = [...unseen].filter(({ shade }) => !isScan || (shade !== null && shade > 225));
  return {
    ...common,
    ...amendedPage(page, { glyphs, words, unseen }, strokes, annotations),
    hiddenWords: hidden,
    content: holds,
    hasUnreliableTextLayer: hidden.length < unseen.size,
  };
}

type AmendedPage = Pick<PageAnalysis, 'visibleWords' | 'notes' | 'markup'>;

/** The visible words, with the strikes and insertions applied, the blanks filled and Word's balloons set apart. */
function amendedPage(
  page: Page,
  { glyphs, words, unseen }: { glyphs: Glyph[]; words: Word[]; unseen: Set<Word> },
  strokes: Stroke[],
  annotations: Annotations,
): AmendedPage {
  const inked = glyphs.filter(({ shade }) => shade !== null);
  const markup = applyMarkup(inked, drawnStrikesOn(page, inked, strokes), annotations);
  // Markup changes no character's place, so the words are the same ones in the same order.
  const amended = markup.changes.length > 0 ? wordsOf(glyphs) : words;
  const seen = amended.filter((_, at) => !unseen.has(words[at] as Word));
  const balloons = withoutBalloons(seen, page.box[2]);
  const open = annotations.notes.filter((note) => !markup.applied.includes(note));
  const filled = fillBlanks(balloons.words, open, strokes);
  const deletions = balloons.deleted.map((struck) => ({ struck, inserted: '' }));
  return {
    visibleWords: filled.words,
    notes: [...filled.notes, ...balloons.notes],
    markup: { ...markup, changes: [...markup.changes, ...deletions] },
  };
}

function drawnStrikesOn(page: Page, glyphs: Glyph[], strokes: Stroke[]): Strike[] {
  const strikes = strikesAmong(glyphs, strokes).filter(fitsItsText);
  if (strikes.length === 0) return [];
  const raster = page.render(STRIKE_SCALE);
  return strikes.filter((strike) => isStrikeVisible(strike, raster));
}

/** Adds the words of a page's pictures. A scan is annotated and filled in like any other page. */
function withScannedWords(page: PageAnalysis, words: Word[]): PageAnalysis {
  if (words.length === 0) return page;
  const markup = applyMarkup(words, [], { ...page.annotations, notes: page.notes });
  const open = page.notes.filter((note) => !markup.applied.includes(note));
  const filled = fillBlanks(words, open, []);
  return {
    ...page,
    visibleWords: [...page.visibleWords, ...filled.words],
    notes: filled.notes,
    markup: {
      changes: [...page.markup.changes, ...markup.changes],
      applied: [...page.markup.applied, ...markup.applied],
      hasUnclearMarks: markup.hasUnclearMarks || (page.content !== 'scan' && page.markup.hasUnclearMarks),
    },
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

function blockOf({ type, name, text, box }: Note, page: number): Block {
  const kind = type === 'field' || type === 'box' || type === 'typed' ? 'note' : 'comment';
  return { kind, text: tidy(name ? `${name}: ${text}` : text), locate: () => ({ boxes: [[page, ...box]] }) };
}

function textOf(words: Word[]): string {
  return tidy(words.map(({ text }) => text).join(' '));
}
