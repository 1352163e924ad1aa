import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { parse } from '../../src/documents/parse.ts';
import { Format } from '../../src/domain/review.ts';
import { filesIn } from '../../src/reviews/batch.ts';
import { exportGrid, gridOf } from '../../src/reviews/grid.ts';
import { exportReview } from '../../src/workflows/exports/export.ts';
import { overruledRules } from '../../src/workflows/overruled.ts';
import { docx, paragraph, partsOf, run } from '../support/files.ts';
import { finding } from '../support/model.ts';
import { ADMIN, CONTRACT, eventually, example, LAWYER, MEMBER, startNemo } from '../support/nemo.ts';

const COLLEAGUE = { ...LAWYER, id: 'token:colleague', name: 'A colleague' };
const textOf = async ({ name, bytes }) => (await parse({ name, bytes })).passages.map(({ text }) => text).join(' ');

async function proposed(options = {}, ...request) {
  const nemo = await startNemo(options);
  const { id } = await nemo.review(...request);
  const exported = async (format) => exportReview(await nemo.gate.release(id), format, LAWYER, nemo.store);
  return {
    nemo,
    id,
    exported,
    correct: (version, change, person = LAWYER) => nemo.gate.correct(id, version, person, change),
  };
}

test('a correction makes a version, is audited, locks every export, and carries its lawyer’s name', async () => {
  const { nemo, id, correct, exported } = await proposed();
  await nemo.gate.validate(id, 1, LAWYER);
  await expect(correct(1, { rule: 'GR-001', reason: 'Mine.' }, MEMBER)).rejects.toThrow(/lawyer/);
  await correct(1, { rule: 'GR-002', status: 'compliant', reason: 'Thirty days will do.', evidence: '2.2' });
  for (const format of Format.options) await expect(exported(format)).rejects.toThrow(/validat/);
  await expect(nemo.gate.validate(id, 1, LAWYER)).rejects.toThrow(/version/);

  await nemo.gate.validate(id, 2, COLLEAGUE, 'negotiate');
  const report = await textOf(await exported('docx'));
  expect(report).toMatch(
    /Advice: negotiate[^]*Thirty days will do\. \[written by The lawyer\][^]*within thirty \(30\) days/,
  );
  expect(report).not.toContain('The cap is too low');
  expect((await nemo.store.audit.of(id)).find(({ type }) => type === 'workflow.corrected')).toMatchObject({
    actor: LAWYER.id,
    version: 2,
    details: { fields: 'status,reason,evidence' },
  });
  expect(await overruledRules(nemo.store)).toMatchObject({ reviews: 1, rules: [{ id: 'GR-002', count: 1, total: 1 }] });
});

test('two people who edit at once lose nothing', async () => {
  const { nemo, id, correct } = await proposed();
  const { reason, severity } = (await nemo.ended(id)).rows[0];
  await Promise.all([
    correct(1, { rule: 'GR-001', severity, reason: 'Far too wide.' }),
    correct(1, { rule: 'GR-001', severity: 'low', reason }, COLLEAGUE),
    correct(1, { title: 'Access to our sites', evidence: 'timely access' }, COLLEAGUE),
  ]);
  await expect(correct(1, { rule: 'GR-001', reason: 'Other words.' }, COLLEAGUE)).rejects.toThrow(
    'The lawyer has just changed the same field, to "Far too wide."',
  );
  const { version, rows } = await nemo.ended(id);
  expect(version).toBe(4);
  expect(rows[0]).toMatchObject({
    reason: 'Far too wide.',
    severity: 'low',
    edited: { reason: LAWYER.name, severity: COLLEAGUE.name },
  });
  expect(rows.at(-1)).toMatchObject({ rule: '+1', evidence: [{ clause: '1.2' }] });
});

test.each([
  ['The Consultant is liable for everything.', 'No clause or sentence'],
  ['The Customer shall', 'stands in 3 sentences'],
])('a lawyer cannot quote "%s" either', async (evidence, cause) => {
  await expect((await proposed()).correct(1, { rule: 'GR-001', evidence })).rejects.toThrow(cause);
});

