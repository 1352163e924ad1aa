import { sendDigests } from '../register/reminders/digest.ts';
import { sendReminders, type ReminderTimes } from '../register/reminders/send.ts';
import { recipientsOf } from './recipients.ts';
import type { Services } from './services.ts';

type Deps = Pick<Services, 'store' | 'jobs' | 'log' | 'platforms' | 'people' | 'directory'>;

const AFTER_A_CHANGE_MS = 30_000;
const EVERY_MS = 600_000;

/** Queues a check every ten minutes, and sooner when the audit log shows that something has changed. */
export async function sweepReminders({ store, jobs }: Deps): Promise<void> {
  const wait = await jobs.rateLimiter.take([
    { name: 'reminders', most: 1, ms: AFTER_A_CHANGE_MS },
    { name: `reminders:${await store.audit.count()}`, most: 1, ms: EVERY_MS },
  ]);
  if (wait === 0) await jobs.add('reminders', {}, { once: true });
}

/** Processes a `reminders` job. */
export async function checkReminders(deps: Deps, times: ReminderTimes, now: Date): Promise<void> {
  await sendReminders({ ...deps, recipients: recipientsOf(deps) }, times, now);
  await sendDigests(deps, times, now);
}
