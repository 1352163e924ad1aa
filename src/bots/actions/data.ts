import { findForm, recordsIn } from '../../../cards/settings/data.ts';
import { message, speaking } from '../../../cards/texts/index.ts';
import { parseInput, Problem } from '../../base/problem.ts';
import { redraw } from '../../queue/redraw.ts';
import { Query } from '../../store/holdings/query.ts';
import { checkCustodian } from '../../workflows/custody.ts';
import { platformOf, send, type Chat } from '../chat.ts';
import type { Content } from '../delivery.ts';
import { personIdOf } from '../platform.ts';
import { onCard, type Actions, type Click } from './click.ts';

/** A search reads everything, which takes longer than a dialog may. So its result is a private card. */
export const dataActions: Actions = {
  queued: {
    async 'data.find'(chat, click) {
      checkCustodian(click.person);
      const content = await find(chat, click).catch((error: unknown): Content => {
        if (!(error instanceof Problem)) throw error;
        return { type: 'notice', message: error.detail };
      });
      await tellInPrivate(chat, click, content);
    },
    'data.export': onCard(['data'], async (chat, click) => {
      const platform = platformOf(chat, click.platform);
      const file = await chat.custody.export(click.person, click.card.content.request);
      await platform.upload(await platform.directPlace(click.user), file, click);
    }),
    'data.erase': onCard(['data'], async (chat, click) => {
      const { card, person } = click;
      const erased = await chat.custody.erase(person, card.content.request);
      const said = message('data.erased', { records: recordsIn(erased), documents: erased.documents.length });
      // The card holds the name too, and may have gone with the rest.
      await chat.store.deliveries.change(card.id, { type: 'notice', message: said });
      const isLeft = await chat.store.deliveries.get(card.id);
      await (isLeft ? redraw(chat, card.id) : tellInPrivate(chat, click, { type: 'notice', message: said }));
    }),
  },
  clicks: {
    async 'data.find'(_, { person, language }) {
      checkCustodian(person);
      return findForm(speaking(language));
    },
  },
  forms: {},
};

async function find(chat: Chat, { person, form }: Click): Promise<Content> {
  const query = parseInput(Query, form?.fields);
  const aliases = [];
  for (const name of query.about === 'person' ? (['slack', 'teams'] as const) : []) {
    const account = await chat.platforms[name]?.find(query.value);
    if (account) aliases.push(personIdOf(name, account.id));
  }
  const request = { ...query, aliases };
  return { type: 'data', request, found: await chat.custody.find(person, request) };
}

async function tellInPrivate(chat: Chat, { id, platform, user, language }: Click, content: Content): Promise<void> {
  const place = await platformOf(chat, platform).directPlace(user);
  await send(chat, { id, subject: id, platform, place, user, language, content });
}
