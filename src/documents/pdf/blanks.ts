import { tidy } from '../../base/text.ts';
import { extentOf, mainDirection, toReadingCoordinates, union, type Word } from '../layout/words.ts';
import { TICKED, type Note } from './annotations.ts';
import type { Stroke } from './drawing.ts';
import { roomFor, rulesOf, type Room, type Rule } from './room.ts';
import { dropTo, isLevel, positioned, stampedValuesIn, type PositionedWord, type Value } from './values.ts';

/** Puts each value that was stamped, typed or filled in where a person reads it: in the blank of its sentence. */

const BLANK = /_+|[.…]{4,}|…+|\[[•●]\]/g;
const EMPTY_BOX = /^[☐□❏❑\uf06f\uf071\uf0a8]/u;
const UNTICKED = '☐';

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

/** The words with the values among them, and the notes that found no place. */
export function fillBlanks(words: Word[], notes: Note[], strokes: Stroke[]): { words: Word[]; notes: Note[] } {
  const direction = mainDirection(words);
  const placed = positioned(words, direction);
  const stamped = stampedValuesIn(placed);
  if (stamped.length + notes.length === 0) return { words, notes };

  const page = new Form(placed, rulesOf(strokes, direction), direction);
  for (const value of stamped) page.fill(value);
  const left = notes.filter((note) => {
    if (note.type === 'comment' || note.type === 'caret') return true;
    const text = note.type === 'box' ? (note.text ? TICKED : UNTICKED) : tidy(note.text);
    return !page.fill({ ...extentOf(note.box, direction), text, box: note.box, source: note.type, words: [] });
  });
  return { words: page.filled(words), notes: left };
}

/** A page's words and blanks, and the values that they have taken so far. */
class Form {
  readonly #words: PositionedWord[];
  readonly #rules: Rule[];
  readonly #direction: number;
  readonly #blanks: Blank[];
  readonly #moved = new Set<Word>();
  readonly #added = new Map<Word, (Room & { value: Value })[]>();

  constructor(words: PositionedWord[], rules: Rule[], direction: number) {
    [this.#words, this.#rules, this.#direction] = [words, rules, direction];
    this.#blanks = words
      .filter(({ word }) => word.amended === undefined && /[_…[]|\.{4}/.test(word.text))
      .flatMap(blanksIn);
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
    const box = this.#words.find((host) => isUnder(host) && !value.words.includes(host))?.word;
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

  #fillRoom(value: Value): boolean {
    const hosts = this.#words.filter((host) => isLevel(value, host) && !this.#moved.has(host.word));
    const room = roomFor(value, hosts, this.#rules);
    if (room) this.#added.set(room.host.word, [...(this.#added.get(room.host.word) ?? []), { ...room, value }]);
    return !!room;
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
