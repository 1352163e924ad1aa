import { tell, type Message } from '../../cards/texts/index.ts';
import { explain, Problem } from '../base/problem.ts';
import type { Attempt } from '../queue/jobs.ts';
import { onAction } from './actions/actions.ts';
import { platformOf, type Chat } from './chat.ts';
import type { ChatEvent } from './events.ts';
import { onMessage } from './messages.ts';
import { RateLimited } from './platform.ts';

/** With BullMQ's doubling waits, this outlasts a platform that is down for two minutes. */
const ATTEMPTS = 8;

/** Stores an event. Once this resolves, the platform may be told that it has arrived. */
export async function accept(chat: Chat, event: ChatEvent): Promise<void> {
  if (event.type === 'message' && event.addressee !== 'nemo') {
    // Colleagues' talk in a thread that Nemo has no part in is not even stored.
    const isComing = (await chat.store.inbox.firstIn(event.conversation)).ids.length > 0;
    if (!isComing && !(await chat.store.conversations.get(event.conversation))) return;
  }
  if (await chat.store.inbox.add(event)) await queue(chat, event.id);
}

export async function sweepInbox(chat: Chat): Promise<void> {
  for (const id of await chat.store.inbox.waiting()) await queue(chat, id);
}

/** The job's processor. A crash can make it run twice, so all that a handler creates has an id from the event. */
export async function handle(chat: Chat, id: string, { isLastAttempt }: Pick<Attempt, 'isLastAttempt'>): Promise<void> {
  const event = await chat.store.inbox.get(id);
  // Without that platform's settings, it is left for a sweep to offer to another worker.
  if (!event || !chat.platforms[event.platform]) return;
  // A question must not overtake the file that it is about. The earlier event queues this one again.
  if (event.type === 'message' && !(await chat.store.inbox.firstIn(event.conversation)).ids.includes(id)) return;
  try {
    await (event.type === 'message' ? onMessage(chat, event) : onAction(chat, event));
  } catch (error) {
    // A platform's rate is no failure, however long it holds things up: a sweep brings the event back.
    if (error instanceof RateLimited) return;
    if (!(error instanceof Problem) && !isLastAttempt) throw error;
    await tellSender(chat, event, explain(error, chat.log.child({ event: id })));
  }
  await chat.store.inbox.markHandled(id);
  if (event.type !== 'message') return;
  const { order, ids } = await chat.store.inbox.firstIn(event.conversation);
  // Not `once`: a job that is just giving way would swallow it.
  if (order !== event.order) for (const next of ids) await chat.jobs.add('event', { id: next }, { attempts: ATTEMPTS });
}

/** A private word with whoever sent the event. If it cannot be said, nothing else depends on it. */
export async function tellSender(chat: Chat, event: ChatEvent, said: Message): Promise<void> {
  try {
    const platform = platformOf(chat, event.platform);
    const place = event.type === 'message' ? event.place : (await chat.store.deliveries.get(event.target.card))?.place;
    const language = chat.people.languageOf(await platform.account(event.user));
    if (place) await platform.whisper(place, event.user, tell(language, said));
  } catch (error) {
    chat.log.warn({ err: error, event: event.id }, 'a private notice was not delivered');
  }
}

function queue({ jobs }: Chat, id: string): Promise<void> {
  return jobs.add('event', { id }, { once: true, attempts: ATTEMPTS });
}
