import { describe, expect, test } from 'vitest';
import { pleading } from '../support/arena.ts';
import { CONTRACT, example, LAWYER, startNemo } from '../support/nemo.ts';
import { OPERATOR } from '../support/personal-data.ts';
import { SURFACES } from '../support/surfaces.ts';

const files = [example(CONTRACT)];

describe.each(Object.entries(SURFACES))('in %s', (_, start) => {
  test('two people who edit one rule both keep their changes, and a long checklist stays whole', async () => {
    const { nemo, settings, open, submit } = await start({});
    const elements = Array.from({ length: 12 }, (__, at) => `${at} ${'word '.repeat(58)}end`);
    const rule = { id: 'A', requirement: 'A cap.', severity: 'medium', required: false, elements };
    await nemo.books.change(OPERATOR, 'house', () => ({ starter: false, kind: 'nda', rules: [rule] }));
    const book = await open('ULAWYER', await settings('ULAWYER', 'rules'), 'rules.show', 'house');
    const form = await open('ULAWYER', book, 'rule.edit', 'house/0');

    expect(await submit('ULAWYER', form, { requirement: 'A high cap.' })).toBe('');
    expect(await submit('ULAWYER', form, { severity: 'high' })).toBe('');
    expect(await submit('ULAWYER', form, { requirement: 'No cap.' })).toContain('same field, to "A high cap."');
    expect((await nemo.books.find('house')).book.rules).toEqual([
      { ...rule, requirement: 'A high cap.', severity: 'high' },
    ]);
  });

  test('a book that is sent again keeps its kind and law', async () => {
    const { nemo, say, see, press } = await start({});
    const rules = [{ id: 'A', requirement: 'Old.', severity: 'medium', required: false }];
    await nemo.books.change(OPERATOR, 'house', () => ({ starter: false, kind: 'nda', law: 'BE', rules }));
    await say('', { user: 'ULAWYER', files: [{ name: 'house.csv', bytes: Buffer.from('id;requirement\nA;New.') }] });
    await press('ULAWYER', await see('Nothing is saved yet'), 'rules.save');
    await see('as version 2');
    expect((await nemo.books.find('house')).book).toMatchObject({
      kind: 'nda',
      law: 'BE',
      rules: [{ requirement: 'New.' }],
    });
  });

  test('a long prompt is taken whole, survives an edit of the label, and is refused over its limit', async () => {
    const { nemo, open, submit, settings } = await start({});
    const form = async (action, about) => open('UBUYER', await settings('UBUYER', 'personal'), action, about);
    const prompt = `${'Be brief. '.repeat(499)}Be exact.`;
    const blank = await form('agent.create');
    expect(JSON.stringify(blank)).not.toContain('maxLength');
    const fields = { name: 'mine', label: 'Mine', prompt };
    expect(await submit('UBUYER', blank, { ...fields, prompt: prompt.repeat(3) })).toContain('over 12,000 characters');
    expect(await submit('UBUYER', blank, { ...fields, label: 'x'.repeat(61) })).toContain('over 60 characters');
    await submit('UBUYER', blank, fields);
    await submit('UBUYER', await form('agent.edit', 'mine'), { label: 'Ours' });
    expect(await nemo.store.agents.of(['email:ubuyer@example.com'])).toMatchObject([
      { fields: { label: 'Ours', prompt } },
    ]);
  });

  test('a context or a reason that is refused stays in its form', async () => {
    const { nemo, say, see, open, submit } = await start({});
    await say('', { files });
    const starting = await open('UBUYER', await see('Shall I check'), 'review.context');
    expect(await submit('UBUYER', starting, { context: 'x'.repeat(2001) })).toContain('over 2,000 characters');
    await submit('UBUYER', starting, { context: 'We buy.' });
    const refusing = await open('ULAWYER', await see('Waiting for a lawyer'), 'review.refuse');
    const { _id: id } = await nemo.db.collection('reviews').findOne();
    await nemo.gate.correct(id, 1, LAWYER, { rule: 'GR-001', reason: 'A colleague’s.' });
    expect(await submit('ULAWYER', refusing, { reason: 'Wrong side.' })).toContain('not the current one');
  });

  test('a double click runs the Arena once, and a later click runs it again', async () => {
    const { nemo, say, see, press, idle } = await start({ script: pleading });
    const turns = nemo.db.collection('turns');
    await say('', { files });
    const card = await see('Shall I check');
    await Promise.all([press('UBUYER', card, 'arena.start'), press('UBUYER', card, 'arena.start')]);
    await see('final decision = the lawyer');
    await press('UBUYER', card, 'arena.start');
    await idle();
    expect(await turns.countDocuments()).toBe(1);

    await turns.updateMany({}, { $set: { endedAt: new Date(Date.now() - 120_000) } });
    await press('UBUYER', card, 'arena.start');
    await expect.poll(() => turns.countDocuments({ state: 'done' }), { timeout: 20_000 }).toBe(2);
  });
});

test('a finding that is sent twice is added once', async () => {
  const nemo = await startNemo();
  const { id } = await nemo.review();
  const add = (reason) => nemo.gate.correct(id, 1, LAWYER, { title: 'Access', reason, evidence: 'timely access' });
  await Promise.all([add('Too wide.'), add('Too wide.')]);
  await add('Too wide.');
  await add('Too late.');
  const { version, rows } = await nemo.ended(id);
  expect(rows.filter(({ title }) => title === 'Access').map(({ reason }) => reason)).toEqual([
    'Too wide.',
    'Too late.',
  ]);
  expect(version).toBe(3);
});
