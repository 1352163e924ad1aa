import { DatabaseSync } from 'node:sqlite';
import { setImmediate as breathe } from 'node:timers/promises';
import { exactSearch, MetricKind } from 'usearch';
import type { Passage } from '../../domain/passage.ts';
import type { KnowledgeEntries, KnowledgeEntry } from '../../store/knowledge-entries.ts';

export interface IndexedDocument {
  entry: KnowledgeEntry;
  passages: Passage[];
  /** One row a passage. Empty until it has been embedded. */
  vectors: Int8Array;
  /** The words of its name and of its opening, where a contract names its parties. */
  openingWords: Set<string>;
  /** Its passages' rows in the keyword index start here. */
  firstRow: number;
}

export interface Candidate {
  indexedDocument: IndexedDocument;
  at: number;
  /** BM25. */
  words: number;
  /** The share of the query's words that occur anywhere in this knowledge base. */
  knownWordShare: number;
}

const CANDIDATES = 60;
const OPENING_LENGTH = 800;
/** A word that stands in more passages than this says little, and takes long to score. */
const COMMON_WORD_PASSAGES = 4000;

export function wordsIn(text: string): string[] {
  return (
    text
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

/** One base's index, in this process's memory: SQLite's FTS5 for words, and USearch's exact search for meaning. */
export class SearchIndex implements Disposable {
  usedAt = Date.now();
  readonly #db = new DatabaseSync(':memory:');
  #indexedDocuments: IndexedDocument[] = [];
  #vectors = new Int8Array();
  #stamp = '';
  #rows = 0;
  #syncing: Promise<void> = Promise.resolve();

  constructor() {
    this.#db.exec(`CREATE VIRTUAL TABLE passages USING fts5(text, content='', contentless_delete=1,
      tokenize='porter unicode61 remove_diacritics 2')`);
  }

  get indexedDocuments(): IndexedDocument[] {
    return this.#indexedDocuments;
  }

  /** Brings it up to date with the store, which another process may have changed. */
  sync(entries: KnowledgeEntries, base: string, model: string): Promise<void> {
    this.usedAt = Date.now();
    const again = (): Promise<void> => this.#sync(entries, base, model);
    return (this.#syncing = this.#syncing.then(again, again));
  }

  /** The best passages by words and by meaning, and the nearest in each of the documents that the query names. */
  candidates(words: string[], vector: Int8Array | null, named: IndexedDocument[]): Candidate[] {
    const { scores, known } = this.#byWords(words);
    const embedded = this.#indexedDocuments.filter(({ vectors }) => vectors.length > 0);
    const near = vector
      ? [...rowsNear(vector, this.#vectors, embedded), ...named.flatMap((one) => rowsNear(vector, one.vectors, [one]))]
      : [];
    return [...new Set([...[...scores.keys()].slice(0, CANDIDATES), ...near])].flatMap((row) => {
      const indexedDocument = this.#indexedDocuments.findLast(({ firstRow: first }) => first <= row);
      return indexedDocument && row < indexedDocument.firstRow + indexedDocument.passages.length
        ? [{ indexedDocument, at: row - indexedDocument.firstRow, words: scores.get(row) ?? 0, knownWordShare: known }]
        : [];
    });
  }

  [Symbol.dispose](): void {
    this.#db.close();
  }

  #byWords(words: string[]): { scores: Map<number, number>; known: number } {
    const count = this.#db.prepare('SELECT count(*) AS n FROM (SELECT 1 FROM passages(?) LIMIT ?)');
    const terms = words
      .map((word) => `"${word}"`)
      .map((term) => ({ term, n: Number(count.get(term, COMMON_WORD_PASSAGES)?.['n']) }));
    const known = terms.filter(({ n }) => n > 0).length / (terms.length || 1);
    const rareTerms = terms.flatMap(({ term, n }) => (n < COMMON_WORD_PASSAGES ? term : []));
    if (rareTerms.length === 0) return { scores: new Map(), known };
    const best = this.#db
      .prepare('SELECT rowid, rank FROM passages(?) ORDER BY rank LIMIT 1000')
      .all(rareTerms.join(' OR '));
    return { scores: new Map(best.map(({ rowid, rank }) => [Number(rowid), -Number(rank)])), known };
  }

  async #sync(entries: KnowledgeEntries, base: string, model: string): Promise<void> {
    const stamp = await entries.stampOf(base);
    if (stamp === this.#stamp) return;
    const known = new Map(
      this.#indexedDocuments.map((indexedDocument) => [indexedDocument.entry.content, indexedDocument]),
    );
    const indexedDocuments: IndexedDocument[] = [];
    for (const entry of await entries.where({ bases: base })) {
      const before = known.get(entry.content);
      try {
        const isSame = before && before.entry.vectors?.blob === entry.vectors?.blob;
        const vectors = isSame
          ? before.vectors
          : new Int8Array(entry.vectors?.model === model ? await entries.read(entry.vectors.blob) : []);
        indexedDocuments.push({
          ...(before ?? (await this.#index(await entries.passagesOf(entry), entry.name))),
          entry,
          vectors,
        });
        known.delete(entry.content);
      } catch (error) {
        // If the base changed during the sync, its stamp changed too, so the next search will load this entry.
        if ((await entries.stampOf(base)) === stamp) throw error;
      }
    }
    const remove = this.#db.prepare('DELETE FROM passages WHERE rowid >= ? AND rowid < ?');
    for (const { firstRow: first, passages } of known.values())
      remove.run(BigInt(first), BigInt(first + passages.length));
    this.#indexedDocuments = indexedDocuments.toSorted((a, b) => a.firstRow - b.firstRow);
    const all = Buffer.concat(this.#indexedDocuments.map(({ vectors }) => new Uint8Array(vectors.buffer)));
    this.#vectors = new Int8Array(all.buffer, all.byteOffset, all.length);
    this.#stamp = stamp;
  }

  async #index(
    passages: Passage[],
    name: string,
  ): Promise<Pick<IndexedDocument, 'passages' | 'openingWords' | 'firstRow'>> {
    await breathe();
    const first = this.#rows;
    const insert = this.#db.prepare('INSERT INTO passages (rowid, text) VALUES (?, ?)');
    this.#db.exec('BEGIN');
    for (const { text, heading } of passages) insert.run(BigInt(this.#rows++), `${heading ?? ''} ${text}`);
    this.#db.exec('COMMIT');
    const opening = passages
      .slice(0, 10)
      .map(({ text }) => text)
      .join(' ')
      .slice(0, OPENING_LENGTH);
    return { passages, firstRow: first, openingWords: new Set(wordsIn(`${name} ${opening}`.toLowerCase())) };
  }
}

/** `matrix` holds the vectors of these documents, one after the other. */
function rowsNear(vector: Int8Array, matrix: Int8Array, indexedDocuments: IndexedDocument[]): number[] {
  const count = Math.min(CANDIDATES, matrix.length / vector.length);
  if (count === 0) return [];
  return [...exactSearch(matrix, vector, vector.length, count, MetricKind.Cos, 1).keys].map((key) => {
    let rest = Number(key);
    for (const { firstRow: first, passages } of indexedDocuments) {
      if (rest < passages.length) return first + rest;
      rest -= passages.length;
    }
    return -1;
  });
}
