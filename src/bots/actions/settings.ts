import { z } from 'zod';
import { agentForm, importForm } from '../../../cards/agent-forms.ts';
import type { Dialog, Panel } from '../../../cards/card.ts';
import { ADMIN_TABS, grantForm, homeBlocks, type Tab } from '../../../cards/home.ts';
import { speaking } from '../../../cards/texts/index.ts';
import { parseAgent, writeAgentFile } from '../../agents/agent-file.ts';
import type { Agent } from '../../agents/agent.ts';
import { importAgent, importReport } from '../../agents/importing.ts';
import { definitionOf, type Scope } from '../../agents/roster.ts';
import { telemetryOf } from '../../agents/telemetry.ts';
import type { Language } from '../../base/language.ts';
import { ownerOf, Role } from '../../base/person.ts';
import { parseInput, problem } from '../../base/problem.ts';
import { fetchFile, platformOf, type Chat } from '../chat.ts';
import type { PlatformName } from '../platform.ts';
import type { Actions, Click, Handler } from './click.ts';

/** A click in the settings. Its target's id is `tab/name`. */
interface Choice extends Click {
  scope: Scope;
  name: string;
}

const Granting = z.object({
  holder: z.string().trim().pipe(z.email('must be an e-mail address').max(200)),
  role: Role,
});
const TabName = z.enum(['personal', 'instance', 'memory', 'roles', 'traces']).catch('personal');

/** Makes a change, and then draws the settings as they now are. */
function changing(change: (chat: Chat, choice: Choice) => Promise<Dialog | void>): Handler<Dialog | null> {
  return async (chat, click) => {
    const dialog = await change(chat, choiceOf(click));
    const home = await drawHome(chat, click, TabName.parse(click.target.id.split('/')[0]), click.target.page);
    return dialog ?? home;
  };
}

export const settingsActions: Actions = {
  queued: {},
  clicks: {
    'settings.open': async (chat, click) =>
      (await drawHome(chat, click, 'personal', 0)) ??
      noticePanel([speaking(click.language)('settings.in_home')], click.language),
    'role.grant': (_, { language }) => Promise.resolve(grantForm(language)),
    'role.revoke': changing(({ people }, { person, target, name }) =>
      people.setRole(
        person,
        parseInput(Granting, { role: name, holder: target.id.slice(`roles/${name}/`.length) }),
        false,
      ),
    ),
    'settings.show': changing(() => Promise.resolve()),
    'settings.mode': changing(({ store }, { person, action }) =>
      store.preferences.set(ownerOf(person), { agentMode: action.endsWith('.on') }),
    ),
    'settings.forget': changing(({ store }, { person, name }) =>
      store.memories.erase(ownerOf(person), name || undefined),
    ),
    'agent.enable': changing(({ roster }, { person, scope, name }) => roster.setDisabled(person, scope, name, false)),
    'agent.disable': changing(({ roster }, { person, scope, name }) => roster.setDisabled(person, scope, name, true)),
    'agent.remove': changing(({ roster }, { person, scope, name }) => roster.remove(person, scope, name)),
    'agent.choose': changing(({ store }, { person, name }) => store.preferences.set(ownerOf(person), { agent: name })),
    'agent.create': (_, { target, language }) => Promise.resolve(agentForm(target, null, language)),
    'agent.import': (_, { target, language }) => Promise.resolve(importForm(target, language)),
    'agent.edit': async (chat, click) => agentForm(click.target, await agentOf(chat, choiceOf(click)), click.language),
    'agent.export': (chat, click) => exportAgent(chat, choiceOf(click)),
  },
  forms: {
    'role.grant': changing(({ people }, { person, form }) =>
      people.setRole(person, parseInput(Granting, form?.fields), true),
    ),
    'agent.create': changing(create),
    'agent.edit': changing(async (chat, choice) =>
      chat.roster.save(choice.person, choice.scope, filledIn(choice, await agentOf(chat, choice))),
    ),
    'agent.import': changing(importFrom),
  },
};

