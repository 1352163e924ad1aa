import type { Collection, Db } from 'mongodb';
import type { ContractImport, ImportItem } from '../domain/contract-import.ts';
import { fromStored, toStored, unlessDuplicate, type Stored } from './records.ts';

export class ContractImports {
  readonly #imports: Collection<Stored<ContractImport>>;

  constructor(db: Db) {
    this.#imports = db.collection('contractImports');
  }

  /** False if one with this id exists already. */
  create(given: ContractImport): Promise<boolean> {
    return unlessDuplicate(this.#imports.insertOne(toStored(given)));
  }

  async get(id: string): Promise<ContractImport | null> {
    const found = await this.#imports.findOne({ _id: id });
    return found && fromStored(found);
  }

  async setItem(id: string, index: number, item: ImportItem): Promise<void> {
    await this.#imports.updateOne({ _id: id }, { $set: { [`items.${index}`]: item } });
  }

  async markDone(id: string): Promise<void> {
    await this.#imports.updateOne({ _id: id }, { $set: { isDone: true } });
  }

  unfinished(): Promise<string[]> {
    return this.#imports.distinct('_id', { isDone: false });
  }
}
