import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { GridFSBucket, ObjectId, type Collection, type Db, type Filter } from 'mongodb';
import type { Passage } from '../domain/passage.ts';
import { fromStored, type Stored } from './records.ts';

/** One document in a knowledge base. */
export interface KnowledgeEntry {
  id: string;
  /** A file is in one base, and a validated review in that of everyone who may see it. */
  bases: string[];
  kind: 'file' | 'review';
  /** The version of the review that it was made from. */
  version?: number | undefined;
  name: string;
  /** The companies that a review's document names as its parties. */
  parties?: string[];
  /** The folder on the operator's machine that it was added from, if any. */
  folder?: string | undefined;
  /** The channel that the document was sent to. If that channel allows only local models, so does this entry. */
  origin?: string | null | undefined;
  sha256: string;
  passages: number;
  addedBy: string;
  /** `content` and `vectors.blob` are GridFS ids. Vectors are added later, and are valid only for their model. */
  content: string;
  vectors: { blob: string; model: string } | null;
  /** Until then, nobody else tries to embed it. */
  busyUntil: Date;
}

export type NewKnowledgeEntry = Omit<KnowledgeEntry, 'passages' | 'content' | 'vectors' | 'busyUntil'>;

/** An entry has its own copy of the text, and nothing else keeps one: removing it removes all. */
export class KnowledgeEntries {
  readonly #entries: Collection<Stored<KnowledgeEntry> & { changedAt: Date }>;
  readonly #bucket: GridFSBucket;

  constructor(db: Db) {
    this.#entries = db.collection('entries');
    this.#bucket = new GridFSBucket(db, { bucketName: 'knowledge' });
  }

  /** Adds it, or replaces the one with its id. */
  async save({ id, ...entry }: NewKnowledgeEntry, passages: Passage[]): Promise<void> {
    const content = await this.#write(id, Buffer.from(JSON.stringify(passages)));
    const $set = { ...entry, passages: passages.length, content, vectors: null, busyUntil: new Date(0) };
    const before = await this.#entries.findOneAndUpdate(
      { _id: id },
      { $set, $currentDate: { changedAt: true } },
      { upsert: true },
    );
    await this.#drop(before?.content, before?.vectors?.blob);
  }

  async get(id: string): Promise<KnowledgeEntry | null> {
    const entry = await this.#entries.findOne({ _id: id });
    return entry && fromStored(entry);
  }

  where(filter: Filter<Stored<KnowledgeEntry>>): Promise<KnowledgeEntry[]> {
    return this.#entries
      .find(filter as object)
      .sort({ name: 1 })
      .map(fromStored)
      .toArray();
  }

  /** A fingerprint of a knowledge base, which changes whenever the base does. */
  async stampOf(base: string): Promise<string> {
    const [count, last] = await Promise.all([
      this.#entries.countDocuments({ bases: base }),
      this.#entries.findOne({ bases: base }, { sort: { changedAt: -1 } }),
    ]);
    return last ? `${count}/${last.changedAt.getTime()}/${last.content}/${last.vectors?.blob}` : '';
  }

  async passagesOf({ content }: KnowledgeEntry): Promise<Passage[]> {
    return JSON.parse((await this.read(content)).toString()) as Passage[];
  }

  read(blob: string): Promise<Buffer> {
    return buffer(this.#bucket.openDownloadStream(new ObjectId(blob)));
  }

  /** Those that lack this model's vectors, and that nobody is busy with. */
  unembedded(model: string): Promise<string[]> {
    return this.#entries.distinct('_id', { 'vectors.model': { $ne: model }, busyUntil: { $lte: new Date() } });
  }

  async keepBusy(id: string, ms: number): Promise<void> {
    await this.#entries.updateOne({ _id: id }, { $set: { busyUntil: new Date(Date.now() + ms) } });
  }

  /** Dropped if the entry was replaced or removed meanwhile. */
  async setVectors({ id, content }: KnowledgeEntry, model: string, vectors: Buffer): Promise<void> {
    const blob = await this.#write(id, vectors);
    const update = {
      $set: { vectors: { blob, model }, busyUntil: new Date(0) },
      $currentDate: { changedAt: true },
    } as const;
    const before = await this.#entries.findOneAndUpdate({ _id: id, content }, update);
    await this.#drop(before ? before.vectors?.blob : blob);
  }

  async remove(id: string): Promise<void> {
    await this.#entries.deleteOne({ _id: id });
    for await (const { _id } of this.#bucket.find({ filename: id })) await this.#drop(_id.toHexString());
  }

  async #write(entry: string, content: Buffer): Promise<string> {
    const upload = this.#bucket.openUploadStream(entry);
    await pipeline([content], upload);
    return upload.id.toHexString();
  }

  async #drop(...blobs: (string | undefined)[]): Promise<void> {
    const ids = blobs.flatMap((blob) => (blob ? [new ObjectId(blob)] : []));
    for await (const { _id } of this.#bucket.find({ _id: { $in: ids } })) await this.#bucket.delete(_id);
  }
}
