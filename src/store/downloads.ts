import { randomUUID } from 'node:crypto';
import type { Collection, Db } from 'mongodb';
import type { Audience } from '../domain/delivery.ts';
import type { Exported } from '../domain/document.ts';
import type { Documents } from './documents.ts';
import { fromStored, toStored, type Stored } from './records.ts';

/** A file that a signed-in page gives to the members of one conversation. */
export interface FileDownload extends Audience, Omit<Exported, 'bytes'> {
  id: string;
  held: string;
}

export class FileDownloads {
  readonly #downloads: Collection<Stored<FileDownload>>;
  readonly #documents: Documents;

  constructor(db: Db, documents: Documents) {
    this.#downloads = db.collection('handouts');
    this.#documents = documents;
  }

  async add({ name, type, bytes }: Exported, audience: Audience): Promise<string> {
    const download = {
      ...audience,
      id: randomUUID(),
      name,
      type,
      held: await this.#documents.saveTemporary(audience.user, bytes, name),
    };
    await this.#downloads.insertOne(toStored(download));
    return download.id;
  }

  async get(id: string): Promise<FileDownload | null> {
    const download = await this.#downloads.findOne({ _id: id });
    return download && fromStored(download);
  }
}
