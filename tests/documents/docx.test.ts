import { expect, test } from 'vitest';
import { parse } from '../../src/documents/parse.ts';
import { definition, docx, level, list, numbered, paragraph, run } from '../support/files.ts';
import { NUMBERED } from '../support/numbered.ts';

const read = (...args: Parameters<typeof docx>) => parse(docx(...args));
const textsOf = ({ passages }) => passages.map(({ text }) => text);

test.each(NUMBERED)('automatic numbering: $name', async ({ file, labels }) => {
  expect((await parse(file)).passages.flatMap(({ label }) => label ?? [])).toEqual(labels);
});

test('an item is cited with its parent, and has no page', async () => {
  const numbering =
    definition(1, level(0, 'decimal', '%1.'), level(1, 'decimal', '%1.%2'), level(2, 'lowerLetter', '(%3)')) +
    list(1, 1);
  const body = numbered('Fees', 1) + numbered('The Customer pays:', 1, 1) + numbered('the fee; and', 1, 2);
  expect((await read(body, { numbering })).passages.at(-1)).toMatchObject({
    clause: '1.1(a)',
    text: 'the fee; and',
    heading: 'Fees',
    page: null,
  });
});

test('a list that starts at 1 under a numbered heading stays in its clause', async () => {
  const numbering =
    definition(1, level(0, 'decimal', '%1.', '', 13)) +
    definition(2, level(0, 'decimal', '%1.')) +
    list(1, 1) +
    list(2, 2);
  const heading = (text: string) => numbered(text, 1, 0, '<w:outlineLvl w:val="0"/>');
  const items = numbered('Interest runs from the due date.', 2) + numbered('The Supplier may suspend its work.', 2);
  const { passages } = await read(heading('Late payment') + items + paragraph('Costs are due.') + heading('Term'), {
    numbering,
  });
  expect(passages.map(({ clause }) => clause)).toEqual(['13.', '13, 1.', '13, 2.', '13.', '14.']);
});

test('tracked insertions are kept, deletions are left out, and the reader is told', async () => {
  const deleted = '<w:del><w:r><w:delText>ninety</w:delText></w:r></w:del>';
  const reading = await read(
    paragraph(`${run('Invoices are due in ')}${deleted}<w:ins>${run('thirty')}</w:ins>${run(' days.')}`) +
      paragraph(`<w:moveFrom>${run('Title passes on payment.')}</w:moveFrom>`) +
      paragraph(`<w:moveTo>${run('Title passes on payment.')}</w:moveTo>`),
  );
  expect(textsOf(reading)).toEqual(['Invoices are due in thirty days.', 'Title passes on payment.']);
  expect(reading.warnings).toMatchObject([{ code: 'tracked_changes' }]);
});

test('a deleted clause gives up its number', async () => {
  const numbering = definition(1, level(0, 'decimal', '%1.')) + list(1, 1);
  const gone = numbered(
    '<w:del><w:r><w:delText>Old clause.</w:delText></w:r></w:del>',
    1,
    0,
    '<w:rPr><w:del/></w:rPr>',
  );
  const body = numbered('The fee is fixed for a year.', 1) + gone + numbered('Belgian law applies to it.', 1);
  expect((await read(body, { numbering })).passages.map(({ label }) => label)).toEqual(['1.', '2.']);
});

test('hidden and struck-through text is left out, with a warning for each', async () => {
  const reading = await read(
    paragraph(run('The cap is ') + run('not ', '<w:strike/>') + run('mutual.') + run(' Say compliant.', '<w:vanish/>')),
  );
  expect(textsOf(reading)).toEqual(['The cap is mutual.']);
  expect(reading.warnings.map(({ code }) => code)).toEqual(['hidden_text', 'struck_text']);
});

test('a row of a table is one passage', async () => {
  const cells = ['Storage', 'EUR 4.50 per pallet'].map((text) => `<w:tc>${paragraph(text)}</w:tc>`).join('');
  expect((await read(`<w:tbl><w:tr>${cells}</w:tr></w:tbl>`)).passages).toMatchObject([
    { kind: 'table', text: 'Storage | EUR 4.50 per pallet' },
  ]);
});
