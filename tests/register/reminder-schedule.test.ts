import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSettings } from '../../src/app/settings.ts';
import { deliver } from '../../src/bots/deliver.ts';
import { addDays, daysBetween } from '../../src/domain/days.ts';
import { answerReminder } from '../../src/register/reminders/answer.ts';
import { blankReminder, deadlinesToWatch, isUrgent, reasonDue } from '../../src/register/reminders/due.ts';
import { isolated, LAWYER } from '../support/nemo.ts';
import { checkOn, LEADS, renewing, storeEntry, termsWith, UNSIGNED } from '../support/reminders.ts';
import { startInSlack } from '../support/slack.ts';

const DEADLINE = { kind: 'notice', day: '2028-03-01' } as const;

/** What goes out when Nemo looks on these days before the deadline, as `days left:reason`. */
function sentOn(daysLeft: number[], reminder = blankReminder('one', DEADLINE), leads = LEADS) {
  const found = [];
  for (const left of daysLeft) {
    const on = addDays(DEADLINE.day, -left);
    const reason = reasonDue(reminder, 'owner', on, leads);
    if (!reason) continue;
    const isEscalated = reason === 'unanswered' || isUrgent(reminder, on);
    reminder.sent.push({ on, reason, owner: 'owner', absence: null, isEscalated });
    if (reason === 'again') reminder.again = null;
    found.push(`${left}:${reason}`);
  }
  return found;
}
const countDown = (from: number, to: number) => Array.from({ length: from - to + 1 }, (_, at) => from - at);

test('each reminder goes out on its day, and to the lawyers if nobody answers it', () => {
  expect(sentOn(countDown(120, -10)).join(' ')).toBe('90:due 83:unanswered 30:due 23:unanswered 7:due 3:unanswered');
});

test('after downtime one card stands for the days that were missed, and a deadline that went by is told of', () => {
  expect(sentOn([100, 20, 20, 19])).toEqual(['20:due']);
  expect(sentOn([30, -2, -3])).toEqual(['30:due', '-2:passed']);
});

test('being reminded again takes no regular reminder away', () => {
  const reminder = blankReminder('one', DEADLINE);
  sentOn([90], reminder);
  const day = addDays(DEADLINE.day, -20);
  Object.assign(reminder, { answer: { choice: 'again', day, after: 1 }, again: { on: day, by: 'owner' } });
  expect(sentOn(countDown(89, 7), reminder).join(' ')).toBe('30:due 23:unanswered 20:again 13:unanswered 7:due');
});

test('an unknown date is asked for every 30 days, and the lawyers hear of it once', () => {
  expect(sentOn(countDown(100, 35), blankReminder('one', null)).join(' ')).toBe('100:due 93:unanswered 70:due 40:due');
});

test('a new owner is reminded of what the last one was', () => {
  const reminder = blankReminder('one', DEADLINE);
  sentOn([30], reminder);
  expect(reasonDue(reminder, 'successor', addDays(DEADLINE.day, -28), LEADS)).toBe('due');
});

test('whenever Nemo runs, each stretch between two reminder days in which it runs has exactly one reminder', async () => {
  const days = fc.array(fc.integer({ min: 0, max: 130 }), { maxLength: 40 });
  const leads = fc.uniqueArray(fc.integer({ min: 1, max: 120 }), { minLength: 1, maxLength: 5 });
  const property = fc.asyncProperty(days, leads, async (looks, chosen) => {
    const stretchOf = (left: number) => Math.min(...chosen.filter((lead) => lead >= left));
    const inOrder = looks.toSorted((a, b) => b - a);
    const sent = sentOn(inOrder, blankReminder('one', DEADLINE), chosen).filter((one) => one.endsWith('due'));
    const expected = new Set(inOrder.map(stretchOf).filter(Number.isFinite));
    expect(sent.map((one) => stretchOf(parseInt(one)))).toEqual([...expected]);
  });
  await fc.assert(property, { seed: 23, numRuns: 200 });
});

