import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { conversationIdOf } from '../../src/store/conversations.ts';
import { conversationIdFromLink, nameMatcher } from '../../src/store/personal-data/query.ts';
import { Raw } from '../support/model.ts';
import { eventually, startNemo } from '../support/nemo.ts';
import { contractWith, dump, echoing, furnish, holding, OPERATOR } from '../support/personal-data.ts';
import { SURFACES } from '../support/surfaces.ts';

const LEAVER = { id: 'slack:ULEAVER', name: 'The leaver', roles: [], email: 'leaver@example.com' };
const STAYER = { id: 'slack:USTAYER', name: 'The stayer', roles: [], email: 'stayer@example.com' };

test.each([
  ['person', 'Leaver@example.com', ['Zébulon', 'leaver@', 'The leaver']],
  ['naming', 'quarrington zebulon', ['Zébulon']],
])('erasing by %s leaves no byte of it, all of a colleague’s, and the chain whole', async (about, value, traces) => {
  const nemo = await startNemo({ script: echoing });
  const theirs = await furnish(nemo, LEAVER, 'Zébulon Quarrington');
  const others = await furnish(nemo, STAYER, 'Ottoline');
  const before = await holding(nemo.db, 'Ottoline');
  expect(await holding(nemo.db, 'Zébulon')).toEqual(before);
  expect(before.length).toBeGreaterThan(8);

  expect(await nemo.dataRequests.find(OPERATOR, { about, value })).toMatchObject({
    counts: { reviews: 2, turns: 1, entries: 2, contracts: 1 },
  });
  const files = unzipSync((await nemo.dataRequests.export(OPERATOR, { about, value })).bytes);
  expect(Object.keys(files).filter((name) => name.startsWith('findings/'))).toEqual([
    `findings/${theirs.validated}.json`,
  ]);
  expect(Object.keys(files).filter((name) => name.startsWith('documents/'))).toHaveLength(4);
  const text = Object.entries(files).flatMap(([name, bytes]) =>
    name.startsWith('findings/') ? [] : Buffer.from(bytes).toString(),
  );
  expect(text.join()).not.toMatch(/Ottoline|It falls short|capped at the fees/);

  await nemo.dataRequests.erase(OPERATOR, { about, value });
  for (const trace of traces) expect(await holding(nemo.db, trace)).toEqual([]);
  expect(await holding(nemo.db, 'Ottoline')).toEqual(before);
  expect((await nemo.gate.release(others.validated)).proposal.rows).toHaveLength(1);
  expect(await nemo.store.audit.verify()).toMatchObject({ brokenAt: null });
  expect((await nemo.store.audit.of('data')).map(({ type }) => type)).toEqual([
    'data.found',
    'data.exported',
    'data.erased',
  ]);
});

test('a refusal’s reason is found by a name, and no earlier export outlives the erasure', async () => {
  const nemo = await startNemo({ script: echoing });
  const { id } = await nemo.review(contractWith('Ottoline'));
  await nemo.gate.refuse(id, 1, OPERATOR, 'Ask Zébulon first.');
  const request = { about: 'naming', value: 'Zébulon' };
  const audience = { platform: 'web', place: { conversation: 'other' }, user: 'another admin' };
  const handout = await nemo.store.downloads.add(await nemo.dataRequests.export(OPERATOR, request), audience);
  const { held } = await nemo.store.downloads.get(handout);
  expect(await nemo.store.documents.readTemporary(audience.user, held)).not.toBeNull();
  await nemo.dataRequests.erase(OPERATOR, request);
  expect(await holding(nemo.db, 'Zébulon')).toEqual([]);
  expect(await nemo.store.documents.readTemporary(audience.user, held)).toBeNull();
});

test('a thread takes along the reviews of its archive, and their copies in a knowledge base', async () => {
  const { nemo, say, see, press, idle } = await SURFACES.Slack({ script: echoing });
  const { bytes } = contractWith('Zébulon');
  await say('', { files: [{ name: 'all.zip', bytes: zipSync({ 'a.txt': bytes }) }], thread: 1_700_000_000 });
  await press('UBUYER', await see('This archive holds'), 'batch.start');
  await see('1 of 1 done');
  await idle();
  const { document } = await nemo.db.collection('reviews').findOne();
  const { passages } = await nemo.store.documents.reading(document);
  await nemo.knowledge.add('instance', { name: 'a.txt', sha256: document.sha256, addedBy: '' }, passages);
  const value = 'https://firm.slack.com/archives/CLEGAL/p1700000000000100?thread_ts=1700000000.1';
  await nemo.dataRequests.erase(OPERATOR, { about: 'conversation', value });
  expect(await holding(nemo.db, 'Zébulon')).toEqual([]);
});

