import type { Person } from '../base/person.ts';
import { problem } from '../base/problem.ts';
import type { Review } from '../domain/review.ts';
import { redraw } from '../queue/redraw.ts';
import { checkValidator } from '../workflows/gate.ts';
import { decide, type DecideDeps } from './decide.ts';

/**
 * Applies a correction that was proposed in chat, as the validator's own. The gate treats it like one typed against the
 * version that the model saw, so it never overwrites what a colleague has changed since. A second click does nothing.
 */
export async function applyCorrection(deps: DecideDeps, turn: string, index: number, person: Person): Promise<Review> {
  const { turns, deliveries } = deps.store;
  const correction = (await turns.get(turn))?.corrections?.[index];
  if (!correction) throw problem('proposed.not_found');
  const before = await deps.gate.find(correction.review);
  checkValidator(person, before);
  if (correction.applied) return before;

  const review = await decide(deps, 'correct', correction.review, person, correction.body);
  await turns.markApplied(turn, index, { by: person.name, version: review.version });
  await deliveries.outdate(turn);
  await redraw(deps, turn);
  return review;
}
