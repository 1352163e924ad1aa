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
import { basesOf, findingsAsPassages, freeName } from './bases.ts';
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

type NewFile = Omit<NewEntry, 'id' | 'bases' | 'kind' | 'version'>;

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

  /** The text can be found by its words at once, and by meaning once it is embedded. */
  async add(base: string, file: NewFile, passages: Passage[]): Promise<string> {
    const { id, name } = await this.#placeFor(base, file);
    await this.#parts.store.entries.save({ ...file, id, name, bases: [base], kind: 'file' }, searchable(passages));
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

  /** Takes in newly validated reviews, drops those that no longer are, and queues what lacks vectors. */
  async sweep(): Promise<void> {
    const { store, jobs, gate } = this.#parts;
    for (const entry of await store.entries.where({ _id: { $in: await store.reviews.unvalidated() } })) {
      await this.remove(entry);
      await store.reviews.markShelved(entry.id, null);
    }
    for (const id of await store.reviews.unshelved()) {
      const validated = await gate.release(id);
      const { document, version } = validated.review;
      const passages = [
        ...searchable((await store.documents.reading(document)).passages),
        ...findingsAsPassages(validated),
      ];
      const { name, sha256, origin } = document;
      const bases = basesOf(validated.review);
      await store.entries.save(
        { id, kind: 'review', version, bases, name, sha256, origin, addedBy: validated.validator.id },
        passages,
      );
      await store.reviews.markShelved(id, version);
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
    const hasVectors = entries.values().some((entry) => this.isEmbedded(entry));
    const vector = hasVectors ? await this.#meaningOf(query, caller) : undefined;
    // What came from a local channel is found only where no cloud model would read it.
    const closed = (await this.#parts.router.isLocal(caller.channels)) ? [] : (await store.policy.get()).localChannels;
    // This is asked last, since a review can be corrected while the query is embedded.
    const current = await this.#currentAmong([...entries.values()]);
    const hidden = entries.values().filter(({ id, origin }) => !current.has(id) || closed.includes(origin ?? ''));
    const hits = rank(shelves, query, vector ? quantized(vector) : null, new Set(hidden.map(({ id }) => id)));
    return {
      hits: hits
        .flatMap((hit) => {
          const entry = current.get(hit.entry.id);
          // Two bases can have been indexed on either side of a change.
          return entry?.content === hit.entry.content ? [{ ...hit, entry }] : [];
        })
        .slice(0, MOST_HITS),
      documents: current.size,
      isPartial: current.values().some((entry) => !vector || !this.isEmbedded(entry)),
    };
  }

  [Symbol.dispose](): void {
    for (const shelf of this.#shelves.values()) shelf[Symbol.dispose]();
  }

  /** A path on the operator's machine is brought up to date. Any other file replaces only itself, from the same person. */
  async #placeFor(base: string, { folder, name, sha256, addedBy }: NewFile): Promise<Pick<Entry, 'id' | 'name'>> {
    if (folder) return { id: idFrom(base, folder, name), name };
    const id = idFrom(base, addedBy, sha256, name);
    const entries = await this.#parts.store.entries.where({ bases: base, kind: 'file' });
    const isSame = (entry: Entry): boolean =>
      entry.id === id || (!entry.folder && entry.name === name && entry.sha256 === sha256 && entry.addedBy === addedBy);
    return entries.find(isSame) ?? { id, name: freeName(name, new Set(entries.map((entry) => entry.name))) };
  }

  /** Every file, and each review that still stands validated at the version that was copied, by id. */
  async #currentAmong(entries: Entry[]): Promise<Map<string, Entry>> {
    const reviews = entries.flatMap(({ id, kind }) => (kind === 'review' ? id : []));
    const versions = await this.#parts.store.reviews.shelvedVersions(reviews);
    const current = entries.flatMap((entry) => {
      if (entry.kind === 'file') return entry;
      const version = versions.get(entry.id);
      return version && (entry.version ?? version) === version ? { ...entry, version } : [];
    });
    return new Map(current.map((entry) => [entry.id, entry]));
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
