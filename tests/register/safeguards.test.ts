import { expect, test } from 'vitest';
import { deliver } from '../../src/bots/deliver.ts';
import { send } from '../../src/queue/redraw.ts';
import { editContract, removeContract } from '../../src/register/change.ts';
import { confirmTerms, correctTerm } from '../../src/register/confirm.ts';
import { answerReminder } from '../../src/register/reminders/answer.ts';
import { deadlinesToWatch } from '../../src/register/reminders/due.ts';
import { sendReminders } from '../../src/register/reminders/send.ts';
import { amendedTerms } from '../../src/register/terms/amended.ts';
import { scheduleOf } from '../../src/register/terms/schedule.ts';
import { channelsOf } from '../../src/tools/confidentiality.ts';
import { LAWYER, MEMBER, startNemo } from '../support/nemo.ts';
import { checkOn, LEADS, renewing, storeEntry } from '../support/reminders.ts';
import { amendment, register, supplyContract } from '../support/signed-contracts.ts';
import { startInSlack } from '../support/slack.ts';
import { termsIn, termsWith } from './terms/support.ts';

const years = (count: number) => ({ count, unit: 'years' }) as const;
const EXTENDED = '1. The Agreement is extended by two years.';

test('an extension that is signed after it took effect extends the term that had just ended', () => {
  const base = termsWith({
    duration: { kind: 'until', day: '2025-12-31' },
    renewal: { kind: 'automatic', period: years(1) },
  });
  const terms = termsWith({
    signedOn: '2026-01-15',
    start: { kind: 'date', day: '2026-01-01' },
    duration: { kind: 'period', period: years(2), isExtension: true },
  });
  expect(amendedTerms(base, [{ file: 'a', terms }]).duration?.value).toEqual({ kind: 'until', day: '2027-12-31' });
});

test('a contract whose renewal was not recognised has not ended, and its owner is asked', () => {
  const terms = termsWith({ duration: { kind: 'until', day: '2025-12-31' }, notice: { count: 3, unit: 'months' } });
  expect(scheduleOf(terms, '2026-06-01').state).toBe('unknown');
  expect(deadlinesToWatch({ terms, addedAt: new Date('2026-06-01') }, '2026-06-01', LEADS)).toEqual([null]);
});

test('a party’s duty to review its policy hides no missing duration', () => {
  expect(termsIn('Supplier shall review its security policy annually.').review).toBeUndefined();
  const terms = termsWith({ parties: ['Acme NV', 'Beta BV'], review: { on: '2027-01-01', every: null } });
  expect(scheduleOf(terms, '2026-06-01')).toMatchObject({ state: 'unknown', questions: [{ term: 'duration' }] });
});

test('a confirmed extension follows a correction; a private amendment stands alone; local stays local', async () => {
  const nemo = await startNemo({ embedded: true, role: 'bot' });
  const { store } = nemo;
  const { contract: id } = await register(nemo, supplyContract('a.txt'));
  await register(nemo, amendment('b.txt', 1, EXTENDED));
  const confirmed = await confirmTerms(nemo, MEMBER, id, { terms: ['duration'] });
  expect(confirmed.terms.duration).toMatchObject({
    value: { day: '2029-02-28' },
    confirmed: { by: { id: MEMBER.id } },
  });
  const corrected = await correctTerm(nemo, MEMBER, id, { term: 'start', text: '2025-01-01' });
  expect(corrected.terms.duration).toMatchObject({ value: { day: '2028-12-31' }, confirmed: null });

  const sharedIn = { platform: 'slack', place: { conversation: 'CSALES', isDirect: false }, user: 'UBUYER' };
  const shared = await register(nemo, supplyContract('c.txt', 'Beta BV'), { sharedIn });
  const secret = amendment('d.txt', 1, EXTENDED, 'Beta BV');
  expect((await register(nemo, secret)).state).toBe('added');
  expect((await register(nemo, secret, { amends: shared.contract })).state).toBe('amended');

  await store.policy.setRegime('local', 'slack:CSECRET', 'admin');
  for (const origin of ['slack:COPEN', 'slack:CSECRET', 'slack:COPEN'])
    await register(nemo, supplyContract('a.txt'), { origin });
  const { document } = await store.contracts.get(id);
  expect(document.origin).toBe('slack:CSECRET');

  const conversation = { id: 'direct', channel: null };
  await nemo.dialogue.attach(conversation, MEMBER.id, { ...document, id: 'file' });
  await removeContract(nemo, MEMBER, id, {});
  const said = await nemo.dialogue.say({ conversation, person: MEMBER, text: 'Shorter, please.', language: 'en' });
  const turn = await store.turns.get(said.id);
  expect(turn).toMatchObject({ documents: [], localTo: 'slack:CSECRET' });
  expect(channelsOf(turn)).toContain('slack:CSECRET');
});

test('an escalation waits for a lawyer, an amendment overrides a notice, and a card ends with its reader’s access', async () => {
  const { nemo, slack } = await startInSlack({ embedded: true, role: 'bot' });
  const { store } = nemo;
  await storeEntry(nemo, 'Acme', renewing('2027-06-01'), { addedAt: new Date('2027-01-01'), addedBy: LAWYER });
  const reminder = async () => (await store.reminders.of(['Acme']))[0];
  await checkOn(nemo, '2027-03-03');
  const to = { platform: 'slack', place: { conversation: 'DUBUYER', isDirect: true }, user: 'UBUYER', language: 'en' };
  const recipients = { owner: async () => ({ recipient: to, absence: null }), holdersOf: async () => [] };
  await sendReminders({ ...nemo.chat, recipients }, { leads: LEADS, hour: 7 }, new Date('2027-03-10T12:00Z'));
  expect((await reminder()).sent).toHaveLength(1);
  await checkOn(nemo, '2027-03-11');
  expect((await reminder()).sent[1]).toMatchObject({ reason: 'unanswered', isEscalated: true });

  await answerReminder(nemo, LAWYER, (await reminder()).id, { choice: 'given', day: '2027-03-12' }, '2027-03-12');
  const amend = (file) => register(nemo, file, { requester: LAWYER, amends: 'Acme' });
  await amend(amendment('law.txt', 1, '1. This Agreement is governed by French law.'));
  expect((await store.contracts.get('Acme')).noticeGivenOn).toBe('2027-03-12');
  await amend(amendment('longer.txt', 2, EXTENDED));
  const entry = await store.contracts.get('Acme');
  expect(deadlinesToWatch(entry, '2029-05-01', LEADS)).toEqual([{ kind: 'notice', day: '2029-06-01' }]);
  expect((await reminder()).answer.choice).toBe('reopen');

  await send(nemo.chat, { ...to, id: 'card', subject: 'Acme', content: { type: 'contract', page: 0 } });
  await deliver(nemo.chat, 'card');
  expect(JSON.stringify(slack.messages)).toContain('Acme NV');
  await editContract(nemo, LAWYER, 'Acme', { owner: 'successor@example.com' });
  await deliver(nemo.chat, 'card');
  expect(JSON.stringify(slack.messages.at(-1))).toContain('can no longer be shown here');
});
