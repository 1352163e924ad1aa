import { tidy } from '../../base/text.ts';
import { extentOf, mainDirection, toReadingCoordinates, union, type Word } from '../layout/words.ts';
import { TICKED, type Note } from './annotations.ts';
import type { Stroke } from './drawing.ts';
import { endsOf } from './strikes.ts';
import { positioned, stampedValuesIn, type PositionedWord, type Value } from './values.ts';

/** Puts each value that was stamped, typed or filled in where a person reads it: in the blank of its sentence. */

const BLANK = /_+|[.…]{4,}|…+|\[[•●]\]/g;
const EMPTY_BOX = /^[☐□❏❑\uf06f\uf071\uf0a8]/u;
const UNTICKED = '☐';
/** How far a value may stand from the word beside it, and from a label, in times the size of the print. */
const [NEAR, NEAR_LABEL] = [3, 16];

/** Underscores or dots inside a word. */
interface Blank {
  host: PositionedWord;
  start: number;
  end: number;
  left: number;
  right: number;
  /** Empty where a value that began on an earlier blank runs over this one. */
  values?: Value[];
}

interface Rule {
  left: number;
  right: number;
  y: number;
}

/** The words with the values among them, and the notes that found no place. */
export function fillBlanks(words: Word[], notes: Note[], strokes: Stroke[]): { words: Word[]; notes: Note[] } {
  const direction = mainDirection(words);
  const page = new Form(positioned(words, direction), rulesOf(strokes, direction), direction);
  for (const value of stampedValuesIn(page.words)) page.fill(value);
  const left = notes.filter((note) => {
    if (note.type === 'comment' || note.type === 'caret') return true;
    const text = note.type === 'box' ? (note.text ? TICKED : UNTICKED) : tidy(note.text);
    return !page.fill({ ...extentOf(note.box, direction), text, box: note.box, source: note.type, words: [] });
  });
  return { words: page.filled(words), notes: left };
}

function rulesOf(strokes: Stroke[], direction: number): Rule[] {
  return strokes
    .map((stroke) => endsOf(stroke, direction))
    .filter(([start, end]) => Math.abs(end[1] - start[1]) < 1 && end[0] - start[0] > 10)
    .map(([[left, y], [right]]) => ({ left, right, y }));
}

/** A page's words and blanks, and the values that they have taken so far. */
class Form {
  readonly words: PositionedWord[];
  readonly #rules: Rule[];
  readonly #direction: number;
  readonly #blanks: Blank[];
  /** The words that have room before or after them. */
  readonly #edges: PositionedWord[];
  readonly #moved = new Set<Word>();
  readonly #added = new Map<Word, { value: Value; left: number; right: number; host: PositionedWord }[]>();

