import type { Passage } from '../../documents/passage.ts';
import type { Entry } from '../../store/entries.ts';
import { wordsIn, type Candidate, type Shelf, type Volume } from './shelf.ts';

export interface Hit {
  entry: Entry;
  passage: Passage;
  /** The sentence after it in the same clause, where an exception would stand. */
  next: Passage | undefined;
  score: number;
}

/** Beside the cosine and BM25, which count for 1 each. Set with `bench/knowledge.ts`. */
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
export function rank(shelves: Shelf[], query: string, vector: Int8Array | null, hidden = new Set<string>()): Hit[] {
  const words = [...new Set(wordsIn(query.toLowerCase()))];
  const named = namedIn(
    query,
    shelves.flatMap(({ volumes }) => volumes),
  );
  const lists = shelves.map((shelf) =>
    shelf.candidates(
      words,
      vector,
      named.filter((one) => shelf.volumes.includes(one)),
    ),
  );
  const bestOf = (some: Candidate[]): number => Math.max(Number.MIN_VALUE, ...some.map((one) => one.words));

  const hits = lists.flatMap((candidates) => {
    // Each base scores words by its own statistics. One with only weak matches must not make them look strong.
    const best = Math.max(bestOf(candidates), bestOf(lists.flat()) / 2);
    return candidates.flatMap(({ volume, at, words: matched, known }): Hit[] => {
      const [passage, next] = volume.passages.slice(at, at + 2);
      if (!passage || hidden.has(volume.entry.id)) return [];
      const meaning = vector ? cosine(vector, volume.vectors.subarray(at * vector.length)) : 0;
      const byWords = matched && matched / best + WEIGHTS.length * Math.min(1, passage.text.length / FULL_LENGTH);
      // A base that lacks most of the words is in another language, where a match is chance: "dans" finds "dan".
      const trust = vector ? Math.min(1, 2 * known) ** 2 : 1;
      const score = meaning + trust * byWords + WEIGHTS.named * Number(named.includes(volume));
      const goesOn = !!passage.clause && next?.clause === passage.clause;
      return [{ entry: volume.entry, passage, next: goesOn ? next : undefined, score }];
    });
  });
  // A contract can be in several bases, and in a review too.
  const same = Map.groupBy(
    hits.toSorted((a, b) => b.score - a.score),
    ({ entry, passage }) => `${entry.sha256}/${passage.id}/${passage.text}`,
  );
  return [...same.values()].flatMap((copies) => copies.slice(0, 1));
}

/** A clause does not say whose it is. So a name in the query points at the few documents that open with it. */
function namedIn(query: string, volumes: Volume[]): Volume[] {
  const names = wordsIn(query).filter((word) => /^\p{Lu}.{2}/u.test(word));
  const named = names.flatMap((name) => {
    const having = volumes.filter(({ about }) => about.has(name.toLowerCase()));
    return having.length <= Math.min(MOST_NAMED, volumes.length / 2) ? having : [];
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
