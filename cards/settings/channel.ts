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
  /** Null for someone who may not change it. */
  regime: Kind | null;
}

export function channelForm(target: Target, { book, books, regime }: ChannelSettings, language: Language): Form {
  const say = speaking(language);
  const regimes = (['cloud', 'local'] as const).map((one): [string, string] => [one, say(`regime.${one}`)]);
  return formOf(say, say('channel.title'), 'channel.edit', target, [
    bookField(books, book, language),
    ...(regime ? [choice('regime', say('regime.title'), regimes, regime)] : []),
  ]);
}