  constructor(words: PositionedWord[], rules: Rule[], direction: number) {
    [this.words, this.#rules, this.#direction] = [words, rules, direction];
    this.#blanks = words
      .filter(({ word }) => word.amended === undefined && /[_…[]|\.{4}/.test(word.text))
      .flatMap(blanksIn);
    this.#edges = words.filter(({ roomBefore, roomAfter, size }) => Math.max(roomBefore, roomAfter) > size * 0.8);
  }

  /** Says whether the value found a place. */
  fill(value: Value): boolean {
    const isPlaced = this.#tick(value) || this.#fillBlank(value) || this.#fillRoom(value);
    if (isPlaced) for (const { word } of value.words) this.#moved.add(word);
    return isPlaced;
  }

  filled(words: Word[]): Word[] {
    const taken = this.#blanks.filter(({ values }) => values);
    for (const [{ word }, blanks] of Map.groupBy(taken, ({ host }) => host))
      word.amended = withValues(word.text, blanks);
    if (this.#moved.size + this.#added.size === 0) return words;
    return words.flatMap((word) => {
      const added = (this.#added.get(word) ?? []).toSorted((a, b) => a.value.left - b.value.left);
      const made = added.map(({ value: { text, box }, left, right, host }): Word => {
        const origin = toReadingCoordinates([left, host.y], this.#direction);
        return { text, amended: text, box, origin, width: right - left, size: host.size, angle: host.word.angle };
      });
      const before = added.filter(({ left, host }) => left < host.left).length;
      return [...made.slice(0, before), ...(this.#moved.has(word) ? [] : [word]), ...made.slice(before)];
    });
  }

  /** A cross or a check box on top of a printed box. */
  #tick(value: Value): boolean {
    if (!/^[xX✓✔✗✘☒☐]$/.test(value.text)) return false;
    const isUnder = (host: PositionedWord): boolean =>
      EMPTY_BOX.test(host.word.text) &&
      isLevel(value, host) &&
      value.left < host.left + host.size &&
      value.right > host.left;
    const box = this.words.find((host) => isUnder(host) && !value.words.includes(host))?.word;
    if (box) box.amended = box.text.replace(EMPTY_BOX, value.text === UNTICKED ? UNTICKED : TICKED);
    return !!box;
  }

  #fillBlank(value: Value): boolean {
    const overlap = ({ left, right }: Blank): number => Math.min(right, value.right) - Math.max(left, value.left);
    const under = this.#blanks.filter(
      (blank) =>
        isLevel(value, blank.host) &&
        !value.words.includes(blank.host) &&
        overlap(blank) > Math.min(blank.right - blank.left, value.right - value.left) * 0.4,
    );
    const [nearest] = under.toSorted((a, b) => dropTo(value, a.host) - dropTo(value, b.host));
    const [first, ...rest] = under.filter(({ host }) => nearest && Math.abs(host.y - nearest.host.y) < 1);
    // A typewriter underlines a word with underscores. That word's line starts well before them, or runs far beyond.
    const covered = under.reduce((sum, blank) => sum + overlap(blank), 0);
    if (!first || (value.source === 'page' && covered < (value.right - value.left) * 0.4)) return false;
    (first.values ??= []).push(value);
    for (const blank of rest) blank.values ??= [];
    first.host.word.box = union(first.host.word.box, value.box);
    return true;
  }

  /** A blank that is a drawn line or just white space: inside a line of text, at its end or at its start. */
  #fillRoom(value: Value): boolean {
    const drawnAt = value.words[0]?.index ?? Infinity;
    const level = this.#edges.filter(
      (host) => host.index < drawnAt && isLevel(value, host) && !this.#moved.has(host.word),
    );
    const [nearest] = level.toSorted((a, b) => dropTo(value, a) - dropTo(value, b));
    if (!nearest) return false;
    const { size } = nearest;
    const line = level.filter(({ y }) => Math.abs(y - nearest.y) < size * 0.5).toSorted((a, b) => a.left - b.left);
    const before = line.findLast(({ right }) => right < value.left + size * 0.6);
    const after = line.find(({ left }) => left > value.left + size * 0.3);
    if (before && before.roomAfter < Math.max(size * 0.8, value.left - before.right)) return false;
    if (before?.index === drawnAt - 1) return false;

    const rule = this.#ruleUnder(value, nearest);
    const [left, right] = [Math.min(value.left, rule?.left ?? Infinity), Math.max(value.right, rule?.right ?? 0)];
    const isInside = !!before && after?.index === before.index + 1 && (!!rule || value.right < after.left + size * 2);
    const isExpected = value.source === 'field' || value.source === 'box';
    const isLate = (host: PositionedWord): boolean => value.source === 'page' && !!value.follows?.(host);
    const isLabel = !!before?.word.text.endsWith(':') && (value.source !== 'page' || isLate(before));
    const isBeside = (host: PositionedWord, gap: number): boolean =>
      gap < size * NEAR && (isExpected || !!rule || isLate(host));

    const opens = after && after.roomBefore > size * 0.8 && isBeside(after, after.left - right) ? after : undefined;
    const reach = isLabel || value.source === 'field' ? size * NEAR_LABEL : 0;
    const follows = before && (isInside || left - before.right < reach || isBeside(before, left - before.right));
    // A check box goes with the words after it.
    const host = (value.source === 'box' || !follows ? opens : undefined) ?? (follows ? before : undefined);
    if (!host || (value.source === 'stamp' && !rule)) return false;

    // Within a sentence the value takes up all the room, which would otherwise read as the gap between two cells.
    const runsOn = !!after && (isInside || host === after) && /^[\p{Ll},.;)%(]/u.test(after.word.text);
    const isTight = runsOn || isLabel || isExpected || !!rule;
    const start = host === before && isTight && left - before.right > size / 4 ? before.right + size / 4 : left;
    const end = after && runsOn ? after.left - (/^[,.;)]/.test(after.word.text) ? 0 : size / 4) : right;
    const clipped = Math.min(end, after?.left ?? Infinity) - (after && !runsOn && end >= after.left ? size / 4 : 0);
    this.#added.set(host.word, [...(this.#added.get(host.word) ?? []), { value, host, left: start, right: clipped }]);
    return true;
  }

  /** A line to write on. A table's rule is none, since it also runs under the words beside the value. */
  #ruleUnder(value: Value, { y, size }: PositionedWord): Rule | undefined {
    const level = this.#rules.filter((rule) => rule.y > y - size * 0.15 && rule.y < y + size * 0.45);
    const own = level.find(({ left, right }) => left < value.left + size * 1.5 && right > value.left + size * 0.5);
    const isJoined = (other: Rule): boolean =>
      other !== own && !!own && other.left < own.right + 2 && other.right > own.left - 2;
    const isWritten = (host: PositionedWord): boolean =>
      !!own &&
      Math.abs(host.y - y) < 1 &&
      host.left > own.left - 1 &&
      host.right < own.right + 1 &&
      host.index < (value.words[0]?.index ?? Infinity) &&
      !this.#moved.has(host.word);
    return own && !level.some(isJoined) && !this.words.some(isWritten) ? own : undefined;
  }
}

function blanksIn(host: PositionedWord): Blank[] {
  const { text } = host.word;
  const xOf = (offset: number): number => host.left + ((host.right - host.left) * offset) / text.length;
  return [...text.matchAll(BLANK)]
    .filter(([blank]) => blank !== '_' || text === '_')
    .map(({ 0: { length }, index: start }) => ({
      host,
      start,
      end: start + length,
      left: xOf(start),
      right: xOf(start + length),
    }));
}

/** A date that is written over "__/__/____" takes the place of the strokes between the blanks too. */
function withValues(text: string, blanks: Blank[]): string {
  let [result, done] = ['', 0];
  for (const { start, end, values = [] } of blanks) {
    const written = values.toSorted((a, b) => a.left - b.left).map((value) => value.text);
    if (written.length > 0 || done === 0) result += text.slice(done, start).replace(/\p{L}$|:$/u, '$& ');
    result += written.join(' ') + (/^\p{L}/u.test(text.slice(end)) ? ' ' : '');
    done = end;
  }
  return result + text.slice(done);
}

/** Whether a value stands on a word's line. A tall box is written in from its top. */
function isLevel({ top, bottom }: Value, { y, size }: PositionedWord): boolean {
  return y > top + size * 0.3 && y < Math.min(bottom + size * 0.45, top + size * 2.2);
}

function dropTo({ top, bottom }: Value, { y, size }: PositionedWord): number {
  return Math.abs(y - size * 0.3 - Math.min((top + bottom) / 2, top + size));
}
