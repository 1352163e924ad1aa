import type { Day, Deadline, Schedule } from '../../domain/contract-terms.ts';
import type { ListedContract } from '../../domain/contract.ts';
import type { ReminderAnswer } from '../../domain/reminder.ts';
import type { Store } from '../../store/store.ts';
import { deadlinesOf, scheduleOf } from '../terms/schedule.ts';
import { blankReminder } from './due.ts';

export interface UpcomingDeadline {
  /** That of its reminder, whether or not one has been sent. */
  id: string;
  contract: ListedContract;
  deadline: Deadline;
  /** The contract's dates as they will stand on that day. */
  schedule: Schedule;
  answer: ReminderAnswer | null;
}

/** The deadlines of these entries from one day to another, the earliest first. After a notice only the end is left. */
export async function upcomingDeadlines(
  store: Store,
  contracts: ListedContract[],
  from: Day,
  to: Day,
): Promise<UpcomingDeadline[]> {
  const reminders = await store.reminders.of(contracts.map(({ id }) => id));
  const answers = new Map(reminders.map(({ id, answer }) => [id, answer]));
  return contracts
    .flatMap((contract) =>
      deadlinesOf(contract.terms, from, to, contract).map((deadline) => {
        const { id } = blankReminder(contract.id, deadline);
        const schedule = scheduleOf(contract.terms, deadline.day, contract);
        return { id, contract, deadline, schedule, answer: answers.get(id) ?? null };
      }),
    )
    .toSorted((one, other) => one.deadline.day.localeCompare(other.deadline.day));
}
