import { sha256 } from '../../base/text.ts';
import type { Side } from '../../documents/profile/kinds.ts';
import type { RuledDocument } from '../../judge/lesson.ts';
import type { Store } from '../../store/store.ts';
import type { Rule } from '../rule-book.ts';
import { KEPT_BOOKS, keyOf, train, type Trained } from './fitting.ts';
import { precedentsIn, ruledDocument, sideOf, type Precedent, type Source } from './precedents.ts';
import { Latest } from './latest.ts';

/** The most validated reviews that teach one book. The latest are taken. */
const MOST_REVIEWS = 1000;

/** Keeps each rule book's judge in step with the firm's validated reviews. */
export class School {
  readonly #store: Store;
  readonly #judges = new Latest<Trained>(KEPT_BOOKS);
  readonly #precedents = new Latest<Precedent[]>(KEPT_BOOKS);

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
      for await (const { review, rows } of reviews.withRows(validated)) {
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
  async judgeFor(rules: Rule[], side: Side | undefined): Promise<Trained> {
    const byReview = Map.groupBy(await this.precedentsFor(rules, side), ({ review }) => review);
    return this.#judges.get(keyOf(rules, side), stampOf([...byReview.keys()]), async () =>
      train(rules, side, await this.#documentsOf(byReview)),
    );
  }

  async #documentsOf(byReview: Map<Source, Precedent[]>): Promise<RuledDocument[]> {
    const earlier = new Map(byReview.keys().map(({ id, previous }) => [id, previous]));
    const firstDraftOf = (id: string): string => {
      const previous = earlier.get(id);
      return previous ? firstDraftOf(previous) : id;
    };
    const documents = [];
    for (const [{ id, document }, precedents] of byReview) {
      const { passages } = await this.#store.documents.reading(document);
      documents.push(ruledDocument(id, firstDraftOf(id), passages, precedents));
    }
    return documents;
  }
}

function stampOf(reviews: Pick<Source, 'id' | 'version'>[]): string {
  return sha256(reviews.map(({ id, version }) => `${id}/${version}`).join());
}
