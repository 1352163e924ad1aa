import { languageOf } from '../../base/detect-language.ts';
import { linksIn } from '../../base/links.ts';
import { countriesIn } from '../../documents/profile/places.ts';
import { caseLawIn } from '../../documents/sources/case-law.ts';
import type { GlossaryEntry } from '../../domain/translation.ts';
import { message, translatorFor, type Message } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';
import { entriesUsedIn, hasRendering } from './glossary.ts';
import { numberDoubts } from './numbers.ts';

/** What code can tell of one passage's translation. It cannot tell whether the meaning is right. */

export interface CheckInput {
  from: Language | null;
  into: Language;
  glossary: GlossaryEntry[];
}

/** In a shorter passage, the length of a good translation varies too much to tell anything. */
const SHORTEST_MEASURED = 120;
const MOST_LENGTH_RATIO = 1.9;
const FEWEST_WORDS_TO_DIFFER = 5;

export function doubtsOn(original: string, text: string, { from, into, glossary }: CheckInput): Message[] {
  if (!text) return [message('doubt.missing')];
  if (text === original) return needsTranslating(original, into) ? [message('doubt.unchanged')] : [];

  const unrendered = entriesUsedIn(original, glossary).filter((entry) => !hasRendering(text, entry));
  const ratio = Math.max(text.length / original.length, original.length / text.length);
  const isMeasured = Math.max(text.length, original.length) >= SHORTEST_MEASURED;
  const isLeftAsItWas = !!from && from !== into && isMeasured && languageOf(text) === from;
  return [
    ...(isLeftAsItWas ? [message('doubt.unchanged')] : []),
    ...numberDoubts({ text: original, language: from }, { text, language: into }),
    ...unrendered.map(({ kind, original: words, translation: other }) =>
      kind === 'term' ? message('doubt.term', { words, other }) : message('doubt.name', { words }),
    ),
    ...(hasOtherCountry(original, text) && hasOtherCountry(text, original) ? [message('doubt.country')] : []),
    ...(inventedIn(text, original).length > 0 ? [message('doubt.source')] : []),
    ...(isMeasured && ratio > MOST_LENGTH_RATIO ? [message('doubt.length')] : []),
  ];
}

/** Case law or a link that the original lacks is struck out, as in any other text of a model's. */
export function withoutInventions(text: string, original: string, into: Language): string {
  const say = translatorFor(into);
  let [kept, read] = ['', 0];
  for (const { start, end, why } of inventedIn(text, original).toSorted((a, b) => a.start - b.start)) {
    if (start >= read) kept += text.slice(read, start) + say(why);
    read = Math.max(read, end);
  }
  return kept + text.slice(read);
}

interface Invention {
  start: number;
  end: number;
  why: 'removed.link' | 'removed.case_law';
}

/** A citation is worded anew in each language, so it is the original's if its numbers and its names are. */
function inventedIn(text: string, original: string): Invention[] {
  const citesCases = caseLawIn(original).length > 0;
  const digits = new Set(original.match(/\d+/g)?.map(Number));
  const isOriginal = (citation: string): boolean =>
    /\d/.test(citation)
      ? (citation.match(/\d+/g) ?? []).every((number) => digits.has(Number(number)))
      : citesCases || (citation.match(/\p{Lu}\p{L}+/gu) ?? []).some((name) => original.includes(name));
  const at = (why: Invention['why']) => (match: RegExpExecArray) => ({
    start: match.index,
    end: match.index + match[0].length,
    why,
  });
  return [
    ...linksIn(text)
      .filter(([link]) => !original.includes(link))
      .map(at('removed.link')),
    ...caseLawIn(text)
      .filter(([citation]) => !isOriginal(citation))
      .map(at('removed.case_law')),
  ];
}

/** A name, an address or a line that is in the other language already stays as it is. */
function needsTranslating(original: string, into: Language): boolean {
  const words = original.match(/(?<![\p{L}@./])\p{Ll}{2,}/gu) ?? [];
  return words.length >= FEWEST_WORDS_TO_DIFFER && languageOf(original) !== into;
}

function hasOtherCountry(text: string, other: string): boolean {
  const known = countriesIn(other);
  return countriesIn(text).some((country) => !known.includes(country));
}
