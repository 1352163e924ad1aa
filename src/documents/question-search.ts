import type { Passage } from '../domain/passage.ts';
import { search, stemOf, wordsOf, type Embed } from './search.ts';

/** Below this cosine similarity, a passage that has no word of the question is about something else. */
const LEAST_MEANING = 0.3;
/** How far a passage's score may lie below the best one's. */
const SCORE_MARGIN = 0.35;
/** Shorter words are mostly articles, pronouns and question words, in all three languages. */
const SHORTEST_TELLING_WORD = 5;
const LONGEST_QUESTION = 4000;
const NAMED_CLAUSE = /(?:\b(?:clause|clausule|article|artikel|art\.?|section)|§)\s*(\d+(?:\.\d+)*)/giu;

/** The passages that bear on a question, best first. The clauses that it names by number come before the others. */
export async function passagesFor(question: string, passages: Passage[], embed: Embed): Promise<Passage[]> {
  const text = question.slice(0, LONGEST_QUESTION);
  const stems = new Set(tellingStemsOf(text));
  const hasWord = ({ text: own, heading }: Passage): boolean =>
    tellingStemsOf(`${heading ?? ''} ${own}`).some((stem) => stems.has(stem));
  const [ranked = []] = await search(passages, [{ texts: [text], keywords: [] }], embed);
  const hits = ranked.filter(({ meaning, passage }) => meaning >= LEAST_MEANING || hasWord(passage));
  const best = hits.filter(({ score }) => score >= (hits[0]?.score ?? 0) - SCORE_MARGIN);
  return [...new Set([...namedIn(text, passages), ...best.map(({ passage }) => passage)])];
}

function tellingStemsOf(text: string): string[] {
  return wordsOf(text)
    .filter((word) => word.length >= SHORTEST_TELLING_WORD)
    .map(stemOf);
}

function namedIn(question: string, passages: Passage[]): Passage[] {
  const numbers = [...question.matchAll(NAMED_CLAUSE)].map(([, number]) => `${number}.`);
  return passages.filter(({ kind, clause }) => {
    const own = `${/\d+(?:\.\d+)*/.exec(clause ?? '')?.[0]}.`;
    return kind !== 'heading' && kind !== 'margin' && numbers.some((number) => own.startsWith(number));
  });
}
