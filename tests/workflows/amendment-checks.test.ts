import { expect, test } from 'vitest';
import { parse } from '../../src/documents/parse.ts';
import { checkLines } from '../../src/domain/amendment-text.ts';
import { translatorFor } from '../../src/texts/index.ts';
import { amendmentFrom } from '../../src/workflows/amendments/amendments.ts';
import { withChecks } from '../../src/workflows/amendments/checks.ts';
import { shippedBook } from '../../src/workflows/rules/shipped.ts';
import { LAWYER, startNemo } from '../support/nemo.ts';

const DOCUMENT = [
  '1. The Supplier hosts the shop (the "Platform").',
  '2. Invoices are payable within ninety (90) days.',
  '3. The Customer pays a deposit before the Platform opens.',
  '4. The deposit under clause 3 is refunded by [date].',
  '5. Article 2 of the Order Form and article 2 of the Civil Code apply.',
  '6. The courts of Nanterre have jurisdiction.',
].join('\n\n');
const reading = { ...(await parse({ name: 'a.txt', bytes: new TextEncoder().encode(DOCUMENT) })), language: 'en' };
const figure = { passage: 'p2', words: 'ninety (90) days', result: 'fails' };

const replace = (passage, text) => ({ passage, action: 'replace', text });
const insert = (passage, text) => ({ passage, action: 'insert', text });
const remove = (passage) => ({ passage, action: 'delete', text: '' });

function checked(drafts, fields = {}) {
  const amendments = drafts.map((draft) => amendmentFrom(draft, reading.passages, translatorFor('en')));
  const row = { rule: 'A', title: 'Payment', status: 'non_compliant', evidence: [], amendments, ...fields };
  return withChecks({ rows: [row] }, { ruleBook: shippedBook(), language: 'en' }, reading);
}

test.each([
  ['figure_stands', 'ninety (90) days', 'clause 2', [insert('p3', 'Invoices are payable in thirty days.')], { figure }],
  ['figure_stands', 'ninety (90) days', 'clause 2', [replace('p2', 'Bills are payable within 90 days.')], { figure }],
  [
    'figure_stands',
    'Nanterre',
    'clause 6',
    [insert(null, 'The courts of Brussels have jurisdiction.')],
    { rule: 'GR-011' },
  ],
  ['deleted_reference', 'clause 3', 'clause 4', [remove('p3')], {}],
  ['undefined_term', 'Service Levels', 'clause 2', [insert('p2', 'The Supplier meets the Service Levels.')], {}],
  ['undefined_term', 'Platform', 'clause 3', [remove('p1')], {}],
  ['blank', '[amount]', '', [insert(null, 'Cap\nLiability is capped at EUR [amount].')], {}],
  ['blank', '[30]', 'clause 2', [replace('p2', 'Invoices are payable within [30] days.')], {}],
  ['same_words', '', 'clause 2', [replace('p2', 'Invoices are payable at once.'), remove('p2')], {}],
])('%s is reported: %s', (kind, words, citation, drafts, fields) => {
  const proposal = checked(drafts, fields);
  expect(proposal.checks).toEqual([{ kind, words, citation, rules: [proposal.rows[0].rule] }]);
  for (const language of ['fr', 'nl', 'en'])
    expect(checkLines(proposal, language)).toEqual([expect.stringMatching(/^Payment[^{}]+$/)]);
});

test.each([
  ['a figure that was changed', [replace('p2', 'Invoices are payable within 75 days.')], { figure }],
  ['a figure whose finding has no amendment', [], { figure }],
  ['a deviation that was accepted', [insert('p3', 'It is small.')], { figure, accepted: 'Agreed.' }],
  ['a court that the lawyer chose', [replace('p6', 'The courts of Lille have jurisdiction.')], { rule: 'GR-011' }],
  ['the same number in another document', [remove('p2')], {}],
  ['a reference that goes with its clause', [remove('p3'), remove('p4')], {}],
  ['a clause that is only reworded', [replace('p3', 'The Customer pays half.')], {}],
  ['a blank that was there', [replace('p4', 'The deposit is refunded in full by [date].')], {}],
  ['a clause left empty', [replace('p2', '[Intentionally omitted]')], {}],
  [
    'the contract’s own terms',
    [insert('p2', 'Each Party and the Customers may use the Platform under the Agreement.')],
    {},
  ],
  [
    'a term that the wording defines',
    [insert('p2', 'It keeps logs (the "Logs").'), insert('p3', 'The Logs are ours.')],
    {},
  ],
  [
    'names',
    [insert(null, 'The Data Rules\nThe Civil Code applies in the European Economic Area and the Netherlands.')],
    {},
  ],
])('nothing is reported for %s', (_, drafts, fields) => {
  expect(checked(drafts, fields).checks).toEqual([]);
});

test('the checks follow each correction', async () => {
  const nemo = await startNemo();
  const { id } = await nemo.review(DOCUMENT, { rules: 'rules: [{ id: A, requirement: It is fair. }]' });
  const kindsAfter = async (version, amendments) => {
    await nemo.gate.correct(id, version, LAWYER, { rule: 'A', status: 'non_compliant', evidence: ['p3'], amendments });
    return (await nemo.ended(id)).checks.map(({ kind }) => kind);
  };
  expect(await kindsAfter(1, [remove('p3')])).toEqual(['deleted_reference']);
  expect(await kindsAfter(2, [{ ...remove('p3'), off: true }])).toEqual([]);
});
