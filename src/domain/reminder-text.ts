import { translatorFor } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';
import { dayText } from './contract-term-text.ts';
import type { Deadline } from './contract-terms.ts';
import type { ListedContract } from './contract.ts';
import type { Decision, ReminderAnswer } from './reminder.ts';

/** The words that a reminder's card, a digest, the calendar file and the command line share. */

export function entryName({ counterparty, document }: Pick<ListedContract, 'counterparty' | 'document'>): string {
  return counterparty ? `${counterparty.name} (${document.name})` : document.name;
}

/** An owner whose data was erased has no name. */
export function ownerText({ owner }: Pick<ListedContract, 'owner'>, language: Language): string {
  const say = translatorFor(language);
  return owner.name ? say('reminder.owner', owner) : say('reminder.no_owner');
}

export function deadlineLabel({ kind }: Deadline, language: Language): string {
  return translatorFor(language)(`reminder.kind.${kind}`);
}

export function answerText(answer: ReminderAnswer, decision: Decision, language: Language): string {
  const say = translatorFor(language);
  const name = answer.by.name || say('reminder.someone');
  if ('day' in answer) return say(`reminder.answered.${answer.choice}`, { name, day: dayText(answer.day, language) });
  return say(`reminder.answered.${answer.choice === 'renew' ? decision : answer.choice}`, { name });
}
