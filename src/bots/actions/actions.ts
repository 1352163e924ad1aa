import type { Dialog } from '../../../cards/card.ts';
import { formatNumber, speaking, tell, textIfAny, type Message } from '../../../cards/texts/index.ts';
import type { Language } from '../../base/language.ts';
import { problem } from '../../base/problem.ts';
import { platformOf, type Chat } from '../chat.ts';
import type { ActionEvent } from '../events.ts';
import { batchActions } from './batch.ts';
import { channelActions } from './channel.ts';
import type { Actions, Click, Handler } from './click.ts';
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

/** Their forms hold typed text. A worker's refusal would come after the form has closed, so none is queued. */
const WITH_TYPED_TEXT = ['review.start', 'review.refuse', 'review.redo'];

function handlerOf<Kind extends keyof Actions>(
  kind: Kind,
  { action }: Pick<ActionEvent, 'action'>,
): Actions[Kind][string] | undefined {
  const name = action.split('.', 2).join('.');
  return FAMILIES.map((family) => family[kind]).find((handlers) => Object.hasOwn(handlers, name))?.[name] as
    Actions[Kind][string] | undefined;
}

function immediateHandlerOf(event: Pick<ActionEvent, 'action' | 'form'>): Handler<Dialog | null> | undefined {
  if (!event.form) return handlerOf('clicks', event);
  const queued = WITH_TYPED_TEXT.includes(event.action) && handlerOf('queued', event);
  return queued ? (chat, click) => queued(chat, click).then(() => null) : handlerOf('forms', event);
}

export function isImmediate(event: Pick<ActionEvent, 'action' | 'form'>): boolean {
  return immediateHandlerOf(event) !== undefined;
}

export function opensDialog(action: string): boolean {
  return isImmediate({ action, form: null });
}

export async function answerNow(chat: Chat, event: ActionEvent): Promise<Dialog | null> {
  return (await immediateHandlerOf(event)?.(chat, await clickOf(chat, event))) ?? null;
}

interface Mistake {
  field: string;
  text: string;
  isAboutField: boolean;
}

/** Which field of a form a refusal is about, and what to say of it. A cause starts with its field's name. */
export function mistakeIn({ form }: ActionEvent, said: Message, language: Language): Mistake {
  const fields = Object.keys(form?.fields ?? {});
  const cause = String(said.values['cause']);
  const field = fields.find((one) => one === cause.split(/[:.]/)[0]);
  const limit = /: is over ([\d,]+) characters$/.exec(cause)?.[1]?.replaceAll(',', '');
  const text = limit
    ? speaking(language)('input.field_too_long', { limit: formatNumber(Number(limit), language) })
    : field && textIfAny(`mistake.${field}`, language);
  return { field: field ?? fields[0] ?? '', text: text || tell(language, said), isAboutField: !!field };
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
