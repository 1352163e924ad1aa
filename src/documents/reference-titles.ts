import type { Passage } from '../domain/passage.ts';
import { clauseKeysOf } from './sources/references.ts';

/** Compares the title that a cross-reference gives with the title of the clause that has its number. */

export interface WrongTitle {
  /** `number`: the title is another clause's, which is `found`. `title`: it is no clause's, and `found` is the right one. */
  kind: 'number' | 'title';
  /** How many signs after the reference the title ends. */
  length: number;
  found: string;
}

interface TitledClause {
  clause: string;
  key: string;
  title: string;
  words: string[];
  file: string | undefined;
}

const LEAD = /^\.?,? ?(?:(?:entitled|headed|titled|intitulée?|getiteld|met als titel) |[-–—:] )?/u;
const ENCLOSED = /^(?:[([] ?["“«‘']? ?([^()[\]]{3,90}?) ?["”»’']? ?[)\]]|["“«‘] ?([^"”»]{3,90}?) ?["”»’](?!\p{L}))/u;
const RUN_IN_TITLE = /^(\p{Lu}[^.:]{2,60}?)(?:[.:](?: |$)| [-–—] )/u;
const LONGEST_TITLE = 120;
/** In words. */
const LONGEST_RUN_IN = 6;
/** Enough letters to tell two words apart, and few enough to take "Indemnity" for "Indemnification". */
const STEM = 5;
const SMALL_WORD = /^(?:.{1,2}|and|the|for|des|les|aux|van|het|een|voor|pour)$/;

export class ClauseTitles {
  readonly #titled: TitledClause[];
  readonly #passages: { keys: string[]; passage: Passage }[];

  constructor(passages: Passage[]) {
    this.#passages = passages.map((passage) => ({ passage, keys: clauseKeysOf({ ...passage, text: '' }) }));
    this.#titled = this.#passages.flatMap(({ passage, keys }) => {
      const { clause, label, kind, text, file } = passage;
      const runIn = RUN_IN_TITLE.exec(text)?.[1] ?? '';
      const title = kind === 'heading' ? text : runIn.split(' ').length <= LONGEST_RUN_IN ? runIn : '';
      const key = keys.findLast((one) => one.startsWith('clause.'));
      const words = stemsOf(title);
      return clause && label && key && words.length > 0 ? [{ clause, key, title, words, file }] : [];
    });
  }

  /** `after` is the text that follows a reference to the clause with this key, in this passage. */
  check(key: string, after: string, { file }: Passage): WrongTitle | undefined {
    const lead = LEAD.exec(after)?.[0] ?? '';
    const rest = after.slice(lead.length);
    const [enclosed, ...inside] = ENCLOSED.exec(rest) ?? [];
    const given = inside.find(Boolean) ?? rest;
    // After a full stop or a comma, words in the open start a sentence or go on with one.
    if (/^[\p{L}\d]/u.test(after) || !/^\p{Lu}/u.test(given) || (!enclosed && /^[.,] ?$/.test(lead))) return undefined;

    const titled = this.#titled.filter((one) => one.file === file);
    const related = titled.filter((one) => isWithin(one.key, key) || isWithin(key, one.key));
    const words = stemsOf(given.slice(0, LONGEST_TITLE));
    const meant = titled
      .map((one) => ({ ...one, shared: sharedStart(one.words, words) }))
      // A reference may shorten a title to its first words.
      .filter((one) => one.shared >= Math.min(one.words.length, 2) && (!enclosed || one.shared === words.length))
      .toSorted((a, b) => b.shared - a.shared || a.words.length - b.words.length)[0];
    const cited = enclosed ? words : words.slice(0, meant?.shared ?? 0);
    if (cited.length === 0) return undefined;
    if (related.some((one) => cited.every((word) => one.words.includes(word)))) return undefined;
    const length = lead.length + (enclosed?.length ?? lengthOf(cited.length, rest));
    // Brackets with quotation marks define a term, and so do not give a title that no clause has.
    const isDefinition = /^\( ?["“«‘']/.test(rest);
    const isOwnSubject = this.#speaksOf(key, cited);
    if (meant && !(isOwnSubject && (isDefinition || (!enclosed && cited.length === 1))))
      return { kind: 'number', length, found: meant.clause.replace(/\.$/, '') };

    const own = related.find((one) => one.key === key);
    const isAlike = related.some((one) => one.words.some((word) => cited.includes(word)));
    if (!enclosed || !own || isAlike || isOwnSubject || isDefinition || cited.length > LONGEST_RUN_IN) return undefined;
    return { kind: 'title', length, found: own.title.replace(/\.$/, '') };
  }

  /** Whether the clause's own text has all these words, so that they may describe it. */
  #speaksOf(key: string, words: string[]): boolean {
    const own = this.#passages.filter(({ keys }) => keys.includes(key)).flatMap(({ passage }) => stemsOf(passage.text));
    return words.every((word) => own.includes(word));
  }
}

function sharedStart(one: string[], other: string[]): number {
  const at = one.findIndex((word, index) => word !== other[index]);
  return at < 0 ? one.length : at;
}

function isWithin(key: string, parent: string): boolean {
  return `${key}.`.startsWith(`${parent}.`);
}

function stemsOf(text: string): string[] {
  const words =
    text
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  return words.filter((word) => !SMALL_WORD.test(word)).map((word) => word.replace(/s$/, '').slice(0, STEM));
}

/** Where a text's first words end, counted as `stemsOf` counts them. */
function lengthOf(count: number, text: string): number {
  const last = [...text.matchAll(/\p{L}+/gu)].filter(([word]) => stemsOf(word).length > 0)[count - 1];
  return last ? last.index + last[0].length : 0;
}
