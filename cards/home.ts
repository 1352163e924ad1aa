import type { Listed, Scope } from '../src/agents/roster.ts';
import type { Usage } from '../src/agents/telemetry.ts';
import type { Language } from '../src/base/language.ts';
import type { Grant } from '../src/store/grants.ts';
import type { Memory } from '../src/store/memories.ts';
import type { Block, Button, Form } from './card.ts';
import { pager } from './pages.ts';
import { speaking, textIfAny, type Say } from './texts/index.ts';
import { usageBlocks } from './usage.ts';

export type Tab = Scope | 'memory' | 'roles' | 'traces';

export const ADMIN_TABS: Tab[] = ['instance', 'roles', 'traces'];

export interface Home {
  language: Language;
  isAdmin: boolean;
  agentMode: boolean;
  tab: Tab;
  page: number;
  agents: Listed[];
  /** The name of the primary agent that the person talks to. */
  current: string | undefined;
  memories: Memory[];
  grants: (Grant & { isFixed: boolean })[];
  usage: Usage[];
  /** Null on the web itself. */
  site: string | null;
}

const ROWS_A_PAGE = 12;

/** A person's settings. A button's id is its tab, then the agent or memory that it is about. */
export function homeBlocks(home: Home): Block[] {
  const { tab, agentMode } = home;
  const say = speaking(home.language);
  const where = say('mode.person');
  const way = agentMode ? 'off' : 'on';
  const tabs: Tab[] = ['personal', ...(home.isAdmin ? ADMIN_TABS : []), 'memory'];
  const tabButton = (one: Tab): Button => ({
    action: `settings.show.${one}`,
    label: say(`settings.${one}`),
    target: { id: one },
    ...(one === tab && { style: 'primary' }),
  });
  return [
    { type: 'title', text: say('settings.title') },
    { type: 'text', text: say(agentMode ? 'mode.on' : 'mode.off', { where }) },
    {
      type: 'buttons',
      buttons: [
        { action: `settings.mode.${way}`, label: say(`button.mode_${way}`, { where }), target: { id: tab } },
        ...(home.site ? [{ action: 'page.link', label: say('button.sign_in'), target: {} } as const] : []),
      ],
    },
    { type: 'divider' },
    { type: 'buttons', buttons: tabs.map(tabButton) },
    ...tabBlocks(home, say),
    { type: 'divider' },
    { type: 'note', text: say('intro') },
  ];
}

function tabBlocks(home: Home, say: Say): Block[] {
  switch (home.tab) {
    case 'memory':
      return memoryBlocks(home, say);
    case 'roles':
      return roleBlocks(home, say);
    case 'traces':
      return usageBlocks(home, say);
    default:
      return agentBlocks(home, home.tab, say);
  }
}

/** A shipped agent is described in the reader's language, for as long as nobody has edited it. */
export function aboutAgent({ name, origin, description }: Listed, language: Language): string {
  return (origin === 'shipped' && textIfAny(`about.${name}`, language)) || description;
}

export function labelOf({ name, origin, label }: Listed, language: Language): string {
  return (origin === 'shipped' && textIfAny(`label.${name}`, language)) || label;
}

function agentBlocks({ agents, page: asked, current, language }: Home, scope: Scope, say: Say): Block[] {
  const pages = Math.ceil(agents.length / ROWS_A_PAGE);
  const page = Math.min(asked, pages - 1);
  const rows = agents.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE).flatMap((agent): Block[] => {
    const { name, mode, disabled, origin, hasOriginal } = agent;
    const target = { id: `${scope}/${name}`, page };
    const isCurrent = scope === 'personal' && name === current;
    const facts = [
      name,
      say(`agent.${mode}`),
      say(`agent.${origin}`),
      disabled && say('agent.disabled'),
      isCurrent && say('agent.current'),
    ];
    const toggle = disabled ? 'enable' : 'disable';
    const buttons: Button[] = (['edit', toggle, 'export'] as const).map((verb) => ({
      action: `agent.${verb}`,
      label: say(`button.${verb}`),
      target,
    }));
    if (scope === 'personal' && mode === 'primary' && !disabled && !isCurrent)
      buttons.push({ action: 'agent.choose', label: say('button.talk'), target });
    if (scope === 'personal' ? origin === 'personal' : origin !== 'shipped') {
      buttons.push(
        dangerous({ action: 'agent.remove', label: say(hasOriginal ? 'button.reset' : 'button.delete'), target }, say),
      );
    }
    return [
      { type: 'divider' },
      { type: 'text', lead: labelOf(agent, language), text: `  ${aboutAgent(agent, language)}` },
      { type: 'note', text: facts.filter(Boolean).join(' · ') },
      { type: 'buttons', buttons },
    ];
  });
  const adding = (['create', 'import'] as const).map((verb): Button => ({
    action: `agent.${verb}`,
    label: say(`button.${verb}`),
    target: { id: scope },
  }));
  return [
    { type: 'note', text: say(`settings.${scope}_hint`) },
    { type: 'buttons', buttons: adding },
    ...rows,
    ...pager('settings.show', { id: scope }, page, pages, say),
  ];
}

function memoryBlocks({ memories }: Home, say: Say): Block[] {
  const erase = (id: string, label: string): Button => ({ action: 'settings.forget', label, target: { id } });
  const rows = memories.flatMap(({ id, text }): Block[] => [
    { type: 'text', text },
    { type: 'buttons', buttons: [erase(`memory/${id}`, say('button.erase'))] },
  ]);
  const last: Block =
    rows.length > 0
      ? { type: 'buttons', buttons: [dangerous(erase('memory', say('button.erase_all')), say)] }
      : { type: 'text', text: say('memory.empty') };
  return [{ type: 'note', text: say('memory.hint') }, ...rows, last];
}

function roleBlocks({ grants, page: asked }: Home, say: Say): Block[] {
  const pages = Math.max(1, Math.ceil(grants.length / ROWS_A_PAGE));
  const page = Math.min(asked, pages - 1);
  const rows = grants
    .slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE)
    .flatMap(({ holder, role, isFixed }): Block[] => [
      { type: 'text', lead: holder, text: `  ${say(`role.${role}`)}` },
      isFixed
        ? { type: 'note', text: say('role.fixed') }
        : {
            type: 'buttons',
            buttons: [
              { action: 'role.revoke', label: say('button.revoke'), target: { id: `roles/${role}/${holder}`, page } },
            ],
          },
    ]);
  return [
    { type: 'note', text: say('role.hint') },
    { type: 'buttons', buttons: [{ action: 'role.grant', label: say('button.grant'), target: { id: 'roles' } }] },
    ...rows,
    ...pager('settings.show', { id: 'roles' }, page, pages, say),
  ];
}

export function grantForm(language: Language): Form {
  const say = speaking(language);
  const options = (['lawyer', 'hr', 'admin'] as const).map((role): [string, string] => [role, say(`role.${role}`)]);
  return {
    title: say('button.grant'),
    submit: say('button.save'),
    cancel: say('button.cancel'),
    action: 'role.grant',
    target: { id: 'roles' },
    fields: [
      { type: 'text', name: 'holder', label: say('form.holder'), maxLength: 200, isOneLine: true },
      { type: 'choice', name: 'role', label: say('form.role'), value: 'lawyer', options },
    ],
  };
}

function dangerous(button: Button, say: Say): Button {
  return { ...button, style: 'danger', confirm: { text: say('confirm.lost'), cancel: say('button.cancel') } };
}
