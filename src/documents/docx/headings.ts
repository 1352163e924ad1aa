import { parseLabel, styleOfDrawn } from '../label.ts';
import type { DrawnNumber } from './numbering.ts';

const LONGEST_HEADING = 120;
const SENTENCE_END = /(?:\S+ \S+ \S+ \S+ \S+[.:]|[;,](?: (?:and|or|and\/or|et|ou|en|of))?)\s*$/;

/** Contracts often set clauses and list items in a heading style, for the sake of its numbering. */
export class HeadingTest {
  /** Whether a colon has announced a list, of which every paragraph since was an item. */
  #isInList = false;

  /** Whether a paragraph could be a heading, by its words and its place. Paragraphs must be given in order. */
  passes(text: string, { label, depth, level }: DrawnNumber): boolean {
    if (!text) return true;
    const typed = level ? null : parseLabel(text);
    const style = label ? styleOfDrawn(label, depth) : level ? 'bullet' : typed?.style;
    const isItem = style === 'item' || style === 'bullet';
    // "A." at the top of a list numbers a section, also after "The parties agree as follows:".
    const isSection = (depth ?? 0) === 0 && /^[A-Z]\.$/.test(label ?? typed?.text ?? '');
    const isListed = isItem && !isSection && (this.#isInList || /^\p{Ll}/u.test(text.slice(typed?.end)));
    this.#isInList = isListed || text.endsWith(':');
    return !isListed && text.length <= LONGEST_HEADING && !SENTENCE_END.test(text);
  }
}
