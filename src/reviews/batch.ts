import { idFrom, sha256 } from '../base/hash.ts';
import type { Log } from '../base/log.ts';
import { Problem, problem } from '../base/problem.ts';
import { shorten, tidy } from '../base/text.ts';
import { unpack } from '../documents/archive.ts';
import type { ReadDocument } from '../documents/read.ts';
import type { Batch, BatchItem } from '../domain/batch.ts';
import type { File, StoredDocument } from '../domain/document.ts';
import { SHARED_LANE, type Jobs } from '../queue/jobs.ts';
import { redraw } from '../queue/redraw.ts';
import { message, type Message } from '../texts/index.ts';
import { checkChoices } from './plan.ts';
import { startReview, type StartDeps } from './start.ts';

const MOST_FILES = 500;
const MOST_UNPACKED = 500 * 1024 * 1024;

interface Parts extends StartDeps {
  jobs: Jobs;
  read: ReadDocument;
  log: Log;
}

export function isArchive({ name }: Pick<File, 'name'>): boolean {
  return /\.zip$/i.test(name);
}

/** Matches the ZIP entries to review: not folders, nor the helper files of an operating system or Word. */
export const WANTED_ENTRY = /^(?!(?:.*\/)?(?:\.|__MACOSX|~\$|Thumbs\.db$|desktop\.ini$)).*[^/]$/i;

export function filesIn({ bytes }: File): File[] {
  let entries: [string, Uint8Array][];
  try {
    entries = Object.entries(unpack(bytes, WANTED_ENTRY, MOST_UNPACKED));
  } catch (error) {
    throw error instanceof Problem ? error : problem('file.corrupt');
  }
  checkCount(entries.length);
  return entries.map(([name, content]) => ({ name, bytes: content })).toSorted((a, b) => a.name.localeCompare(b.name));
}

export function checkCount(files: number): void {
  if (files === 0) throw problem('file.empty');
  if (files > MOST_FILES) throw problem('file.too_many', { limit: MOST_FILES });
}

export class BatchRunner {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Creates or updates a batch. A file that was already accepted keeps its review. */
  async open(
    batch: Omit<Batch, 'items' | 'isFilled'>,
    given: Iterable<File | BatchItem> | AsyncIterable<File | BatchItem>,
  ): Promise<void> {
    const { store, jobs } = this.#parts;
    await checkChoices(this.#parts, batch.request);
    const known = new Map((await store.batches.get(batch.id))?.items.map((item) => [item.id, item]));
    const items = new Map<string, BatchItem>();
    for await (const one of given) {
      const id = 'id' in one ? one.id : idFrom(batch.id, one.name, sha256(one.bytes));
      const before = known.get(id) ?? items.get(id);
      if (before && !before.failure) items.set(id, before);
      else if ('id' in one) items.set(id, one);
      else
        items.set(id, {
          id,
          name: shorten(tidy(one.name), 120),
          held: await store.documents.saveTemporary(batch.id, one.bytes),
        });
    }
    await store.batches.save({ ...batch, items: [...items.values()], isFilled: false });
    // A batch from the command line is processed by that command, so it needs no job.
    if (batch.lane === SHARED_LANE) await jobs.add('batch', { id: batch.id }, { once: true });
  }

  /** The job's processor: reads each file that waits, and starts its review. A bad file fails alone. */
  async fill(id: string, signal: AbortSignal): Promise<void> {
    const { store } = this.#parts;
    const batch = await store.batches.get(id);
    if (!batch) return;
    for (const item of batch.items.filter(isWaiting)) {
      const failure = await this.#start(batch, item, signal).catch((error: unknown) => {
        signal.throwIfAborted();
        if (error instanceof Problem) return error.detail;
        throw error;
      });
      await store.batches.setItem(id, settled(item, failure));
      if (item.held) await store.documents.deleteTemporary(item.held);
      await store.deliveries.outdate(id);
      await redraw(this.#parts, id);
    }
    await store.batches.markFilled(id);
  }

  /** Fails the files that a command left unread when it ended. Running it again takes them in anew. */
  async abandon(lane: string): Promise<void> {
    const { store } = this.#parts;
    for (const id of await store.batches.unfilled(lane)) {
      const batch = await store.batches.get(id);
      if (batch?.lane !== lane) continue;
      const items: BatchItem[] = [];
      for (const item of batch.items) {
        const isUnread = isWaiting(item) && !(await store.reviews.get(item.id));
        items.push(settled(item, isUnread ? message('review.interrupted') : item.failure));
      }
      if (!(await store.batches.close(batch, items))) continue;
      for (const { held } of batch.items) if (held) await store.documents.deleteTemporary(held);
    }
  }

  async sweep(): Promise<void> {
    for (const id of await this.#parts.store.batches.unfilled(SHARED_LANE))
      await this.#parts.jobs.add('batch', { id }, { once: true });
  }

  /** Takes up the reviews that failed, or that a command left when it was interrupted. */
  async resume(id: string, lane: string): Promise<void> {
    const { store, engine } = this.#parts;
    for (const { id: own, stage, lane: before } of await store.reviews.inBatch(id)) {
      const isLeft =
        stage.state === 'failed' || (stage.state === 'running' && before !== lane && before !== SHARED_LANE);
      const review = isLeft && (await store.reviews.get(own));
      if (review) await engine.move(review, { to: { stage: { state: 'running', step: stage.step }, lane } });
    }
  }

  async #start({ id: batch, request, origin, lane }: Batch, item: BatchItem, signal: AbortSignal): Promise<undefined> {
    const { store, read } = this.#parts;
    if (await store.reviews.get(item.id)) return store.reviews.addToBatch(item.id, batch).then(() => undefined);
    const readHeld = async (): Promise<StoredDocument> => {
      const bytes = item.held && (await store.documents.readTemporary(batch, item.held));
      if (!bytes) throw problem('file.unreachable');
      const file = { name: item.name, bytes };
      return {
        ...(await store.documents.save(file, await read(file, { signal }))),
        origin: origin ?? request.channel ?? null,
      };
    };
    await startReview(this.#parts, {
      ...request,
      id: item.id,
      document: item.document ?? (await readHeld()),
      batch,
      lane,
    });
    return undefined;
  }
}

function isWaiting({ held, document }: BatchItem): boolean {
  return !!(held ?? document);
}

function settled({ id, name }: BatchItem, failure: Message | undefined): BatchItem {
  return { id, name, ...(failure && { failure }) };
}