test('with four eyes, a requester does not validate, on any platform', async () => {
  const email = 'legal@example.com';
  const { nemo, id } = await proposed({}, undefined, { requester: { id: 'slack:U', name: 'L', email } });
  await nemo.store.policy.set({ fourEyes: true }, ADMIN.id);
  await expect(nemo.gate.validate(id, 1, { ...LAWYER, id: 'teams:U', email })).rejects.toThrow('a colleague must');
  expect((await nemo.gate.validate(id, 1, COLLEAGUE)).stage.state).toBe('validated');
});

test('HR hands a review to Legal, and then no longer decides', async () => {
  const hr = { id: 'token:hr', name: 'HR', roles: ['hr'] };
  const { nemo, id } = await proposed({ script: finding() }, example('telework-policy.en.md'), {
    workflow: 'hr-policy-review',
  });
  await expect(nemo.gate.handToLegal(id, LAWYER)).rejects.toThrow(/HR/);
  await nemo.gate.handToLegal(id, hr);
  await expect(nemo.gate.validate(id, 1, hr)).rejects.toThrow(/lawyer/);
  expect((await nemo.gate.validate(id, 1, LAWYER)).stage.state).toBe('validated');
});

test.each([
  ['logistics-contract.nl.docx', 'aansprakelijk'],
  ['software-subscription.en.pdf', 'liab'],
])('the redline of %s holds the wording and the shared comment, and nothing internal', async (name, words) => {
  const rules = `rules:
    - { id: SECRET-1, title: SECRET, requirement: SECRET, wording: Our cap., fallback: SECRET, severity: high }
    - { id: SECRET-2, requirement: SECRET, wording: Our new clause., required: true }
    - { id: SECRET-3, requirement: SECRET, wording: SECRET, required: true }`;
  const script = finding({ 'SECRET-1': { words, reason: 'SECRET', wording: 'Our cap.' } });
  const { nemo, id, correct, exported } = await proposed({ script }, example(name), { rules, context: 'SECRET' });
  await correct(1, { rule: 'SECRET-1', comment: 'We ask for a cap.' });
  await correct(2, { rule: 'SECRET-3', accepted: 'SECRET' });
  await nemo.gate.validate(id, 3, LAWYER, 'reject');
  const file = await exported('redline');
  expect(JSON.stringify([file.name, partsOf(file.bytes)])).not.toMatch(/SECRET|severity|The lawyer/i);
  expect(await textOf(file)).toMatch(/Our cap\.[^]*Our new clause\./);
  expect(await textOf(file)).toContain('We ask for a cap.');
  expect(await textOf(await exported('pdf'))).toMatch(/Internal[^]*Fallback \(internal\): SECRET/);
});

const tracked = (text) => `<w:ins w:id="1" w:author="Them">${run(text)}</w:ins>`;
test.each([
  ['ours', 'our wording', run('Our cap applies. It is the yearly fee.'), ''],
  ['untracked', 'half of our wording', run('Our cap applies.'), ''],
  [
    'tracked',
    'a tracked change to our wording',
    run('Our cap applies. It is ') + tracked('half ') + run('the yearly fee.'),
    '',
  ],
  ['tracked', 'a tracked sentence', run('Nobody is liable.'), tracked(' Prices may rise at any time.')],
  [
    'untracked',
    'a sentence of which one word is tracked',
    run('Nobody is liable.'),
    run(' Prices may rise at ') + tracked('any') + run(' time.'),
  ],
])('a new draft shows as %s: %s', async (how, _, liability, added) => {
  const draft = (first, last) =>
    docx(paragraph(run('1.1 ') + first) + paragraph(run('2.1 Goods come on Mondays.') + last));
  const rules = 'rules: [{ id: A, requirement: A cap. }]';
  const { nemo, id } = await proposed(
    { script: finding({ A: { words: 'Nobody', wording: 'Our cap applies. It is the yearly fee.' } }) },
    draft(run('Nobody is liable.'), ''),
    { rules },
  );
  await nemo.gate.validate(id, 1, LAWYER);
  expect((await nemo.review(draft(liability, added), { previous: id })).comparison.changes).toMatchObject([{ how }]);
});

