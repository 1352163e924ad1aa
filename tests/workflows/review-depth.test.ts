import { expect, test } from 'vitest';
import { parseBundledText } from '../../src/documents/bundled-text.ts';
import { flawsIn } from '../../src/documents/flaws.ts';
import { courtWithoutLaw } from '../../src/documents/profile/law.ts';
import { profileOf } from '../../src/documents/profile/profile.ts';
import { finding, idOf, row } from '../support/model.ts';
import { LAWYER, startNemo } from '../support/nemo.ts';

const DPA = `Data Processing Agreement

Between Model Foods NV and Sample Cloud BV, under the Master Services Agreement.

1.1 The Processor needs consent for every sub-processor.
2.1 The types of data will be defined later. The fee is EUR 5,000 a year.
3.1 Consent is needed only for sub-processors outside Europe, as in clause 9.4.
4.1 The Processor may close the account on [insert date].
5.1 French law governs this agreement.`;
const CHECKLIST = 'rules: [{ id: A, requirement: It is described., elements: [The consent, The data types] }]';
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const composing = (answer) => (asked) =>
  asked.step === 'compose' ? answer((words) => idOf(asked, words)) : finding()(asked);

test('a data-processing agreement is not faulted for lacking payment terms, and code finds its slips', async () => {
  const nemo = await startNemo({ script: finding() });
  const review = await nemo.review(DPA, { book: 'golden-rules' });
  expect(review.rows.filter(({ missing }) => missing)).toEqual([]);
  expect(codesOf(review)).toEqual(expect.arrayContaining(['other_law', 'main_agreement', 'other_kind']));
  expect(review.flaws.map(({ words, evidence }) => [words, evidence.clause])).toEqual([
    ['clause 9.4', '3.1'],
    ['[insert date]', '4.1'],
  ]);
  expect(await nemo.review(DPA, { book: 'auto', context: 'We are the processor.' })).toMatchObject({
    book: { name: 'gdpr-28', version: 0 },
    side: 'processor',
  });
  expect(nemo.model.requests.at(-3).text).toContain('any period runs from when we become aware');
  expect(nemo.model.requests.at(-3).headers['x-coeos-axis']).toBe('legal_rgpd');
  expect(nemo.model.requests.map(({ text }) => text).join()).not.toContain('thirty days ahead');
});

test.each([
  ['compliant', 'met', 'met', 'compliant'],
  ['compliant', 'met', 'mentioned', 'non_compliant'],
  ['compliant', 'met', 'missing', 'non_compliant'],
  ['compliant', 'met', 'unproven', 'needs_review'],
  ['non_compliant', 'met', 'met', 'needs_review'],
  ['non_applicable', 'missing', 'missing', 'non_applicable'],
])('a row called %s with elements %s and %s is %s', async (status, first, second, derived) => {
  const script = composing((id) => {
    const tick = (state, number) => ({
      number,
      state: state.replace('unproven', 'met'),
      passages: state.startsWith('me') ? [id(number === 1 ? 'every' : 'types')] : [],
    });
    return { rows: [row('A', { status, elements: [tick(first, 1), tick(second, 2)] })] };
  });
  const { rows } = await (await startNemo({ script })).review(DPA, { rules: CHECKLIST });
  expect(rows[0].status).toBe(derived);
});

test('a later step cannot pass a row without meeting its elements', async () => {
  const script = (asked) => {
    const passages = [idOf(asked, 'types')];
    const elements = [1, 2].map((number) => ({ number, state: 'mentioned', passages }));
    if (asked.step === 'compose') return { rows: [row('A', { status: 'non_compliant', passages, elements })] };
    return {
      summary: ['Fine.'],
      changes: [row('A', { kind: 'wrong_status', detail: 'Fine.', status: 'compliant', passages })],
    };
  };
  const { rows } = await (await startNemo({ script })).review(DPA, { rules: CHECKLIST });
  expect(rows[0]).toMatchObject({
    status: 'non_compliant',
    elements: [{ text: 'The consent', state: 'mentioned', evidence: [{ clause: '2.1' }] }, {}],
  });
});

test('conflicts need review, and risks and key terms pass the source check', async () => {
  const script = composing((id) => {
    const risk = (title, passages, reason = 'It is one-sided.') => ({ title, passages, reason, severity: 'high' });
    return {
      rows: [row('A', { status: 'compliant', passages: [id('every')], conflict: [id('every'), id('only for')] })],
      risks: [
        risk('Closure', [id('close')]),
        risk('Uncited', []),
        risk('Invented', ['p99']),
        risk('Misquoted', [id('French')], 'It says "the moon is ours".'),
        risk('Covered', [id('every')]),
      ],
      terms: [
        { name: 'price', passage: id('The fee'), words: 'EUR 5,000 a year' },
        { name: 'cap', passage: id('The fee'), words: 'EUR 5' },
        { name: 'law', passage: 'p99', words: 'Martian law' },
      ],
    };
  });
  const { rows, risks, terms, corrections } = await (
    await startNemo({ script })
  ).review(DPA, { rules: 'rules: [{ id: A, requirement: Consent. }]' });
  expect(rows).toMatchObject([{ status: 'needs_review', evidence: [{ clause: '1.1' }, { clause: '3.1' }] }]);
  expect(risks).toMatchObject([{ title: 'Closure', evidence: [{ clause: '4.1' }] }, { title: 'Covered' }]);
  expect(corrections.map(({ kind }) => kind)).toContain('risk_dropped');
  expect(terms.map(({ name, words }) => [name, words])).toEqual([
    ['price', 'EUR 5,000 a year'],
    ['cap', ''],
  ]);
});

