import { describe, expect, test } from 'vitest';
import { docx, paragraph, run } from '../support/files.ts';
import { startNemo } from '../support/nemo.ts';
import { holding, OPERATOR } from '../support/personal-data.ts';
import { SURFACES } from '../support/surfaces.ts';
import { workbook } from '../support/workbook.ts';

const CSV = 'Clause;Background;Notes;Risk\nTerm;Suppliers often ask for more.;Secrecy lasts three years.;Purple';
const sheet = (name) => ({ user: 'ULAWYER', files: [{ name, bytes: Buffer.from(CSV) }] });
const TEMPLATE = '# Supply terms\n\n1. Invoices are payable within sixty days of receipt.\n';

function script(asked) {
  const [, id] = /\[(p\d+)\][^\n]*Invoices/.exec(JSON.stringify(asked).replaceAll('\\n', '\n')) ?? [];
  const rule = { severity: 'unstated', required: 'unstated', wording: [id], fallback: [] };
  return {
    rules: [
      { ...rule, title: 'Payment', requirement: 'We pay after 60 days, with 2% off.', passages: [id] },
      { ...rule, title: 'Audit', requirement: 'We may audit.', passages: ['p99'] },
    ],
  };
}

describe.each(Object.entries(SURFACES))('in %s', (_, start) => {
  test('meanings are changed before saving and remembered, and a template gives drafts with their passages', async () => {
    const { nemo, say, see, press, open, submit, words } = await start({ script });
    await say('', sheet('first.csv'));
    const asking = await see('I do not know what');
    expect(words(asking)).not.toContain('Save for');
    const values = await open('ULAWYER', asking, 'rules.values');
    expect(await submit('ULAWYER', values, { value0: 'high' })).toBe('');
    expect(await submit('ULAWYER', values, { value0: 'low' })).toContain('has changed since');
    const columns = await open('ULAWYER', await see('Purple → High'), 'rules.columns');
    expect(await submit('ULAWYER', columns, { column2: 'requirement' })).toBe('');
    const card = await see('Notes → Requirement');
    expect(words(await open('ULAWYER', card, 'rules.preview'))).toContain('Row 2');
    await press('ULAWYER', card, 'rules.save.nda');
    await see('first is saved');
    expect(await nemo.books.bookFor({ name: 'nda', kind: 'nda' })).toMatchObject({
      name: 'first',
      book: { rules: [{ title: 'Term', requirement: 'Secrecy lasts three years.', severity: 'high' }] },
    });

    await say('', { ...sheet('second.csv'), thread: 2 });
    expect(words(await see('Purple → High (as chosen before)'))).toContain('Notes → Requirement (as chosen before)');

    await say('', {
      user: 'ULAWYER',
      thread: 3,
      files: [{ name: 'Supply template.md', bytes: Buffer.from(TEMPLATE) }],
    });
    await press('ULAWYER', await see('has no table of rules'), 'rules.draft');
    const drafts = await see('A model drafted these rules');
    expect(words(drafts)).toMatch(/name no passage of the document: Audit[^]*does not have: 2\.[^]*within sixty days/);
    await press('ULAWYER', drafts, 'rules.save');
    await see('supply-template is saved');
    expect((await nemo.books.find('supply-template')).book).toMatchObject({
      kind: 'commercial',
      rules: [
        {
          title: 'Payment',
          wording: 'Invoices are payable within sixty days of receipt.',
          origin: '1. Invoices are payable within sixty days of receipt.',
        },
      ],
    });
  });
});

