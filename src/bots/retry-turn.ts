import { messageToRetry } from '../agents/retry-turn.ts';
import type { Person } from '../base/person.ts';
import { threadOf } from '../domain/delivery.ts';
import type { Turn } from '../domain/turn.ts';
import { startTurnAt, type Services } from './services.ts';

/** Asks a failed turn's question again, and returns the new turn's id. It is shown where the failed one was. */
export async function retryTurn(
  deps: Pick<Services, 'store' | 'jobs' | 'dialogue' | 'platforms' | 'directory'>,
  turn: Turn,
  person: Person,
): Promise<string> {
  const again = messageToRetry(turn, person);
  const card = await deps.store.deliveries.get(turn.id);
  if (card) {
    const { platform, place } = threadOf(card);
    await startTurnAt(deps, { platform, place, user: card.user }, again);
  } else await deps.dialogue.say(again, deps.directory);
  return again.id;
}
