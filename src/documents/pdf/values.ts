import { amendedTextOf, toReadingCoordinates, union, type Extent, type Rectangle, type Word } from '../layout/words.ts';
import type { Note } from './annotations.ts';

/** A word as a reader sees it, with `y` growing down the page. */
export interface PositionedWord {
  word: Word;
  /** Its place in the order of drawing. */
  index: number;
  left: number;
  right: number;
  y: number;
  size: number;
  /** The gap to the word that was drawn before or after it. It is infinite if that one is on another line. */
  roomBefore: number;
  roomAfter: number;
}

/** Text that may belong in a blank. */
export interface Value extends Extent {
  text: string;
  box: Rectangle;
  /** `page` is text that a signing service or an editor drew onto the page itself. */
  source: 'page' | Exclude<Note['type'], 'comment' | 'caret'>;
  /** Its words on the page. A field or an annotation has none. */
  words: PositionedWord[];
  /** Whether it was added to a page that already had this word. */
  follows?: (host: PositionedWord) => boolean;
}

/** A font with more words than this on a page is the document's own. */
const MOST_STAMPED_WORDS = 60;
const LONGEST_VALUE = 16;

/** The words that are written in the page's main direction. */
export function positioned(words: Word[], direction: number): PositionedWord[] {
  const placed = words
    .filter(({ angle }) => Math.abs(angle - direction) < 3)
    .map((word, index): PositionedWord => {
      const [left, y] = toReadingCoordinates(word.origin, direction);
      const { size, width } = word;
      return { word, index, left, right: left + width, y, size, roomBefore: Infinity, roomAfter: Infinity };
    });
  for (const [at, word] of placed.entries()) {
    const last = placed[at - 1];
    const isNext = last && Math.abs(word.y - last.y) < last.size * 0.6 && word.left > last.right - last.size * 0.5;
    if (isNext) last.roomAfter = word.roomBefore = word.left - last.right;
  }
  return placed;
}

/** The short runs of words that do not go on from the text drawn before them. Most are only a line's or a cell's start. */
export function stampedValuesIn(words: PositionedWord[]): Value[] {
  const runs: PositionedWord[][] = [];
  for (const word of words) {
    if (word.roomBefore < word.size * 1.5) runs.at(-1)?.push(word);
    else runs.push([word]);
  }
  const byFont = Map.groupBy(words, ({ word }) => word.font);
  const isPlain = ({ word }: PositionedWord): boolean => !word.ocr && !/__|\.{4}|……/.test(word.text);
  // Nearly all runs are alone on their line, and so have nothing to be put into.
  const isAlone = (run: PositionedWord[]): boolean =>
    !runs.some((other) => other !== run && Math.abs((other[0]?.y ?? 0) - (run[0]?.y ?? 0)) < (run[0]?.size ?? 0));
  return runs
    .filter((run) => !isAlone(run) && run.length <= LONGEST_VALUE && run.every(isPlain))
    .map((run): Value => {
      const [{ left, y, size, word }, { right }] = [run[0], run.at(-1)] as [PositionedWord, PositionedWord];
      const alike = byFont.get(word.font) ?? [];
      // A stamp brings its own font, which is first used when the page's fonts are done with.
      const follows = (host: PositionedWord): boolean =>
        alike.length <= MOST_STAMPED_WORDS && (alike[0]?.index ?? 0) > (byFont.get(host.word.font)?.at(-1)?.index ?? 0);
      const own = run.map((one) => one.word);
      const [text, box] = [amendedTextOf(own), own.map((one) => one.box).reduce(union)];
      return {
        text,
        box,
        left,
        right,
        top: y - size * 0.8,
        bottom: y + size * 0.25,
        source: 'page',
        words: run,
        follows,
      };
    })
    .filter(({ text }) => text);
}

/** Whether a value stands on a word's line. A tall box is written in from its top. */
export function isLevel({ top, bottom }: Value, { y, size }: PositionedWord): boolean {
  return y > top + size * 0.3 && y < Math.min(bottom + size * 0.45, top + size * 2.2);
}

/** How far a value is from the middle of a word's line. */
export function dropTo({ top, bottom }: Value, { y, size }: PositionedWord): number {
  return Math.abs(y - size * 0.3 - Math.min((top + bottom) / 2, top + size));
}
