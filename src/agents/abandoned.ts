import { message } from '../../cards/texts/index.ts';
import { SHARED } from '../queue/jobs.ts';
import type { BatchRunner } from '../workflows/batches/batch.ts';
import type { Engine } from '../workflows/engine.ts';
import { Dialogue } from './dialogue.ts';
import type { Parts } from './flow.ts';

/**
 * Ends the reviews, batches and turns of every command that is gone. No worker may take them over, since a command's
 * documents meet only the model that it was given.
 */
export async function endAbandoned(parts: Parts & { engine: Engine; batches: BatchRunner }): Promise<void> {
  const { store, engine, batches } = parts;
  const lanes = (await store.busyLanes()).filter((lane) => lane !== SHARED);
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
