import type { Block, Button } from '../card.ts';
import type { View } from './lists.ts';

const OWN_TABS = ['personal', 'skills', 'knowledge', 'connections', 'memory'] as const;
/** For whoever holds a role. */
const DESK_TABS = ['queue', 'rules'] as const;
const ADMIN_TABS = ['instance', 'models', 'tools', 'roles', 'validation', 'traces', 'data'] as const;
export type Tab = (typeof OWN_TABS | typeof DESK_TABS | typeof ADMIN_TABS)[number];

export function tabsFor({ isAdmin, hasRole }: Pick<View, 'isAdmin' | 'hasRole'>): (readonly Tab[])[] {
  return [OWN_TABS, ...(hasRole ? [DESK_TABS] : []), ...(isAdmin ? [ADMIN_TABS] : [])];
}

/** A person's settings, around one tab. A button's id is its tab, then the thing that it is about. */
export function homeBlocks(
  { tab, isAdmin, hasRole, say }: View,
  { agentMode, isOnWeb }: { agentMode: boolean; isOnWeb: boolean },
  body: Block[],
): Block[] {
  const where = say('mode.person');
  const way = agentMode ? 'off' : 'on';
  const tabButton = (one: Tab): Button => ({
    action: `settings.show.${one}`,
    label: say(`settings.${one}`),
    target: { id: one },
    ...(one === tab && { style: 'primary' }),
  });
  const buttons: Button[] = [
    { action: `settings.mode.${way}`, label: say(`button.mode_${way}`, { where }), target: { id: tab } },
  ];
  if (!isOnWeb) buttons.push({ action: 'page.link', label: say('button.sign_in'), target: {} });
  return [
    { type: 'title', text: say('settings.title') },
    { type: 'text', text: say(agentMode ? 'mode.on' : 'mode.off', { where }) },
    { type: 'buttons', buttons },
    { type: 'divider' },
    ...tabsFor({ isAdmin, hasRole }).map((tabs): Block => ({
      type: 'buttons',
      buttons: tabs.map(tabButton),
    })),
    ...body,
    { type: 'divider' },
    { type: 'note', text: say('intro') },
  ];
}
