import { labelAfterBox } from './alternatives.ts';
import { counterOf, parseLabel, toLetters, toRoman, type Label } from './label.ts';
import { valueOfSpelled } from './spelled-counters.ts';

/** A line that ends in one of these words goes on with a reference or an amount, and not with a new clause. */
const LEADS_TO_NUMBER = new RegExp(
  `(?:^|[ (’'])(?:${[
    'articles?|art\\.|sections?|clauses?|paragraphs?|points?|items?|annexe?|schedule|version|no\\.|n°|nr\\.|§',
    'in|under|of|see|to|per|by|than|with|within|at|this|the',
    'paragraphes?|à|aux?|de|du|des|dans|voir|selon|les?|la|présent',
    'artikel(?:en)?|punt|lid|bijlage|van|onder|zie|volgens|het|dit|tot|binnen',
  ].join('|')})$`,
  'iu',
);
/** "This clause" and "the Schedule" need no number after them. "L'article" does. */
const WHOLE_REFERENCE = new RegExp(
  `(?:^| )(?:(?:the|this|that|these|those|said|each|such|attached|présente?s?|cet?|cette|ces|dit|deze|dat|de|het) (?:${[
    'articles?|sections?|clauses?|paragraphs?|points?|items?|annexe?|schedule|version',
    'paragraphes?|artikel(?:en)?|punt|lid|bijlage',
  ].join('|')})|(?:l['’]|en )annexe|in bijlage)$`,
  'iu',
);
const JOINS = /(?:^| )(?:and|or|et|ou|en|EUR|USD|[€$])$|,$/;
/** A title's line stops well short of any margin. */
const LONGEST_TITLE = 50;

export function endsInWholeReference(line: string): boolean {
  return WHOLE_REFERENCE.test(line);
}

/** Follows the numbers that open paragraphs, to know the next one when no full stop comes before it. */
export class NumberSequence {
  #clause: number[] | undefined;
  /** The items since the last clause. */
  #items: string[] = [];

  /** Takes note of a line that opens a paragraph. */
  note(line: string): void {
    const label = labelAfterBox(line) ?? parseLabel(line);
    if (label?.style === 'item') this.#items = [...this.#items.slice(-30), label.text];
    else if (label && label.style !== 'bullet') [this.#clause, this.#items] = [pathOf(label), []];
  }

  /** Whether a line starts with the next number, and the line before does not lead up to it. */
  goesOnWith(line: string, before: string): boolean {
    const label = parseLabel(line);
    if (!label) return false;
    const words = line.slice(label.end);
    const isCapitalised = /^["“«[☐☑☒]? ?\p{Lu}/u.test(words);
    const isWhole = endsInWholeReference(before) && (isCapitalised || label.style === 'item');
    if (LEADS_TO_NUMBER.test(before) && !isWhole) return false;
    if (label.style === 'item') {
      // In "two / (2) years", the figure repeats the word.
      if (valueOfSpelled(before.split(' ').at(-1) ?? '')) return false;
      return this.#items.some((item) => follows(label.text, item)) || (isCapitalised && /^\(?a\)$/.test(label.text));
    }
    if (JOINS.test(before) && !/[;,] \p{L}+$/u.test(before)) return false;
    if (label.style === 'bare' && (line.length > LONGEST_TITLE || /[.,;:]/.test(words))) return false;
    if (label.style === 'article' || label.style === 'division') {
      const isTitled = /[-–—:] $/.test(line.slice(0, label.end));
      if (isTitled && isCapitalised && /^\p{Lu}/u.test(line)) return true;
    }
    const path = pathOf(label);
    if (!this.#clause) return isCapitalised && (label.style === 'decimal' || path[0] === 1);
    return isNext(path, this.#clause, isCapitalised ? 3 : 1) && (isCapitalised || label.style === 'decimal');
  }
}

function pathOf({ text }: Label): number[] {
  const counter = counterOf(text).toLowerCase();
  const roman = Array.from({ length: 40 }, (_, at) => toRoman(at + 1)).indexOf(counter) + 1;
  return (text.match(/\d+/g) ?? [roman || counter]).map(Number);
}

/** 1.3, 1.2.1, 2 and 2.1 all come next after 1.2. A `step` above 1 allows for clauses that were deleted. */
function isNext(path: number[], last: number[], step: number): boolean {
  const at = path.findIndex((part, depth) => part !== last[depth]);
  const gain = (path[at] ?? 0) - (last[at] ?? 0);
  return gain >= 1 && gain <= step && path.slice(at + 1).every((part) => part <= 1);
}

function follows(item: string, earlier: string): boolean {
  const counter = counterOf(earlier);
  return [String, toLetters, toRoman].some((write) => {
    const value = Array.from({ length: 52 }, (_, at) => write(at + 1)).indexOf(counter.toLowerCase()) + 1;
    return value > 0 && earlier.replace(counter, write(value + 1)).toLowerCase() === item.toLowerCase();
  });
}
