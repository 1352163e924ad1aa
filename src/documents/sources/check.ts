import { linksIn } from '../../base/links.ts';
import { tidy } from '../../base/text.ts';
import type { Passage } from '../../domain/passage.ts';
import { translatorFor, type Say } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';
import { caseLawIn } from './case-law.ts';
import { clauseKeysOf, isOfStatute, referencedKeysIn, referencesIn, unknownStatutesIn } from './references.ts';

export interface SourceCheckResult {
  /** The text, with a visible mark in place of each source that was not found. Citations read `[p12]`. */
  text: string;
  removed: Removal[];
  /** Passages that the text quotes from, beyond those already shown. A fragment must not be seen alone. */
  quoted: string[];
}

type Removal = 'quote' | 'reference' | 'case_law' | 'passage' | 'link';

interface Replacement {
  start: number;
  end: number;
  /** Null removes nothing. It marks quoted words that are not the document's, such as the rule's or a person's. */
  removal: Removal | null;
}

/** A quotation that is never closed runs to the end of the text. */
const QUOTATION =
  /«[^»]*»?|»[^«]*«|,,\S.*?(?:''|["”’]|$)|‹[^›]*›?|「[^」]*」?|`+[^`]*`*|<<.*?(?:>>|$)|["“”„‟″＂❝][^"“”″＂❞]*["“”″＂❞]?|(?<![\p{L}\d])['‘‚’](?![st] )\S.*?['’‘](?![\p{L}\d])/gu;
/** In words. */
const LONGEST_TERM = 4;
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
    this.#numbers = new Set(
      passages.flatMap((passage) => [...clauseKeysOf(passage), ...referencedKeysIn(passage.text)]),
    );
    this.#say = translatorFor(language);
    this.#whole = passages.reduce((whole, { text }) => {
      this.#starts.push(whole.length);
      return `${whole}${comparable(text)} `;
    }, '');
  }

  /** `rule` holds the rule's own texts, and `shown` the passages that will be displayed beside this text. */
  check(raw: string, rule: string[], shown: string[] = []): SourceCheckResult {
    const text = this.withPlainIds(tidy(raw));
    const ruleText = comparable(rule.join('\n'));
    const mentioned = new Set(rule.flatMap(referencedKeysIn));
    const isInSources = (words: string): boolean =>
      [this.#whole, ruleText].some((source) => occurrencesOf(comparable(words), source).length > 0);

    const replacements: Replacement[] = [];
    const quoted: string[] = [];
    const cut = ({ index, 0: whole }: RegExpExecArray, removal: Removal): number =>
      replacements.push({ start: index, end: index + whole.length, removal });

    const result = (): SourceCheckResult => ({
      text: this.#marked(text, replacements),
      removed: replacements.flatMap(({ removal }) => removal ?? []),
      quoted,
    });

    for (const citation of caseLawIn(text)) if (!isInSources(citation[0])) cut(citation, 'case_law');
    for (const id of text.matchAll(/\[(p\d+)\]/g)) if (!this.#ids.has(id[1] ?? '')) cut(id, 'passage');
    // Links are checked too: one that a model made up could leak a document's text when it is clicked.
    for (const link of linksIn(text)) if (!isInSources(link[0])) cut(link, 'link');
    // Without a document, quotations and clause numbers cannot be claims about one, so they are not checked.
    if (this.#passages.length === 0) return result();

    for (const quotation of text.matchAll(QUOTATION)) {
      const words = quotedWordsOf(quotation[0]);
      if (!words) continue;
      const end = quotation.index + quotation[0].length;
      if (isDefinedTerm(words) && (isInSources(words) || ruleText.toLowerCase().includes(words.toLowerCase())))
        continue;
      if (occurrencesOf(words, this.#whole).length > 0) quoted.push(...this.#passagesToShow(words, shown));
      // A single word in quotation marks is often not meant as a quote, so it is marked instead of removed.
      else if (isInSources(words) || /^\p{Ll}{1,15}$/u.test(words))
        replacements.push({ start: end, end, removal: null });
      else cut(quotation, 'quote');
    }
    for (const { start, end, keys } of referencesIn(text)) {
      const isKnown = keys.every((key) => this.#numbers.has(key) || mentioned.has(key));
      if (!isKnown) replacements.push({ start, end, removal: 'reference' });
    }
    return result();
  }

  /**
   * Proposed wording claims nothing about the document, so it may name a new clause or annex, and quote a short term. It
   * is unsound if it holds case law, a link or a longer quotation that is in no source. `statutes` are in none either.
   */
  checkWording(wording: string, rule: string[]): { isSound: boolean; statutes: string[] } {
    const text = tidy(wording);
    const sources = [this.#whole, comparable(rule.join('\n'))];
    const isInSources = (words: string): boolean =>
      sources.some((one) => occurrencesOf(comparable(words), one).length > 0);
    const quotations = [...text.matchAll(QUOTATION)].map(([one]) => quotedWordsOf(one));
    const long = quotations.filter((words) => words.split(' ').length > LONGEST_TERM);
    const isSound = [...[...caseLawIn(text), ...linksIn(text)].map(([words]) => words), ...long].every(isInSources);

    const mentioned = new Set(rule.flatMap(referencedKeysIn));
    const articles = referencesIn(text)
      .filter(({ keys }) => keys.some((key) => isOfStatute(key) && !this.#numbers.has(key) && !mentioned.has(key)))
      .map(({ start, end }) => text.slice(start, end));
    return { isSound, statutes: [...new Set([...articles, ...unknownStatutesIn(text, sources)])] };
  }

  /** Models write `(p1, p2)` and `p3` too. All become `[p1] [p2]`. */
  withPlainIds(text: string): string {
    if (this.#passages.length === 0) return text;
    return text.replace(PASSAGE_IDS, (ids) =>
      (ids.toLowerCase().match(/p\d+/g) ?? []).map((id) => `[${id}]`).join(' '),
    );
  }

  #passagesToShow(words: string, shown: string[]): string[] {
    const options = occurrencesOf(words, this.#whole).map((at) => {
      const [first, last] = [at, at + words.length - 1].map((end) =>
        this.#starts.findLastIndex((start) => start <= end),
      );
      return this.#passages.slice(first, (last ?? 0) + 1).flatMap(({ id }) => (shown.includes(id) ? [] : [id]));
    });
    return options.toSorted((a, b) => a.length - b.length)[0] ?? [];
  }

  #marked(text: string, replacements: Replacement[]): string {
    let [result, at] = ['', 0];
    for (const { start, end, removal } of replacements.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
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

/** Up to four capitalised words are a defined term. Anything else in quotation marks is taken for a quote. */
function isDefinedTerm(words: string): boolean {
  return /^\p{Lu}\p{L}+(?:[ -]\p{Lu}\p{L}+){0,3}$/u.test(words);
}

/** The terms that drafted wording defines, which no source can be expected to have. */
export function definedTermsIn(text: string): string[] {
  return [...text.matchAll(QUOTATION)].map(([quotation]) => quotedWordsOf(quotation)).filter(isDefinedTerm);
}

export function quotedWordsOf(quotation: string): string {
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
function occurrencesOf(words: string, source: string): number[] {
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
