import type { Dialog } from '../../../cards/card.ts';
import { tell, textIfAny, type Message } from '../../../cards/texts/index.ts';
import type { Language } from '../../base/language.ts';
import { problem } from '../../base/problem.ts';
import { platformOf, type Chat } from '../chat.ts';
import type { ActionEvent } from '../events.ts';
import { batchActions } from './batch.ts';
import { channelActions } from './channel.ts';
import type { Actions, Click } from './click.ts';
import { connectionActions } from './connections.ts';
import { dataActions } from './data.ts';
import { deskActions } from './desk.ts';
import { knowledgeActions } from './knowledge.ts';
import { learningActions } from './learning.ts';
import { pageActions } from './page.ts';
import { reviewActions } from './review.ts';
import { ruleActions } from './rules.ts';
import { settingsActions } from './settings.ts';
import { skillActions } from './skills.ts';
import { turnActions } from './turn.ts';

export const FAMILIES = [
  reviewActions,
  turnActions,
  settingsActions,
  pageActions,
  knowledgeActions,
  skillActions,
  connectionActions,
  ruleActions,
  learningActions,
  channelActions,
  deskActions,
  batchActions,
  dataActions,
];

function handlerOf<Kind extends keyof Actions>(
  kind: Kind,
  { action }: Pick<ActionEvent, 'action'>,
): Actions[Kind][string] | undefined {
  const name = action.split('.', 2).join('.');
  return FAMILIES.map((family) => family[kind]).find((handlers) => Object.hasOwn(handlers, name))?.[name] as
    Actions[Kind][string] | undefined;
}

export function isImmediate(event: Pick<ActionEvent, 'action' | 'form'>): boolean {
  return handlerOf(event.form ? 'forms' : 'clicks', event) !== undefined;
}

export function opensDialog(action: string): boolean {
  return isImmediate({ action, form: null });
}

export async function answerNow(chat: Chat, event: ActionEvent): Promise<Dialog | null> {
  return (await handlerOf(event.form ? 'forms' : 'clicks', event)?.(chat, await clickOf(chat, event))) ?? null;
}

/** Which field of a form a refusal is about, and what to say of it. A cause starts with its field's name. */
export function mistakeIn({ form }: ActionEvent, said: Message, language: Language): { field: string; text: string } {
  const fields = Object.keys(form?.fields ?? {});
  const field = fields.find((one) => one === String(said.values['cause']).split(/[:.]/)[0]);
  return {
    field: field ?? fields[0] ?? '',
    text: (field && textIfAny(`mistake.${field}`, language)) || tell(language, said),
  };
}

export async function onAction(chat: Chat, event: ActionEvent): Promise<void> {
  await handlerOf('queued', event)?.(chat, await clickOf(chat, event));
}

async function clickOf(chat: Chat, event: ActionEvent): Promise<Click> {
  const account = await platformOf(chat, event.platform).account(event.user);
  if (!account.isMember) throw problem('access.outsider');
  const person = await chat.people.personOf(event.platform, account);
  await chat.allowance.spend(person, event.action.endsWith('.start') ? 'work' : 'request');
  return { ...event, person, language: chat.people.languageOf(account) };
}
