import { keepForm, type Reach } from '../../../cards/settings/knowledge.ts';
import { speaking } from '../../../cards/texts/index.ts';
import { ownerOf } from '../../base/person.ts';
import { problem } from '../../base/problem.ts';
import { INSTANCE, mayRemove } from '../../tools/knowledge/bases.ts';
import { isAmong } from '../access.ts';
import { conversationAt, platformOf, type Chat } from '../chat.ts';
import { onCard, type Actions, type CardClick } from './click.ts';
import { changing } from './home.ts';

type Click = CardClick<'review'>;

export const knowledgeActions: Actions = {
  queued: { 'knowledge.add': onCard(['review'], keep) },
  clicks: {
    'knowledge.add': onCard(['review'], (_, click) =>
      Promise.resolve(keepForm(speaking(click.language), click.target, [...basesAt(click).keys()])),
    ),
    'knowledge.remove': changing(async ({ store, knowledge }, { person, parts: [id = ''] }) => {
      const entry = await store.entries.get(id);
      if (entry && !mayRemove(person, entry)) throw problem('knowledge.forbidden');
      if (entry) await knowledge.remove(entry);
    }),
  },
  forms: {},
};

function basesAt({ card, person }: Click): Map<Reach, string> {
  const { channel } = conversationAt(card.platform, card.place);
  return new Map<Reach, string>([
    ...(channel ? [['channel', channel] as const] : []),
    ['personal', ownerOf(person)],
    ...(person.roles.includes('admin') ? [['instance', INSTANCE] as const] : []),
  ]);
}

async function keep(chat: Chat, click: Click): Promise<void> {
  const { card, person, user, language, form } = click;
  const [reach, base] = [...basesAt(click)].find(([one]) => one === form?.fields['reach']) ?? [];
  if (!reach || !base || !(await isAmong(chat, person, card))) throw problem('knowledge.forbidden');

  const { document } = card.content.offer;
  const { name, sha256, origin } = document;
  const id = await chat.knowledge.add(
    base,
    { name, sha256, origin, addedBy: ownerOf(person) },
    (await chat.store.documents.reading(document)).passages,
  );
  await chat.jobs.add('embedding', { id }, { once: true });
  const say = speaking(language);
  const kept = await chat.store.entries.get(id);
  await platformOf(chat, card.platform).whisper(
    card.place,
    user,
    say('knowledge.added', { name: kept?.name ?? name, who: say(`base.${reach}`) }),
  );
}
