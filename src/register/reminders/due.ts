import { idFrom } from '../../base/hash.ts';
import type { Day, Deadline } from '../../domain/contract-terms.ts';
import type { ListedContract } from '../../domain/contract.ts';
import { addDays, dayOf, daysBetween, earliest } from '../../domain/days.ts';
import { isSettled, type Reminder, type Sending } from '../../domain/reminder.ts';
import { deadlinesOf, scheduleOf } from '../terms/schedule.ts';

/**
 * Decides what is due from the day and from what was sent, and never from when Nemo last looked. So a day that was
 * missed is caught up with, and a day that is looked at twice sends nothing twice.
 */

/** A reminder waits this long for an answer, but no longer than leaves the lawyers `LAST_CALL_DAYS` to act. */
const ANSWER_DAYS = 7;
const LAST_CALL_DAYS = 3;
const ASK_EVERY_DAYS = 30;
/** How long after a deadline Nemo still says that it went by. */
const LOOK_BACK_DAYS = 366;

type Entry = Pick<ListedContract, 'id' | 'terms' | 'owner' | 'addedAt' | 'sharedIn' | 'noticeGivenOn'>;

export function blankReminder(contract: string, deadline: Deadline | null): Reminder {
  const id = idFrom(contract, 'reminder', deadline?.kind ?? 'unknown', deadline?.day ?? '');
  return { id, contract, version: 0, deadline, sent: [], answer: null, again: null };
}

/**
 * The deadlines that may need a reminder: the last that has passed, and the next of each kind. Null stands for one that
 * is unknown. A monthly contract has three deadlines in 90 days, and only the first is worth a card.
 */
export function deadlinesToWatch(contract: Entry, today: Day, leads: number[]): (Deadline | null)[] {
  const { terms, noticeGivenOn, sharedIn } = contract;
  if (noticeGivenOn) return [];
  const addedOn = dayOf(contract.addedAt);
  const since = daysBetween(addedOn, today) > LOOK_BACK_DAYS ? addDays(today, -LOOK_BACK_DAYS) : addedOn;
  const all = deadlinesOf(terms, earliest(since, today), addDays(today, Math.max(...leads)));
  const coming = all.filter(({ day }) => day >= today);
  const next = coming.filter((one) => one === coming.find(({ kind }) => kind === one.kind));

  const { questions, reviewOn } = scheduleOf(terms, today);
  // A policy that was already overdue when it was added still needs its review.
  const overdue = reviewOn && reviewOn < today ? ({ kind: 'review', day: reviewOn } as const) : undefined;
  const passed = all.findLast(({ day }) => day < today) ?? overdue;
  // On the day on which a contract is added in a chat, its own card is asking already.
  const mustAsk = questions.length > 0 && (!sharedIn || addedOn < today);
  return [...(passed ? [passed] : []), ...next, ...(mustAsk ? [null] : [])];
}

/** Why a card is due today, if one is. `leads` are the days before a deadline on which its owner is reminded. */
export function reasonDue(reminder: Reminder, owner: string, today: Day, leads: number[]): Sending['reason'] | null {
  const { deadline, sent, again } = reminder;
  if (isSettled(reminder)) return null;
  if (deadline && deadline.day < today) return wasToldInTime(reminder, deadline, leads) ? null : 'passed';
  if (again && again.on <= today) return 'again';

  // After downtime only the latest of the days that were missed counts, since their cards would say the same.
  const lastOn = sent.findLast((one) => one.reason !== 'unanswered' && one.owner === owner)?.on;
  const isDue = deadline
    ? leads.some((lead) => daysBetween(today, deadline.day) <= lead && !isWithin(lead, lastOn, deadline))
    : !lastOn || (!again && daysBetween(lastOn, today) >= ASK_EVERY_DAYS);
  if (isDue) return 'due';
  return isUnanswered(reminder, today) ? 'unanswered' : null;
}

function isWithin(lead: number, day: Day | undefined, deadline: Deadline): boolean {
  return !!day && daysBetween(day, deadline.day) <= lead;
}

function wasToldInTime({ sent }: Reminder, deadline: Deadline, leads: number[]): boolean {
  return isWithin(Math.min(...leads), sent.at(-1)?.on, deadline);
}

function isUnanswered({ deadline, sent, answer }: Reminder, today: Day): boolean {
  const waiting = sent.slice(answer?.after ?? 0);
  // The lawyers hear once that a date is unknown, and of every reminder of a known one.
  if ((deadline ? waiting.slice(-1) : waiting).some(({ isEscalated }) => isEscalated)) return false;
  const first = waiting[waiting.findLastIndex(({ isEscalated }) => isEscalated) + 1];
  if (!first) return false;
  const [waited, left] = [daysBetween(first.on, today), deadline ? daysBetween(today, deadline.day) : Infinity];
  return waited >= ANSWER_DAYS || (waited > 0 && left <= LAST_CALL_DAYS);
}

/** Whether the owner and the lawyers both get it at once, because there is no time to wait for an answer. */
export function isUrgent({ deadline }: Reminder, today: Day): boolean {
  return !!deadline && daysBetween(today, deadline.day) <= 1;
}

/** False once a correction or an amendment has moved the deadline, or the unknown date has been given. */
export function isCurrent({ deadline }: Reminder, { terms }: Entry, today: Day): boolean {
  if (!deadline) return scheduleOf(terms, today).questions.length > 0;
  return deadlinesOf(terms, deadline.day, deadline.day).some(({ kind }) => kind === deadline.kind);
}
