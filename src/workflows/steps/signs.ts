import { inLanguage, languageOf, type Language } from '../../base/language.ts';
import { sharersAmong, stemOf, wordsOf, type Hit } from '../../documents/search.ts';
import type { Rule } from '../rule-book.ts';
import type { Signs } from './odds.ts';

/** What the search alone says of whether a document deals with a rule. A small model often takes a near subject for it. */

/** Shorter words are mostly grammar, in all three languages. */
const SHORTEST = 4;
/** One keyword says less than all of a rule's words. */
const KEYWORD_ECHO = { found: 0.75, missed: 0.25 };

export function signsFor(rules: Rule[], language: Language): (rule: Rule, hits: Hit[], excerpt: string[]) => Signs {
  const wordingOf = ({ requirement }: Rule): string => inLanguage(requirement, language);
  const sharersOf = sharersAmong(rules.map((rule) => stemsOf(wordingOf(rule))));
  const weightOf = (stems: string[]): number => stems.reduce((sum, stem) => sum + 1 / sharersOf(stem), 0);

  const echoOf = (rule: Rule, hits: Hit[], excerpt: string[]): number | null => {
    if (rule.keywords) return KEYWORD_ECHO[hits.some((hit) => hit.inText || hit.inHeading) ? 'found' : 'missed'];
    const [sought, found] = [stemsOf(wordingOf(rule)), stemsOf(excerpt.join(' '))];
    const isComparable = sought.length > 0 && (languageOf(wordingOf(rule)) ?? language) === language;
    return isComparable ? weightOf(sought.filter((stem) => found.includes(stem))) / weightOf(sought) : null;
  };
  return (rule, hits, excerpt) => ({
    meaning: Math.max(0, ...hits.map(({ meaning }) => meaning)),
    echo: echoOf(rule, hits, excerpt),
  });
}

function stemsOf(text: string): string[] {
  const words = wordsOf(text).filter(({ length }) => length >= SHORTEST);
  return [...new Set(words.map(stemOf))];
}
