import type { Rectangle, Word } from '../layout/words.ts';
import type { Raster } from './pdfium.ts';
import type { Strike } from './strikes.ts';
import type { DrawnWord } from './words.ts';

/** Finds hidden text by comparing a page's text layer with its rendered picture, which is all that a person sees. */

const SMALLEST_PRINT = 3;
/** The least difference in grey that shows as ink. */
const CONTRAST = 24;

/** The words that leave no mark: white, covered, clipped, transparent, tiny or off the page. */
export function invisibleAmong(words: DrawnWord[], raster: Raster): Set<DrawnWord> {
  const verdicts = words.map((word) => {
    if (word.shade === null || word.size < SMALLEST_PRINT) return true;
    // A full stop or a dash leaves too little ink to tell by.
    return /[\p{L}\d]/u.test(word.text) ? !isVisibleInRaster(word, word.shade, raster) : null;
  });
  return new Set(words.filter((_, index) => verdicts[index] ?? (verdicts[index - 1] && verdicts[index + 1] !== false)));
}

function isVisibleInRaster({ box }: Word, shade: number, raster: Raster): boolean {
  const { pixels, width } = raster;
  const [left, top, right, bottom] = pixelsOf(box, raster);
  let [inked, sum] = [0, 0];
  for (let y = top; y < bottom; y++) {
    let [least, most] = [255, 0];
    for (let at = y * width + left; at < y * width + right; at++) {
      const grey = pixels[at] ?? 255;
      if (grey < least) least = grey;
      if (grey > most) most = grey;
      sum += grey;
    }
    inked += Number(most - least > CONTRAST);
  }
  // White words can overlap black ones, whose dark pixels must not make them count as visible.
  const isWhiteOnWhite = shade > 240 && sum > (right - left) * (bottom - top) * 200;
  return inked > Math.max(0, bottom - top) * 0.1 && !isWhiteOnWhite;
}

/** Whether a strike shows from end to end. One that is white, covered, clipped or dotted takes no word away. */
export function isStrikeVisible({ stroke: { from, to }, pieces }: Strike, raster: Raster): boolean {
  const { pixels, width, scale } = raster;
  const greyAt = (x: number, y: number): number => pixels[Math.floor(y) * width + Math.floor(x)] ?? 255;
  const around = pieces.slice(0, 8).flatMap(({ box }) => {
    const [left, top, right, bottom] = pixelsOf(box, raster);
    return Array.from({ length: bottom - top }, (_, y) => [greyAt(left, top + y), greyAt(right - 1, top + y)]).flat();
  });
  const [[paper] = [255]] = [...Map.groupBy(around, (grey) => grey)].toSorted((a, b) => b[1].length - a[1].length);

  const [dx, dy] = [(to[0] - from[0]) * scale, (from[1] - to[1]) * scale];
  const length = Math.hypot(dx, dy);
  const inked = Array.from({ length: Math.max(1, Math.floor(length) - 1) }, (_, step) => {
    const x = (from[0] - raster.left) * scale + (dx * (step + 1)) / length;
    const y = (raster.top - from[1]) * scale + (dy * (step + 1)) / length;
    return [-1, 0, 1].some(
      (aside) => Math.abs(greyAt(x + (aside * dy) / length, y + (aside * dx) / length) - paper) > CONTRAST,
    );
  });
  return inked.filter(Boolean).length >= inked.length * 0.95;
}

/** Paints words out, which leaves what only OCR can read. */
export function erase(words: Word[], raster: Raster): Raster {
  for (const { box } of words) {
    const [left, top, right, bottom] = pixelsOf(box, raster);
    for (let y = top; y < bottom; y++) raster.pixels.fill(255, y * raster.width + left, y * raster.width + right);
  }
  return raster;
}

/** How often the grey jumps along the rows. At 72 dots an inch, a line of print gives several hundred. */
export function edgesIn({ pixels }: Raster): number {
  let edges = 0;
  for (let at = 1; at < pixels.length; at++) edges += Number(Math.abs((pixels[at] ?? 0) - (pixels[at - 1] ?? 0)) > 32);
  return edges;
}

function pixelsOf([left, bottom, right, top]: Rectangle, raster: Raster): [number, number, number, number] {
  const within = (value: number, most: number): number => Math.max(0, Math.min(most, value));
  const { scale, width, height } = raster;
  return [
    within(Math.floor((left - raster.left) * scale) - 1, width),
    within(Math.floor((raster.top - top) * scale), height),
    within(Math.ceil((right - raster.left) * scale) + 1, width),
    within(Math.ceil((raster.top - bottom) * scale), height),
  ];
}
