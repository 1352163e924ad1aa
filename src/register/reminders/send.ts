import { randomUUID } from 'node:crypto';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { idFrom } from '../../base/hash.ts';
import type { Log } from '../../base/log.ts';
import type { ValidatorRole } from '../../base/person.ts';
import type { Day } from '../../domain/contract-terms.ts';
import type { ContractOwner, ListedContract } from '../../domain/contract.ts';
import { addDays, dayOf } from '../../domain/days.ts';
import type { Audience } from '../../domain/delivery.ts';
import type { Absence, Reminder, Sending } from '../../domain/reminder.ts';
import type { Jobs } from '../../queue/jobs.ts';
import { redraw } from '../../queue/redraw.ts';
import type { Store } from '../../store/store.ts';
import type { Language } from '../../texts/language.ts';
import { blankReminder, deadlinesToWatch, isUrgent, reasonDue } from './due.ts';

/** Someone whom a card can be sent to. `key` is as `ownerOf` gives it, and `id` is their id as a person. */
export interface Recipient extends Audience {
  id: string;
  key: string;
  language: Language | null;
}

/** What sending needs to know of the chat platforms. */
export interface Recipients {
  /** The machine's operator has a web chat that they may never open, and so has both a recipient and an absence. */
  owner(owner: ContractOwner): Promise<{ recipient: Recipient | null; absence: Absence | null }>;
  holdersOf(role: ValidatorRole): Promise<Recipient[]>;
}

export interface ReminderTimes {
  /** The days before a deadline on which its owner is reminded. */
  leads: number[];
  /** The hour, in UTC, from which a day's reminders go out. */
  hour: number;
}

interface Deps {
  store: Store;
  jobs: Jobs;
  log: Log;
  recipients: Recipients;
}

/** A folder of old contracts can lack hundreds of dates. Reminders of known deadlines have no such limit. */
const MOST_QUESTIONS_A_DAY = 10;
const MOST_LOGGED = 20;

/** Sends every reminder that is due at this moment. It may run at any time, and on several workers at once. */
export async function sendReminders(deps: Deps, { leads, hour }: ReminderTimes, now: Date): Promise<void> {
  const today = dayOf(now);
  const contracts = await deps.store.contracts.listed(null);
  const stored = await deps.store.reminders.of(contracts.map(({ id }) => id));
  const byId = new Map(stored.map((one) => [one.id, one]));
  const askedToday = stored.flatMap(({ deadline, sent }) => (deadline ? [] : sent.filter(({ on }) => on === today)));
  const asked = Map.groupBy(askedToday, ({ owner }) => owner);
  // At night only what was due yesterday goes out, such as the reminder for a contract that has just been added.
  const days = now.getUTCHours() < hour ? [today, addDays(today, -1)] : [today];
  const unreached: string[] = [];

  for (const contract of contracts) {
    const key = idFrom(contract.owner.key);
    try {
      for (const deadline of deadlinesToWatch(contract, today, leads)) {
        const blank = blankReminder(contract.id, deadline);
        const reminder = byId.get(blank.id) ?? blank;
        const reasons = days.map((day) => reasonDue(reminder, key, day, leads));
        const [reason] = reasons;
        const questions = asked.get(key) ?? [];
        if (!reason || reasons.includes(null) || (!deadline && questions.length >= MOST_QUESTIONS_A_DAY)) continue;
        const sending = await sendReminder(deps, contract, reminder, reason, today);
        if (sending === 'nobody') unreached.push(contract.id);
        else if (sending && !deadline) asked.set(key, [...questions, sending]);
      }
    } catch (error) {
      deps.log.warn({ err: error, contract: contract.id }, 'a reminder waits for the next check');
    }
    await yieldToOthers();
  }
  if (unreached.length === 0) return;
  const details = { count: unreached.length, contracts: unreached.slice(0, MOST_LOGGED) };
  deps.log.error(details, 'reminders reach nobody: give their contracts an owner, or someone the validating role');
}

/** Null if another worker has sent it. One that reaches nobody stays due. */
async function sendReminder(
  deps: Deps,
  contract: ListedContract,
  reminder: Reminder,
  reason: Sending['reason'],
  today: Day,
): Promise<Sending | 'nobody' | null> {
  const { recipient: owner, absence } = await deps.recipients.owner(contract.owner);
  const mustEscalate = !!absence || reason === 'unanswered' || isUrgent(reminder, today);
  const asker = reason === 'again' ? reminder.again?.by : undefined;
  const holders = mustEscalate || asker ? await deps.recipients.holdersOf(contract.validator) : [];
  const isEscalated = mustEscalate && holders.length > 0;
  const others = holders.filter(({ id, key }) => key !== owner?.key && (isEscalated || id === asker));
  // An owner who is the role's only holder gets the escalation too.
  const isForOwner = reason !== 'unanswered' || (isEscalated && others.length === 0);
  const to = [...(owner && isForOwner ? [owner] : []), ...others];
  if (to.length === 0) return 'nobody';

  const sending: Sending = { on: today, reason, owner: idFrom(contract.owner.key), absence, isEscalated };
  const cards = to.map(({ platform, place, user, language }) => ({
    id: randomUUID(),
    subject: contract.id,
    platform,
    place,
    user,
    language: language ?? contract.language,
    content: { type: 'reminder' as const, reminder: reminder.id, sending: reminder.sent.length },
  }));
  const next = { ...reminder, sent: [...reminder.sent, sending], ...(reason === 'again' && { again: null }) };
  const details = { reminder: reminder.id, reason, to: to.map(({ id }) => id).join() };
  const event = { type: 'contract.reminded', actor: 'nemo', version: contract.version, details } as const;
  if (!(await deps.store.reminders.save(next, event, cards))) return null;
  await redraw(deps, contract.id);
  return sending;
}
