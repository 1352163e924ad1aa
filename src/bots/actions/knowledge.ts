import { addToKnowledgeForm, type KnowledgeScope } from '../../../cards/settings/knowledge.ts';
import { ownerOf } from '../../base/person.ts';
import { problem } from '../../base/problem.ts';
import { translatorFor } from '../../texts/index.ts';
import { INSTANCE, mayRemove } from '../../tools/knowledge/bases.ts';
import { conversationAt, platformOf, type Services } from '../services.ts';
import { onCard, type Actions, type CardClick } from './click.ts';
import { changeAndRedraw, type SettingsDeps } from './home.ts';

type Deps = SettingsDeps & Pick<Services, 'jobs' | 'directory'>;

type Click = CardClick<'review'>;

export const knowledgeActions: Actions<Deps> = {
  queued: { 'knowledge.add': onCard(['review'], addToKnowledge) },
  clicks: {
    'knowledge.add': onCard(['review'], (_, click) =>
      Promise.resolve(addToKnowledgeForm(translatorFor(click.language), click.target, [...basesAt(click).keys()])),
    ),
    'knowledge.remove': changeAndRedraw(async ({ store, knowledge }, { person, parts: [id = ''] }) => {
      const entry = await store.entries.get(id);
      if (entry && !mayRemove(person, entry)) throw problem('knowledge.forbidden');
      if (entry) await knowledge.remove(entry);
    }),
  },
};

function basesAt({ card, person }: Click): Map<KnowledgeScope, string> {
  const { channel } = conversationAt(card.platform, card.place);
  return new Map<KnowledgeScope, string>([
    ...(channel ? [['channel', channel] as const] : []),
    ['personal', ownerOf(person)],
    ...(person.roles.includes('admin') ? [['instance', INSTANCE] as const] : []),
  ]);
}

async function addToKnowledge(deps: Deps, click: Click): Promise<void> {
  const { card, person, user, language, form } = click;
  const [reach, base] = [...basesAt(click)].find(([one]) => one === form?.fields['reach']) ?? [];
  if (!reach || !base || !(await deps.directory.isAmong(person, card))) throw problem('knowledge.forbidden');

  const { document } = card.content.offer;
  const { name, sha256, origin } = document;
  const id = await deps.knowledge.add(
    base,
    { name, sha256, origin, addedBy: ownerOf(person) },
    (await deps.store.documents.reading(document)).passages,
  );
  await deps.jobs.add('embedding', { id }, { once: true });
  const say = translatorFor(language);
  const kept = await deps.store.entries.get(id);
  await platformOf(deps, card.platform).postPrivately(
    card.place,
    user,
    say('knowledge.added', { name: kept?.name ?? name, who: say(`base.${reach}`) }),
  );
}
