import { idFrom } from '../src/base/hash.ts';
import { shorten } from '../src/base/text.ts';
import type { Block, Button, Card, Form, Target } from '../src/domain/card.ts';
import { dayText, termLabel, termText, workingText } from '../src/domain/contract-term-text.ts';
import type { Day, Deadline, Schedule } from '../src/domain/contract-terms.ts';
import type { Contract } from '../src/domain/contract.ts';
import { addDays, daysBetween } from '../src/domain/days.ts';
import { answerText, deadlineLabel, entryName, ownerText } from '../src/domain/reminder-text.ts';
import { decisionOf, isSettled, type Reminder, type Sending } from '../src/domain/reminder.ts';
import { translateMessage, translatorFor, type Say } from '../src/texts/index.ts';
import type { Language } from '../src/texts/language.ts';
import { pageButton } from './links.ts';
import { choice, formOf } from './settings/lists.ts';

export interface ReminderView {
  reminder: Reminder;
  /** The sending that this card belongs to. */
  sending: Sending;
  contract: Contract;
  /** The contract's dates on the day of the deadline. */
  schedule: Schedule;
  isCurrent: boolean;
}

const MOST_QUOTES = 2;
/** The entry's page has each quote whole. */
const LONGEST_QUOTE = 700;
const DELAYS = [1, 3, 7, 14, 30, 60];
const USUAL_DELAY = 7;

export function reminderCard(card: string, view: ReminderView, site: string, language: Language): Card {
  const { reminder, sending, contract, schedule } = view;
  const { deadline, answer } = reminder;
  const say = translatorFor(language);
  const [name, target] = [entryName(contract), { card }];
  const open = pageButton(site, `/contracts/${contract.id}`, say('button.reminder_entry'), target);
  if (!view.isCurrent) {
    const text = say(deadline ? 'reminder.moved' : 'reminder.known', { name });
    const notice: Block[] =
      answer?.choice === 'given'
        ? [{ type: 'text', text: answerText(answer, 'notice', language) }, buttons(choicesOf(view, target, say))]
        : [];
    return { preview: text, blocks: [{ type: 'text', text }, ...notice, buttons([open])] };
  }

  const title = deadline
    ? `${deadlineLabel(deadline, language)}${say('reminder.colon')} ${dayText(deadline.day, language)}`
    : say('reminder.unknown');
  const decision = deadline ? decisionOf(deadline, schedule) : 'notice';
  const needsCheck = !schedule.confirmed && !isSettled(reminder);
  const check: Button = { action: 'reminder.entry', label: say('button.check_dates'), target };
  const calendar: Button = { action: 'reminder.calendar', label: say('button.calendar'), target };
  const blocks: Block[] = [
    { type: 'title', text: title },
    { type: 'text', lead: name, text: '' },
    ...whyEscalated(view, say),
    ...(deadline ? deadlineBlocks(view, deadline, language) : [{ type: 'text', text: say('reminder.ask') } as const]),
    ...schedule.questions.map(({ text }): Block => ({ type: 'bullet', text: translateMessage(language, text) })),
    ...(answer ? [{ type: 'text', lead: answerText(answer, decision, language), text: '' } as const] : []),
    buttons(choicesOf(view, target, say)),
    buttons(deadline ? [...(needsCheck ? [check] : []), open, calendar] : [open]),
    {
      type: 'note',
      text: `${ownerText(contract, language)} · ${say('reminder.sent', { day: dayText(sending.on, language) })}`,
    },
  ];
  return { preview: `${title} – ${name}`, blocks };
}

function buttons(all: Button[]): Block {
  return { type: 'buttons', buttons: all };
}

/** It speaks of the owner at the time, so it goes once the contract has another. */
function whyEscalated({ sending, contract }: ReminderView, say: Say): Block[] {
  if (!contract.owner.name) return [{ type: 'text', text: say('reminder.why.nobody') }];
  const why = sending.absence ?? (sending.reason === 'unanswered' ? sending.reason : null);
  return why && sending.owner === idFrom(contract.owner.key)
    ? [{ type: 'text', text: say(`reminder.why.${why}`, contract.owner) }]
    : [];
}

