import { SHARED_LANE } from '../queue/jobs.ts';
import type { BatchRunner } from '../reviews/batch.ts';
import { message } from '../texts/index.ts';
import type { Engine } from '../workflows/engine.ts';
import { Dialogue } from './dialogue.ts';
import type { Parts } from './flow.ts';

/**
 * Ends the reviews, batches and turns of command-line processes that have exited. No worker may take them over,
 * because such a process's documents may only be sent to the model that it was started with.
 */
export async function endAbandoned(parts: Parts & { engine: Engine; batches: BatchRunner }): Promise<void> {
  const { store, engine, batches } = parts;
  const lanes = (await store.busyLanes()).filter((lane) => lane !== SHARED_LANE);
  for (const lane of await store.processes.goneAmong(lanes)) {
    for (const { id } of await store.reviews.running(lane)) {
      const review = await store.reviews.get(id);
      if (review?.lane === lane) await engine.fail(review, message('review.interrupted'));
    }
    await batches.abandon(lane);
    for (const { id, requester } of await store.turns.unfinished({ lane }))
      await new Dialogue(parts).stop(id, id, requester);
  }
}
