import type { Form, Target } from '../../src/domain/card.ts';
import type { ModelLocation } from '../../src/domain/model.ts';
import type { NamedBook } from '../../src/domain/rule-book.ts';
import { translatorFor } from '../../src/texts/index.ts';
import type { Language } from '../../src/texts/language.ts';
import { bookField } from '../forms.ts';
import { choice, formOf } from './lists.ts';

export interface ChannelSettings {
  book: string | null | undefined;
  books: NamedBook[];
  /** The other channels for validators, and the one that this channel sends to. */
  validatorsChannels: [channel: string, name: string][];
  sendsTo: string | null | undefined;
  /** This channel's name as a validators' channel. Empty if it is not one. */
  validatorsChannelName: string;
  /** Null for someone who may not change it. */
  regime: ModelLocation | null;
}

export function channelForm(
  target: Target,
  { book, books, validatorsChannels, sendsTo, validatorsChannelName, regime }: ChannelSettings,
  language: Language,
): Form {
  const say = translatorFor(language);
  const regimes = (['cloud', 'local'] as const).map((one): [string, string] => [one, say(`regime.${one}`)]);
  return formOf(say, say('channel.title'), 'channel.edit', target, [
    bookField(books, book, language),
    choice(
      'queue',
      say('form.queue'),
      [
        ['none', say('form.queue_none')],
        ...validatorsChannels
          .slice(0, 99)
          .map(([key, name]): [string, string] => [key, say('form.queue_to', { name })]),
      ],
      sendsTo,
    ),
    {
      type: 'text',
      name: 'desk',
      label: say('form.desk'),
      value: validatorsChannelName,
      maxLength: 40,
      isOneLine: true,
      optional: true,
    },
    ...(regime ? [choice('regime', say('regime.title'), regimes, regime)] : []),
  ]);
}