const struck = (text) => `<w:del w:id="2" w:author="Them"><w:r><w:delText>${text}</w:delText></w:r></w:del>`;
const [FEES, GOODS, LAW] = ['Fees are due in thirty days.', 'Goods come on Mondays.', 'Belgian law applies.'];
test.each([
  [
    'words in common with an untracked change elsewhere',
    [run(FEES) + tracked(' Prices may rise at any time.'), run(GOODS), run(`${LAW} We may leave at any time.`)],
    ['tracked', 'untracked'],
  ],
  [
    'one sentence added twice, once tracked',
    [run(`${FEES} This may change.`), run(GOODS), run(LAW) + tracked(' This may change.')],
    ['untracked', 'tracked'],
  ],
  [
    'a tracked figure beside an untracked word',
    [run('Fees are not due in ') + struck('thirty') + tracked('ninety') + run(' days.'), run(GOODS), run(LAW)],
    ['untracked'],
  ],
  [
    'a tracked sentence that starts with the words of the next',
    [run('Fees are ') + tracked('fixed. Fees are ') + run('due in thirty days.'), run(GOODS), run(LAW)],
    ['tracked'],
  ],
  ['a tracked deletion', [run(FEES), struck(GOODS), run(LAW)], ['tracked']],
  [
    'an untracked move, with a tracked change elsewhere',
    [run(GOODS), run(FEES), run('Belgian ') + tracked('federal ') + run('law applies.')],
    ['untracked', 'untracked', 'untracked', 'untracked', 'tracked'],
  ],
])('the marks at its own place say whether a change was tracked: %s', async (_, later, expected) => {
  const draft = (texts) =>
    docx(
      texts
        .map((text, at) => paragraph(run(`${at + 1}.1 `) + text) + paragraph(run(`${at + 1}.2 Term ${at} stands.`)))
        .join(''),
    );
  const rules = 'rules: [{ id: A, requirement: A cap. }]';
  const { nemo, id } = await proposed({ script: finding() }, draft([FEES, GOODS, LAW].map((text) => run(text))), {
    rules,
  });
  const { comparison } = await nemo.review(draft(later), { previous: id });
  expect(comparison.changes.map(({ how }) => how)).toEqual(expected);
});

test('a grid keeps apart the rules of two books that share an id', async () => {
  const nemo = await startNemo({ script: finding() });
  const items = [];
  for (const name of ['one', 'two']) {
    const rules = [{ id: '1', title: name, requirement: name, severity: 'low', required: false }];
    await nemo.books.change(LAWYER, name, () => ({ starter: false, rules }));
    items.push({ name, id: (await nemo.review(undefined, { book: name, batch: 'b' })).id });
  }
  expect(await gridOf(nemo.store, { id: 'b', request: { language: 'en' }, items }, LAWYER)).toMatchObject({
    rules: [
      { id: 'one/1', title: 'one' },
      { id: 'two/1', title: 'two' },
    ],
  });
});

test('an archive gives one grid, a bad file fails alone, and the export holds only what is validated', async () => {
  const nemo = await startNemo();
  const { bytes } = example(CONTRACT);
  const zip = zipSync({
    'a.md': bytes,
    'b/bad.pdf': Buffer.from('%PDF-1.7 no'),
    'c.md': bytes,
    '__MACOSX/._a.md': bytes,
    '.DS_Store': bytes,
  });
  await nemo.batches.open(
    { id: 'b', name: 'all.zip', request: { requester: MEMBER, language: 'en' }, lane: 'shared' },
    filesIn({ name: '', bytes: zip }),
  );
  const batch = await nemo.store.batches.get('b');
  const { documents, rules } = await eventually(async () => {
    const grid = await gridOf(nemo.store, await nemo.store.batches.get('b'), LAWYER);
    expect(grid.done).toBe(3);
    return grid;
  });
  expect(documents.map(({ name, state, cells }) => [name, state, cells[rules[0].id]])).toEqual([
    ['a.md', 'proposed', 'non_compliant'],
    ['b/bad.pdf', 'unreadable', undefined],
    ['c.md', 'proposed', 'non_compliant'],
  ]);
  await expect(exportGrid(nemo, batch, 'json', LAWYER)).rejects.toThrow(/validat/);
  await nemo.gate.validate(documents[2].id, 1, LAWYER);
  expect(JSON.parse(String((await exportGrid(nemo, batch, 'json', LAWYER)).bytes)).documents).toMatchObject([
    { name: 'c.md' },
  ]);
  expect(Object.values(partsOf((await exportGrid(nemo, batch, 'xlsx', LAWYER)).bytes)).join()).not.toContain('a.md');
});
