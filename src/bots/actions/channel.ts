import { z } from 'zod';
import type { Form } from '../../../cards/card.ts';
import { channelForm } from '../../../cards/settings/channel.ts';
import { message } from '../../../cards/texts/index.ts';
import { parseInput, problem } from '../../base/problem.ts';
import { Kind } from '../../router/model.ts';
import { isAmong } from '../access.ts';
import { conversationAt, send, type Chat } from '../chat.ts';
import { threadOf } from '../delivery.ts';
import { onCard, type Actions, type CardClick } from './click.ts';

type Click = CardClick<'turn'>;

const Settings = z.object({ book: z.string(), regime: Kind.optional() });

export const channelActions: Actions = {
  queued: {},
  clicks: { 'channel.edit': onCard(['turn'], ask) },
  forms: { 'channel.edit': onCard(['turn'], save) },
};

/** The channel of the card that was pressed, for a member of it who holds a role. */
async function channelOf(chat: Chat, { card, person }: Click): Promise<string> {
  const { channel } = conversationAt(card.platform, card.place);
  if (!channel || person.roles.length === 0 || !(await isAmong(chat, person, card))) throw problem('channel.forbidden');
  return channel;
}

async function ask(chat: Chat, click: Click): Promise<Form> {
  const channel = await channelOf(chat, click);
  const { store, engine } = chat;
  const [preference, { localChannels }, books] = await Promise.all([
    store.preferences.of(channel),
    store.policy.get(),
    engine.books.list(),
  ]);
  const regime = localChannels.includes(channel) ? 'local' : 'cloud';
  const isAdmin = click.person.roles.includes('admin');
  return channelForm(click.target, { book: preference.rules, books, regime: isAdmin ? regime : null }, click.language);
}

/** The channel is told, since the settings hold for everyone in it. */
async function save(chat: Chat, click: Click): Promise<null> {
  const channel = await channelOf(chat, click);
  const { id, card, person, form } = click;
  const { store, engine } = chat;
  const { book, regime } = parseInput(Settings, form?.fields);
  if (regime && !person.roles.includes('admin')) throw problem('tools.forbidden');
  await store.preferences.set(channel, { rules: book === 'auto' ? null : (await engine.books.find(book)).name });
  if (regime && (await store.policy.get()).localChannels.includes(channel) !== (regime === 'local'))
    await store.policy.setRegime(regime, channel, person.id);
  const content = { type: 'notice', message: message('channel.saved', { name: person.name }) } as const;
  await send(chat, { ...threadOf(card), id, subject: id, user: card.user, language: card.language, content });
  return null;
}