function deadlineBlocks(
  { contract, schedule, sending }: ReminderView,
  deadline: Deadline,
  language: Language,
): Block[] {
  const say = translatorFor(language);
  const { terms } = contract;
  const count = daysBetween(sending.on, deadline.day);
  const left = count < 0 ? 'passed' : count === 0 ? 'today' : count === 1 ? 'tomorrow' : 'days';
  const decision = decisionOf(deadline, schedule);
  const outcome = count < 0 ? say(`reminder.passed.${decision}`) : say(`reminder.outcome.${decision}`);
  const decisive = { notice: [terms.notice, terms.renewal], end: [terms.duration], review: [terms.review] };
  const evidence = decisive[deadline.kind].flatMap((term) => term?.evidence ?? []);
  const quotes = [...new Map(evidence.map((one) => [one.quote, one])).values()].slice(0, MOST_QUOTES);
  const form = deadline.kind === 'notice' && terms.noticeForm;
  const formText = form && `${say('reminder.colon')} ${termText('noticeForm', form.value, language)}`;
  return [
    { type: 'text', text: `${say(`reminder.left.${left}`, { count })} ${outcome}` },
    ...(schedule.confirmed ? [] : [{ type: 'text', text: `⚠️ ${say('reminder.unconfirmed')}` } as const]),
    ...quotes.map(({ quote, citation }): Block => ({
      type: 'quote',
      text: shorten(quote, LONGEST_QUOTE),
      source: citation,
    })),
    ...(formText ? [{ type: 'text', text: termLabel('noticeForm', language) + formText } as const] : []),
    { type: 'note', text: workingText(schedule, language).join(' ') },
  ];
}

function choicesOf({ reminder, schedule, sending }: ReminderView, target: Target, say: Say): Button[] {
  const { deadline } = reminder;
  const again: Button = { action: 'reminder.again', label: say('button.remind_again'), target };
  if (!deadline)
    return [{ action: 'reminder.entry', label: say('button.give_dates'), target, style: 'primary' }, again];
  if (isSettled(reminder)) return [{ action: 'reminder.reopen', label: say('button.take_back'), target }];

  const decision = decisionOf(deadline, schedule);
  const draft: Button[] =
    decision === 'review' || deadline.day < sending.on
      ? []
      : [{ action: 'reminder.draft', label: say(`button.draft.${decision}`), target }];
  const given: Button = { action: 'reminder.given', label: say('button.notice_given'), target };
  return [
    { action: 'reminder.renew', label: say(`button.let.${decision}`), target },
    ...(deadline.day > sending.on ? [again] : []),
    ...draft,
    ...(decision === 'notice' ? [given] : []),
  ];
}

/** Offers only days on which there is still time to act. The caller has checked that tomorrow is one. */
export function remindAgainForm(target: Target, deadline: Deadline | null, today: Day, language: Language): Form {
  const say = translatorFor(language);
  const days = DELAYS.map((delay) => addDays(today, delay)).filter((day) => !deadline || day <= deadline.day);
  const options = days.map((day): [string, string] => [day, dayText(day, language)]);
  const usual = days.find((day) => day === addDays(today, USUAL_DELAY) && day !== deadline?.day);
  return formOf(say, say('button.remind_again'), 'reminder.again', target, [
    choice('day', say('reminder.form.again'), options, usual),
  ]);
}

export function noticeGivenForm(target: Target, today: Day, language: Language): Form {
  const say = translatorFor(language);
  const form = formOf(say, say('button.notice_given'), 'reminder.given', target, [
    { type: 'text', name: 'day', label: say('reminder.form.given'), value: today, maxLength: 10, isOneLine: true },
  ]);
  return { ...form, intro: [{ type: 'text', text: say('reminder.form.given_intro') }] };
}
