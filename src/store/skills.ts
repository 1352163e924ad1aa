import type { Collection, Db } from 'mongodb';
import type { Skill } from '../domain/skill.ts';

export class Skills {
  readonly #skills: Collection<Skill & { owner: string }>;

  constructor(db: Db) {
    this.#skills = db.collection('skills');
  }

  /** Without their instructions and files. */
  of(owners: string[]): Promise<(Pick<Skill, 'name' | 'description'> & { owner: string })[]> {
    return this.#skills
      .find({ owner: { $in: owners } }, { projection: { _id: 0, owner: 1, name: 1, description: 1 } })
      .toArray();
  }

  get(owner: string, name: string): Promise<Skill | null> {
    return this.#skills.findOne({ owner, name }, { projection: { _id: 0, owner: 0 } });
  }

  async save(owner: string, skill: Skill): Promise<void> {
    await this.#skills.replaceOne({ owner, name: skill.name }, { ...skill, owner }, { upsert: true });
  }

  async remove(owner: string, name: string): Promise<boolean> {
    return (await this.#skills.deleteOne({ owner, name })).deletedCount > 0;
  }
}
