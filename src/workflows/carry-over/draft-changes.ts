import { diffArrays } from 'diff';
import { normalizeForComparison, sentenceKeys } from '../../documents/differences.ts';
import { contractTermsOf, isSameParagraph, type Passage } from '../../domain/passage.ts';
import { MAX_EDITS } from '../../domain/word-changes.ts';

/** A sentence that has this share of another's words rewrites or restates it. */
const SHARED_WORDS = 0.5;
/** A shorter sentence counts as this long, so that one word in common is never enough. */
const FEWEST_WORDS = 3;
const CLAUSE_NUMBER = /\b(?:art(?:icles?|ikel(?:en|s)?|\.)|clauses?|sections?|punt|point)\s*(\d+(?:\.\d+)*)/giu;

/** What became of each passage from one draft to the next. For a redo, both drafts are the same. */
export class DraftChanges {
  /** The later draft's passages that the earlier one did not have. */
  readonly added: Passage[];
  readonly #removed: Passage[];
  readonly #earlier: Map<string, Passage>;
  readonly #later: Passage[];
  readonly #unchanged: Map<string, Passage>;

  constructor(earlier: Passage[], later: Passage[]) {
    const [old, next] = [contractTermsOf(earlier), contractTermsOf(later)];
    this.#earlier = new Map(earlier.map((passage) => [passage.id, passage]));
    this.#later = next;
    this.#unchanged = pairsOf(earlier, later);
    const kept = new Set(this.#unchanged.values());
    this.added = next.filter((passage) => !kept.has(passage));
    this.#removed = old.filter(({ id }) => !this.#unchanged.has(id));
  }

  /** The earlier draft's passage in the later one, if not a word of it has changed. */
  unchanged(id: string): Passage | undefined {
    return this.#unchanged.get(id);
  }

  /** The same, or else the new passage that is most like it. */
  successor(id: string): Passage | undefined {
    const old = this.#earlier.get(id);
    if (!old || this.#unchanged.has(id)) return this.#unchanged.get(id);
    const scored = this.added.map((passage) => {
      const isInPlace = !!old.clause && passage.clause === old.clause && passage.kind === old.kind;
      return { passage, score: shareOfWords(old, passage) + (isInPlace ? SHARED_WORDS / 2 : 0) };
    });
    return scored.filter(({ score }) => score >= SHARED_WORDS).toSorted((a, b) => b.score - a.score)[0]?.passage;
  }

  /** Whether the passage, or another of its clause, was changed or removed. */
  isAltered(id: string): boolean {
    const old = this.#earlier.get(id);
    return !old || this.#removed.some((passage) => passage === old || isSameClause(old, passage));
  }

  /** Whether a new passage stands in this one's clause, refers to that clause, or restates it. No model need notice. */
  isQualified(id: string): boolean {
    const own = this.#unchanged.get(id);
    if (!own) return false;
    return this.added.some(
      (passage) =>
        isSameClause(own, passage) ||
        refersTo(passage, own) ||
        (own.kind !== 'heading' && shareOfWords(own, passage) >= SHARED_WORDS),
    );
  }

  /** The later draft's passage at which a wording starts, if every sentence of it is there, whole. */
  holding(wording: string): Passage | undefined {
    const keysOf = ({ label, text }: Passage): string[] => sentenceKeys(label ? `${text}\n${label} ${text}` : text);
    const found = sentenceKeys(wording).map((key) => this.#later.find((passage) => keysOf(passage).includes(key)));
    return found.every(Boolean) ? found[0] : undefined;
  }
}

/** Pairs equal passages in their order, and then those that moved but stayed under their heading. */
function pairsOf(old: Passage[], next: Passage[]): Map<string, Passage> {
  const pairs = new Map<string, Passage>();
  const [left, right] = [[...old], [...next]];
  const parts = diffArrays(old.map(keyOf), next.map(keyOf), { maxEditLength: MAX_EDITS }) ?? [];
  for (const { added, removed, count } of parts) {
    const [before, after] = [added ? [] : left.splice(0, count), removed ? [] : right.splice(0, count)];
    for (const [index, { id }] of before.entries()) if (after[index]) pairs.set(id, after[index]);
  }
  const paired = new Set(pairs.values());
  const placeOf = (passage: Passage): string => `${passage.heading}\n${keyOf(passage)}`;
  const free = Map.groupBy(
    next.filter((passage) => !paired.has(passage)),
    placeOf,
  );
  for (const passage of old.filter(({ id }) => !pairs.has(id))) {
    const moved = free.get(placeOf(passage))?.shift();
    if (moved) pairs.set(passage.id, moved);
  }
  return pairs;
}

function keyOf({ text }: Passage): string {
  return normalizeForComparison(text);
}

/** A list's items belong to the clause that opens it. Without numbers, a paragraph counts as a clause. */
function isSameClause(one: Passage, other: Passage): boolean {
  if (!one.clause || !other.clause) return 'paragraph' in one.place && isSameParagraph(one, other);
  const [first, second] = [`${one.clause}(`, `${other.clause}(`];
  return one.file === other.file && (first.startsWith(second) || second.startsWith(first));
}

function refersTo({ text }: Passage, { clause }: Passage): boolean {
  const own = /\d+(?:\.\d+)*/.exec(clause ?? '')?.[0];
  return !!own && [...text.matchAll(CLAUSE_NUMBER)].some(([, number]) => `${own}.`.startsWith(`${number}.`));
}

/** The share of one passage's longer words that another has too. */
function shareOfWords(passage: Passage, other: Passage): number {
  const wordsOf = ({ text }: Passage): Set<string> => new Set(text.toLowerCase().match(/\p{L}{4,}/gu));
  const [own, theirs] = [wordsOf(passage), wordsOf(other)];
  return [...own].filter((word) => theirs.has(word)).length / Math.max(FEWEST_WORDS, own.size);
}
