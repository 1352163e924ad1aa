import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { normalizeForComparison } from '../../src/documents/differences.ts';
import { redline } from '../../src/documents/docx/redline/redline.ts';
import { parse } from '../../src/documents/parse.ts';
import { wordChanges } from '../../src/domain/word-changes.ts';
import { docx, paragraph, partsOf, run } from '../support/files.ts';
import { example } from '../support/nemo.ts';
import { faultsIn, fingerprintOf, resolved } from '../support/revisions.ts';

const WORDS = ['fee', 'délai', 'l’offre', 'R&D', '<b>', '30', 'days', 'is', 'not', 'due,', 'overeenkomst', '€5'];
const words = fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 6 }).map((some) => some.join(' '));
const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const theirs = (name, id, content) => `<w:${name} w:id="${id}" w:author="Other side">${content}</w:${name}>`;
const fieldMark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const field = (text) =>
  `${fieldMark('begin')}<w:r><w:instrText>REF a</w:instrText></w:r>${fieldMark('separate')}${run(text)}${fieldMark('end')}`;
const FORMS = [
  field,
  (text) => run(text),
  (text) => run(text, '<w:b/>'),
  (text, id) => theirs('ins', id, run(text) + run('again ', '<w:i/>')),
  (text, id) => theirs('del', id, '<w:r><w:delText>gone</w:delText></w:r>') + run(text),
  (text) => `<w:hyperlink w:anchor="a">${run(text)}</w:hyperlink>`,
  (text) =>
    `<w:r><w:t xml:space="preserve">${text}</w:t><w:tab/><w:footnoteReference w:id="1"/><w:t xml:space="preserve">and </w:t></w:r>`,
];
const sentence = fc.array(fc.tuple(fc.constantFrom(...FORMS), words), { minLength: 1, maxLength: 3 });
const generated = fc
  .array(fc.array(sentence, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 4 })
  .map((clauses) => {
    let id = 0;
    const drawn = (pieces) =>
      run(`Sentence ${(id += 1)} `) +
      pieces.map(([form, text]) => form(`${escaped(text)} `, (id += 1))).join('') +
      run('ends. ');
    return docx(
      clauses
        .map((some, at) => paragraph(run(`${at + 1}. `) + some.map(drawn).join(''), '<w:jc w:val="both"/>'))
        .join(''),
    );
  });
const plans = fc.array(
  fc.record({
    at: fc.nat(99),
    kind: fc.constantFrom('replace', 'follow', 'add'),
    text: words,
    comment: fc.constantFrom('', 'Why <not>?'),
  }),
  { minLength: 1, maxLength: 4 },
);

const read = async (bytes) => (await parse({ name: 'a.docx', bytes })).passages;
const mark = (bytes, amendments, passages) =>
  redline(bytes, amendments, {
    author: 'Nemo (AI)',
    date: new Date(0),
    passages,
    title: 'Additional provisions',
    misplaced: () => 'Misplaced.',
  });

test.each([
  ['generated files', generated, 60],
  ['a contract from Word', fc.constant(example('logistics-contract.nl.docx')), 6],
])('on %s, rejecting gives the original, and accepting gives the wording', async (_, files, numRuns) => {
  const holds = fc.asyncProperty(files, plans, async ({ bytes }, planned) => {
    const passages = await read(bytes);
    const body = passages.filter(({ kind }) => kind === 'body');
    const amendments = [...new Map(planned.map((plan) => [body[plan.at % body.length], plan]))].map(
      ([passage, { kind, text, comment }]) => ({
        replaces: kind === 'replace' ? [passage] : [],
        follows: kind === 'follow' ? passage : null,
        wording: `${kind === 'replace' ? passage.text.split(' ').slice(0, 3).join(' ') : 'New'} ${text} now.`,
        comment,
      }),
    );
    const marked = mark(bytes, amendments, passages);
    expect(faultsIn(marked)).toEqual([]);
    expect(fingerprintOf(resolved(marked, 'reject'))).toEqual(fingerprintOf(bytes));

    const accepted = normalizeForComparison((await read(resolved(marked, 'accept'))).map(({ text }) => text).join(''));
    const wanted = body.map((passage) => {
      const { follows, wording } = amendments.find((one) => (one.follows ?? one.replaces[0]) === passage) ?? {};
      return wording ? (follows ? passage.text : '') + wording : passage.text;
    });
    let at = 0;
    for (const text of wanted)
      expect((at = accepted.indexOf(normalizeForComparison(text), at))).toBeGreaterThanOrEqual(0);
    for (const { wording } of amendments) expect(accepted).toContain(normalizeForComparison(wording));
  });
  await fc.assert(holds, { seed: 10, numRuns });
});

test.each([
  ['Fees follow clause 4.3 of the annex.', 0],
  ['Fees follow the annex.', 0],
  ['Fees follow clause 4.2 and nothing else.', 1],
])('no update of a cross-reference can undo "%s"', async (wording, fields) => {
  const { bytes } = docx(paragraph(run('Fees follow ') + field('clause 4.2') + run(' of the annex.')));
  const passages = await read(bytes);
  const accepted = resolved(
    mark(bytes, [{ replaces: passages, follows: null, wording, comment: '' }], passages),
    'accept',
  );
  expect(await read(accepted)).toMatchObject([{ text: wording }]);
  const results = partsOf(accepted)['word/document.xml'].match(/"separate"\/>.*?<w:fldChar/g) ?? [];
  expect(results.map((xml) => xml.replace(/^[^<]*|<[^>]*>?/g, ''))).toEqual(Array(fields).fill('clause 4.2'));
});

test.each([
  ['ninety', 'thirty'],
  ['50.000', '5.000'],
  ['1,250,000.50', '1,750,000.50'],
  ['50 000', '5 000'],
  ['50\u202f000,00', '5\u202f000,00'],
  ['31/12/2027', '31/12/2028'],
])('only the word that differs is marked, and all of it: %s', (old, next) => {
  const pieces = wordChanges(`The limit is ${old}, as agreed.`, `The limit is ${next}, as agreed.`);
  expect(pieces.filter(({ change }) => change !== 'kept').map(({ text }) => text)).toEqual([old, next]);
});

test('a missing clause is numbered on, and goes before the signatures', async () => {
  const lines = [
    '1. Fees',
    '1.1 The fee is ten euros.',
    '2. Law',
    '2.1 Belgian law applies.',
    'Signed in Ghent, in two copies.',
  ];
  const { bytes } = docx(lines.map((line) => paragraph(line)).join(''));
  const marked = mark(
    bytes,
    [{ replaces: [], follows: null, wording: 'Each party keeps the secret.', comment: 'We need this.' }],
    await read(bytes),
  );
  expect((await read(resolved(marked, 'accept'))).slice(4).map(({ label, text }) => [label, text])).toEqual([
    ['3.', 'Additional provisions'],
    ['3.1', 'Each party keeps the secret.'],
    [null, 'Signed in Ghent, in two copies.'],
    [null, 'We need this.'],
  ]);
  expect(partsOf(marked)['[Content_Types].xml']).toContain('/word/comments.xml');
});
