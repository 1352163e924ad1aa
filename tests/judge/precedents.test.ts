import { describe, expect, test } from 'vitest';
import { dissentLines } from '../../src/domain/sections.ts';
import { learningOf, SEES_ALL } from '../../src/reviews/learning.ts';
import { translatorFor } from '../../src/texts/index.ts';
import { parseRuleBook } from '../../src/workflows/rules/yaml.ts';
import { finding } from '../support/model.ts';
import { ADMIN, eventually, LAWYER, MEMBER, startNemo } from '../support/nemo.ts';
import { SURFACES } from '../support/surfaces.ts';

const RULES =
  'rules: [{ id: AUD, title: Audit, requirement: We may audit the supplier., wording: The Customer may audit. }]';
const { rules } = parseRuleBook(RULES);
const CLAUSES = {
  compliant: (name) => `The Customer may audit the records of ${name} once a year, on reasonable notice.`,
  non_compliant: (name) => `The Customer has no right whatsoever to audit or inspect ${name}.`,
  non_applicable: (name) => `${name} answers support tickets by e-mail.`,
};
const contract = (status, name) =>
  `1.1 ${name} delivers the goods to the warehouse.\n2.1 ${CLAUSES[status](name)}\n3.1 Notices are given in writing.`;

/** A lawyer sets the row as it should be, and validates. */
async function teach(nemo, status, name, request = {}, correction = {}) {
  const { id } = await nemo.review(contract(status, name), { rules: RULES, ...request });
  const evidence = status === 'non_applicable' ? '' : '2.1';
  const { version } = await nemo.gate.correct(id, 1, LAWYER, { rule: 'AUD', status, evidence, ...correction });
  await nemo.gate.validate(id, version, LAWYER);
  return { id, version };
}
const verdictsIn = async ({ judgeTrainer }, some = rules, side = 'customer') =>
  (await judgeTrainer.precedentsFor(some, side)).map(({ verdict }) => verdict);

test('validated reviews teach a rule, and the judge neither grades nor much teaches itself', async () => {
  const nemo = await startNemo({ embedded: true });
  for (const name of ['Alfa', 'Bravo', 'Cobra', 'Delta', 'Echo'])
    for (const status of Object.keys(CLAUSES)) await teach(nemo, status, name + status.length, {}, { reason: 'Read.' });
  const accuracy = async () =>
    (await learningOf({ name: 'own', version: 1, book: { rules } }, nemo.judgeTrainer, SEES_ALL, { language: 'en' }))
      .rules[0];
  expect(await accuracy()).toMatchObject({ precedents: 15, accuracy: { graded: 15, right: 15 } });

  const reviews = [];
  for (const status of Object.keys(CLAUSES))
    reviews.push(await nemo.review(contract(status, 'Zulu'), { rules: RULES }));
  expect(reviews.map(({ rows }) => rows[0].status)).toEqual(Object.keys(CLAUSES));
  expect(reviews[1].rows[0]).toMatchObject({
    reason: expect.stringContaining('validated reviews'),
    suggestion: 'Audit\nNotwithstanding any provision to the contrary, the Customer may audit.',
  });

  await nemo.gate.validate(reviews[0].id, 1, LAWYER);
  expect(await accuracy()).toMatchObject({ precedents: 16, accuracy: { graded: 15 } });
  const weights = (await nemo.judgeTrainer.precedentsFor(rules, 'customer')).map(({ weight }) => weight);
  expect([weights[0], weights.at(-1)]).toEqual([0.5, 1]);
}, 120_000);

test('precedents that all pass do not wash out a fault that the examples find', async () => {
  const nemo = await startNemo({ embedded: true });
  const law = 'This Agreement is governed by Belgian law.';
  for (let count = 0; count < 8; count++) {
    const { id } = await nemo.review(`1.${count} ${law}\n2.1 The courts of Brussels have exclusive jurisdiction.`);
    await nemo.gate.validate(id, 1, LAWYER);
  }
  expect((await nemo.review(law)).rows[10].status).toMatch(/non_compliant|needs_review/);
}, 120_000);

