import { languageOf } from '../base/detect-language.ts';
import { Problem } from '../base/problem.ts';
import { runProgram } from '../base/program.ts';
import type { Message } from '../texts/index.ts';
import { extentOf, median, toReadingCoordinates, type Rectangle, type Word } from './layout/words.ts';

export interface OcrPage {
  /** None if the page is not legible: a guess must not be quoted. */
  words: Word[];
  isLegible: boolean;
  failure?: Message;
}

/** The page coordinates of a picture's top left pixel, and the number of pixels per point. */
interface ImagePlacement {
  left: number;
  top: number;
  scale: number;
}

interface OcrWord {
  page: number;
  line: string;
  text: string;
  box: Rectangle;
  confidence: number;
}

/** Tesseract's confidence, from 0 to 100, is about 95 on clean print and under 50 on handwriting or noise. */
const MIN_CONFIDENCE = 65;
const [PAGE_LEVEL, WORD_LEVEL] = ['1', '5'];
/** About two lines: enough to tell a language by. */
const SAMPLE = 30;

/** Reads each page of a picture with Tesseract. */
export async function recognise(picture: Uint8Array, placement: ImagePlacement): Promise<OcrPage[]> {
  try {
    const first = await tesseract(picture, 'fra+nld+eng', placement);
    // With three languages loaded, Tesseract drops some French accents, so an all-French text is read again.
    const pages = isAllFrench(first.flat()) ? await tesseract(picture, 'fra', placement) : first;
    return pages.map(pageOf);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return [{ words: [], isLegible: false, failure: error.detail }];
  }
}

async function tesseract(input: Uint8Array, languages: string, placement: ImagePlacement): Promise<OcrWord[][]> {
  // Mode 1 finds which way up the page is. Pages run side by side, which is faster than Tesseract's own threads.
  const args = ['stdin', 'stdout', '-l', languages, '--psm', '1', '--dpi', '300', 'tsv'];
  const table = await runProgram('tesseract', args, { input, env: { OMP_THREAD_LIMIT: '1' } });
  const rows = table.split('\n').map((row) => row.split('\t'));
  const ocrWords = rows
    .filter((row) => row[0] === WORD_LEVEL && row[11]?.trim())
    .map((row) => parseOcrWord(row, placement));
  return rows.filter(([level]) => level === PAGE_LEVEL).map((_, at) => ocrWords.filter(({ page }) => page === at + 1));
}

function isAllFrench(ocrWords: OcrWord[]): boolean {
  const samples = Map.groupBy(ocrWords, (_, at) => Math.floor(at / SAMPLE)).values();
  const languages = new Set(samples.map((words) => languageOf(words.map(({ text }) => text).join(' '))));
  return languages.has('fr') && !languages.has('nl') && !languages.has('en');
}

function parseOcrWord(row: string[], { left, top, scale }: ImagePlacement): OcrWord {
  const [x = 0, y = 0, width = 0, height = 0] = row.slice(6, 10).map((pixels) => Number(pixels) / scale);
  return {
    page: Number(row[1]),
    line: row.slice(2, 5).join(),
    text: row[11] ?? '',
    box: [left + x, top - y - height, left + x + width, top - y],
    confidence: Number(row[10]),
  };
}

function pageOf(ocrWords: OcrWord[]): OcrPage {
  const weight = (of: (word: OcrWord) => number): number =>
    ocrWords.reduce((sum, one) => sum + of(one) * one.text.length, 0);
  if (weight(({ confidence }) => confidence) <= weight(() => MIN_CONFIDENCE)) return { words: [], isLegible: false };

  // Tesseract reads ruled lines as bars, and specks as lines of low-confidence characters. Both are dropped.
  const printed = ocrWords.filter(({ text }) => !/^[|¦_]+$/.test(text));
  const lines = [...Map.groupBy(printed, ({ line }) => line).values()].filter((line) =>
    line.some(({ confidence, text }) => confidence > 50 && /[\p{L}\d]/u.test(text)),
  );
  const longest = lines.toSorted((a, b) => b.length - a.length).slice(0, Math.ceil(lines.length / 2));
  // Around 180 degrees, angles jump from plus to minus.
  const angle = median(longest.map((line) => ((directionOf(line) + 405) % 360) - 45));
  const extents = lines.map((line) => line.map(({ box }) => extentOf(box, angle)));
  // Heights vary with the letters in a word, so one size stands for the page.
  const size = median(extents.map((line) => Math.max(...line.map(({ top, bottom }) => bottom - top))));
  const words = lines.flatMap((line, at) => {
    const own = extents[at] ?? [];
    const baseline = median(own.map(({ bottom }) => bottom));
    return line.map(({ text, box }, index): Word => {
      const { left = 0, right = 0 } = own[index] ?? {};
      return {
        text,
        box,
        origin: toReadingCoordinates([left, baseline], angle),
        width: right - left,
        size,
        angle,
        ocr: true,
      };
    });
  });
  return { words, isLegible: true };
}

/** Tesseract's boxes are in the unrotated picture, so the direction of a line gives the page's rotation. */
function directionOf(line: OcrWord[]): number {
  const [first, last] = [line[0]?.box, line.at(-1)?.box];
  if (!first || !last) return 0;
  const along = (axis: 0 | 1): number => last[axis] + (last[axis + 2] ?? 0) - first[axis] - (first[axis + 2] ?? 0);
  return (Math.atan2(along(1), along(0)) * 180) / Math.PI;
}
