import type { Collection, Filter } from 'mongodb';
import { CONTRACT_TERM_NAMES } from '../domain/contract-terms.ts';
import type { Contract, ListedContract } from '../domain/contract.ts';
import { fromStored, type Stored } from './records.ts';

/** What tells one version from another, and what an erasure or a column changes without a new version. */
const ALWAYS_READ = { version: 1, addedAt: 1, owner: 1, sharedIn: 1, answers: 1 };

const WITHOUT_QUOTES = {
  ownTerms: 0,
  warnings: 0,
  reviews: 0,
  answers: 0,
  'amendments.ownTerms': 0,
  ...Object.fromEntries(CONTRACT_TERM_NAMES.map((name) => [`terms.${name}.evidence`, 0])),
};

/**
 * Lists entries without their quotes. Decoding their terms is most of the work, so each version is decoded once.
 * MongoDB still says each time which entries match and at what version, so no process shows an outdated one.
 */
export class ContractListing {
  readonly #contracts: Collection<Stored<Contract>>;
  readonly #decoded = new Map<string, ListedContract>();

  constructor(contracts: Collection<Stored<Contract>>) {
    this.#contracts = contracts;
  }

  /** Null gives every entry, and forgets those that are gone. */
  async read(filter: Filter<Stored<Contract>> | null): Promise<ListedContract[]> {
    const heads = await this.#contracts
      .aggregate<Stored<Pick<Contract, 'id' | keyof typeof ALWAYS_READ>>>([
        { $match: filter ?? {} },
        { $project: ALWAYS_READ },
        { $unset: 'answers.evidence' },
      ])
      .toArray();
    const outdated = heads.filter(({ _id, version, addedAt }) => {
      const known = this.#decoded.get(_id);
      // A contract that was removed and added again has its old id, and starts at version 1 again.
      return known?.version !== version || known.addedAt.getTime() !== addedAt.getTime();
    });
    if (outdated.length > 0) await this.#decode(outdated.map(({ _id }) => _id));
    const listed = heads.flatMap(({ _id, owner, sharedIn, answers = [] }) => {
      const known = this.#decoded.get(_id);
      for (const answer of answers) answer.evidence = [];
      return known ? { ...known, owner, sharedIn, answers } : [];
    });
    if (!filter) {
      const present = new Set(heads.map(({ _id }) => _id));
      for (const id of this.#decoded.keys()) if (!present.has(id)) this.#decoded.delete(id);
    }
    return listed;
  }

  async #decode(ids: string[]): Promise<void> {
    const found = await this.#contracts.find({ _id: { $in: ids } }, { projection: WITHOUT_QUOTES }).toArray();
    for (const id of ids) this.#decoded.delete(id);
    for (const contract of found) {
      for (const term of Object.values(contract.terms)) term.evidence = [];
      this.#decoded.set(contract._id, fromStored(contract));
    }
  }
}
