import type { Panel } from '../../../cards/card.ts';
import { speaking } from '../../../cards/texts/index.ts';
import { tracePanel, traceText } from '../../../cards/trace.ts';
import { switchAgentMode } from '../../agents/commands.ts';
import { traceOf, type Trace } from '../../agents/trace.ts';
import type { Language } from '../../base/language.ts';
import { problem } from '../../base/problem.ts';
import { idFrom } from '../../base/text.ts';
import { isAmong } from '../access.ts';
import { conversationAt, sayAt, send, type Chat } from '../chat.ts';
import { threadOf } from '../delivery.ts';
import { onCard, type Actions, type CardClick } from './click.ts';
import { handOver } from './home.ts';

type Click = CardClick<'turn'>;

const REPEAT_MS = 60_000;

export const turnActions: Actions = {
  queued: {
    'task.stop': onCard(['turn'], ({ dialogue }, { card, target, person }) =>
      dialogue.stop(card.subject, target.id, person),
    ),
    'approval.allow': onCard(['turn'], ({ dialogue }, { action, card, target, person }) =>
      action.endsWith('.turn')
        ? dialogue.allowRest(card.subject, target.id, person)
        : dialogue.decide(card.subject, target.id, person, 'allowed'),
    ),
    'approval.deny': onCard(['turn'], ({ dialogue }, { card, target, person }) =>
      dialogue.decide(card.subject, target.id, person, 'denied'),
    ),
    'mode.on': onCard(['turn'], (chat, click) => switchMode(chat, click, true)),
    'mode.off': onCard(['turn'], (chat, click) => switchMode(chat, click, false)),
    'arena.start': onCard(['turn', 'review'], startArena),
  },
  clicks: { 'task.trace': onCard(['turn'], openTrace), 'task.download': onCard(['turn'], sendTrace) },
  forms: {},
};

async function traceFor(chat: Chat, { card, person, target }: Click): Promise<{ trace: Trace; language: Language }> {
  if (!(await isAmong(chat, person, card))) throw problem('turn.not_found');
  const turn = await chat.dialogue.find(card.subject);
  return { trace: await traceOf(chat.store, turn, target.id, chat.redact), language: turn.language };
}

async function openTrace(chat: Chat, click: Click): Promise<Panel> {
  const { trace, language } = await traceFor(chat, click);
  return tracePanel(trace, click.target, language, chat.site);
}

async function sendTrace(chat: Chat, click: Click): Promise<Panel> {
  const { trace, language } = await traceFor(chat, click);
  const file = {
    name: `trace-${trace.agent}-${trace.id}.txt`,
    type: 'text/plain',
    bytes: Buffer.from(traceText(trace, language)),
  };
  const panel = tracePanel(trace, click.target, language, chat.site);
  return { ...panel, blocks: [...panel.blocks, await handOver(chat, click, file)] };
}

/** The thread is told, since the setting holds for everyone in it. */
async function switchMode(chat: Chat, { id, action, card, person }: Click, isOn: boolean): Promise<void> {
  const { conversation: key, language } = await chat.dialogue.find(card.subject);
  const conversation = await chat.store.conversations.get(key);
  const reach = (['person', 'channel'] as const).find((one) => action.endsWith(one)) ?? 'thread';
  if (!conversation) throw problem('turn.not_found');
  const message = await switchAgentMode(chat, { person, conversation, language }, reach, isOn);
  await send(chat, {
    ...threadOf(card),
    id,
    subject: id,
    user: card.user,
    language,
    content: { type: 'notice', message },
  });
}

/** A button starts a turn of its own, which has all three delegations. */
async function startArena(chat: Chat, { card, target, person, user }: CardClick<'turn' | 'review'>): Promise<void> {
  const { platform, place } = threadOf(card);
  const origin = card.content.type === 'turn' ? await chat.dialogue.find(card.subject) : null;
  const conversation = origin ? { id: origin.conversation, channel: origin.channel } : conversationAt(platform, place);
  const documents = (await chat.store.conversations.get(conversation.id))?.documents ?? [];
  const index = documents.findIndex((document) => document.id === target.id);
  if (index < 0) throw problem('run.no_document');

  const review = await chat.store.reviews.get(target.id);
  const context = review?.context ?? (card.content.type === 'review' ? card.content.offer.context : '');
  const language = origin?.language ?? review?.language ?? card.language;
  const id = await arenaIdFor(chat, conversation.id, target.id);
  const opening = { id: 'arena0000', name: 'arena', arguments: JSON.stringify({ document: `d${index + 1}`, context }) };
  const text = speaking(language)('arena.title', { name: documents[index]?.name ?? '' });
  await sayAt(
    chat,
    { platform, place, user },
    { id, conversation, person, text, language, isLanguageFixed: true, opening },
  );
}

/** A click while the Arena runs on this document, or just after it has answered, means that same turn. */
async function arenaIdFor({ store }: Chat, conversation: string, document: string): Promise<string> {
  for (let round = 0; ; round += 1) {
    const id = idFrom('arena', conversation, document, round);
    const turn = await store.turns.get(id);
    if (!turn?.endedAt || (turn.state === 'done' && Date.now() - turn.endedAt.getTime() < REPEAT_MS)) return id;
  }
}
