import type { Form, Target } from '../../src/domain/card.ts';
import type { ModelLocation } from '../../src/domain/model.ts';
import type { DigestScope } from '../../src/domain/reminder.ts';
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
  /** The channel's weekly digest, and those that this person may choose. */
  digest: { scope: DigestScope | undefined; offered: DigestScope[] };
  /** Null for someone who may not change it. */
  regime: ModelLocation | null;
}

export function channelForm(
  target: Target,
  { book, books, validatorsChannels, sendsTo, validatorsChannelName, digest, regime }: ChannelSettings,
  language: Language,
): Form {
  const say = translatorFor(language);
  const regimes = (['cloud', 'local'] as const).map((one): [string, string] => [one, say(`regime.${one}`)]);
  // A digest that a colleague with another role chose stays among the options, or saving would end it.
  const scopes = [...new Set<DigestScope | 'none'>(['none', ...digest.offered, digest.scope ?? 'none'])];
  const digests = scopes.map((one): [string, string] => [one, say(`digest.lists.${one}`)]);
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
    choice('digest', say('digest.field'), digests, digest.scope),
    ...(regime ? [choice('regime', say('regime.title'), regimes, regime)] : []),
  ]);
}
