import type { Log } from '../base/log.ts';
import { unlessStopped } from '../base/stop.ts';
import { HeldLaw } from '../documents/law/held-law.ts';
import { packVectors, rankArticles, textsToEmbed } from '../documents/law/ranking.ts';
import { truncateForEmbedding } from '../documents/search.ts';
import { distinctArticles, type CitedArticle, type HeldArticle } from '../domain/law.ts';
import type { Caller } from '../domain/model.ts';
import type { Router } from '../router/router.ts';
import type { StoredLaw } from '../store/laws.ts';
import type { Store } from '../store/store.ts';
import type { Language } from '../texts/language.ts';

interface Parts {
  store: Store;
  router: Pick<Router, 'embed'>;
  log: Log;
}

export interface LawSearchResult {
  articles: CitedArticle[];
  /** Some or all texts were searched by their words alone. */
  isPartial: boolean;
}

const BUSY_MS = 120_000;
/** The embedding model may still be on its way, and an answer should not wait for it. */
const LONGEST_WAIT_MS = 15_000;
const LONGEST_QUESTION = 2000;

/** Reads and searches the law library. MongoDB holds it, and each process keeps its articles in memory. */
export class LawLibrary {
  /** Where the web pages are, for links. A server sets it again once it knows its port. */
  site: string;
  readonly #parts: Parts;
  readonly #model: string;
  #loaded = new Map<string, HeldArticle[]>();

  /** `model` names the embedding model. Vectors from any other are made again. */
  constructor(parts: Parts, model: string, site: string) {
    this.#parts = parts;
    this.#model = model;
    this.site = site;
  }

  /** The library as it stands now. Only a text that has changed is read again. */
  async index(language: Language): Promise<HeldLaw> {
    const { laws } = this.#parts.store;
    const held = await Promise.all(
      (await laws.all()).map(async (law) => {
        const key = `${law.revision}/${law.embeddedWith}`;
        return { key, text: law.text, articles: this.#loaded.get(key) ?? (await laws.articlesOf(law, this.#model)) };
      }),
    );
    // A text that was replaced or removed between the two queries has lost articles, which would then seem absent.
    const intact = held.filter(({ text, articles }) => articles.length === text.articleCount);
    this.#loaded = new Map(intact.map(({ key, articles }) => [key, articles]));
    return new HeldLaw(intact, language, this.site);
  }

  /** The articles that the question cites, and then those that bear on it, best first. */
  async search(index: HeldLaw, whole: string, most: number, caller: Caller): Promise<LawSearchResult> {
    const question = whole.slice(0, LONGEST_QUESTION);
    const embedded = index.texts.filter(({ articles }) => articles.every(({ vectors }) => vectors));
    const vector = embedded.length > 0 ? await this.#embedQuestion(question, caller) : undefined;
    const ranked = rankArticles(index.texts, question, vector).slice(0, most);
    const all = [...index.citedIn(question), ...ranked.map(({ text, article }) => index.cite(text, article))];
    return {
      articles: distinctArticles(all).slice(0, most),
      isPartial: embedded.length < index.texts.length || (embedded.length > 0 && !vector),
    };
  }

  /** Goes on where an earlier try stopped. If it fails, a sweep has it tried again after a while. */
  async embed(id: string, signal: AbortSignal, onProgress?: (done: number, total: number) => void): Promise<void> {
    const { laws } = this.#parts.store;
    const law = (await laws.all()).find(({ text }) => text.id === id);
    if (!law || law.embeddedWith === this.#model) return;
    const articles = await laws.articlesOf(law, this.#model);
    for (const [at, article] of articles.entries()) {
      onProgress?.(at, articles.length);
      if (!article.vectors) await this.#embedArticle(law, at, article, signal);
    }
    await laws.markEmbedded(law, this.#model);
  }

  unembedded(): Promise<string[]> {
    return this.#parts.store.laws.unembedded(this.#model);
  }

  async #embedArticle(law: StoredLaw, at: number, article: HeldArticle, signal: AbortSignal): Promise<void> {
    const { store, router } = this.#parts;
    await store.laws.keepBusy(law, BUSY_MS);
    const caller = { agent: 'law/embed', subject: law.text.id, channels: [], signal };
    const { vectors } = await router.embed(textsToEmbed(law.text.act, article), caller);
    await store.laws.setVectors(law, at, this.#model, packVectors(vectors));
  }

  /** Returns undefined if embedding fails, so that the search goes on by words. */
  async #embedQuestion(question: string, { onActivity: _, ...caller }: Caller): Promise<number[] | undefined> {
    const signal = AbortSignal.any([caller.signal, AbortSignal.timeout(LONGEST_WAIT_MS)]);
    try {
      const embedding = this.#parts.router.embed([truncateForEmbedding(question)], { ...caller, signal });
      return (await unlessStopped(embedding, signal)).vectors[0];
    } catch (error) {
      caller.signal.throwIfAborted();
      this.#parts.log.warn({ err: error }, 'the law was searched by its words alone');
      return undefined;
    }
  }
}
