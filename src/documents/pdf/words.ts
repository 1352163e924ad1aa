import { union, toReadingCoordinates, type Word } from '../layout/words.ts';
import type { Glyph } from './pdfium.ts';

export type DrawnWord = Word & Pick<Glyph, 'shade'>;

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const STOP_WORDS = /^(?:the|of|and|to|de|la|les?|et|des|du|het|een|van|en|der|die|und)$/i;

/** Joins characters into words. A raised digit stays raised, so that a footnote's mark never joins a figure. */
export function wordsOf(glyphs: Glyph[]): DrawnWord[] {
  const words: DrawnWord[] = [];
  let word: DrawnWord | null = null;
  for (const glyph of glyphs) {
    if (glyph.opensWord) word = null;
    const { text, box, origin, width, size, angle, shade, font, amended, closesUp } = glyph;
    const last: DrawnWord | undefined = word ?? words.at(-1);
    const [across, down] = last
      ? toReadingCoordinates([origin[0] - last.origin[0], origin[1] - last.origin[1]], angle)
      : [0, 0];
    const gap = across - (last?.width ?? 0);
    const isNear = !!last && Math.abs(down) < last.size * 0.7 && across >= 0 && gap < last.size * 0.3;
    const isMark = isNear && /\d/.test(text) && size < last.size * 0.85 && down < -last.size * 0.15;
    // What is written on top of a blank is a word of its own.
    const isOnBlank = isNear && gap < -last.size * 0.6 && /[_.]$/.test(last.text) && !/[_.]/.test(text);
    const isAlike = isNear && !isOnBlank && last.angle === angle && isSeenAlike(last, glyph);
    if (isAlike && (word || isMark)) {
      word = last;
      const sign = isMark ? (RAISED[Number(text)] ?? text) : text;
      if (word.amended === '') word.closesUp = closesUp;
      if (amended !== undefined || word.amended !== undefined)
        word.amended = (word.amended ?? word.text) + (amended ?? sign);
      word.text += sign;
      word.box = union(word.box, box);
      word.width = Math.max(word.width, across + width);
      if (size > word.size * 1.15) [word.size, word.origin] = [size, lowered(word, down)];
    } else {
      word = { text, box, origin, size, angle, shade, width, font, amended, closesUp };
      words.push(word);
    }
  }
  return words;
}

/** Hidden text that is glued to a visible word must be judged on its own. */
function isSeenAlike(word: DrawnWord, { shade, size }: Glyph): boolean {
  const isLight = (value: number | null): boolean => value === null || value > 225;
  return isLight(word.shade) === isLight(shade) && size > word.size / 3;
}

/** A word that starts with a raised mark stands on the baseline of its letters. */
function lowered({ origin: [x, y], angle }: Word, down: number): Word['origin'] {
  const [dx, dy] = toReadingCoordinates([0, down], angle);
  return [x + dx, y + dy];
}

/** A font without a character map yields control or private-use characters. A wrong map yields gibberish. */
export function isGarbled(words: Word[]): boolean {
  const text = words.map((word) => word.text).join('');
  const noise = text.match(/[\p{Cc}\p{Co}\ufffd]/gu)?.length ?? 0;
  if (noise > 20 && noise > text.length * 0.15) return true;

  const lettered = words.filter((word) => /\p{sc=Latin}/u.test(word.text));
  const common = lettered.filter((word) => STOP_WORDS.test(word.text)).length;
  if (common > lettered.length * 0.01) return false;
  const letters =
    text
      .normalize('NFD')
      .match(/\p{sc=Latin}/gu)
      ?.join('') ?? '';
  const vowels = letters.replace(/[^aeiouy]/gi, '').length;
  return letters.length > 100 && vowels < letters.length * 0.28;
}