export async function openHome(chat: Chat, platform: PlatformName, user: string): Promise<void> {
  const account = await platformOf(chat, platform).account(user);
  const language = chat.people.languageOf(account);
  const person = await chat.people.personOf(platform, account);
  if (account.isMember) await drawHome(chat, { platform, user, language, person }, 'personal', 0);
  else await platformOf(chat, platform).showHome(user, noticePanel([speaking(language)('access.outsider')], language));
}

export function noticePanel(lines: string[], language: Language): Panel {
  const say = speaking(language);
  return {
    title: say('settings.title'),
    close: say('button.close'),
    blocks: lines.map((text) => ({ type: 'text', text })),
  };
}

async function drawHome(
  chat: Chat,
  viewer: Pick<Click, 'platform' | 'user' | 'person' | 'language'>,
  asked: Tab,
  page: number,
): Promise<Panel | null> {
  const { person, language } = viewer;
  const isAdmin = person.roles.includes('admin');
  const tab = ADMIN_TABS.includes(asked) && !isAdmin ? 'personal' : asked;
  const [{ agentMode = false, agent }, agents, memories] = await Promise.all([
    chat.store.preferences.of(ownerOf(person)),
    chat.roster.list(person, tab === 'instance' ? tab : 'personal'),
    chat.store.memories.of(ownerOf(person)),
  ]);
  const current = (await chat.roster.primary(person, undefined, agent).catch(() => null))?.name;
  const grants = tab === 'roles' ? await chat.people.grants() : [];
  const usage = tab === 'traces' ? (await telemetryOf(chat.store)).rows : [];
  const lists = { agents, memories, grants, usage };
  const site = viewer.platform === 'web' ? null : chat.site;
  const blocks = homeBlocks({ language, isAdmin, agentMode, tab, page, current, site, ...lists });
  return platformOf(chat, viewer.platform).showHome(viewer.user, { ...noticePanel([], language), blocks });
}

function choiceOf(click: Click): Choice {
  const [tab, name = ''] = click.target.id.split('/');
  return { ...click, scope: tab === 'instance' ? tab : 'personal', name };
}

async function agentOf({ roster }: Chat, { person, scope, name }: Choice): Promise<Agent> {
  return definitionOf(await roster.find(person, scope, name));
}

/** What the form has no field for stays as it was. */
function filledIn({ form }: Choice, before: Agent | null): Agent {
  const { name, label, description, mode, model, steps, tools = '', access, ...rest } = form?.fields ?? {};
  const parts = Object.keys(rest)
    .toSorted()
    .map((field) => rest[field]?.trim());
  const prompt = parts.filter(Boolean).join('\n\n');
  const listed = tools.split(/[\s,;]+/).filter(Boolean);
  return parseAgent({
    name,
    ...before,
    label,
    description,
    mode,
    model,
    steps,
    prompt,
    tools: listed,
    readOnly: access === 'read_only',
  });
}

async function create({ roster }: Chat, choice: Choice): Promise<void> {
  const agent = filledIn(choice, null);
  const { person, scope } = choice;
  if ((await roster.list(person, scope)).some(({ name }) => name === agent.name))
    throw problem('agent.exists', { name: agent.name });
  await roster.save(person, scope, agent);
}

async function importFrom(chat: Chat, choice: Choice): Promise<Panel> {
  const { form, person, scope, language } = choice;
  const [remote] = form?.files ?? [];
  const file = remote
    ? await fetchFile(chat, choice, remote)
    : { name: '', bytes: Buffer.from(form?.fields['pasted'] ?? '') };
  return noticePanel(importReport(await importAgent(chat.roster, person, scope, file), language), language);
}

async function exportAgent(chat: Chat, choice: Choice): Promise<Panel> {
  const platform = platformOf(chat, choice.platform);
  const bytes = Buffer.from(writeAgentFile(await agentOf(chat, choice)));
  await platform.upload(
    await platform.directPlace(choice.user),
    {
      name: `${choice.name}.md`,
      type: 'text/markdown',
      bytes,
    },
    choice,
  );
  return noticePanel([speaking(choice.language)('agent.sent')], choice.language);
}