test('only what stands validated teaches, for its own side and requirement', async () => {
  const nemo = await startNemo({ script: finding() });
  const { id, version } = await teach(nemo, 'compliant', 'Alfa');
  expect(await verdictsIn(nemo)).toEqual(['compliant']);
  expect(await verdictsIn(nemo, rules, 'supplier')).toEqual([]);
  expect(await verdictsIn(nemo, [{ ...rules[0], requirement: 'We may audit monthly.' }])).toEqual([]);
  expect(await verdictsIn(nemo, [{ ...rules[0], title: 'Inspection', severity: 'high' }])).toEqual(['compliant']);

  const step = async (from, correction) => {
    const next = await nemo.gate.correct(id, from, LAWYER, { rule: 'AUD', ...correction });
    expect(await verdictsIn(nemo)).toEqual([]);
    await nemo.gate.validate(id, next.version, LAWYER);
    return verdictsIn(nemo);
  };
  expect(await step(version, { status: 'needs_review' })).toEqual([]);
  expect(await step(version + 1, { status: 'non_compliant', accepted: 'A small deal.' })).toEqual(['non_compliant']);
  await nemo.gate.correct(id, version + 2, LAWYER, { rule: 'AUD', reason: 'Wrong file.' });
  await nemo.gate.refuse(id, version + 3, LAWYER, 'Wrong file.');
  expect(await verdictsIn(nemo)).toEqual([]);
});

test('an erased review teaches nothing, and the judge forgets its words', async () => {
  const nemo = await startNemo({ script: finding() });
  const { id } = await teach(nemo, 'compliant', 'Zanzibar');
  const knows = async () => (await nemo.judgeTrainer.judgeFor(rules, 'customer')).vocabulary.has('=zanzibar');
  expect(await knows()).toBe(true);
  await nemo.store.personalData.erase({ about: 'conversation', value: id, actor: ADMIN.id });
  expect([await verdictsIn(nemo), await knows()]).toEqual([[], false]);
});

describe('a language model', () => {
  const shownAt = async (nemo, request) => {
    const before = nemo.model.requests.length;
    await nemo.review(contract('non_compliant', 'Zulu'), { rules: RULES, ...request });
    return nemo.model.requests.slice(before).flatMap(({ step, text }) => (text.includes('Zanzibar') ? step : []));
  };

  test('is shown, in Compose alone, the precedents that all of this review’s readers may see', async () => {
    const nemo = await startNemo({ script: finding() });
    await teach(nemo, 'non_compliant', 'Zanzibar', { channel: 'slack:CDEALS' });
    const colleague = { ...MEMBER, id: 'token:colleague' };
    expect(await shownAt(nemo, { channel: 'slack:CDEALS', requester: colleague })).toEqual(['compose']);
    expect(await shownAt(nemo, { requester: LAWYER })).toEqual(['compose']);
    expect(await shownAt(nemo, { requester: MEMBER })).toEqual(['compose']);
    expect(await shownAt(nemo, { requester: colleague })).toEqual([]);
    expect(await shownAt(nemo, { channel: 'slack:COTHER', requester: LAWYER })).toEqual([]);
  });

  test('in the cloud is shown nothing from a local channel', async () => {
    const nemo = await startNemo({ script: finding(), env: { NEMO_MODEL_KIND: 'cloud' } });
    await teach(nemo, 'non_compliant', 'Zanzibar', { channel: 'slack:CDEALS' });
    await nemo.store.policy.setRegime('local', 'slack:CDEALS', ADMIN.id);
    expect(await shownAt(nemo, { requester: LAWYER })).toEqual([]);
  });

  test.each([
    ['The Customer may audit Zanzibar.', false],
    ['The Customer may audit bqost.', false],
    ['The Customer may audit on 45 days’ notice.', false],
    ['The Customer may audit Zulu on reasonable notice.', true],
  ])('proposes “%s”, which is kept: %s', async (suggestion, isKept) => {
    const nemo = await startNemo({ script: finding({ AUD: { words: 'audit', wording: suggestion } }) });
    await teach(nemo, 'non_compliant', 'Zanzibar or bqost within 45 days');
    const { rows, corrections } = await nemo.review(contract('non_compliant', 'Zulu'), { rules: RULES });
    const ruleWording = 'Audit\nNotwithstanding any provision to the contrary, the Customer may audit.';
    expect(rows[0].suggestion).toBe(isKept ? suggestion : ruleWording);
    expect(corrections.map(({ kind }) => kind)).toEqual(isKept ? [] : ['borrowed_wording']);
  });

  test('that misses what the judge is sure of is contradicted, to the lawyer alone', async () => {
    const nemo = await startNemo({ script: finding() });
    const { id, rows } = await nemo.review('Facturen zijn betaalbaar binnen 120 dagen na factuurdatum.');
    expect(rows.filter(({ dissent }) => dissent)).toMatchObject([
      { rule: 'GR-002', missing: true, dissent: 'non_compliant' },
    ]);
    expect(dissentLines(rows, translatorFor('en'))).toEqual([expect.stringContaining('Payment term')]);
    const corrected = await nemo.gate.correct(id, 1, LAWYER, { rule: 'GR-002', status: 'non_compliant' });
    const proposal = await nemo.store.reviews.proposal(corrected);
    expect(dissentLines(proposal.rows, translatorFor('en'))).toEqual([]);
  });
});

