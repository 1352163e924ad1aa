import { unescape } from 'node:querystring';
import { z } from 'zod';
import { tidy } from '../../base/text.ts';
import { conversationIdOf } from '../conversations.ts';

export const ABOUT = ['person', 'conversation', 'naming'] as const;

/**
 * `person` is an e-mail address or an id, and `naming` a name. `conversation` is a link to a message or a page, or the
 * id of a conversation, a review or a turn.
 */
export const Query = z.object({
  about: z.enum(ABOUT),
  value: z.string().transform(tidy).pipe(z.string().min(3, 'is under 3 characters').max(1000)),
});
export type Query = z.infer<typeof Query>;

/** From "Copy link" on a message in Slack, or in a channel of Teams. */
export function conversationLinked(link: string): string | null {
  const { pathname = '', searchParams } = URL.parse(link) ?? {};
  const [, channel, seconds, rest] = /^\/archives\/(\w+)\/p(\d+)(\d{6})$/.exec(pathname) ?? [];
  const inSlack = searchParams?.get('thread_ts') ?? `${seconds}.${rest}`;
  if (channel) return conversationIdOf('slack', { conversation: channel, thread: inSlack });
  const [, room, message = null] = /^\/l\/message\/([^/]+)\/(\d+)$/.exec(pathname) ?? [];
  const thread = searchParams?.get('parentMessageId') ?? message;
  const isFlat = !searchParams?.has('groupId');
  return room ? conversationIdOf('teams', { conversation: unescape(room), thread, isFlat }) : null;
}

/** Whether a text has these words, whole, in either order, whatever their case, accents and what parts them. */
export function naming(name: string): (text: string) => boolean {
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