test('a Word playbook of 200 rules fits Slack, and a row can be left out', async () => {
  const { nemo, say, see, open, words } = await SURFACES.Slack({});
  const row = (...cells) => `<w:tr>${cells.map((text) => `<w:tc>${paragraph(run(text))}</w:tc>`).join('')}</w:tr>`;
  const rows = Array.from({ length: 200 }, (_, at) => row(`Cap on item ${at}`, 'The cap is high. '.repeat(20), 'Red'));
  const made = docx(`<w:tbl>${row('Clause', 'Our position', 'Risk')}${rows.join('')}</w:tbl>`);
  await say('', { user: 'ULAWYER', files: [{ name: 'ours.docx', bytes: made.bytes }] });
  const all = await open('ULAWYER', await see('Rules: 200'), 'rules.preview');
  const changed = await open('ULAWYER', all, 'rules.row', '/0"');
  expect(words(changed)).toContain('Rules: 199');
  await open('ULAWYER', changed, 'rules.save.dpa');
  await see('ours is saved');
  expect((await nemo.books.find('ours')).book.rules[0]).toMatchObject({ id: 'R-2', title: 'Cap on item 1' });
});

test('the API previews, takes choices and saves, and a review’s own file gets those choices and says what it lost', async () => {
  const nemo = await startNemo();
  const headers = { authorization: `Bearer ${await nemo.store.tokens.create('lawyer', ['lawyer'])}` };
  const post = async (path, body) =>
    (
      await fetch(`${nemo.url}/api/rule-imports${path}`, { method: 'POST', headers, body: JSON.stringify(body) })
    ).json();
  const { id } = await post('', { text: CSV });
  expect(await post(`/${id}/save`, {})).toMatchObject({ status: 422, code: 'rules.unknown_word' });
  expect((await post(`/${id}/choose`, { columns: [{ header: 'Nope', meaning: 'id' }] })).detail).toContain(
    'Clause, Background',
  );
  const { revision, rows } = await post(`/${id}/choose`, { name: 'own', values: [{ word: 'purple', meaning: 'low' }] });
  expect(rows).toMatchObject([{ rule: { severity: 'low' }, defaults: ['id', 'required'] }]);
  expect(await post(`/${id}/save`, { revision })).toEqual({ name: 'own', version: 1 });

  const body = new FormData();
  const filtered = [
    ['Requirement', 'Risk'],
    ['Invoices are payable in sixty days.', 'Purple'],
    ['We may audit.', 'High'],
  ];
  body.set('file', new File([TEMPLATE], 'terms.md'));
  body.set('rules', new File([workbook({ rows: filtered, hidden: [3] })], 'filtered.xlsx'));
  const started = await (await fetch(`${nemo.url}/api/reviews`, { method: 'POST', headers, body })).json();
  const review = await nemo.ended(started.id);
  expect(review.warnings).toContainEqual({ code: 'rules.file_notes', message: expect.stringContaining('left out: 3') });

  const { requester, ruleBook } = await nemo.gate.find(started.id);
  expect(ruleBook.rules).toMatchObject([{ severity: 'low' }]);
  await nemo.dataRequests.erase(OPERATOR, { about: 'person', value: requester.id });
  expect(await nemo.store.ruleBooks.pendingImport(id)).toBeNull();
});

test('of the sheets sent with a contract, fees are joined and a playbook is named, and can be erased', async () => {
  const { nemo, say, see, idle } = await SURFACES.Slack({});
  const texts = {
    'terms.md': TEMPLATE,
    'list.csv': 'Item;Description;Cost\nHosting;Support on working days in Brussels;900',
    'ours.csv': 'Requirement;Risk\nOnly Zébulon may sign for us.;High',
  };
  await say('', {
    user: 'ULAWYER',
    files: Object.entries(texts).map(([name, text]) => ({ name, bytes: Buffer.from(text) })),
  });
  await see('not reviewed with the contract: ours');
  await see('terms.md + list.csv');
  await idle();
  for (const [about, value] of [
    ['person', 'slack:ULAWYER'],
    ['naming', 'Zébulon'],
  ])
    expect((await nemo.store.personalData.collect({ actor: 'test', about, value })).records.ruleImports).toHaveLength(
      1,
    );
  await nemo.dataRequests.erase(OPERATOR, { about: 'naming', value: 'Zébulon' });
  expect(await holding(nemo.db, 'Zébulon')).toEqual([]);
});
