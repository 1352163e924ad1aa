import { speaking, type Say } from '../../../cards/texts/index.ts';
import type { Language } from '../../base/language.ts';
import { linksIn } from '../../base/links.ts';
import { tidy } from '../../base/text.ts';
import type { Passage } from '../passage.ts';
import { caseLawIn } from './case-law.ts';
import { mentionedIn, numbersOf, referencesIn } from './references.ts';

export interface Checked {
  /** The text, with a visible mark in place of each source that was not found. Citations read `[p12]`. */
  text: string;
  removed: Removal[];
  /** Passages that the text quotes from, beyond those already shown. A fragment must not be seen alone. */
  quoted: string[];
}

export type Removal = 'quote' | 'reference' | 'case_law' | 'passage' | 'link';

interface Cut {
  start: number;
  end: number;
  /** Null only adds a mark, after words that are the rule's or a person's and could pass for the document's. */
  removal: Removal | null;
}

/** A quotation that is never closed runs to the end of the text. */
const QUOTATION =
  /«[^»]*»?|»[^«]*«|,,\S.*?(?:''|["”’]|$)|‹[^›]*›?|「[^」]*」?|`+[^`]*`*|<<.*?(?:>>|$)|["“”„‟″＂❝][^"“”″＂❞]*["“”″＂❞]?|(?<![\p{L}\d])['‘‚’](?![st] )\S.*?['’‘](?![\p{L}\d])/gu;
const PASSAGE_IDS = /[[(] ?p\d+(?: ?(?:[,;–-]|and|et|en) ?p\d+)* ?[\])]|(?<![\p{L}\d/])p\d+(?![\p{L}\d])/giu;

/** The one check between a model's free text and a person: every source in it must stand in the document or rule. */
export class SourceCheck {
  readonly #passages: Passage[];
  readonly #ids: Set<string>;
  readonly #numbers: Set<string>;
  readonly #say: Say;
  /** The document as one comparable text, and where each passage starts in it. */
  readonly #whole: string;
  readonly #starts: number[] = [];

  constructor(passages: Passage[], language: Language) {
    this.#passages = passages;
    this.#ids = new Set(passages.map(({ id }) => id));
    this.#numbers = new Set(passages.flatMap((passage) => [...numbersOf(passage), ...mentionedIn(passage.text)]));
    this.#say = speaking(language);
    this.#whole = passages.reduce((whole, { text }) => {
      this.#starts.push(whole.length);
      return `${whole}${comparable(text)} `;
    }, '');
  }

  /** `rule` holds the rule's own texts, and `shown` the passages that will be displayed beside this text. */
  check(raw: string, rule: string[], shown: string[] = []): Checked {
    const text = this.withPlainIds(tidy(raw));
    const ruleText = comparable(rule.join('\n'));
    const mentioned = new Set(rule.flatMap(mentionedIn));
    const stands = (words: string): boolean =>
      [this.#whole, ruleText].some((source) => placesOf(comparable(words), source).length > 0);

    const cuts: Cut[] = [];
    const quoted: string[] = [];
    const cut = ({ index, 0: whole }: RegExpExecArray, removal: Removal): number =>
      cuts.push({ start: index, end: index + whole.length, removal });

    const result = (): Checked => ({
      text: this.#marked(text, cuts),
      removed: cuts.flatMap(({ removal }) => removal ?? []),
      quoted,
    });

    for (const citation of caseLawIn(text)) if (!stands(citation[0])) cut(citation, 'case_law');
    for (const id of text.matchAll(/\[(p\d+)\]/g)) if (!this.#ids.has(id[1] ?? '')) cut(id, 'passage');
    // An address is a source too, and one that a model made up can carry a document's text away at a click.
    for (const link of linksIn(text)) if (!stands(link[0])) cut(link, 'link');
    // With no document in view, quotation marks and numbers claim nothing about one.
    if (this.#passages.length === 0) return result();

    for (const quotation of text.matchAll(QUOTATION)) {
      const words = wordsIn(quotation[0]);
      if (!words) continue;
      const end = quotation.index + quotation[0].length;
      if (isTerm(words) && (stands(words) || ruleText.toLowerCase().includes(words.toLowerCase()))) continue;
      if (placesOf(words, this.#whole).length > 0) quoted.push(...this.#passagesToShow(words, shown));
      // One word in quotation marks is as often a so-called term as a quote.
      else if (stands(words) || /^\p{Ll}{1,15}$/u.test(words)) cuts.push({ start: end, end, removal: null });
      else cut(quotation, 'quote');
    }
    for (const { start, end, keys } of referencesIn(text)) {
      const isKnown = keys.every((key) => this.#numbers.has(key) || mentioned.has(key));
      if (!isKnown) cuts.push({ start, end, removal: 'reference' });
    }
    return result();
  }

  /** Models write `(p1, p2)` and `p3` too. All become `[p1] [p2]`. */
  withPlainIds(text: string): string {
    if (this.#passages.length === 0) return text;
    return text.replace(PASSAGE_IDS, (ids) =>
      (ids.toLowerCase().match(/p\d+/g) ?? []).map((id) => `[${id}]`).join(' '),
    );
  }

  #passagesToShow(words: string, shown: string[]): string[] {
    const options = placesOf(words, this.#whole).map((at) => {
      const [first, last] = [at, at + words.length - 1].map((end) =>
        this.#starts.findLastIndex((start) => start <= end),
      );
      return this.#passages.slice(first, (last ?? 0) + 1).flatMap(({ id }) => (shown.includes(id) ? [] : [id]));
    });
    return options.toSorted((a, b) => a.length - b.length)[0] ?? [];
  }

  #marked(text: string, cuts: Cut[]): string {
    let [result, at] = ['', 0];
    for (const { start, end, removal } of cuts.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
      // The parts of one citation (court, date, docket) get one mark.
      const joinsLast = at > 0 && /^[ ,]*$/.test(text.slice(at, start));
      if (!removal) result += `${text.slice(at, start)} ${this.#say('quote.elsewhere')}`;
      else if (!joinsLast)
        result += text.slice(at, start) + this.#say(`removed.${removal === 'passage' ? 'reference' : removal}`);
      at = Math.max(at, end);
    }
    return result + text.slice(at);
  }
}

/** A few words in capitals are a defined term. Anything else in quotation marks is a claim about a sentence. */
function isTerm(words: string): boolean {
  return /^\p{Lu}\p{L}+(?:[ -]\p{Lu}\p{L}+){0,3}$/u.test(words);
}

/** The terms that drafted wording defines, which no source can be expected to have. */
export function definedTermsIn(text: string): string[] {
  return [...text.matchAll(QUOTATION)].map(([quotation]) => wordsIn(quotation)).filter(isTerm);
}

export function wordsIn(quotation: string): string {
  return comparable(quotation).replace(/^[^\p{L}\d€$£§]+|[^\p{L}\d%€]+$/gu, '');
}

/** Typography aside, a quote must be exact. */
function comparable(text: string): string {
  return text
    .replace(/« | »|["“”„«»‘’`]/g, "'")
    .replace(/\p{Pd}/gu, '-')
    .replace(/ (?=[:;!?%])/g, '');
}

/** Where the words stand, whole: "50" is not in "150", nor "EUR 50" in "EUR 50,000". The first letter may change case. */
function placesOf(words: string, source: string): number[] {
  const [first = ''] = words;
  const rest = words.slice(first.length);
  const places: number[] = [];
  for (const variant of new Set([first.toLowerCase() + rest, first.toUpperCase() + rest])) {
    for (let at = source.indexOf(variant); at >= 0 && places.length < 50; at = source.indexOf(variant, at + 1)) {
      const before = source.slice(Math.max(0, at - 2), at) + first;
      const after = variant.slice(-1) + source.slice(at + variant.length, at + variant.length + 5);
      const cutsWord = /[\p{L}\d]{2}$|\d[.,]\d$/u.test(before) || /^(?:[\p{L}\d]{2}|\d[.,]\d|\d \d{3}\b)/u.test(after);
      if (!cutsWord) places.push(at);
    }
  }
  return places;
}