test('erasing a person spares the file of a colleague that they asked about', async () => {
  const { nemo, say, see, idle } = await SURFACES.Slack({ script: echoing });
  await say('', { user: 'ULAWYER', files: [contractWith('Ottoline')] });
  await see('Shall I check');
  await idle();
  const [document] = await nemo.db.collection('conversations').distinct('documents');
  await nemo.dialogue.attach({ id: 'theirs', channel: null }, 'slack:UBUYER', document);
  await nemo.dataRequests.erase(OPERATOR, { about: 'person', value: 'slack:UBUYER' });
  expect(await nemo.store.conversations.get('theirs')).toBeNull();
  expect(String(await nemo.store.documents.original(document))).toContain('Ottoline');
});

test('nothing is erased while a worker has any of it in hand', async () => {
  const nemo = await startNemo({ script: () => new Raw({ hang: true }) });
  const id = await nemo.begin(contractWith('Zébulon'));
  const before = await dump(nemo.db);
  await expect(nemo.dataRequests.erase(OPERATOR, { about: 'conversation', value: id })).rejects.toThrow(
    'still being worked on',
  );
  expect((await dump(nemo.db))['documents.files']).toEqual(before['documents.files']);
});

describe.each(Object.keys(SURFACES))('in %s', (name) => {
  test('an admin finds a thread by a link to its review, and erases it', async () => {
    const { nemo, say, see, press, open, submit, settings, idle, words } = await SURFACES[name]({ script: echoing });
    for (const [thread, word] of [
      [1, 'Ottoline'],
      [2, 'Zébulon'],
    ]) {
      await say(`What of ${word}?`, { thread, files: [contractWith(word)] });
      await see(`Noted: Purchasing: What of ${word}`);
    }
    await press('UBUYER', await see('Context: \nWhat of Zébulon'), 'review.start');
    await see('Waiting for a lawyer');
    await idle();
    const [id] = await nemo.db.collection('reviews').distinct('_id');

    const form = await open('UADMIN', await settings('UADMIN', 'data'), 'data.find');
    await submit('UADMIN', form, { about: 'conversation', value: `https://nemo.example/reviews/${id}` });
    const card = await see('Conversations: 1 · Messages: 1 · Reviews: 1 · Documents: 1');
    expect(words(card)).toContain('contract.txt');
    await press('UADMIN', card, 'data.erase');
    await see('Erased.');
    await eventually(async () => expect(await holding(nemo.db, 'Zébulon')).toEqual([]));
    expect(await holding(nemo.db, 'Ottoline')).toContain('documents.chunks');
  });
});

test.each([
  ['Ms ZEBULON\nQuarrington signs.', true],
  ['Quarrington, Zébulon', true],
  ['zebulon.quarrington@example.com', true],
  ['Zébulon Quarringtons', false],
  ['Zébulon met Quarrington', false],
])('whether "%s" names Zébulon Quarrington', (text, isNamed) => {
  expect(nameMatcher('Zébulon Quarrington')(text)).toBe(isNamed);
});

test.each([
  ['https://firm.slack.com/archives/C12/p1700000000000100', 'slack', 'C12', '1700000000.000100'],
  [
    'https://firm.slack.com/archives/C12/p1700000009000200?thread_ts=1700000000.000100&cid=C12',
    'slack',
    'C12',
    '1700000000.000100',
  ],
  [
    'https://teams.microsoft.com/l/message/19%3Aa%40thread.tacv2/172?groupId=g&parentMessageId=171',
    'teams',
    '19:a@thread.tacv2',
    '171',
  ],
  ['https://teams.microsoft.com/l/message/19:b@thread.v2/172?context=%7B%7D', 'teams', '19:b@thread.v2', null],
])('%s leads to its conversation', (link, platform, conversation, thread) => {
  expect(conversationIdFromLink(link)).toBe(conversationIdOf(platform, { conversation, thread }));
});

test('erasing a review’s chat or its reader spares the review, and erasing the review spares the reader’s files', async () => {
  const nemo = await startNemo({ script: echoing });
  const { id } = await nemo.review(contractWith('Ottoline'), { rules: 'rules: [{ id: A, requirement: It is fair. }]' });
  const asked = { person: { ...LEAVER, roles: ['lawyer'] }, review: id, name: 'chat', agentMode: false };
  for (const query of [
    { about: 'conversation', value: 'chat' },
    { about: 'person', value: LEAVER.id },
  ]) {
    await nemo.ask('Why?', asked);
    await eventually(() => nemo.dataRequests.erase(OPERATOR, query));
    expect(await nemo.db.collection('turns').countDocuments()).toBe(0);
    expect(String(await nemo.store.documents.original((await nemo.gate.find(id)).document))).toContain('Ottoline');
  }
  await nemo.ask('And mine?', { ...asked, files: [contractWith('Zébulon')] });
  await eventually(() => nemo.dataRequests.erase(OPERATOR, { about: 'conversation', value: id }));
  expect(await holding(nemo.db, 'Ottoline')).toEqual([]);
  expect(await holding(nemo.db, 'Zébulon')).not.toEqual([]);
});
