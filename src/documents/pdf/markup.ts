import { tidy } from '../../base/text.ts';
import { extentOf, toReadingCoordinates, type Word } from '../layout/words.ts';
import type { Annotations, Note } from './annotations.ts';
import { crossesOut, piecesIn, strikesAmong, type Strike } from './strikes.ts';

/** Applies a page's strikes and carets. Each piece keeps its place and its printed text, and gains its amended one. */

export interface Markup {
  /** What was struck and what was inserted, in the order of the text. */
  changes: { struck: string; inserted: string }[];
  /** The notes that are now part of the text. */
  applied: Note[];
  /** A caret that points at no text, or a line across a paragraph, whose meaning is for a person to judge. */
  hasUnclearMarks: boolean;
}

/** A gap of more than this many times the size of the print is a space. */
const SPACE = 0.12;
const WIDEST_SPACE = 1;
const CLOSES = /^[,.)\]’”]/;
const OPENS = /[([‘“’'-]$/;
const ALPHANUMERIC = /^[\p{L}\d]{2}$/u;
/** What a caret adds to the word before it. */
const ENDING = /^(?:[,.;:)\]’']|(?:e?[sd]|e|x)$)/;

/** `drawn` are the strikes that are part of the page itself. */
export function applyMarkup(pieces: Word[], drawn: Strike[], { notes, strikeOuts, lines }: Annotations): Markup {
  const byHand = strikesAmong(pieces, lines).flatMap((strike) => strike.pieces);
  const struck = new Set([
    ...drawn.flatMap((strike) => strike.pieces),
    ...strikeOuts.flatMap((area) => piecesIn(pieces, area)),
    ...byHand,
  ]);
  for (const piece of struck) piece.amended = '';
  const runs = struck.size > 0 ? runsOf(pieces, (piece) => struck.has(piece)) : [];

  const insertions = new Map<number, string>();
  const applied = notes.filter((note) => {
    const at = note.type === 'caret' ? insert(note, pieces, runs) : typeOver(note, pieces, runs);
    if (at !== null) insertions.set(at, tidy(`${insertions.get(at) ?? ''} ${note.text}`));
    return at !== null;
  });
  if (struck.size > 0) closeUp(pieces, drawn);

  const removals = new Map(runs.map(([start, end]) => [start, printedTextOf(pieces.slice(start, end))]));
  const places = [...new Set([...removals.keys(), ...insertions.keys()])].toSorted((a, b) => a - b);
  return {
    changes: places.map((at) => ({ struck: removals.get(at) ?? '', inserted: insertions.get(at) ?? '' })),
    applied,
    hasUnclearMarks:
      notes.some((note) => note.type === 'caret' && !applied.includes(note)) ||
      lines.some((line) => crossesOut(pieces, line)),
  };
}

type Run = [start: number, end: number];

function runsOf(pieces: Word[], isIn: (piece: Word) => boolean): Run[] {
  const runs: Run[] = [];
  for (const [at, piece] of pieces.entries()) {
    if (!isIn(piece)) continue;
    const last = runs.at(-1);
    if (last?.[1] === at) last[1]++;
    else runs.push([at, at + 1]);
  }
  return runs;
}

/** Puts a caret's text where it points, and returns the index of the piece that took it. */
function insert({ text, box }: Note, pieces: Word[], runs: Run[]): number | null {
  const edges = pieces.flatMap((piece, at) => {
    const { left, right, top, bottom } = extentOf(box, piece.angle);
    const [x, y] = toReadingCoordinates(piece.origin, piece.angle);
    // A caret hangs from the baseline, or stands on it.
    const below = Math.abs((top + bottom) / 2 - y + piece.size * 0.1) / piece.size;
    if (below > 0.9) return [];
    return [false, true].map((isAfter) => {
      const beside = pieces[isAfter ? at + 1 : at - 1];
      const touches = !!beside && !(isAfter ? isApart(piece, beside) : isApart(beside, piece));
      const splitsWord = touches && ALPHANUMERIC.test(piece.text + beside.text);
      const away = Math.abs((left + right) / 2 - x - (isAfter ? piece.width : 0)) / piece.size;
      const bias = piece.amended === '' ? -0.5 : splitsWord ? 0.3 : 0;
      return { at, isAfter, splitsWord, beside: touches ? beside.text : '', cost: away + 2 * below + bias };
    });
  });
  const [edge] = edges.toSorted((a, b) => a.cost - b.cost);
  if (!edge || edge.cost > 3) return null;
  const run = runs.find(([start, end]) => start <= edge.at && edge.at < end);
  if (run) return replace(run, text, pieces);

  const piece = pieces[edge.at] as Word;
  const [before, after] = edge.isAfter ? [piece.text, edge.beside] : [edge.beside, piece.text];
  const extendsFigure = /^\d+$/.test(text) && /\d/.test(before.slice(-1) + after.slice(0, 1));
  const isGlued = edge.splitsWord || extendsFigure;
  const lead = isGlued || ENDING.test(text) || OPENS.test(before) ? '' : ' ';
  const trail = isGlued || /^[,.;:)\]]/.test(after) || OPENS.test(text) ? '' : ' ';
  const own = piece.amended ?? piece.text;
  piece.amended = edge.isAfter ? own + lead + text + trail : lead + text + trail + own;
  return edge.at;
}

/** A figure that is typed right above or beside a struck figure replaces it. Other words there may be a remark. */
function typeOver({ type, text, box }: Note, pieces: Word[], runs: Run[]): number | null {
  if (type !== 'typed' || !/^(?:[A-Z]{3} |\p{Sc} ?)?\d[\d ,.]*(?:%|\p{L}+)?$/u.test(text.trim())) return null;
  const run = runs.find(([start, end]) =>
    pieces.slice(start, end).some((piece) => {
      const { left, right, top, bottom } = extentOf(box, piece.angle);
      const [x, y] = toReadingCoordinates(piece.origin, piece.angle);
      const isNear = x > left - piece.size && x < right && y > top && y < bottom + piece.size * 1.3;
      return isNear && piece.amended === '' && /\d/.test(piece.text);
    }),
  );
  return run ? replace(run, text.trim(), pieces) : null;
}

function replace([start]: Run, text: string, pieces: Word[]): number {
  const first = pieces[start] as Word;
  first.amended = first.amended ? `${first.amended} ${text}` : text;
  return start;
}

/** Marks where no space is left once the struck text is gone, as in "days ~~net~~." and "pay~~ the cost~~s". */
function closeUp(pieces: Word[], drawn: Strike[]): void {
  const overhangs = (side: 0 | 1): Set<Word | undefined> =>
    new Set(
      drawn
        .filter(({ pieces: [first], overhang }) => overhang[side] > (first?.size ?? 0) * SPACE)
        .map((strike) => strike.pieces.at(-side)),
    );
  const [struckBefore, struckAfter] = [overhangs(0), overhangs(1)];
  const strikeOf = new Map(drawn.flatMap((strike) => strike.pieces.map((piece) => [piece, strike])));
  const isSpaceLeft = (left: Word | undefined, right: Word): boolean => {
    if (!left) return true;
    const isOneStrike = left.amended === '' && right.amended === '' && strikeOf.get(left) === strikeOf.get(right);
    const isStruck = (struckAfter.has(left) || struckBefore.has(right)) && gapBetween(left, right) < WIDEST_SPACE;
    return isApart(left, right) && !isOneStrike && !isStruck;
  };
  for (const [start, end] of runsOf(pieces, ({ amended }) => amended === '')) {
    const [before, first, last, after] = [
      pieces[start - 1],
      pieces[start] as Word,
      pieces[end - 1] as Word,
      pieces[end],
    ];
    if (!after) continue;
    const [hasLeft, hasRight] = [!before || isApart(before, first), isApart(last, after)];
    const keepsSpace = pieces.slice(start, end + 1).some((piece, at) => isSpaceLeft(pieces[start + at - 1], piece));
    // Someone who strikes a word with both of its spaces does not mean to join its neighbours.
    const isSpaceless = !keepsSpace && !(hasLeft && hasRight);
    const isPunctuated = (!hasRight && /^[;:]/.test(after.text)) || (!hasLeft && OPENS.test(before?.text ?? ''));
    if (isSpaceless || isPunctuated || CLOSES.test(after.text)) after.closesUp = true;
  }
}

/** In times the size of the print. It is infinite from one line to the next. */
function gapBetween(left: Word, right: Word): number {
  const offset = [right.origin[0] - left.origin[0], right.origin[1] - left.origin[1]] as const;
  const [across, down] = toReadingCoordinates([...offset], left.angle);
  return across < 0 || Math.abs(down) > left.size * 0.7 ? Infinity : (across - left.width) / left.size;
}

function isApart(left: Word, right: Word): boolean {
  return !!left.ocr || !!right.opensWord || gapBetween(left, right) > SPACE * 2;
}

function printedTextOf(pieces: Word[]): string {
  return tidy(
    pieces.map((piece, at) => (at && isApart(pieces[at - 1] as Word, piece) ? ' ' : '') + piece.text).join(''),
  );
}
