import type { Collection, Db } from 'mongodb';
import type { ToolEvidence } from '../domain/turn.ts';
import type { Reviews } from './reviews.ts';

const LATEST = 100;

/** The passages, pages and links that tools have returned in each conversation, in any of its tasks. */
export class ToolEvidenceStore {
  readonly #evidence: Collection<ToolEvidence & { _id: string; conversation: string; at: Date }>;
  readonly #reviews: Reviews;

  constructor(db: Db, reviews: Reviews) {
    this.#reviews = reviews;
    this.#evidence = db.collection('gleanings');
  }

  async add(call: string, conversation: string, evidence: ToolEvidence): Promise<void> {
    await this.#evidence.replaceOne({ _id: call }, { ...evidence, conversation, at: new Date() }, { upsert: true });
  }

  /** Without the findings of reviews that have been corrected since. */
  async of(conversation: string): Promise<ToolEvidence[]> {
    const latest = await this.#evidence.find({ conversation }).sort({ at: -1 }).limit(LATEST).toArray();
    const versions = await this.#reviews.versionsInKnowledge(
      latest.flatMap(({ found = [] }) => found.flatMap(({ review }) => review?.id ?? [])),
    );
    return latest.map(({ found, ...rest }) => ({
      ...rest,
      ...(found && { found: found.filter(({ review }) => !review || versions.get(review.id) === review.version) }),
    }));
  }
}
