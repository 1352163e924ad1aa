import type { Log } from '../../base/log.ts';
import { idFrom } from '../../base/text.ts';
import { termsOf, type Passage } from '../../documents/passage.ts';
import { embeddable } from '../../documents/search.ts';
import type { Jobs } from '../../queue/jobs.ts';
import type { Caller } from '../../router/model.ts';
import type { Router } from '../../router/router.ts';
import type { Entry, NewEntry } from '../../store/entries.ts';
import type { Store } from '../../store/store.ts';
import type { Gate } from '../../workflows/gate.ts';
import { basesOf, findingsAsPassages } from './bases.ts';
import type { Hit } from './ranking.ts';
import type { Shelf } from './shelf.ts';

interface Parts {
  store: Store;
  jobs: Jobs;
  router: Router;
  gate: Gate;
  log: Log;
}

export interface Searched {
  hits: Hit[];
  documents: number;
  /** Some or all documents were searched by their words alone. */
  isPartial: boolean;
}

const BATCH = 64;
const BUSY_MS = 120_000;
const IDLE_MS = 3_600_000;
const MOST_HITS = 8;

/** The knowledge bases. MongoDB holds them, and each process indexes in memory those that it is asked to search. */
export class Knowledge implements Disposable {
  readonly #parts: Parts;
  readonly #model: string;
  readonly #shelves = new Map<string, Shelf>();

  /** `model` names the embedding model. Vectors from any other are made again. */
  constructor(parts: Parts, model: string) {
    this.#parts = parts;
    this.#model = model;
  }

  /** A name stands once in a base. The text can be found by its words at once, and by meaning once it is embedded. */
  async add(base: string, file: Omit<NewEntry, 'id' | 'bases' | 'kind'>, passages: Passage[]): Promise<string> {
    const id = idFrom(base, file.folder ?? '', file.name);
    await this.#parts.store.entries.save({ ...file, id, bases: [base], kind: 'file' }, searchable(passages));
    return id;
  }

  isEmbedded({ vectors }: Entry): boolean {
    return vectors?.model === this.#model;
  }

  async remove({ id, bases }: Entry): Promise<void> {
    await this.#parts.store.entries.remove(id);
    for (const base of bases) await this.#shelves.get(base)?.sync(this.#parts.store.entries, base, this.#model);
  }

  /** If it fails, or its worker dies, a sweep has it tried again after a while. */
  async embed(id: string, signal: AbortSignal, onProgress?: (done: number, total: number) => void): Promise<void> {
    const { store, router } = this.#parts;
    const entry = await store.entries.get(id);
    if (!entry || this.isEmbedded(entry)) return;
    const { quantized } = await import('./ranking.ts');
    const texts = (await store.entries.passagesOf(entry)).map(({ text }) => embeddable(text));
    const rows: Uint8Array[] = [];
    for (let done = 0; done < texts.length; done += BATCH) {
      onProgress?.(done, texts.length);
      await store.entries.keepBusy(id, BUSY_MS);
      const { vectors } = await router.embed(texts.slice(done, done + BATCH), {
        agent: 'knowledge/embed',
        subject: id,
        channels: [entry.origin, ...entry.bases],
        signal,
      });
      rows.push(...vectors.map((vector) => new Uint8Array(quantized(vector).buffer)));
    }
    await store.entries.setVectors(entry, this.#model, Buffer.concat(rows));
  }

  /** Takes in newly validated reviews, and queues what lacks vectors. */
  async sweep(): Promise<void> {
    const { store, jobs, gate } = this.#parts;
    for (const id of await store.reviews.unshelved()) {
      const validated = await gate.release(id);
      const { document } = validated.review;
      const passages = [
        ...searchable((await store.documents.reading(document)).passages),
        ...findingsAsPassages(validated),
      ];
      const { name, sha256, origin } = document;
      await store.entries.save(
        { id, kind: 'review', bases: basesOf(validated.review), name, sha256, origin, addedBy: validated.validator.id },
        passages,
      );
      await store.reviews.markShelved(id);
    }
    for (const id of await store.entries.unembedded(this.#model)) await jobs.add('embedding', { id }, { once: true });
  }

  /** Frees the indexes that nobody uses. */
  forgetIdle(): void {
    for (const [base, shelf] of this.#shelves) {
      if (shelf.usedAt < Date.now() - IDLE_MS && this.#shelves.delete(base)) shelf[Symbol.dispose]();
    }
  }

  async search(bases: string[], query: string, caller: Caller): Promise<Searched> {
    const { store } = this.#parts;
    // SQLite and USearch are loaded by the first search.
    const [{ Shelf }, { rank, quantized }] = await Promise.all([import('./shelf.ts'), import('./ranking.ts')]);
    const shelves = await Promise.all(
      bases.map(async (base) => {
        const shelf = this.#shelves.get(base) ?? new Shelf();
        this.#shelves.set(base, shelf);
        await shelf.sync(store.entries, base, this.#model);
        return shelf;
      }),
    );
    const entries = new Map(shelves.flatMap(({ volumes }) => volumes.map(({ entry }) => [entry.id, entry] as const)));
    const embedded = [...entries.values()].filter((entry) => this.isEmbedded(entry)).length;
    const vector = embedded > 0 ? await this.#meaningOf(query, caller) : undefined;
    // What came from a local channel is found only where no cloud model would read it.
    const closed = (await this.#parts.router.isLocal(caller.channels)) ? [] : (await store.policy.get()).localChannels;
    const hits = rank(shelves, query, vector ? quantized(vector) : null);
    return {
      hits: hits.filter(({ entry }) => !closed.includes(entry.origin ?? '')).slice(0, MOST_HITS),
      documents: entries.size,
      isPartial: entries.size > (vector ? embedded : 0),
    };
  }

  [Symbol.dispose](): void {
    for (const shelf of this.#shelves.values()) shelf[Symbol.dispose]();
  }

  /** A search by words is better than none. */
  async #meaningOf(query: string, caller: Caller): Promise<number[] | undefined> {
    try {
      return (await this.#parts.router.embed([embeddable(query)], caller)).vectors[0];
    } catch (error) {
      caller.signal.throwIfAborted();
      this.#parts.log.warn({ err: error }, 'a search went on without its embedding model');
      return undefined;
    }
  }
}

/** A heading is indexed with each passage under it. */
function searchable(passages: Passage[]): Passage[] {
  return termsOf(passages).filter(({ kind }) => kind !== 'margin' && kind !== 'heading');
}
