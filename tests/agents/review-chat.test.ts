import { expect, test } from 'vitest';
import { sendToNamedConversation } from '../../src/agents/named-conversation.ts';
import { parseRuleBook } from '../../src/workflows/rules/yaml.ts';
import { finding } from '../support/model.ts';
import { eventually, LAWYER, MEMBER, startNemo } from '../support/nemo.ts';
import { startInSlack } from '../support/slack.ts';
import { SURFACES } from '../support/surfaces.ts';

const RULES = `
rules:
  - { id: GR-004, title: Notice, requirement: We can leave on three months' notice., fallback: Walrus months will do. }
`;
const textOf = (supplier = 'Acme Cloud NV') => `Services Agreement

This agreement is made between ${supplier} and Ourfirm SA.

1. The Customer may terminate on twenty-four months' notice.

2. Invoices are payable within thirty days.`;
const fileOf = (name = 'contract.txt', text = textOf()) => ({ name, bytes: Buffer.from(text) });
const REASON = 'The period binds us for far longer than the budget allows.';
const WORDING = "The Customer may terminate on three months' notice.";
const SIX = WORDING.replace('three', 'six');

const block = (fields) => `\`\`\`correction\n${JSON.stringify(fields)}\n\`\`\``;
const noticeId = (asked) => asked.passages.findLast(({ line }) => line.includes('twenty-four')).id;
const sixMonths = (asked) =>
  `I propose six months.\n\n${block({ rule: 'GR-004', amendments: [{ passage: noticeId(asked), action: 'replace', text: SIX }] })}`;

/** Reviews as scripted, proposes six months when asked to, and otherwise gives away whatever it knows of the finding. */
const script = (asked) => {
  if (asked.step !== 'chat')
    return finding({ 'GR-004': { words: 'twenty-four', reason: REASON, wording: WORDING } })(asked);
  if (asked.said.includes('six months')) return sixMonths(asked);
  return asked.text.includes(REASON) ? `GR-004: ${REASON}` : 'I was told nothing.';
};
const lastPrompt = (nemo) => nemo.model.requests.findLast(({ step }) => step === 'chat');
const asLawyer = (review, more = {}) => ({ person: LAWYER, review, agentMode: false, ...more });

test('chat gets the current version without the fallback, and proposes a correction that only a validator applies', async () => {
  const nemo = await startNemo({ script });
  const { id } = await nemo.review(fileOf(), { rules: RULES });
  // A document that comes first shifts the ids of the reviewed one's passages.
  await nemo.ask('Hello', asLawyer(undefined, { files: [fileOf('memo.txt', 'A memo. It has two sentences.')] }));

  expect((await nemo.ask('Why is GR-004 open?', asLawyer(id))).reply).toContain(REASON);
  expect(lastPrompt(nemo).text).toContain(`"passages":["${noticeId(lastPrompt(nemo))}"]`);
  expect(lastPrompt(nemo).tools).toEqual([]);

  const { reply, corrections } = await nemo.ask('Make it six months', asLawyer(id));
  expect(reply).toBe('I propose six months.');
  expect(corrections).toMatchObject([{ review: id, amendments: [{ text: SIX, citation: 'clause 1' }] }]);
  expect((await nemo.gate.find(id)).version).toBe(1);

  const [{ body }] = corrections;
  await expect(nemo.gate.correct(id, body.version, MEMBER, body)).rejects.toThrow(/lawyer/);
  await nemo.gate.correct(id, body.version, LAWYER, body);
  await nemo.ask('And now?', asLawyer(id));
  expect(lastPrompt(nemo).json.messages[0].content).toContain(SIX);
  expect(lastPrompt(nemo).text).toContain('"version":2');

  const again = await nemo.ask('Make it six months, again', asLawyer(id));
  expect(again).toMatchObject({ corrections: [], reply: expect.stringContaining('the review says this already') });
  expect(nemo.model.requests.filter(({ text }) => text.includes('Walrus'))).toEqual([]);

  const stranger = { person: { id: 'token:other', name: 'Other', roles: [] }, review: id, name: 'two' };
  await expect(sendToNamedConversation(nemo, { ...stranger, text: 'Hi', files: [], fallback: 'en' })).rejects.toThrow(
    expect.objectContaining({ detail: expect.objectContaining({ code: 'review.not_found' }) }),
  );
});

test('a model may mend a correction once, and the person is told of one that stays unfit', async () => {
  const nemo = await startNemo({ script });
  const { id } = await nemo.review(fileOf(), { rules: RULES });
  const unfit = `Here.\n\n${block({ rule: 'GR-999', severity: 'low' })}`;
  nemo.model.script = (asked) => (asked.said.includes('cannot be proposed') ? sixMonths(asked) : unfit);
  expect((await nemo.ask('Shorter', asLawyer(id))).corrections).toHaveLength(1);
  nemo.model.script = () => unfit;
  const { reply, corrections } = await nemo.ask('Lower', asLawyer(id));
  expect([corrections, reply]).toEqual([[], expect.stringContaining('that the review does not have')]);
});

