import type { Button, Panel } from '../../../cards/card.ts';
import { agentForm, importForm } from '../../../cards/settings/agent-forms.ts';
import { speaking } from '../../../cards/texts/index.ts';
import { parseAgent, readAgentFile, writeAgentFile, type Imported } from '../../agents/agent-file.ts';
import type { Agent } from '../../agents/agent.ts';
import { importAgent, importReport, replaceQuestion } from '../../agents/importing.ts';
import { checkScope, definitionOf, type Scope } from '../../agents/roster.ts';
import { ownerOf } from '../../base/person.ts';
import { problem } from '../../base/problem.ts';
import { fetchFile, type Chat } from '../chat.ts';
import type { Actions, Click } from './click.ts';
import { changing as inSettings, drawHome, handOver, noticePanel } from './home.ts';
import { roleActions } from './roles.ts';
import { checkUnchanged, stamped } from './unchanged.ts';

/** A click on an agent or a memory. Its target's id is `tab/name`. */
interface Choice extends Click {
  scope: Scope;
  name: string;
}

function changing(change: (chat: Chat, choice: Choice) => Promise<Panel | void>): ReturnType<typeof inSettings> {
  return inSettings((chat, click) => change(chat, choiceOf(click)));
}

export const settingsActions: Actions = {
  queued: {},
  clicks: {
    ...roleActions.clicks,
    'settings.open': async (chat, click) =>
      (await drawHome(chat, click)) ?? noticePanel([speaking(click.language)('settings.in_home')], click.language),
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
    'agent.create': async (_, click) => agentForm(choiceOf(click).target, null, click.language),
    'agent.import': async (_, click) => importForm(choiceOf(click).target, click.language),
    'agent.replace': changing(replace),
    async 'agent.edit'(chat, click) {
      const agent = await agentOf(chat, choiceOf(click));
      return stamped(agentForm(click.target, agent, click.language), agent);
    },
    'agent.export': (chat, click) => exportAgent(chat, choiceOf(click)),
  },
  forms: {
    ...roleActions.forms,
    'agent.create': changing(create),
    'agent.edit': changing(async (chat, choice) => {
      const agent = await agentOf(chat, choice);
      checkUnchanged(choice.target, agent);
      await chat.roster.save(choice.person, choice.scope, filledIn(choice, agent));
    }),
    'agent.import': changing(importFrom),
  },
};

function choiceOf(click: Click): Choice {
  const [tab, name = ''] = click.target.id.split('/');
  const scope = tab === 'instance' ? tab : 'personal';
  checkScope(click.person, scope);
  return { ...click, scope, name };
}

async function agentOf({ roster }: Chat, { person, scope, name }: Choice): Promise<Agent> {
  return definitionOf(await roster.find(person, scope, name));
}

/** What the form has no field for stays as it was. */
function filledIn({ form }: Choice, before: Agent | null): Agent {
  const { name, label, description, mode, model, steps, tools = '', access, prompt } = form?.fields ?? {};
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
  const read = readAgentFile(file.bytes, file.name);
  const imported = await importAgent(chat.roster, person, scope, read, { mayReplace: false });
  return imported ? noticePanel(importReport(imported, language), language) : askToReplace(chat, choice, read);
}

/** The agent waits in the store, for this person alone, under an id that the button carries. */
async function askToReplace({ store }: Chat, { user, scope, language }: Choice, read: Imported): Promise<Panel> {
  const held = await store.documents.hold(user, Buffer.from(writeAgentFile(read.agent)));
  const say = speaking(language);
  const target = { id: `${scope}/${held}` };
  const button: Button = { action: 'agent.replace', label: say('agent.replace'), target, style: 'danger' };
  const panel = noticePanel(replaceQuestion(read, language), language);
  return { ...panel, close: say('button.cancel'), blocks: [...panel.blocks, { type: 'buttons', buttons: [button] }] };
}

async function replace({ roster, store }: Chat, { person, user, scope, name: held, language }: Choice): Promise<Panel> {
  const bytes = /^[\da-f]{24}$/.test(held) && (await store.documents.held(user, held));
  const imported = bytes && (await importAgent(roster, person, scope, readAgentFile(bytes), { mayReplace: true }));
  if (!imported) throw problem('agent.import_gone');
  await store.documents.release(held);
  return noticePanel(importReport(imported, language), language);
}

async function exportAgent(chat: Chat, choice: Choice): Promise<Panel> {
  const file = {
    name: `${choice.name}.md`,
    type: 'text/markdown',
    bytes: Buffer.from(writeAgentFile(await agentOf(chat, choice))),
  };
  return { ...noticePanel([], choice.language), blocks: [await handOver(chat, choice, file)] };
}
