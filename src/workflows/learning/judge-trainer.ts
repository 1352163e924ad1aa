import { sha256 } from '../../base/hash.ts';
import type { Side } from '../../domain/document.ts';
import type { Rule } from '../../domain/rule-book.ts';
import type { LabelledDocument } from '../../judge/training-data.ts';
import type { Store } from '../../store/store.ts';
import { CACHED_BOOKS, keyOf, train, type TrainedJudge } from './fitting.ts';
import { labelledDocument, precedentsIn, sideOf, type Precedent, type PrecedentSource } from './precedents.ts';
import { VersionedCache } from './versioned-cache.ts';

/** The most validated reviews that one book's judge is trained on. The latest are taken. */
const MOST_REVIEWS = 1000;

/** Keeps each rule book's judge in step with the firm's validated reviews. */
export class JudgeTrainer {
  readonly #store: Store;
  readonly #judges = new VersionedCache<TrainedJudge>(CACHED_BOOKS);
  readonly #precedents = new VersionedCache<Precedent[]>(CACHED_BOOKS);

  constructor(store: Store) {
    this.#store = store;
  }

  /** The latest first. A document that was reviewed twice counts once. */
  async precedentsFor(rules: Rule[], side: Side | undefined): Promise<Precedent[]> {
    const { reviews } = this.#store;
    const ids = rules.map(({ id }) => id);
    const validated = await reviews.validatedOn(ids, MOST_REVIEWS);
    return this.#precedents.get(keyOf(rules, side), stampOf(validated), async () => {
      const latest = new Map<string, Precedent>();
      for await (const { review, rows } of reviews.withFindings(validated)) {
        if (sideOf(review) !== side || review.stage.state !== 'validated') continue;
        const { ruleBook, stage, ...rest } = review;
        for (const one of precedentsIn({ ...rest, validatedBy: stage.by }, rows, ruleBook.rules, rules)) {
          const key = `${review.document.sha256} ${one.rule}`;
          if (!latest.has(key)) latest.set(key, one);
        }
      }
      return [...latest.values()];
    });
  }

  /** It is fitted once for each set of precedents. */
  async judgeFor(rules: Rule[], side: Side | undefined): Promise<TrainedJudge> {
    const byReview = Map.groupBy(await this.precedentsFor(rules, side), ({ review }) => review);
    return this.#judges.get(keyOf(rules, side), stampOf([...byReview.keys()]), async () =>
      train(rules, side, await this.#documentsOf(byReview)),
    );
  }

  async #documentsOf(byReview: Map<PrecedentSource, Precedent[]>): Promise<LabelledDocument[]> {
    const earlier = new Map(byReview.keys().map(({ id, previous }) => [id, previous]));
    const firstDraftOf = (id: string): string => {
      const previous = earlier.get(id);
      return previous ? firstDraftOf(previous) : id;
    };
    const documents = [];
    for (const [{ id, document }, precedents] of byReview) {
      const { passages } = await this.#store.documents.reading(document);
      documents.push(labelledDocument(id, firstDraftOf(id), passages, precedents));
    }
    return documents;
  }
}

function stampOf(reviews: Pick<PrecedentSource, 'id' | 'version'>[]): string {
  return sha256(reviews.map(({ id, version }) => `${id}/${version}`).join());
}
