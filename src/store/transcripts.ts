import type { Collection, Db } from 'mongodb';
import type { Result, Step } from '../domain/turn.ts';

type StepKey = Pick<Step, 'run' | 'number'>;

const keyOf = ({ run, number }: StepKey): string => `${run}/${number}`;

/** Every step of every run. They are never purged. A result is stored inside its call, so none can be orphaned. */
export class Transcripts {
  readonly #steps: Collection<Step & { _id: string }>;

  constructor(db: Db) {
    this.#steps = db.collection('transcripts');
  }

  /** If another worker saved this step first, that one stands, and is returned. */
  async add(step: Step): Promise<Step> {
    const options = { upsert: true, projection: { _id: 0 } };
    return (await this.#steps.findOneAndUpdate({ _id: keyOf(step) }, { $setOnInsert: step }, options)) ?? step;
  }

  of(run: string): Promise<Step[]> {
    return this.#steps.find({ run }, { projection: { _id: 0 }, sort: { number: 1 } }).toArray();
  }

  /** Stores the intent to carry out a call. False if that was done before. */
  async begin(step: StepKey, call: number): Promise<boolean> {
    const field = `calls.${call}.begunAt`;
    const { matchedCount } = await this.#steps.updateOne(
      { _id: keyOf(step), [field]: { $exists: false } },
      { $set: { [field]: new Date() } },
    );
    return matchedCount > 0;
  }

  async settle(step: StepKey, call: number, result: Result): Promise<void> {
    await this.#steps.updateOne({ _id: keyOf(step) }, { $set: { [`calls.${call}.result`]: result } });
  }
}
