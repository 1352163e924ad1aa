import { rm } from 'node:fs/promises';
import { zipSync } from 'fflate';
import type { Person } from '../base/person.ts';
import { Problem, problem } from '../base/problem.ts';
import type { AuditedQuery, FoundData } from '../domain/data-query.ts';
import type { Exported } from '../domain/document.ts';
import { DATA_EXPORT } from '../store/documents.ts';
import type { Store } from '../store/store.ts';
import { exportReview } from './exports/export.ts';
import type { Gate } from './gate.ts';

type Request = Omit<AuditedQuery, 'actor'>;

export function checkDataAdmin({ roles }: Person): void {
  if (!roles.includes('admin')) throw problem('data.forbidden');
}

/** What an admin does on someone's request to see their data, or to have it erased. */
export class DataRequests {
  readonly #store: Store;
  readonly #gate: Gate;
  readonly #replies: string;
  readonly #endAbandoned: () => Promise<void>;

  /** `replies` is the folder in which an evaluation keeps what models said of the firm's documents. */
  constructor(store: Store, gate: Gate, replies: string, endAbandoned: () => Promise<void>) {
    this.#store = store;
    this.#gate = gate;
    this.#replies = replies;
    this.#endAbandoned = endAbandoned;
  }

  find(admin: Person, request: Request): Promise<FoundData> {
    checkDataAdmin(admin);
    return this.#store.personalData.find({ ...request, actor: admin.id });
  }

  /** A ZIP of the records, the files as they were sent, and the findings of those reviews that are validated. */
  async export(admin: Person, request: Request): Promise<Exported> {
    checkDataAdmin(admin);
    const { records, documents } = await this.#store.personalData.collect({ ...request, actor: admin.id });
    const files: Record<string, Uint8Array> = {};
    for (const [name, some] of Object.entries(records))
      if (some.length > 0) files[`${name}.json`] = Buffer.from(JSON.stringify(some, null, 2));
    for (const one of documents) {
      const name = `${one.name.replace(/[^\p{L}\d._ -]+/gu, '-')}${one.format === 'several' ? '.zip' : ''}`;
      files[`documents/${one.fileId}-${name}`] = await this.#store.documents.original(one);
    }
    for (const { _id: id } of records['reviews'] ?? []) {
      const validated = await this.#gate
        .release(String(id))
        .catch((error: unknown) => (error instanceof Problem ? null : Promise.reject(error)));
      if (validated) files[`findings/${id}.json`] = (await exportReview(validated, 'json', admin, this.#store)).bytes;
    }
    return { name: DATA_EXPORT, type: 'application/zip', bytes: zipSync(files) };
  }

  async erase(admin: Person, request: Request): Promise<FoundData> {
    checkDataAdmin(admin);
    // Running work blocks an erasure, and the work of a killed command still looks as if it were running.
    await this.#endAbandoned();
    const erased = await this.#store.personalData.erase({ ...request, actor: admin.id });
    await rm(this.#replies, { recursive: true, force: true });
    return erased;
  }
}
