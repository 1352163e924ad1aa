import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { parseRuleBook } from '../../src/workflows/rules/yaml.ts';
import { pleading } from '../support/arena.ts';
import { partsOf } from '../support/files.ts';
import { calling, delegating, finding } from '../support/model.ts';
import { CONTRACT, example, LAWYER, startNemo } from '../support/nemo.ts';
import { SURFACES } from '../support/surfaces.ts';
import { signedIn } from '../support/web.ts';

const POLICY = { name: 'telework.txt', bytes: Buffer.from('Telework policy\n\n1. Staff may work from home.') };
const DEAL = { name: 'deal.txt', bytes: Buffer.from('Services Agreement\n\n1. The supplier is not liable.') };
const HOUSE_RULES = parseRuleBook(`
title: House rules
kind: hr_policy
rules:
  - { id: H-1, severity: low, title: Desk, requirement: Staff book a desk. }
  - { id: HR-01, severity: low, title: Fridays, requirement: Fridays are spent at the office. }
`);
const EDIT = 'The cap is at least seven zorkmids.';
const withEdit = (book) => ({ ...book, rules: book.rules.with(0, { ...book.rules[0], requirement: EDIT }) });

test.each([
  ['standard version', (book) => book],
  ['version 1', withEdit],
])('house rules add to the Belgian ones in their %s, and both books are named', async (version, edit) => {
  const { nemo, say, see, press, open, submit, words, uploads } = await SURFACES.Slack({
    script: finding(),
    env: { NEMO_HR: 'UBUYER' },
  });
  const belgian = await nemo.review(POLICY);
  await nemo.books.change(LAWYER, 'house', () => HOUSE_RULES);
  const law = await nemo.books.change(LAWYER, 'belgian-hr', edit);
  const label = `Belgian HR rules, ${version} + House rules, version 1`;

  await say('', { files: [POLICY] });
  const offer = await see('Shall I check this policy');
  expect(words(offer)).toContain(label);
  await submit('UBUYER', await open('UBUYER', offer, 'review.policy'), {});
  const card = await see('Waiting for HR');
  expect(words(card)).toContain(label);

  const { _id: id, ruleBook } = await nemo.db.collection('reviews').findOne({ 'book.name': 'house' });
  const statutory = (await nemo.gate.find(belgian.id)).ruleBook.rules.map((rule) => rule.id);
  expect(ruleBook.rules.map((rule) => rule.id)).toEqual([...statutory, 'H-1', 'house/HR-01']);
  expect(ruleBook.rules[0].requirement).toEqual(law.book.rules[0].requirement);
  expect(await (await signedIn(nemo, 'slack:UBUYER')).json(`/reviews/${id}/page`)).toMatchObject({ bookLabel: label });

  await press('UBUYER', card, 'review.validate');
  await expect.poll(() => uploads).toHaveLength(1);
  expect(partsOf(uploads[0].bytes)['word/document.xml']).toContain(label);
});

test('legal-review uses the book as the firm has edited it', async () => {
  const chat = ({ results }) => (results.length > 0 ? 'Done.' : calling(delegating('legal-review', 'Check it.')));
  const nemo = await startNemo({ script: (asked) => (asked.step === 'chat' ? chat(asked) : finding()(asked)) });
  await nemo.books.change(LAWYER, 'golden-rules', withEdit);
  await nemo.ask('Check this.', { files: [DEAL] });
  expect(nemo.model.requests.find(({ rules }) => rules.includes('GR-001')).text).toContain(EDIT);
});

test('the Arena uses the book as the firm has edited it', async () => {
  const { nemo, say, see, press } = await SURFACES.Slack({ script: pleading });
  await nemo.books.change(LAWYER, 'golden-rules', withEdit);
  await say('', { files: [example(CONTRACT)] });
  await press('UBUYER', await see('Shall I check'), 'arena.start');
  await see('The Arena has ended');
  const informed = nemo.model.requests.filter(({ text }) => text.includes(EDIT)).map(({ step }) => step);
  expect(informed).toEqual(expect.arrayContaining(['defence', 'attack']));
});

const archiveOf = (...files) => ({
  name: 'all.zip',
  bytes: zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]))),
});

test.each(Object.entries(SURFACES))('in %s, a grid follows the book and side of its form', async (_, start) => {
  const { nemo, say, see, open, submit } = await start({ script: finding() });
  await nemo.books.change(LAWYER, 'sales', () => ({ ...HOUSE_RULES, kind: undefined }));
  await say('', { files: [archiveOf(DEAL)] });
  const form = await open('UBUYER', await see('This archive holds'), 'batch.context');
  await submit('UBUYER', form, { book: 'sales', side: 'supplier' });
  await see('1 of 1 done');
  expect(await nemo.db.collection('reviews').findOne()).toMatchObject({ book: { name: 'sales' }, side: 'supplier' });
});

test('a lawyer outside the conversation of a mixed batch sees no HR file of it, read or not', async () => {
  const { nemo, say, see, press } = await SURFACES.Slack({ script: finding() });
  const archive = archiveOf(DEAL, POLICY, { name: 'dismissals.bin', bytes: new Uint8Array(9) });
  await say('', { files: [{ ...archive, name: 'telework.zip' }], isDirect: true });
  await press('UBUYER', await see('This archive holds'), 'batch.start');
  await see('3 of 3 done');
  const { _id: id, batch } = await nemo.db.collection('reviews').findOne({ validator: 'hr' });
  const lawyer = await signedIn(nemo, 'slack:ULAWYER');
  const grid = await lawyer.json(`/batches/${batch}`);
  expect(grid.documents.map(({ name }) => name)).toEqual([DEAL.name]);
  expect(JSON.stringify(grid)).not.toMatch(/telework|dismissals|HR-01|Belgian HR/i);
  expect((await lawyer.call(`/reviews/${id}`)).status).toBe(404);
});