describe.each(Object.keys(SURFACES))('in %s', (name) => {
  const PAYMENT = (days, party) => `4.1 Invoices from ${party} are payable within ${days} days of their date.`;
  const drafts = { meets: [{ sentence: 'Model clause one.', point: 1 }], fails: [], unrelated: ['Model clause two.'] };
  const script = (asked) => (asked.step === 'examples' ? drafts : finding({ 'GR-002': { words: 'payable' } })(asked));
  const validated = async (nemo) => {
    const { id } = await nemo.review({ name: 'zanzibar.txt', bytes: Buffer.from(PAYMENT(90, 'Zanzibar')) });
    await nemo.gate.validate(id, 1, LAWYER);
  };
  const bookFor = async ({ open, settings }, user) =>
    open(user, await settings(user, 'rules'), 'rules.show', 'golden-rules');

  test('a precedent is quoted only to those who may see its review', async () => {
    const surface = await SURFACES[name]({ script });
    const { nemo, say, see, press, open, words } = surface;
    await validated(nemo);
    await say('', { files: [{ name: 'new.txt', bytes: Buffer.from(PAYMENT(120, 'Zulu')) }] });
    await press('UBUYER', await see('Shall I check'), 'review.start');
    await press('UBUYER', await see('Waiting for a lawyer'), 'review.page.next');
    const card = await see('Page 2 of');
    const nearest = async (user) => words(await open(user, card, 'review.precedent', 'GR-002'));
    expect(await nearest('ULAWYER')).toContain('Non-compliant in zanzibar.txt, validated by The lawyer');
    expect(await nearest('UBUYER')).toContain('No validated review that you may see');

    const page = async (user) => words(await open(user, await bookFor(surface, user), 'learning.show'));
    await expect.poll(() => page('ULAWYER')).toMatch(/Precedents: 1 · Right on 1 of 1.*Zanzibar/s);
    expect(await page('UADMIN')).toContain('Precedents: 1');
    expect(await page('UADMIN')).not.toMatch(/zanzibar/i);
  });

  test('a model’s drafts become examples only once a person saves them', async () => {
    const surface = await SURFACES[name]({ script });
    const { nemo, see, press, open, submit, words } = surface;
    const examplesOf = async () =>
      open('ULAWYER', await bookFor(surface, 'ULAWYER'), 'examples.show', 'golden-rules/0');
    const rule = async () => (await nemo.books.find('golden-rules')).book.rules[0];
    await press('ULAWYER', await examplesOf(), 'examples.draft');
    const form = await open('ULAWYER', await see('drafted examples for GR-001'), 'examples.add');
    expect(JSON.stringify(form)).toContain('[1] Model clause one.');
    expect((await rule()).meets).toBeUndefined();

    expect(await submit('ULAWYER', form, { meets: '[9] Mine.' })).toContain('names point 9');
    await submit('ULAWYER', form, { meets: '[1] Model clause one.\nMine.', fails: '', unrelated: '' });
    expect(await rule()).toMatchObject({ meets: ['[1] Model clause one.', 'Mine.'] });
    const panel = await examplesOf();
    expect(words(panel)).toContain('Mine.');
    await press('ULAWYER', panel, 'examples.remove', 'meets/0');
    await eventually(async () => expect((await rule()).meets).toEqual(['Mine.']));
  });
});