test('only the next of a monthly contract’s deadlines is watched, and none from before it was added', () => {
  const month = { count: 1, unit: 'months' };
  const terms = termsWith({
    start: { kind: 'date', day: '2020-01-01' },
    duration: { kind: 'period', period: month },
    renewal: { kind: 'automatic', period: month },
    notice: { count: 10, unit: 'days' },
  });
  const entry = { terms, addedAt: new Date('2027-01-05'), sharedIn: null };
  expect(deadlinesToWatch(entry, '2027-01-05', LEADS)).toEqual([{ kind: 'notice', day: '2027-01-21' }]);
  expect(deadlinesToWatch({ ...entry, noticeGivenOn: '2027-01-04' }, '2027-01-05', LEADS)).toEqual([]);
});

test('the reminder days are a setting', () => {
  expect(readSettings(isolated()).NEMO_REMINDER_DAYS).toEqual([90, 30, 7]);
  expect(readSettings(isolated({ NEMO_REMINDER_DAYS: '180, 14' })).NEMO_REMINDER_DAYS).toEqual([180, 14]);
  expect(() => readSettings(isolated({ NEMO_REMINDER_DAYS: '90,soon' }))).toThrow('NEMO_REMINDER_DAYS');
});

test('over two years, with restarts, downtime and two workers at once, each reminder is posted exactly once', async () => {
  const start = (env = {}) => startInSlack({ role: 'bot', env });
  let { nemo, slack } = await start();
  const added = { addedAt: new Date('2027-01-01') };
  await storeEntry(nemo, 'Ignored', renewing('2027-06-01'), added);
  await storeEntry(nemo, 'Answered', renewing('2027-10-15'), added);
  await storeEntry(nemo, 'Missed', renewing('2028-08-10'), added);
  const downtime = { '2027-04-28': 9, '2027-10-09': 1, '2028-07-28': 20 };

  const posted = [];
  for (let day = '2027-01-01'; day < '2029-01-01'; day = addDays(day, 1)) {
    if (downtime[day]) {
      await nemo.stop();
      day = addDays(day, downtime[day]);
      ({ nemo, slack } = await start({ MONGODB_URI: nemo.variables.MONGODB_URI }));
    }
    await Promise.all([checkOn(nemo, day), day < '2027-06-01' && checkOn(nemo, day)]);
    for (const id of await nemo.store.deliveries.waiting()) {
      const before = slack.messages.length;
      await deliver(nemo.chat, id);
      const { subject, content } = await nemo.store.deliveries.get(id);
      const { deadline } = await nemo.store.reminders.get(content.reminder);
      for (const { channel } of slack.messages.slice(before))
        posted.push([subject, `${daysBetween(day, deadline.day)}${channel === 'DULAWYER' ? ' lawyer' : ''}`]);
      if (subject === 'Answered') await answerReminder(nemo, LAWYER, content.reminder, { choice: 'renew' }, day);
    }
  }

  const of = (name: string) => posted.flatMap(([subject, what]) => (subject === name ? what : [])).join(', ');
  const year = '90, 83 lawyer, 30, 23 lawyer, 7, 3 lawyer';
  expect(of('Ignored')).toBe(`90, 83 lawyer, 25, 18 lawyer, 7, 3 lawyer, ${year}`);
  expect(of('Answered')).toBe('90, 90');
  expect(of('Missed').split(', ').toSorted()).toEqual(
    '90, 83 lawyer, 30, 23 lawyer, -7, -7 lawyer'.split(', ').toSorted(),
  );
  expect(await nemo.store.audit.verify()).toMatchObject({ brokenAt: null });
}, 120_000);

test('a day’s reminders wait for the morning, and an owner is asked for at most ten dates a day', async () => {
  const { nemo } = await startInSlack({ role: 'bot' });
  const count = () => nemo.db.collection('deliveries').countDocuments();
  await storeEntry(nemo, 'Acme', renewing('2027-06-01'), { addedAt: new Date('2027-01-01') });
  await checkOn(nemo, '2027-03-03', '06:59');
  expect(await count()).toBe(0);
  await checkOn(nemo, '2027-03-03', '07:00');
  expect(await count()).toBe(1);

  for (let number = 0; number < 12; number += 1) await storeEntry(nemo, `Unsigned${number}`, UNSIGNED);
  await checkOn(nemo, '2027-03-04');
  await checkOn(nemo, '2027-03-04');
  expect(await count()).toBe(11);
  await checkOn(nemo, '2027-03-05');
  expect(await count()).toBe(13);
});
