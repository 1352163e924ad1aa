import type { Actor } from '../base/person.ts';
import type { Batch } from '../domain/batch.ts';
import type { Store } from '../store/store.ts';
import type { Gate } from '../workflows/gate.ts';

/** Resumes each review of these files that failed or was stopped, and returns how many there were. */
export async function retryBatch(
  { store, gate }: { store: Store; gate: Gate },
  { id, items }: Batch,
  person: Actor,
  lane?: string,
): Promise<number> {
  const files = new Set(items.map((item) => item.id));
  const failed = (await store.reviews.inBatch(id)).filter((one) => one.stage.state === 'failed' && files.has(one.id));
  for (const review of failed) await gate.retry(review.id, person, lane);
  return failed.length;
}
