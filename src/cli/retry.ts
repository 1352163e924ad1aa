import { endAbandoned } from '../agents/abandoned.ts';
import { problem } from '../base/problem.ts';
import { retryFailedFiles } from './batch.ts';
import { retryChat, type AnswerOptions } from './chat.ts';
import { workOwnLane } from './lane.ts';
import { open, operator } from './open.ts';
import { printWhenEnded } from './reviews.ts';

/** Resumes a review or a batch's failed files, or asks a failed turn's question again, on this command's own model. */
export async function retry(id: string, options: AnswerOptions): Promise<void> {
  await using nemo = await open();
  await endAbandoned(nemo);
  const [batch, turn] = await Promise.all([nemo.store.batches.get(id), nemo.store.turns.get(id)]);
  if (batch) return await retryFailedFiles(nemo, batch, options);
  if (turn) return await retryChat(nemo, turn, options);
  const { stage } = await nemo.gate.find(id);
  if (stage.state !== 'failed') throw problem(`review.is_${stage.state}`);
  await nemo.gate.retry(id, operator(), workOwnLane(nemo, 1));
  await printWhenEnded(nemo, id, options);
}