test('a review keeps the version that it used, and two edits at once both stay', async () => {
  const nemo = await startNemo();
  const { books } = nemo;
  const adding = (id) => (book) => ({
    starter: false,
    rules: [...(book?.rules ?? []), { id, requirement: id, severity: 'low', required: false }],
  });
  await books.change(LAWYER, 'ours', adding('A'));
  const { id } = await nemo.review(undefined, { book: 'ours' });
  await Promise.all(['B', 'C'].map((rule) => books.change(LAWYER, 'ours', adding(rule))));
  await nemo.gate.redo(id, 1, LAWYER, 'Again.');
  expect(await nemo.ended(id)).toMatchObject({ book: { version: 1 }, rows: [{ rule: 'A' }] });
  expect(await books.find('ours')).toMatchObject({ version: 3, book: { rules: { length: 3 } } });
});

test.each([
  ['Les cadres et ETAM relèvent du Code du travail.', { country: 'FR', isChosen: false }],
  ['Op deze overeenkomst is het Nederlands recht van toepassing.', { country: 'NL', isChosen: true }],
  ['This Agreement is governed by the laws of the State of New York.', { country: 'US' }],
  ['Modèle SA, société de droit français, est soumise à ce contrat.', null],
])('the law of "%s" is %j', (text, law) => {
  expect(profileOf(parseBundledText(text, 'en'))).toMatchObject({ law });
});

test('a statute’s article, another text’s clause and a line to sign on are no slips', () => {
  const lines = [
    '1.1 See clause 2.1, and article 28 GDPR.',
    '2.1 Clause 14 of the Order Form applies.',
    '3.1 See [1].',
    '4.1 It ends.',
    '',
    'Signature: ________',
  ];
  expect(flawsIn(parseBundledText(lines.join('\n'), 'en'))).toEqual([]);
});

test('a rule for the other side is left out, and a new draft keeps the side and the rules of the last', async () => {
  const nemo = await startNemo({ script: finding() });
  const rules = 'rules: [{ id: A, requirement: For all. }, { id: B, requirement: For them., side: processor }]';
  const first = await nemo.review(DPA, { rules, side: 'controller' });
  const expected = { side: 'controller', rows: [{ rule: 'A' }] };
  expect([first, await nemo.review(DPA, { previous: first.id })]).toMatchObject([expected, expected]);
});

test('both later steps see the risks, and Review can regrade one', async () => {
  const script = (asked) => {
    const passages = [idOf(asked, 'close')];
    const risk = (title) => ({ title, passages, reason: 'It is one-sided.', severity: 'low' });
    if (asked.step === 'compose')
      return { rows: [row('A', { status: 'non_compliant', passages })], risks: [risk('No refund'), risk('Closure')] };
    const remark = { number: 2, detail: 'It ends the service.', severity: 'high' };
    return asked.step === 'review' ? { changes: [], risks: [remark] } : finding()(asked);
  };
  const nemo = await startNemo({ script });
  const { id, risks, corrections } = await nemo.review(DPA, { rules: 'rules: [{ id: A, requirement: Consent. }]' });
  expect(risks.map(({ title, severity }) => [title, severity])).toEqual([
    ['Closure', 'high'],
    ['No refund', 'low'],
  ]);
  expect(corrections).toMatchObject([{ step: 'review', detail: expect.stringContaining('It ends the service.') }]);
  expect(nemo.model.requests[2].text).toMatch(/"high",.*"title":"Closure"/);

  const summaryAfter = async (version, correction) =>
    (await nemo.store.reviews.proposal(await nemo.gate.correct(id, version, LAWYER, correction))).summary.join();
  expect(await summaryAfter(1, { rule: 'A', severity: 'low' })).toMatch(/^Closure: It is one-sided.*No refund/);
  expect(await summaryAfter(2, { strike: 'risks/0' })).not.toContain('Closure');
});

test.each([
  ['This Agreement shall be governed and construed in accordance with the laws of Utah.', false],
  ['The laws of Estonia apply to this Agreement.', false],
  ['Le contrat est soumis au droit marocain.', false],
  ['Le droit tunisien s’applique au contrat.', false],
  ['Deze overeenkomst is onderworpen aan het Deense recht.', false],
  ['Op deze overeenkomst is Pools recht van toepassing.', false],
  ['The Supplier complies with applicable law and government orders.', true],
])('after “%s”, a court stands without a law: %s', (clause, isWarned) => {
  const { passages } = parseBundledText(`1. ${clause}\n2. Any dispute goes to the courts of the capital.`, 'en');
  expect(!!courtWithoutLaw(passages)).toBe(isWarned);
});
