import type { Language } from '../../src/base/language.ts';
import type { Kind } from '../../src/router/model.ts';
import type { Named } from '../../src/workflows/rules/shelf.ts';
import type { Form, Target } from '../card.ts';
import { bookField } from '../forms.ts';
import { speaking } from '../texts/index.ts';
import { choice, formOf } from './lists.ts';

export interface ChannelSettings {
  book: string | null | undefined;
  books: Named[];
  /** The other channels for validators, and the one that this channel sends to. */
  desks: [channel: string, name: string][];
  sendsTo: string | null | undefined;
  /** Its own name, if it is one for validators. */
  desk: string;
  /** Null for someone who may not change it. */
  regime: Kind | null;
}

export function channelForm(
  target: Target,
  { book, books, desks, sendsTo, desk, regime }: ChannelSettings,
  language: Language,
): Form {
  const say = speaking(language);
  const regimes = (['cloud', 'local'] as const).map((one): [string, string] => [one, say(`regime.${one}`)]);
  return formOf(say, say('channel.title'), 'channel.edit', target, [
    bookField(books, book, language),
    choice(
      'queue',
      say('form.queue'),
      [
        ['none', say('form.queue_none')],
        ...desks.slice(0, 99).map(([key, name]): [string, string] => [key, say('form.queue_to', { name })]),
      ],
      sendsTo,
    ),
    {
      type: 'text',
      name: 'desk',
      label: say('form.desk'),
      value: desk,
      maxLength: 40,
      isOneLine: true,
      optional: true,
    },
    ...(regime ? [choice('regime', say('regime.title'), regimes, regime)] : []),
  ]);
}
