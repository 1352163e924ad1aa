import { problem } from '../../base/problem.ts';
import type { Dialog } from '../../domain/card.ts';
import type { ActionEvent } from '../../domain/events.ts';
import { formatNumber, textIfAny, translateMessage, translatorFor, type Message } from '../../texts/index.ts';
import type { Language } from '../../texts/language.ts';
import { platformOf, type Services } from '../services.ts';
import { batchActions } from './batch.ts';
import { channelActions } from './channel.ts';
import type { Actions, Click, Handler } from './click.ts';
import { connectionActions } from './connections.ts';
import { contractImportActions } from './contract-import.ts';
import { contractActions } from './contract.ts';
import { dataActions } from './data.ts';
import { knowledgeActions } from './knowledge.ts';
import { lawActions } from './law.ts';
import { learningActions } from './learning.ts';
import { modelDownloadActions } from './model-download.ts';
import { modelActions } from './models.ts';
import { pageActions } from './page.ts';
import { reminderActions } from './reminders.ts';
import { reviewActions } from './review.ts';
import { ruleImportActions } from './rule-imports.ts';
import { ruleActions } from './rules.ts';
import { settingsActions } from './settings.ts';
import { skillActions } from './skills.ts';
import { startActions } from './start.ts';
import { translationActions } from './translation.ts';
import { turnActions } from './turn.ts';

type Handlers = Required<Actions<Services>>;

export const ACTION_GROUPS: Actions<Services>[] = [
  reviewActions,
  turnActions,
  translationActions,
  settingsActions,
  pageActions,
  knowledgeActions,
  lawActions,
  skillActions,
  connectionActions,
  modelActions,
  ruleActions,
  ruleImportActions,
  learningActions,
  channelActions,
  startActions,
  batchActions,
  contractImportActions,
  contractActions,
  reminderActions,
  dataActions,
  modelDownloadActions,
];

function handlerOf<Kind extends keyof Handlers>(
  kind: Kind,
  { action }: Pick<ActionEvent, 'action'>,
): Handlers[Kind][string] | undefined {
  const name = action.split('.', 2).join('.');
  const group = ACTION_GROUPS.find((one) => Object.hasOwn(one[kind] ?? {}, name));
  return group?.[kind]?.[name] as Handlers[Kind][string] | undefined;
}

function immediateHandlerOf(event: Pick<ActionEvent, 'action' | 'form'>): Handler<Dialog | null, Services> | undefined {
  return handlerOf(event.form ? 'forms' : 'clicks', event);
}

export function isImmediate(event: Pick<ActionEvent, 'action' | 'form'>): boolean {
  return immediateHandlerOf(event) !== undefined;
}

export function opensDialog(action: string): boolean {
  return isImmediate({ action, form: null });
}

export async function runImmediateAction(deps: Services, event: ActionEvent): Promise<Dialog | null> {
  return (await immediateHandlerOf(event)?.(deps, await clickOf(deps, event))) ?? null;
}

interface FormError {
  field: string;
  text: string;
  isAboutField: boolean;
}

/** Finds the form field that an error is about, and the text to show. A cause starts with its field's name. */
export function formErrorOf({ form }: ActionEvent, failure: Message, language: Language): FormError {
  const fields = Object.keys(form?.fields ?? {});
  const cause = String(failure.values['cause']);
  const field = fields.find((one) => one === cause.split(/[:.]/)[0]);
  const limit = /: is over ([\d,]+) characters$/.exec(cause)?.[1]?.replaceAll(',', '');
  const text = limit
    ? translatorFor(language)('input.field_too_long', { limit: formatNumber(Number(limit), language) })
    : field && textIfAny(`mistake.${field}`, language);
  return { field: field ?? fields[0] ?? '', text: text || translateMessage(language, failure), isAboutField: !!field };
}

export async function onAction(deps: Services, event: ActionEvent): Promise<void> {
  await handlerOf('queued', event)?.(deps, await clickOf(deps, event));
}

async function clickOf(deps: Services, event: ActionEvent): Promise<Click> {
  const account = await platformOf(deps, event.platform).account(event.user);
  if (!account.isMember) throw problem('access.outsider');
  const person = await deps.people.personOf(event.platform, account);
  await deps.userLimiter.spend(person, 'request');
  return { ...event, person, language: deps.people.languageOf(account) };
}
