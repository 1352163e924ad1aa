import { stemOf, wordsOf } from '../../documents/search.ts';
import { sentencesOf } from '../../documents/sentences.ts';
import { pointsOf, type Rule } from '../../domain/rule-book.ts';
import { translatorFor } from '../../texts/index.ts';
import { inLanguage, Language } from '../../texts/language.ts';
import { trainingDataOf } from '../learning/training-set.ts';

/** Which of a rule's wording is needed, and which of a contract's sentences it can stand in for. */

const SHORTEST_WORD = 5;
/** The share of a limb's words that the rule or its examples must use, for the limb to be on the rule's subject. */
const KNOWN_SHARE = 0.75;
/** A word that this many of a rule's examples use is usual on its subject. */
const USUAL_FROM = 3;
/** Where a sentence may turn to something else. */
const LIMB: Record<Language, RegExp> = {
  en: /[;:]| (?:and|but|while|whereas|unless|provided|as well as) /i,
  fr: /[;:]| (?:et|mais|tandis qu\S+|sauf|à moins|ainsi qu\S+) /i,
  nl: /[;:]| (?:en|maar|terwijl|tenzij|mits|alsook|alsmede) /i,
};
/** Every contract has these, whether or not it gives them a capital. */
export const COMMON_TERMS = /(?<!\p{L})(?:Part(?:y|ies|ie|ij|ijen)|Agreement|Contrat|Overeenkomst)(?!\p{L})/gu;
const OPENING_WORD =
  /^(?:The|An?|Each|Any|Neither|No|Nothing|If|Before|During|Les?|La|L|Une?|Chaque|Toute?|Aucune?|Si|Avant|Pendant|De|Het|Een|Elke?|Geen|Voordat|Tijdens)$/;
const PRONOUN = /^(?:It|They|Th(?:is|at|ese|ose)|Ils?|Elles?|Ce\p{L}*|Hij|Zij|Die|Dit|Deze)\b/u;

const vocabularies = new WeakMap<Rule, Map<string, number>>();

export function sentencesIn(text: string): string[] {
  return sentencesOf(text, 0).map((span) => text.slice(...span));
}

/**
 * The sentences of the wording that are about these points. A point is about those that share the most words with it,
 * over all languages, and a sentence that is no point's goes with the one before it. A pronoun brings
 * the sentence that it refers to.
 */
export function wordingFor(rule: Rule, numbers: number[], language: Language): string[] {
  const sentencesFor = (one: Language): string[] => sentencesIn(inLanguage(rule.wording ?? '', one));
  const sentences = sentencesFor(language).filter(Boolean);
  const alike = Language.options.filter((one) => sentencesFor(one).length === sentences.length);
  const places = pointsOf(rule).map((point) => {
    const scores = sentences.map((_, place) =>
      alike.flatMap((one) => [
        ...stemsOf(inLanguage(point, one)).intersection(stemsOf(sentencesFor(one)[place] ?? '')),
      ]),
    );
    const best = Math.max(...scores.map(({ length }) => length));
    return scores.flatMap(({ length }, place) => (length === best ? place : []));
  });
  const wanted = numbers.flatMap((number) => places[number - 1] ?? []);
  const isWanted = (place: number): boolean =>
    wanted.includes(place) ||
    (wanted.includes(place + 1) && PRONOUN.test(sentences[place + 1] ?? '')) ||
    (!places.flat().includes(place) && (place === 0 || isWanted(place - 1)));
  return wanted.length === 0 ? sentences : sentences.filter((_, place) => isWanted(place));
}

/** Whether the rule or its examples use most of a text's words. */
export function isOnSubject(text: string, rule: Rule): boolean {
  return isCovered(text, rule, 1);
}

/** Whether a text is one sentence, each limb of which is in words that are usual on the rule's subject. */
export function holdsNothingElse(text: string, rule: Rule, language: Language): boolean {
  const limbs = text.split(LIMB[language]);
  return sentencesIn(text).length === 1 && limbs.every((limb) => isCovered(limb, rule, USUAL_FROM));
}

function isCovered(text: string, rule: Rule, fewestUses: number): boolean {
  const uses = vocabularies.get(rule) ?? vocabularyOf(rule);
  vocabularies.set(rule, uses);
  // The parties' names say nothing of the subject.
  const stems = [...stemsOf(text.replace(/(?<=.)\p{Lu}\p{Ll}+/gu, ''))];
  return stems.filter((stem) => (uses.get(stem) ?? 0) >= fewestUses).length >= KNOWN_SHARE * stems.length;
}

/** How many of the rule's examples use each stem. The rule's own words are always usual. */
function vocabularyOf(rule: Rule): Map<string, number> {
  const { texts, examples } = trainingDataOf(rule, rule.side);
  const uses = new Map([...stemsOf(texts.join(' '))].map((stem) => [stem, USUAL_FROM]));
  for (const stem of examples.flatMap(({ text }) => [...stemsOf(text)])) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  return uses;
}

/** Writes "the agreement" and "each party" in small letters, and apostrophes curled, if the contract does. */
export function inTermsOf(contract: string, wording: string): string {
  const typeset = contract.includes('’') ? wording.replaceAll("'", '’') : wording;
  return typeset.replace(COMMON_TERMS, (term, at: number) => {
    const stem = term.slice(0, term.startsWith('Part') ? 4 : undefined);
    const isUsed = (start: string): boolean =>
      new RegExp(`\\p{Ll}[ '’]${start}(?:y|ies?|ij(?:en)?)?\\b`, 'u').test(contract);
    return at > 0 && !isUsed(stem) && isUsed(stem.toLowerCase()) ? term.toLowerCase() : term;
  });
}

/** Makes wording prevail over a clause that stays. A name or a defined term at its start keeps its capital. */
export function overriding(wording: string, contract: string, language: Language): string {
  const [first = ''] = wordsOf(wording);
  const isName =
    !/^\p{Lu}\p{Ll}*$/u.test(first) || new RegExp(`\\p{Ll}[ '’]${first}\\b`, 'u').test(`${contract}\n${wording}`);
  const isPlain = OPENING_WORD.test(first) || !(isName || /^\S+ \p{Lu}/u.test(wording));
  const text = isPlain ? wording.charAt(0).toLowerCase() + wording.slice(1) : wording;
  return translatorFor(language)('wording.overriding', { text });
}

function stemsOf(text: string): Set<string> {
  return new Set(wordsOf(text).flatMap((word) => (word.length < SHORTEST_WORD ? [] : stemOf(word))));
}
