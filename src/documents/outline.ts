import { counterOf, toLetters, toRoman, type Label } from './label.ts';
import { withCounterInFigures } from './spelled-counters.ts';

interface Item {
  text: string;
  /** The label with its counter masked, such as `(a)` or `1°`: items of one list share it. */
  shape: string;
  ordinal: number;
}

const COUNTERS: [mask: string, write: (value: number) => string][] = [
  ['1', String],
  ['a', toLetters],
  ['i', toRoman],
  ['A', (value) => toLetters(value).toUpperCase()],
  ['I', (value) => toRoman(value).toUpperCase()],
];
const VALUES = Array.from({ length: 99 }, (_, index) => index + 1);

/** Follows a document's numbering, so that an item `(a)` is cited with its parent, as `7.1(a)`. */
export class Outline {
  #clause: Label | null = null;
  #items: Item[] = [];
  #lastNumber = 0;

  /** A number without punctuation, as in "3 Fees", or an initial, as in "J. Smith", must be next in line. */
  accepts(label: Label): boolean {
    if (label.style === 'bare') return Number(label.text) === this.#lastNumber + 1 || label.text === '1';
    if (!/^[A-Z]\.$/.test(label.text)) return true;
    return interpretationsOf(label.text).some((item) => item.ordinal === 1 || this.#indexBefore(item) >= 0);
  }

  /** Moves to a numbered paragraph, and returns its clause. `depth` is how far the format indents it as a list. */
  enter(label: Label, depth: number): string {
    const isUnderClause = label.style === 'integer' && (depth > 0 || this.#clause?.style === 'article');
    if (label.style === 'item' || (isUnderClause && this.#clause)) {
      this.#enterItem(label.text, depth);
    } else {
      this.#clause = label;
      this.#items = [];
      this.#lastNumber = Number(counterOf(label.text));
    }
    const parts = [...(this.#clause ? [this.#clause] : []), ...this.#items].map(({ text }) => text);
    return parts.reduce((path, part) => path.replace(/\.$/, '') + separatorBefore(part) + part);
  }

  leave(): void {
    this.#clause = null;
    this.#items = [];
  }

  /** The clause of an unnumbered paragraph. After a list it may not belong to the last item, so this is the parent. */
  get clause(): string | null {
    return this.#clause?.text ?? null;
  }

  #enterItem(text: string, depth: number): void {
    // Only its depth tells a list "1. 2." from the list "1. 2." that it is in.
    const indent = /^\d+\.$/.test(text) ? ' '.repeat(depth) : '';
    const interpretations = interpretationsOf(text).map((item) => ({ ...item, shape: indent + item.shape }));
    const next = interpretations.find((item) => this.#indexBefore(item) >= 0);
    const item = next ??
      interpretations.toSorted((a, b) => a.ordinal - b.ordinal)[0] ?? { text, shape: text, ordinal: 0 };
    const sibling = next ? this.#indexBefore(next) : this.#items.findIndex(({ shape }) => shape === item.shape);
    this.#items = [...(sibling < 0 ? this.#items : this.#items.slice(0, sibling)), item];
  }

  #indexBefore({ shape, ordinal }: Item): number {
    return this.#items.findLastIndex((item) => item.shape === shape && item.ordinal === ordinal - 1);
  }
}

function separatorBefore(part: string): string {
  if (part.startsWith('(')) return '';
  return /^[\d§]/.test(withCounterInFigures(part)) ? ', ' : ' ';
}

/** `(i)` can be the ninth letter or the first numeral. */
function interpretationsOf(text: string): Item[] {
  const core = counterOf(text);
  const isSpelled = withCounterInFigures(text) !== text;
  return COUNTERS.flatMap(([mask, write]) => {
    const ordinal = VALUES.find((value) => write(value) === core);
    return ordinal ? [{ text, shape: isSpelled ? 'spelled' : text.replace(/[\p{L}\d]+/u, mask), ordinal }] : [];
  });
}
