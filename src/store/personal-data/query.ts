import { unescape } from 'node:querystring';
import { conversationIdOf } from '../conversations.ts';

/** The id of the conversation behind a "Copy link" address of a message in Slack or Teams. */
export function conversationIdFromLink(link: string): string | null {
  const { pathname = '', searchParams } = URL.parse(link) ?? {};
  const [, channel, seconds, rest] = /^\/archives\/(\w+)\/p(\d+)(\d{6})$/.exec(pathname) ?? [];
  const inSlack = searchParams?.get('thread_ts') ?? `${seconds}.${rest}`;
  if (channel) return conversationIdOf('slack', { conversation: channel, thread: inSlack });
  const [, room, message = null] = /^\/l\/message\/([^/]+)\/(\d+)$/.exec(pathname) ?? [];
  const thread = searchParams?.get('parentMessageId') ?? message;
  const isFlat = !searchParams?.has('groupId');
  return room ? conversationIdOf('teams', { conversation: unescape(room), thread, isFlat }) : null;
}

/** Matches a name's whole words, first or last name first, ignoring case, accents and separators. */
export function nameMatcher(name: string): (text: string) => boolean {
  const words = wordsOf(name);
  const orders = words.map((_, at) => ` ${[...words.slice(at), ...words.slice(0, at)].join(' ')} `);
  return (text) => {
    const all = ` ${wordsOf(text).join(' ')} `;
    return orders.some((one) => all.includes(one));
  };
}

function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

/** Every string in a record. */
export function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(textsIn) : [];
}
