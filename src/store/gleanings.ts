import type { Collection, Db } from 'mongodb';
import type { Gleaning } from '../tools/tool.ts';
import type { Reviews } from './reviews.ts';

const LATEST = 100;

/** What tools have brought into each conversation, in any of its tasks. */
export class Gleanings {
  readonly #gleanings: Collection<Gleaning & { _id: string; conversation: string; at: Date }>;
  readonly #reviews: Reviews;

  constructor(db: Db, reviews: Reviews) {
    this.#reviews = reviews;
    this.#gleanings = db.collection('gleanings');
  }

  async add(call: string, conversation: string, gleaning: Gleaning): Promise<void> {
    await this.#gleanings.replaceOne({ _id: call }, { ...gleaning, conversation, at: new Date() }, { upsert: true });
  }

  /** Without the findings of reviews that have been corrected since. */
  async of(conversation: string): Promise<Gleaning[]> {
    const gleanings = await this.#gleanings.find({ conversation }).sort({ at: -1 }).limit(LATEST).toArray();
    const versions = await this.#reviews.shelvedVersions(
      gleanings.flatMap(({ found = [] }) => found.flatMap(({ review }) => review?.id ?? [])),
    );
    return gleanings.map(({ found, ...rest }) => ({
      ...rest,
      ...(found && { found: found.filter(({ review }) => !review || versions.get(review.id) === review.version) }),
    }));
  }
}
