import type { Line } from './lines.ts';

const SPLIT = /(\p{L}+)-$/u;
/** As in "in- en uitvoer". */
const CONJUNCTION = /^(?:en|of|and|or|et|ou)$/;
const PREFIX = /^(?:non|sous|sub|self|ex|ci|niet|quasi|anti|semi|vice|\p{L})$/iu;

/** Tells a hyphen that splits a word from a real one ("non-compete"), by how the document writes that word. */
export class Hyphens {
  readonly #words: Set<string>;
  /** Word does not split words unless it is asked to, so in most contracts every hyphen is real. */
  readonly #splitsWords: boolean;

  constructor(lines: Line[]) {
    const whole = lines.map(({ text }, at) =>
      (SPLIT.test(lines[at - 1]?.text.slice(-2) ?? '') ? text.replace(/^\p{L}+/u, '') : text).replace(/ \p{L}+-$/u, ''),
    );
    this.#words = new Set(whole.flatMap((text) => text.toLowerCase().split(/[^\p{L}-]+/u)));
    this.#splitsWords = lines.some(({ text }, at) => {
      const [head, tail] = halvesOf(text, lines[at + 1]?.text ?? '');
      return !!head && !!tail && !PREFIX.test(head) && this.#words.has(head + tail) && !this.#words.has(tail);
    });
  }

  /** The text, ready for the next line to be added. */
  before(text: string, next: string): string {
    const [head, tail] = halvesOf(text, next);
    if (!head || CONJUNCTION.test(tail ?? '')) return text && `${text} `;
    return tail && this.#isSplit(head, tail) ? text.slice(0, -1) : text;
  }

  #isSplit(head: string, tail: string): boolean {
    if (this.#words.has(`${head}-${tail}`)) return false;
    if (this.#words.has(head + tail)) return true;
    return this.#splitsWords && !PREFIX.test(head) && !(this.#words.has(head) && this.#words.has(tail));
  }
}

function halvesOf(text: string, next: string): (string | undefined)[] {
  return text.endsWith('-') ? [SPLIT.exec(text.slice(-40))?.[1]?.toLowerCase(), /^\p{Ll}+/u.exec(next)?.[0]] : [];
}
