import type { Passage } from '../domain/passage.ts';
import { search, stemOf, wordsOf, type Embed } from './search.ts';

/** Below this cosine similarity, a passage that has no word of the question is about something else. */
const LEAST_MEANING = 0.3;
/** How far such a passage may lie below the one that is nearest in meaning. */
const MEANING_MARGIN = 0.2;
/** Shorter words are mostly articles and pronouns, in all three languages. */
const SHORTEST_KEYWORD = 4;
/** Words that any question may hold, whatever its subject. */
const FILLERS = new Set(
  [
    'what which when where does this that there have must will with about from much many long says agreement contract document clause article',
    'quel quels quelle quelles quand quoi comment combien cette dans pour avec nous vous sont peut doit faut elle contrat convention',
    'welk welke wanneer waar hoeveel lang deze voor over zijn wordt worden moet moeten kunnen staat overeenkomst artikel clausule',
  ].flatMap(wordsOf),
);
const LONGEST_QUESTION = 4000;
const NAMED_CLAUSE = /(?:\b(?:clause|clausule|article|artikel|art\.?|section)|§)\s*(\d+(?:\.\d+)*)/giu;

/** The passages that bear on a question, best first. The clauses that it names by number come before the others. */
export async function passagesFor(question: string, passages: Passage[], embed: Embed): Promise<Passage[]> {
  const text = question.slice(0, LONGEST_QUESTION);
  const keywords = wordsOf(text.toLowerCase()).filter(isKeyword).map(stemOf);
  const [ranked = []] = await search(passages, [{ texts: [text], keywords: [...new Set(keywords)] }], embed);
  const nearest = ranked.reduce((most, { meaning }) => Math.max(most, meaning), 0);
  const least = Math.max(LEAST_MEANING, nearest - MEANING_MARGIN);
  const hits = ranked.filter(({ meaning, inText, inHeading }) => inText || inHeading || meaning >= least);
  return [...new Set([...namedIn(text, passages), ...hits.map(({ passage }) => passage)])];
}

/** Whether a word, in small letters, says something of a question's subject. */
export function isKeyword(word: string): boolean {
  return word.length >= SHORTEST_KEYWORD && !FILLERS.has(word);
}

function namedIn(question: string, passages: Passage[]): Passage[] {
  const numbers = [...question.matchAll(NAMED_CLAUSE)].map(([, number]) => `${number}.`);
  return passages.filter(({ kind, clause }) => {
    const own = `${/\d+(?:\.\d+)*/.exec(clause ?? '')?.[0]}.`;
    return kind !== 'heading' && kind !== 'margin' && numbers.some((number) => own.startsWith(number));
  });
}
