import { addressesIn } from '../../base/links.ts';
import { companiesIn } from '../../documents/profile/profile.ts';
import type { Passage } from '../../domain/passage.ts';
import type { GlossaryEntry } from '../../domain/translation.ts';
import { termsDefinedIn } from '../amendments/terms.ts';

/** Finds the names and defined terms of a document, and tells where each is used. */

/** Capitalised words, of which a model is asked what they are. */
export interface Candidate {
  words: string;
  /** The document defines it, so it is a term whatever the model says. */
  isDefined: boolean;
  /** The sentence that defines it, or else the first that uses it. */
  sentence: string;
}

const MOST_CANDIDATES = 300;
const CAPITALISED = '\\p{Lu}[\\p{L}-]*\\p{L}(?: \\p{Lu}[\\p{L}-]*\\p{L}){0,4}';
const INSIDE_SENTENCE = new RegExp(`(?<=[\\p{Ll}\\d,;] |\\p{L}['’]|^(?:The|Les?|La|De|Het) )${CAPITALISED}`, 'gu');
/** French and Dutch often capitalise only a term's first word. */
const QUOTED = /["“«‘] ?(\p{Lu}[\p{L}-]+(?:[ '’][\p{L}-]+){0,4}) ?["”»’]/gu;
const PERSON = new RegExp(
  `(?<=(?<!\\p{L})(?:Mr?s?\\.?|Mme|Monsieur|Madame|Maître|[Dd]hr\\.|heer|[Mm]evrouw|[Mm]evr\\.) )${CAPITALISED}`,
  'gu',
);
const EMAIL = /[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/g;
/** A shop's terms may define "Article", and still refer to their own Article 5. */
const CROSS_REFERENCE = /(?:Articles?|Artikel(?:en)?|Clauses?|Sections?)(?= \d)/g;
const OPENING_WORD = /^(?:Between|Entre|Tussen|And|Et|En|The|Le|La|De|Het|Whereas|If|Si|Indien)$/i;

export function candidatesIn(document: Passage[], chosen: Passage[]): Candidate[] {
  const candidates = new Map<string, Candidate>();
  const add = (words: string, isDefined: boolean, sentence: string): void => {
    if (!candidates.has(words)) candidates.set(words, { words, isDefined, sentence });
  };
  for (const { text } of document) for (const term of termsDefinedIn(text)) add(term, true, text);
  for (const { text } of document) for (const [, term = ''] of text.matchAll(QUOTED)) add(term, false, text);
  for (const { text } of prose(chosen)) for (const words of text.match(INSIDE_SENTENCE) ?? []) add(words, false, text);

  const text = chosen.map((passage) => passage.text).join('\n');
  return [...candidates.values()].filter(({ words }) => patternOf(words).test(text)).slice(0, MOST_CANDIDATES);
}

/** What code knows to be a name: a company with its legal form, a person after a title, and an address. */
export function namesIn(passages: Passage[]): GlossaryEntry[] {
  const words = new Set(passages.flatMap(({ text }) => text.match(/\p{L}+/gu) ?? []));
  // "Notify Acme NV" opens with a word that has its capital only from the sentence.
  const isCommon = (word: string): boolean => OPENING_WORD.test(word) || words.has(word.toLowerCase());
  const trimmed = (name: string, text: string): string => {
    const [first = '', ...rest] = name.replace(/\.$/, '').split(' ');
    return (rest.length > 1 && text.startsWith(name) && isCommon(first) ? rest : [first, ...rest]).join(' ');
  };
  const names = prose(passages).flatMap(({ text }) => [
    ...companiesIn(text).map((name) => trimmed(name, text)),
    ...(text.match(PERSON) ?? []),
    ...(text.match(EMAIL) ?? []),
    ...addressesIn(text),
  ]);
  return [...new Set(names)].map((name) => ({ kind: 'name', original: name, translation: name }));
}

/** Capitals tell nothing in a heading, or in a sentence that has no small letter. */
function prose(passages: Passage[]): Passage[] {
  return passages.filter(({ kind, text }) => kind !== 'heading' && /\p{Ll}/u.test(text));
}

/** The longest words count first, so that "Customer Data" is no use of "Customer". */
export function entriesUsedIn(text: string, glossary: GlossaryEntry[]): GlossaryEntry[] {
  let rest = text.replace(CROSS_REFERENCE, '#');
  return glossary
    .filter(({ original }) => mayHold(text, original))
    .toSorted((a, b) => b.original.length - a.original.length)
    .filter(({ kind, original }) => {
      const pattern = kind === 'term' ? patternOf(original) : exactly(original);
      const before = rest;
      rest = rest.replace(pattern, '#');
      return rest !== before;
    });
}

/** Spares a long contract from running every term's pattern on every passage. */
function mayHold(text: string, words: string): boolean {
  const start = /^\p{L}{0,2}/u.exec(words)?.[0] ?? '';
  return [start, start.toUpperCase(), start.charAt(0).toUpperCase() + start.slice(1)].some((one) => text.includes(one));
}

/**
 * A term may be inflected, or open a Dutch compound. A town may keep the name that it had. A name's words may change
 * places, as a legal form does in "l'ASBL Exemple".
 */
export function hasRendering(translation: string, { kind, original, translation: wanted }: GlossaryEntry): boolean {
  if (kind === 'term') return patternOf(wanted, '\\p{L}*').test(translation);
  const isThere = (word: string): boolean => new RegExp(exactly(word, 's?'), 'iu').test(translation);
  return [original, wanted].some((name) => name.split(/,? /).every(isThere));
}

function exactly(name: string, ending = ''): RegExp {
  return new RegExp(`(?<![\\p{L}\\d])${escaped(name)}${ending}(?![\\p{L}\\d])`, 'gu');
}

/** In the singular or the plural. The first letter keeps its capital, which is what marks a defined term. */
function patternOf(term: string, ending = "(?:['’]?s|e?[sn]|e|x|y|ies|ux|l)?"): RegExp {
  const words = term.split(' ').map((word, at) => {
    const stem = word.replace(/(?<=\p{L}{4})(?:ies|y|en|e?s|e|(?<=a)(?:ux|l))$/u, '');
    // A Dutch plural drops one of two vowels, or doubles the last consonant.
    const forms = [stem, stem.replace(/([aeou])\1(?=\p{L}$)/u, '$1'), stem + stem.slice(-1), stem.toUpperCase()];
    const [first = '', ...others] = stem;
    const recased = [first.toUpperCase(), ...(at > 0 ? [first.toLowerCase()] : [])].map((one) => one + others.join(''));
    return `(?:${[...new Set([...forms, ...recased, word.toUpperCase()])].map(escaped).join('|')})${ending}`;
  });
  return new RegExp(`(?<!\\p{L})${words.join(' ')}(?!\\p{L})`, 'gu');
}

function escaped(words: string): string {
  return RegExp.escape(words).replace(/\\x27|’/g, "['’]");
}
