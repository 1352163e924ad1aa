import type { Passage } from '../../domain/passage.ts';
import type { KnowledgeEntry } from '../../store/knowledge-entries.ts';
import { wordsIn, type Candidate, type IndexedDocument, type SearchIndex } from './search-index.ts';

export interface Hit {
  entry: KnowledgeEntry;
  passage: Passage;
  /** The sentence after it in the same clause, where an exception would stand. */
  next: Passage | undefined;
  score: number;
}

/** Weights relative to cosine similarity and BM25, which weigh 1 each. Tuned with `bench/knowledge.ts`. */
const WEIGHTS = { length: 0.4, named: 0.6 };
/** BM25 favours short passages, which are often fragments. Across languages there is no such bias to make up for. */
const FULL_LENGTH = 200;
const MOST_NAMED = 10;

/** A vector of any length, as bytes. Only its direction counts. */
export function quantized(vector: number[]): Int8Array {
  const largest = Math.max(...vector.map(Math.abs)) || 1;
  return Int8Array.from(vector, (value) => Math.round((127 * value) / largest));
}

/** Best first. Without a vector, words alone decide. `hidden` holds the ids of entries to leave out. */
export function rank(
  indexes: SearchIndex[],
  query: string,
  vector: Int8Array | null,
  hidden = new Set<string>(),
): Hit[] {
  const words = [...new Set(wordsIn(query.toLowerCase()))];
  const named = namedIn(
    query,
    indexes.flatMap(({ indexedDocuments }) => indexedDocuments),
  );
  const lists = indexes.map((searchIndex) =>
    searchIndex.candidates(
      words,
      vector,
      named.filter((one) => searchIndex.indexedDocuments.includes(one)),
    ),
  );
  const bestOf = (some: Candidate[]): number => Math.max(Number.MIN_VALUE, ...some.map((one) => one.words));

  const hits = lists.flatMap((candidates) => {
    // Each base scores words by its own statistics. One with only weak matches must not make them look strong.
    const best = Math.max(bestOf(candidates), bestOf(lists.flat()) / 2);
    return candidates.flatMap(({ indexedDocument, at, words: matched, knownWordShare: known }): Hit[] => {
      const [passage, next] = indexedDocument.passages.slice(at, at + 2);
      if (!passage || hidden.has(indexedDocument.entry.id)) return [];
      const meaning = vector ? cosine(vector, indexedDocument.vectors.subarray(at * vector.length)) : 0;
      const byWords = matched && matched / best + WEIGHTS.length * Math.min(1, passage.text.length / FULL_LENGTH);
      // A base that lacks most of the words is in another language, where a match is chance: "dans" finds "dan".
      const trust = vector ? Math.min(1, 2 * known) ** 2 : 1;
      const score = meaning + trust * byWords + WEIGHTS.named * Number(named.includes(indexedDocument));
      const goesOn = !!passage.clause && next?.clause === passage.clause;
      return [{ entry: indexedDocument.entry, passage, next: goesOn ? next : undefined, score }];
    });
  });
  // A contract can be in several bases, and in a review too.
  const same = Map.groupBy(
    hits.toSorted((a, b) => b.score - a.score),
    ({ entry, passage }) => `${entry.sha256}/${passage.id}/${passage.text}`,
  );
  return [...same.values()].flatMap((copies) => copies.slice(0, 1));
}

/** A clause rarely names its parties, so a name in the query selects the few documents whose opening has it. */
function namedIn(query: string, indexedDocuments: IndexedDocument[]): IndexedDocument[] {
  const names = wordsIn(query).filter((word) => /^\p{Lu}.{2}/u.test(word));
  const named = names.flatMap((name) => {
    const having = indexedDocuments.filter(({ openingWords: about }) => about.has(name.toLowerCase()));
    return having.length <= Math.min(MOST_NAMED, indexedDocuments.length / 2) ? having : [];
  });
  return [...new Set(named)];
}

function cosine(a: Int8Array, b: Int8Array): number {
  let [product, aa, bb] = [0, 0, 0];
  a.forEach((x, index) => {
    const y = b[index] ?? 0;
    [product, aa, bb] = [product + x * y, aa + x * x, bb + y * y];
  });
  return product && product / Math.sqrt(aa * bb);
}