test('with no model, a question that names a rule gets its finding', async () => {
  const nemo = await startNemo({ embedded: true });
  const { id, rows } = await nemo.review(fileOf(), { rules: RULES });
  const { reply } = await nemo.ask('Why is GR-004 open?', asLawyer(id));
  expect(reply).toContain(rows[0].requirement);
  expect(reply).not.toContain('Walrus');
});

test('a cover e-mail is written from the redline alone, and one that repeats an earlier answer gets a warning', async () => {
  const nemo = await startNemo({ script });
  const { id } = await nemo.review(fileOf(), { rules: RULES });
  const clean = await nemo.ask('Write the cover e-mail for this redline', asLawyer(id));
  expect(lastPrompt(nemo).text).toContain(WORDING);
  expect(lastPrompt(nemo).text).not.toMatch(/GR-0|budget|severity":|non_compliant|We can leave/);
  expect(clean.warnings).toEqual([]);
  await nemo.ask('Write the cover e-mail', asLawyer(id, { agentMode: true }));
  expect(lastPrompt(nemo).tools).toContain('task');
  expect(lastPrompt(nemo).tools).not.toContain('rag_search');

  await nemo.ask('Why is it open?', asLawyer(id));
  const { warnings } = await nemo.ask('Write the cover e-mail again', asLawyer(id));
  expect(warnings).toMatchObject([{ code: 'note.internal', message: expect.stringMatching(/GR-004.*binds us/) }]);

  for (const [answer, codes] of [
    [`GR-004: ${REASON}\n\n\`\`\`\nWe ask for three months.\n\`\`\``, []],
    [`Here:\n\n\`\`\`\n${REASON}\n\`\`\``, ['note.internal']],
    [`Here is the e-mail:\n\n> Dear Acme,\n>\n> ${REASON}`, ['note.internal']],
    ['Dear Acme,\n\nGR-004 asks for three months.', ['note.internal']],
  ]) {
    nemo.model.script = () => answer;
    const turn = await nemo.ask('Make it shorter', asLawyer(id));
    expect([answer, turn.warnings.map(({ code }) => code)]).toEqual([answer, codes]);
  }
});

test('what was accepted from a party is found with its reason and advice, by those who may see it', async () => {
  const nemo = await startNemo({ script });
  for (const [supplier, accepted] of [
    ['Acme Cloud NV', 'They gave a rebate for it'],
    ['Borealis BV', 'There is no other vendor'],
  ]) {
    const { id } = await nemo.review(fileOf(`${supplier}.txt`, textOf(supplier)), { rules: RULES });
    await nemo.gate.correct(id, 1, LAWYER, { rule: 'GR-004', accepted });
    await nemo.gate.validate(id, 2, LAWYER, 'sign');
  }
  await nemo.knowledge.sweep();

  await nemo.ask('What did we accept from this supplier?', asLawyer(undefined, { files: [fileOf()] }));
  expect(lastPrompt(nemo).text).toMatch(/Acme Cloud NV.*They gave a rebate for it\. .*Sign/i);
  expect(lastPrompt(nemo).text).not.toContain('no other vendor');
  await nemo.ask('Wat hebben we van Borealis aanvaard?', asLawyer(undefined, { name: 'two' }));
  expect(lastPrompt(nemo).text).toContain('no other vendor');
  await nemo.ask('What did we accept from Borealis?', { name: 'three', person: { ...MEMBER, id: 'token:other' } });
  expect(lastPrompt(nemo).text).not.toContain('no other vendor');
});

test('a held proposal reaches its requester by no way of asking, also when a correction holds it again', async () => {
  const nemo = await startNemo({ script });
  await nemo.store.preferences.set('slack:CLEGAL', { sendsTo: 'slack:CDESK' });
  const { id } = await nemo.review(fileOf(), { rules: RULES, channel: 'slack:CLEGAL' });
  let count = 0;
  const isTold = async (text, more = {}) => {
    const { corrections } = await nemo.ask(text, { review: id, name: `c${(count += 1)}`, ...more });
    return corrections.length > 0 || /budget|three months' notice/.test(lastPrompt(nemo).text);
  };
  for (const text of ['Why is GR-004 open?', 'Write the cover e-mail', 'Make it six months', 'What did we accept?'])
    for (const agentMode of [true, false]) expect([text, await isTold(text, { agentMode })]).toEqual([text, false]);
  expect(await isTold('Why?', { person: LAWYER })).toBe(true);

  await nemo.gate.validate(id, 1, LAWYER);
  await nemo.knowledge.sweep();
  expect(await isTold('Why?')).toBe(true);
  await nemo.gate.correct(id, 1, LAWYER, { rule: 'GR-004', accepted: 'The budget grew.' });
  expect(await isTold('What did we accept from Acme?')).toBe(false);
});

test.each(Object.keys(SURFACES))(
  'in %s, a thread knows its review, and a lawyer’s click applies a correction',
  async (name) => {
    const { nemo, say, see, press, told, words } = await SURFACES[name]({ script });
    await nemo.books.change(LAWYER, 'golden-rules', () => parseRuleBook(RULES));
    await say('', { files: [fileOf()] });
    await press('UBUYER', await see('contract.txt'), 'review.start');
    await see('Waiting for a lawyer');

    await say('Make it six months');
    const card = await see('Proposed correction');
    await press('UBUYER', card, 'correction.apply');
    expect(await told('UBUYER')).toMatch(/lawyer/);
    await press('ULAWYER', card, 'correction.apply');
    expect(words(await see('Applied by'))).toContain('version 2');
    const [id] = await nemo.db.collection('reviews').distinct('_id');
    expect((await nemo.ended(id)).rows.find(({ rule }) => rule === 'GR-004').suggestion).toBe(SIX);
  },
);

test('a held review is known under the validators’ card, and not in its requester’s thread even if a lawyer asks', async () => {
  const { nemo, say, see, press, allIn } = await SURFACES.Slack({ script });
  const desk = { platform: 'slack', place: { conversation: 'CDESK', thread: null, isDirect: false }, user: 'ULAWYER' };
  await nemo.store.preferences.set('slack:CDESK', { desk });
  await nemo.store.preferences.set('slack:CLEGAL', { sendsTo: 'slack:CDESK' });
  await nemo.books.change(LAWYER, 'golden-rules', () => parseRuleBook(RULES));
  await say('', { files: [fileOf()] });
  await press('UBUYER', await see('contract.txt'), 'review.start');
  const copy = await see('The cap is too low', 'CDESK');

  await say('Why is GR-004 open?', { user: 'ULAWYER' });
  await see('I was told nothing.', 'CLEGAL');
  expect(allIn('CLEGAL')).not.toContain('budget');

  await eventually(async () => expect(await nemo.db.collection('conversations').countDocuments()).toBe(2));
  await say('Why is GR-004 open?', { user: 'ULAWYER', isDesk: true, thread: copy.ts });
  await see(`GR-004: ${REASON}`, 'CDESK');
});

test('the rule books in force are given, but not where guests read along', async () => {
  const { nemo, write, cardSaying } = await startInSlack({ script });
  const rules = [{ id: 'H-1', title: 'Zeppelin hire', requirement: 'At most €77 a trip.', fallback: 'Walrus rates.' }];
  await nemo.books.change(LAWYER, 'house', () => parseRuleBook(JSON.stringify({ kind: 'hr_policy', rules })));
  await write('<@UBOT> What do we pay for zeppelin hire?');
  await cardSaying('I was told nothing.', 'CLEGAL');
  expect(lastPrompt(nemo).text).toContain('€77');
  expect(lastPrompt(nemo).text).not.toContain('Walrus');
  expect(await nemo.db.collection('conversations').findOne()).toMatchObject({ isPrivate: true });

  await write('<@UBOT> What do we pay for zeppelin hire?', { channel: 'CGUESTS', user: 'ULAWYER', thread_ts: '2.2' });
  await cardSaying('I was told nothing.', 'CGUESTS');
  expect(lastPrompt(nemo).text).not.toMatch(/€77|H-1|GR-0/);
});

test('a review of several files is known in their thread, with the thread’s passage ids', async () => {
  const { nemo, say, see, press } = await SURFACES.Slack({ script });
  await nemo.books.change(LAWYER, 'golden-rules', () => parseRuleBook(RULES));
  await say('', { files: [fileOf('annex.txt', 'Annex 1\n\nThe fee is fixed. It is paid yearly.'), fileOf()] });
  const card = await eventually(() =>
    nemo.db
      .collection('deliveries')
      .findOne({ 'content.offer.parts': { $exists: true } })
      .then((one) => one ?? Promise.reject(new Error('Not offered yet.'))),
  );
  await press('UBUYER', await see(card.content.offer.document.name), 'review.start');
  await see('Waiting for a lawyer');
  await say('Make it six months');
  await press('ULAWYER', await see('Proposed correction'), 'correction.apply');
  await see('Applied by');
  const { amendments } = (await nemo.ended(card._id)).rows.find(({ rule }) => rule === 'GR-004');
  expect(amendments).toMatchObject([{ text: SIX, before: expect.stringContaining('twenty-four') }]);
});
