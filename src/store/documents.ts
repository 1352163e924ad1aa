import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { GridFSBucket, ObjectId, type Db } from 'mongodb';
import { sha256 } from '../base/hash.ts';
import { shorten, tidy } from '../base/text.ts';
import type { File, StoredDocument } from '../domain/document.ts';
import type { ParsedDocument } from '../domain/passage.ts';

/** The file name of an admin's export of someone's data. Every erasure deletes all stored exports. */
export const DATA_EXPORT = 'nemo-data.zip';

/** Files and their passages, in GridFS: either can outgrow a MongoDB document. */
export class Documents {
  readonly #bucket: GridFSBucket;

  constructor(db: Db) {
    this.#bucket = new GridFSBucket(db, { bucketName: 'documents' });
  }

  async save({ name, bytes }: File, reading: ParsedDocument): Promise<StoredDocument> {
    return {
      name: shorten(tidy(name), 120) || 'document',
      sha256: sha256(bytes),
      pages: reading.pages,
      passages: reading.passages.length,
      format: reading.format,
      reader: reading.reader,
      fileId: await this.#write('file', Buffer.from(bytes)),
      readingId: await this.#write('reading', Buffer.from(JSON.stringify(reading))),
    };
  }

  async reading({ readingId }: Pick<StoredDocument, 'readingId'>): Promise<ParsedDocument> {
    return JSON.parse((await this.#read(readingId)).toString()) as ParsedDocument;
  }

  original({ fileId }: StoredDocument): Promise<Buffer> {
    return this.#read(fileId);
  }

  /** For a document that only one record points at. */
  async delete({ fileId, readingId }: StoredDocument): Promise<void> {
    for (const id of [fileId, readingId]) await this.deleteTemporary(id);
  }

  /** Keeps a file that is on its way to a person, or from them. */
  saveTemporary(user: string, bytes: Uint8Array, name?: string): Promise<string> {
    return this.#write(`for ${user}`, Buffer.from(bytes), { isDataExport: name === DATA_EXPORT });
  }

  async readTemporary(user: string, id: string): Promise<Buffer | null> {
    const file = await this.#bucket.find({ _id: new ObjectId(id), filename: `for ${user}` }).next();
    return file && this.#read(id);
  }

  async deleteTemporary(id: string): Promise<void> {
    for await (const { _id } of this.#bucket.find({ _id: new ObjectId(id) })) await this.#bucket.delete(_id);
  }

  #read(id: string): Promise<Buffer> {
    return buffer(this.#bucket.openDownloadStream(new ObjectId(id)));
  }

  async #write(kind: string, content: Buffer, metadata: object = {}): Promise<string> {
    const upload = this.#bucket.openUploadStream(kind, { metadata });
    await pipeline([content], upload);
    return upload.id.toHexString();
  }
}
