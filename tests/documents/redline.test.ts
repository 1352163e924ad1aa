import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { normalizeForComparison } from '../../src/documents/differences.ts';
import { cleanCopy, redline } from '../../src/documents/docx/redline/redline.ts';
import { amendedText } from '../../src/domain/markup.ts';
import { wordChanges } from '../../src/domain/word-changes.ts';
import { docx, paragraph, partsOf, run } from '../support/files.ts';
import { example } from '../support/nemo.ts';
import { optionsFor, passagesOf as read } from '../support/redline.ts';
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
    kind: fc.constantFrom('replace', 'delete', 'follow', 'add'),
    text: fc.array(words, { minLength: 1, maxLength: 2 }).map((lines) => lines.join('.\nThen ')),
    comment: fc.constantFrom('', 'Why <not>?'),
  }),
  { minLength: 1, maxLength: 4 },
);

const isTerm = ({ kind }) => kind !== 'comment';

test.each([
  ['generated files', generated, 40],
  ['a contract from Word', fc.constant(example('logistics-contract.nl.docx')), 4],
])('on %s, rejecting gives the original, and accepting gives the wording', async (_, files, numRuns) => {
  const holds = fc.asyncProperty(files, plans, async ({ bytes }, planned) => {
    const passages = await read(bytes);
    const body = passages.filter(({ kind }) => kind === 'body');
    const byPassage = new Map(planned.map((plan) => [body[plan.at % body.length], plan]));
    const changes = body.flatMap((passage) => {
      const { kind = 'add', text, comment } = byPassage.get(passage) ?? {};
      const opening = passage.text.split(' ').slice(0, 3).join(' ');
      const wording = { replace: `${opening} ${text} now.`, delete: '', follow: passage.text }[kind];
      return kind === 'add'
        ? []
        : [{ passage, text: wording, after: kind === 'follow' ? `New ${text} now.` : '', comment }];
    });
    const clauses = planned
      .filter(({ kind }) => kind === 'add')
      .map((plan) => ({ ...plan, text: `Added ${plan.text} now.` }));
    const marked = redline(bytes, { changes, clauses }, optionsFor(passages));
    expect(faultsIn(marked)).toEqual([]);
    expect(fingerprintOf(resolved(marked, 'reject'))).toEqual(fingerprintOf(bytes));

    const wanted = passages.filter(isTerm).map((passage) => {
      const change = changes.find((one) => one.passage === passage);
      return change ? amendedText(change) : passage.text;
    });
    const textOf = async (file) =>
      normalizeForComparison(
        (await read(file))
          .filter(isTerm)
          .map(({ text }) => text)
          .join(''),
      );
    const reworded = cleanCopy(bytes, { changes, clauses: [] }, optionsFor(passages)).bytes;
    expect(wanted.some(Boolean) ? await textOf(reworded) : '').toBe(normalizeForComparison(wanted.join('')));
    if (clauses.length === 0) return;
    const accepted = await textOf(resolved(marked, 'accept'));
    for (const { text } of clauses) expect(accepted).toContain(normalizeForComparison(text));
  });
  await fc.assert(holds, { seed: 10, numRuns, endOnFailure: true });
});

test.each([
  ['Fees follow clause 4.3 of the annex.', 0],
  ['Fees follow the annex.', 0],
  ['Fees follow clause 4.2 and nothing else.', 1],
])('no update of a cross-reference can undo "%s"', async (wording, fields) => {
  const { bytes } = docx(paragraph(run('Fees follow ') + field('clause 4.2') + run(' of the annex.')));
  const passages = await read(bytes);
  const accepted = resolved(
    redline(
      bytes,
      { changes: [{ passage: passages[0], text: wording, after: '', comment: '' }], clauses: [] },
      optionsFor(passages),
    ),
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
