import type { ClientSession, Collection, Db } from 'mongodb';

/** The answers that one step has had so far. */
export interface SavedWindows {
  /** The context that they were planned for, if there are any. Planning for it again gives the same windows. */
  context(): Promise<number | undefined>;
  /** `key` identifies the question. The answer is JSON. */
  find(key: string): Promise<string | undefined>;
  save(key: string, json: string, context: number): Promise<void>;
}

interface SavedWindow {
  _id: string;
  /** The id of the review or the run. */
  subject: string;
  step: string;
  context: number;
  json: string;
  at: Date;
}

/** The model's answer to each window of a step, kept until that step is saved, so that none is asked twice. */
export class Windows {
  readonly #windows: Collection<SavedWindow>;

  constructor(db: Db) {
    this.#windows = db.collection('windows');
  }

  /** Nothing is saved unless `isWanted`, since work that was stopped may have been erased. */
  of(subject: string, step: string, isWanted: () => Promise<boolean>): SavedWindows {
    const idOf = (key: string): string => `${subject}/${step}/${key}`;
    return {
      context: async () =>
        (await this.#windows.findOne({ subject, step }, { sort: { context: 1 }, projection: { context: 1 } }))?.context,
      find: async (key) => (await this.#windows.findOne({ _id: idOf(key) }))?.json,
      save: async (key, json, context) => {
        if (!(await isWanted())) return;
        const saved = { subject, step, context, json, at: new Date() };
        await this.#windows.replaceOne({ _id: idOf(key) }, saved, { upsert: true });
      },
    };
  }

  async delete(subject: string, session?: ClientSession): Promise<void> {
    await this.#windows.deleteMany({ subject }, { ...(session && { session }) });
  }
}
