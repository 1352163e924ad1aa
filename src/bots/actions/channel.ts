import { z } from 'zod';
import type { Form } from '../../../cards/card.ts';
import { channelForm } from '../../../cards/settings/channel.ts';
import { message } from '../../../cards/texts/index.ts';
import { parseInput, problem } from '../../base/problem.ts';
import { idFrom, tidy } from '../../base/text.ts';
import { Kind } from '../../router/model.ts';
import { isAmong } from '../access.ts';
import { conversationAt, send, type Chat } from '../chat.ts';
import { threadOf } from '../delivery.ts';
import { onCard, type Actions, type CardClick } from './click.ts';
import { checkUnchanged, stamped } from './unchanged.ts';

type Click = CardClick<'turn'>;

const Settings = z.object({
  book: z.string(),
  queue: z.string().default('none'),
  desk: z.string().max(40).transform(tidy).default(''),
  regime: Kind.optional(),
});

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

/** By a short key, since a Teams channel's id is longer than an option's value may be. */
async function desksBeside({ store }: Chat, own: string): Promise<Map<string, { channel: string; name: string }>> {
  const others = (await store.preferences.desks()).filter(([channel]) => channel !== own);
  return new Map(others.map(([channel, name]) => [idFrom(channel), { channel, name }]));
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
  const desks = [...(await desksBeside(chat, channel))].map(([key, { name }]): [string, string] => [key, name]);
  const queue = { desks, sendsTo: preference.sendsTo && idFrom(preference.sendsTo), desk: preference.desk?.name ?? '' };
  const isAdmin = click.person.roles.includes('admin');
  const form = channelForm(
    click.target,
    { ...queue, book: preference.rules, books, regime: isAdmin ? regime : null },
    click.language,
  );
  return stamped(form, await settingsOf(chat, channel));
}

async function settingsOf({ store }: Chat, channel: string): Promise<unknown> {
  const [{ rules, sendsTo, desk }, { localChannels }] = await Promise.all([
    store.preferences.of(channel),
    store.policy.get(),
  ]);
  return [rules, sendsTo, desk?.name, localChannels.includes(channel)];
}

/** The channel is told, since the settings hold for everyone in it. */
async function save(chat: Chat, click: Click): Promise<null> {
  const channel = await channelOf(chat, click);
  const { id, card, person, form } = click;
  const { store, engine } = chat;
  const { book, queue, desk, regime } = parseInput(Settings, form?.fields);
  if (regime && !person.roles.includes('admin')) throw problem('tools.forbidden');
  checkUnchanged(click.target, await settingsOf(chat, channel));
  const sendsTo = (await desksBeside(chat, channel)).get(queue)?.channel ?? null;
  if (!sendsTo && queue !== 'none')
    throw problem('input.invalid', { cause: 'queue: that channel is no longer for validators' });
  await store.preferences.set(channel, {
    rules: book === 'auto' ? null : (await engine.books.find(book)).name,
    sendsTo,
    desk: desk
      ? { name: desk, platform: card.platform, place: { ...card.place, thread: null }, user: click.user }
      : null,
  });
  if (regime && (await store.policy.get()).localChannels.includes(channel) !== (regime === 'local'))
    await store.policy.setRegime(regime, channel, person.id);
  const content = { type: 'notice', message: message('channel.saved', { name: person.name }) } as const;
  await send(chat, { ...threadOf(card), id, subject: id, user: card.user, language: card.language, content });
  return null;
}
