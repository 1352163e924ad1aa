import { randomUUID } from 'node:crypto';
import { Binary, type Collection, type Db } from 'mongodb';
import type { Article, HeldArticle, HeldText, LawImport, LawText } from '../domain/law.ts';
import type { Message } from '../texts/index.ts';
import type { Audit } from './audit.ts';

export interface StoredLaw {
  text: LawText;
  /** Names this copy's articles. A text is replaced by pointing at new ones, so no reader sees half of each. */
  revision: string;
  /** The model that made the vectors of all its articles. */
  embeddedWith?: string;
}

interface ArticleRecord {
  revision: string;
  at: number;
  article: Article;
  vectors?: { model: string; bytes: Binary };
}

/** The law library: official texts, their articles, and the texts that wait to be read. */
export class Laws {
  readonly #audit: Audit;
  readonly #texts: Collection<StoredLaw & { _id: string; busyUntil?: Date }>;
  readonly #articles: Collection<ArticleRecord>;
  readonly #imports: Collection<LawImport & { _id: string }>;

  constructor(db: Db, audit: Audit) {
    this.#audit = audit;
    this.#texts = db.collection('laws');
    this.#articles = db.collection('lawArticles');
    this.#imports = db.collection('lawImports');
  }

  all(): Promise<StoredLaw[]> {
    return this.#texts.find().sort({ 'text.act': 1, 'text.books': 1, 'text.language': 1 }).toArray();
  }

  /** With the vectors that this model made. */
  async articlesOf({ revision }: StoredLaw, model: string): Promise<HeldArticle[]> {
    const records = await this.#articles.find({ revision }).sort({ at: 1 }).toArray();
    return records.map(({ article, vectors }) =>
      vectors?.model === model ? { ...article, vectors: new Int8Array(vectors.bytes.value()) } : article,
    );
  }

  /** Returns the text that it replaces, if there was one. */
  async save({ text, articles }: HeldText, actor: string): Promise<LawText | null> {
    const revision = randomUUID();
    await this.#articles.insertMany(articles.map((article, at) => ({ revision, at, article })));
    const before = await this.#texts.findOneAndReplace({ _id: text.id }, { text, revision }, { upsert: true });
    await this.#record('law.added', actor, text.id);
    if (before) await this.#articles.deleteMany({ revision: before.revision });
    return before?.text ?? null;
  }

  async remove(id: string, actor: string): Promise<LawText | null> {
    const before = await this.#texts.findOneAndDelete({ _id: id });
    if (!before) return null;
    await this.#record('law.removed', actor, id);
    await this.#articles.deleteMany({ revision: before.revision });
    return before.text;
  }

  async setVectors({ revision }: StoredLaw, at: number, model: string, vectors: Int8Array): Promise<void> {
    const bytes = new Binary(new Uint8Array(vectors));
    await this.#articles.updateOne({ revision, at }, { $set: { vectors: { model, bytes } } });
  }

  async markEmbedded({ revision }: StoredLaw, model: string): Promise<void> {
    await this.#texts.updateOne({ revision }, { $set: { embeddedWith: model } });
  }

  /** Keeps the sweep from queuing it, while it is being embedded and for a while after that has failed. */
  async keepBusy({ revision }: StoredLaw, ms: number): Promise<void> {
    await this.#texts.updateOne({ revision }, { $set: { busyUntil: new Date(Date.now() + ms) } });
  }

  unembedded(model: string): Promise<string[]> {
    return this.#texts.distinct('_id', { embeddedWith: { $ne: model }, busyUntil: { $not: { $gt: new Date() } } });
  }

  imports(): Promise<LawImport[]> {
    return this.#imports.find().toArray();
  }

  async requestImport(one: LawImport, actor: string): Promise<void> {
    await this.#imports.replaceOne({ _id: one.id }, one, { upsert: true });
    await this.#record('law.requested', actor, one.id);
  }

  async failImport(id: string, failure: Message): Promise<void> {
    await this.#imports.updateOne({ _id: id }, { $set: { failure }, $unset: { held: true } });
  }

  removeImport(id: string): Promise<LawImport | null> {
    return this.#imports.findOneAndDelete({ _id: id });
  }

  #record(type: `law.${'added' | 'removed' | 'requested'}`, actor: string, subject: string): Promise<void> {
    return this.#audit.append({ type, actor, subject, version: 0, details: {} });
  }
}
