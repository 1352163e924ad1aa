import { languageOf } from '../../base/detect-language.ts';
import { isWordSpace, lineFrom, type Line } from './lines.ts';

/** A stretch of a page: across its width, or in two columns. */
type Band = { left: Line[]; right: Line[] | null };

/** A gutter is at least this many times the size of the print, which the space between words seldom is. */
const GUTTER = 0.75;
const FEWEST_LINES = 3;

/** The document's lines as continuous texts: one, or one for each language where two run side by side. */
export function textFlowsOf(pages: Line[][]): Line[][] {
  const gutters = pages.map(gutterOf);
  const bands = pages.map((lines, at) => bandsOf(lines, gutters[at] ?? null));
  const languages = bands.map((page) => (['left', 'right'] as const).map((side) => languageIn(page, side)));
  const told = languages.filter(([left, right]) => left && right);
  const mixed = told.filter(([left, right]) => left !== right);
  if (mixed.length * 2 <= told.length) return [bands.flat().flatMap(({ left, right }) => [...left, ...(right ?? [])])];

  const [first, second] = mixed[0] ?? [];
  const texts: [Line[], Line[]] = [[], []];
  let gutter = gutters.find((one) => one !== null) ?? null;
  pages.forEach((lines, at) => {
    // A page of signatures has too little text to show its own gutter.
    gutter = gutters[at] ?? gutter;
    const isSwapped = languages[at]?.[0] === second && languages[at]?.[1] === first;
    for (const { left, right } of gutters[at] === null ? bandsOf(lines, gutter) : (bands[at] ?? [])) {
      texts[0].push(...(right && isSwapped ? right : left));
      texts[1].push(...(right && isSwapped ? left : (right ?? [])));
    }
  });
  return texts;
}

function languageIn(page: Band[], side: keyof Band): string | null {
  const lines = page.flatMap((band) => (band.right ? (band[side] ?? []) : []));
  return languageOf(lines.map(({ text }) => text).join(' '));
}

/** The gap between two columns: the x with most full lines of prose on both sides. Table cells are too short. */
function gutterOf(lines: Line[]): number | null {
  const [left, right] = [Math.min(...lines.map((line) => line.left)), Math.max(...lines.map((line) => line.right))];
  // Most pages have no text that starts near their middle, and so need no search.
  const mayOpenColumn = ({ words, size, ocr }: Line): boolean =>
    ocr ||
    words.some((word, at) => {
      const share = (word.left - left) / (right - left);
      return share > 0.39 && share < 0.68 && word.left - (words[at - 1]?.right ?? -Infinity) >= size * GUTTER;
    });
  if (lines.filter(mayOpenColumn).length < FEWEST_LINES) return null;
  let best = { score: FEWEST_LINES - 1, places: [] as number[] };
  for (let step = 80; step <= 120; step++) {
    const x = left + ((right - left) * step) / 200;
    const clear = lines.filter((line) => !crosses(line, x));
    if (clear.length <= best.score || clear.length < lines.length * 0.25) continue;
    const columns = bandsOf(lines, x).filter((band) => band.right);
    const full = (side: keyof Band): number =>
      columns
        .flatMap((band) => band[side] ?? [])
        .filter((line) => isProse(line) && line.right - line.left > (right - left) * 0.33).length;
    const score = Math.min(full('left'), full('right'));
    if (score > best.score) best = { score, places: [x] };
    else if (score === best.score && best.places.length > 0) best.places.push(x);
  }
  return best.places[best.places.length >> 1] ?? null;
}

function isProse({ words, size }: Line): boolean {
  const isEven = words.every(({ left }, at) => left - (words[at - 1]?.right ?? left) < size * 3 || at === 1);
  return isEven && words.filter(({ text }) => /^\p{Ll}{2}/u.test(text)).length >= 2;
}

function crosses({ words: all, size, left, right, ocr }: Line, x: number): boolean {
  if (right <= x || left >= x) return false;
  // OCR reads a speck in the gutter as a character, so one-character words are ignored.
  const words = ocr ? all.filter(({ text }) => text.length > 1) : all;
  const after = words.findIndex((word) => word.right > x);
  if (after < 0) return false;
  const start = words[after]?.left ?? 0;
  const gap = start - (words[after - 1]?.right ?? -Infinity);
  return start < x || gap < size * GUTTER || isWordSpace(gap, words);
}

/** A line that crosses the gutter, such as a title, ends the columns above it. */
function bandsOf(lines: Line[], gutter: number | null): Band[] {
  if (gutter === null) return [{ left: lines, right: null }];
  const across = lines.filter((line) => crosses(line, gutter));
  const levels = across.map(({ y }) => y);
  const rankOf = (line: Line): number => 2 * levels.filter((y) => y < line.y).length + Number(across.includes(line));
  const groups = [...Map.groupBy(lines, rankOf)].toSorted(([a], [b]) => a - b);
  return groups.map(([rank, group]): Band => {
    const side = (isLeft: boolean): Line[] =>
      group.flatMap((line) => {
        const words = line.words.filter(({ left }) => left < gutter === isLeft);
        return words.length === line.words.length ? [line] : words.length > 0 ? [lineFrom(words, line)] : [];
      });
    if (rank % 2 === 1) return { left: group, right: null };
    const [left, right] = [side(true), side(false)];
    return left.length > 0 && right.length > 0 ? { left, right } : { left: group, right: null };
  });
}
