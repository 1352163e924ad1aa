import { inWorkflow, message, voiceOf } from '../../cards/texts/index.ts';
import type { Turn } from '../agents/turn.ts';
import type { Person } from '../base/person.ts';
import { Problem, problem } from '../base/problem.ts';
import type { Batch } from '../workflows/batches/batch.ts';
import { CONTRACT_REVIEW, definitionOf } from '../workflows/definitions.ts';
import { isHeld, mayValidate } from '../workflows/gate.ts';
import type { Review } from '../workflows/review.ts';
import type { Chat } from './chat.ts';
import type { Audience } from './delivery.ts';
import { userOn, type PlatformName } from './platform.ts';

/** Who may see what. To anyone else the thing does not exist, and an admin sees nothing by being an admin. */

/** A review is for its requester, its validators, and the members of the conversation that shows it. */
export async function sightOf(
  chat: Chat,
  person: Person,
  id: string,
): Promise<{ review: Review; seesFindings: boolean }> {
  const review = await chat.gate.find(id);
  if (!(await maySee(chat, person, review))) throw problem('review.not_found');
  return { review, seesFindings: mayValidate(person, review) || !isHeld(review) };
}

export async function maySee(
  chat: Chat,
  person: Person,
  review: Pick<Review, 'id' | 'requester' | 'validator' | 'batch'>,
): Promise<boolean> {
  if (mayValidate(person, review) || (await isPartOf(chat, person, review))) return true;
  return !!review.batch && isPartOf(chat, person, { id: review.batch, requester: review.requester });
}

/** For all that shows more than a review's state. While it is held, that is for its validators alone. */
export async function reviewFor(chat: Chat, person: Person, id: string): Promise<Review> {
  const { review, seesFindings } = await sightOf(chat, person, id);
  if (!seesFindings) throw new Problem(inWorkflow(message('review.held'), voiceOf(review)));
  return review;
}

export async function batchFor(chat: Chat, person: Person, id: string): Promise<Batch> {
  const batch = await chat.store.batches.get(id);
  const { requester, workflow = CONTRACT_REVIEW.name } = batch?.request ?? {};
  if (
    batch &&
    requester &&
    (mayValidate(person, definitionOf(workflow)) || (await isPartOf(chat, person, { id, requester })))
  )
    return batch;
  throw problem('review.not_found');
}

/** A turn, with its traces and files, is for its requester and the members of the conversation that shows it. */
export async function turnFor(chat: Chat, person: Person, id: string): Promise<Turn> {
  const turn = await chat.dialogue.find(id);
  if (await isPartOf(chat, person, turn)) return turn;
  throw problem('turn.not_found');
}

/** The platform is asked each time, so someone who has left a channel is out at once. */
export async function isAmong(chat: Chat, person: Person, { platform, place, user }: Audience): Promise<boolean> {
  const own = await userOf(chat, person, platform);
  if (!own) return false;
  return place.isDirect ? own === user : ((await chat.platforms[platform]?.isIn(place, own)) ?? false);
}

/** Someone who is known from one platform is found on another by their e-mail address. */
export async function userOf(
  { platforms }: Chat,
  { id, email }: Person,
  platform: PlatformName,
): Promise<string | null> {
  const own = userOn(platform, id);
  if (own || !email) return own;
  const account = await platforms[platform]?.find(email);
  return account?.isMember ? account.id : null;
}

async function isPartOf(
  chat: Chat,
  person: Person,
  { id, requester }: Pick<Review, 'id' | 'requester'>,
): Promise<boolean> {
  if (person.id === requester.id) return true;
  const card = await chat.store.deliveries.get(id);
  return !!card && isAmong(chat, person, card);
}
