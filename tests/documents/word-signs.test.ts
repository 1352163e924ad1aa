import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { revisionsOf } from '../../src/documents/docx/revisions.ts';
import { figuresIn } from '../../src/documents/figures.ts';
import { flawsIn } from '../../src/documents/flaws.ts';
import { parse } from '../../src/documents/parse.ts';
import { toCardinalWords, toOrdinalFigure, toOrdinalWords } from '../../src/documents/spelled-counters.ts';
import { contractTermsOf } from '../../src/domain/passage.ts';
import { definition, docx, level, list, numbered, paragraph, run } from '../support/files.ts';
import { amended, passagesOf } from '../support/redline.ts';
import { faultsIn, fingerprintOf, resolved } from '../support/revisions.ts';

const read = async (...args: Parameters<typeof docx>) => (await parse(docx(...args))).passages;
const textsOf = (passages) => passages.map(({ text }) => text);
const clausesOf = (passages) => passages.map(({ clause }) => clause);

const symbol = (font: string, code: string) => `<w:r><w:sym w:font="${font}" w:char="${code}"/></w:r>`;
const inFont = (text: string, font: string) => run(text, `<w:rFonts w:ascii="${font}" w:hAnsi="${font}"/>`);
const raised = (text: string) => run(text, '<w:vertAlign w:val="superscript"/>');
const mark = (type: string) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const field = (code: string, result = '') =>
  `${mark('begin')}<w:r><w:instrText>${code}</w:instrText></w:r>${result && mark('separate') + run(result)}${mark('end')}`;
const simpleField = (code: string) => `<w:fldSimple w:instr="${code}"/>`;
const outline = (depth: number) => `<w:outlineLvl w:val="${depth}"/>`;
const cell = (...texts: string[]) => `<w:tc>${texts.map((text) => paragraph(text)).join('')}</w:tc>`;
const table = (...rows: string[]) => `<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join('')}</w:tbl>`;
const numbering =
  definition(1, level(0, 'decimal', '%1.'), level(1, 'decimal', '%1.%2'), level(2, 'lowerLetter', '(%3)')) + list(1, 1);

describe('numbers', () => {
  test('a paragraph that only holds a section break takes none, and any other empty one does', async () => {
    const empty = '<w:r/>';
    const body =
      numbered(empty, 1, 0, '<w:sectPr/>') +
      numbered('Services', 1, 0, '<w:sectPr/>') +
      numbered(empty, 1) +
      numbered('Liability', 1);
    expect(clausesOf(await read(body, { numbering }))).toEqual(['1.', '3.']);
  });

  test.each([
    [1, 'en', 'One First 1st'],
    [8, 'en', 'Eight Eighth 8th'],
    [12, 'en', 'Twelve Twelfth 12th'],
    [23, 'en', 'Twenty-three Twenty-third 23rd'],
    [1, 'fr', 'Un Premier 1er'],
    [9, 'fr', 'Neuf Neuvième 9e'],
    [21, 'fr', 'Vingt et un Vingt et unième 21e'],
    [3, 'fr', 'Trois Troisième 3e'],
    [8, 'nl', 'Acht Achtste 8e'],
    [19, 'nl', 'Negentien Negentiende 19e'],
  ] as const)('%i in %s is spelled %s', (value, language, spelled) => {
    const forms = [toCardinalWords, toOrdinalWords, toOrdinalFigure].map((write) => write(value, language));
    expect(forms.join(' ')).toBe(spelled);
  });

  test('in words follow the language of the file, and are cited with their parent', async () => {
    const parts = {
      numbering: definition(1, level(0, 'ordinalText', 'Article %1'), level(1, 'ordinal', '%2')) + list(1, 1),
      styles: '<w:docDefaults><w:rPrDefault><w:rPr><w:lang w:val="fr-BE"/></w:rPr></w:rPrDefault></w:docDefaults>',
    };
    const body = [0, 1, 1, 0].map((depth) => numbered('Le prix est fixe.', 1, depth)).join('');
    expect(clausesOf(await read(body, parts))).toEqual([
      'Article Premier',
      'Article Premier, 1er',
      'Article Premier, 2e',
      'Article Deuxième',
    ]);
  });

  test('typed in words are clauses, which a reference in figures finds', async () => {
    const names = ['ONE', 'TWO', 'THREE', 'FOUR'];
    const body = names.map((name) => paragraph(`ARTICLE ${name} - TERMS`) + paragraph('See Article 2 and Article 9.'));
    const reading = await parse(docx(body.join('')));
    expect(reading.passages.flatMap(({ label }) => label ?? [])).toEqual(names.map((name) => `ARTICLE ${name}`));
    expect(new Set(flawsIn(reading).map(({ words }) => words))).toEqual(new Set(['Article 9']));
  });

  test.each([
    ['AUTONUM', [9, 9, 9], ['1.', '2.', '3.']],
    ['AUTONUM \\* alphabetic \\s )', [9, 9], ['a)', 'b)']],
    ['AUTONUMLGL \\e', [0, 1, 1, 0, 1], ['1', '1.1', '1.2', '2', '2.1']],
    ['AUTONUMOUT', [0, 0, 1, 1], ['I.', 'II.', 'A.', 'B.']],
    ['LISTNUM LegalDefault \\l 1', [9, 9], ['1.', '2.']],
  ])('come from the field %s', async (code, depths, labels) => {
    for (const make of [field, simpleField]) {
      const body = depths.map((depth) => paragraph(make(code) + run(' The fee is fixed for a year.'), outline(depth)));
      expect((await read(body.join(''))).map(({ label }) => label)).toEqual(labels);
    }
  });

  test('of a field are not given twice where the file has them, and a deleted field has none', async () => {
    const body = [field('AUTONUM', '1.'), `<w:del>${field('AUTONUM')}</w:del>`, field('AUTONUM')]
      .map((number) => paragraph(number + run(' The fee is fixed.')))
      .join('');
    expect((await read(body)).map(({ label, text }) => [label, text])).toEqual(
      ['1.', null, '2.'].map((label) => [label, 'The fee is fixed.']),
    );
  });

  test('inside a line go on with the list, and the next paragraph follows them', async () => {
    const inline = run('It may ') + field('LISTNUM') + run(' suspend or ') + field('LISTNUM') + run(' end it, or');
    const passages = await read(numbered(inline, 1, 1) + numbered('claim damages.', 1, 2), { numbering });
    expect(passages).toMatchObject([{ text: 'It may (a) suspend or (b) end it, or' }, { clause: '1.1(c)' }]);
  });
});

test.each([
  [symbol('Symbol', 'F0A3'), '≤'],
  [symbol('Symbol', '00B3'), '≥'],
  [inFont('£', 'Symbol'), '≤'],
  [inFont('\uf0b1', 'Symbol'), '±'],
  [symbol('Wingdings 2', 'F054'), '☒'],
  [symbol('Arial', '20AC'), '€'],
  [symbol('Times New Roman', 'F0A7'), '§'],
])('the symbol %s is read as %s', async (xml, sign) => {
  const file = docx(paragraph(run('It is ') + xml + run(' 99.')));
  expect(textsOf(await passagesOf(file.bytes))).toEqual([`It is ${sign} 99.`]);
  expect(textsOf(revisionsOf(file.bytes)).join('')).toBe(`It is ${sign} 99.`);
});

test('a superscript does not join an amount, and the ending of an ordinal stays', async () => {
  const styles = '<w:style w:styleId="Up"><w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>';
  const parts = ['EUR 10,000', raised('1'), ' and EUR 5', raised('m'), ' per m', run('2', '<w:rStyle w:val="Up"/>')];
  const xml = [...parts, ' from the 1', raised('st'), '.'].map((part) => (part.startsWith('<') ? part : run(part)));
  const [text] = textsOf(await read(paragraph(xml.join('')), { styles }));
  expect(text).toBe('EUR 10,000¹ and EUR 5ᵐ per m² from the 1st.');
  expect(figuresIn(text).map(({ values }) => values.at(-1))).toEqual([10_000, 5]);
});

test('list items in a heading style are no headings, and a lettered heading is one', async () => {
  const item = (text: string) => numbered(text, 1, 2, outline(2));
  const body =
    numbered('Liability', 1, 0, outline(0)) +
    numbered('Nothing limits liability for:', 1, 1) +
    ['fraud;', 'Personal Injury', 'Data Breaches.'].map(item).join('') +
    numbered('Payment', 1, 1, outline(1)) +
    item('Late Payment');
  expect((await read(body, { numbering })).map(({ kind, clause }) => `${kind} ${clause}`).slice(2)).toEqual([
    'body 1.1(a)',
    'body 1.1(b)',
    'body 1.1(c)',
    'heading 1.2',
    'heading 1.2(a)',
  ]);
});

describe('an unticked alternative', () => {
  const termsOf = async (...args: Parameters<typeof docx>) => textsOf(contractTermsOf(await read(...args)));

  test('is no term, with its sentences and items, keeps its number, and is named in a warning', async () => {
    const body =
      numbered('Liability', 1) +
      numbered(symbol('Wingdings', 'F0FE') + run(' It is unlimited.'), 1, 1) +
      numbered(
        symbol('Wingdings', 'F0A8') + run(' It is capped at the fees of the last full year. These count:'),
        1,
        1,
      ) +
      numbered('licence fees.', 1, 2) +
      numbered('Clause 1.2 is optional.', 1, 1);
    const reading = await parse(docx(body, { numbering }));
    expect(clausesOf(contractTermsOf(reading.passages))).toEqual(['1.', '1.1', '1.3']);
    expect(reading.warnings).toMatchObject([{ code: 'unticked', values: { text: expect.stringContaining('capped') } }]);
    expect(flawsIn(reading)).toEqual([]);
  });

  test.each([
    ['a line', paragraph('Cap: ☐ the fees of one year ☒ twice the annual fees'), ['Cap:', '☒ twice the annual fees']],
    [
      'a cell',
      table(cell('Cap') + cell('☐ The fees of one year', '☒ Twice the annual fees')),
      ['Cap', '☒ Twice the annual fees'],
    ],
    ['a row', table(cell('☐') + cell('No cap'), cell('☒') + cell('A cap')), ['☒ | A cap']],
    ['a long row', table(cell('☐') + cell('No cap applies. '.repeat(30)), cell('☒') + cell('A cap')), ['☒ | A cap']],
    ['brackets', paragraph('[ ] No cap applies.') + paragraph('[x] A cap applies.'), ['[x] A cap applies.']],
  ])('is left out of %s', async (_, body, terms) => {
    expect(await termsOf(body)).toEqual(terms);
  });

  test('of a word or two stays in its sentence, where its figure does not count', async () => {
    const [text] = await termsOf(paragraph('Invoices are due in ☐ 60 days ☒ 30 days.'));
    expect(figuresIn(text).map(({ words }) => words)).toEqual(['30 days']);
    expect(figuresIn('Due in 60 days ☐ 30 days ☒').map(({ words }) => words)).toEqual(['30 days']);
  });

  test('is told from a square bullet or a blank by a ticked box beside it', async () => {
    const bullet = (id: number, sign: string) =>
      definition(id, level(0, 'bullet', sign, '<w:rPr><w:rFonts w:ascii="Wingdings"/></w:rPr>'));
    const parts = { numbering: bullet(1, '\uf0a8') + bullet(2, '\uf0fe') + list(1, 1) + list(2, 2) };
    const body = numbered('Hosting', 1) + paragraph('[ ] days are free.') + numbered('Gold', 1) + numbered('Silver', 2);
    expect(await termsOf(body, parts)).toEqual(['Hosting', '[ ] days are free.', 'Silver']);
  });
});

describe('the redline', () => {
  test('of any mix of signs reads as the wording when accepted, and is the file when rejected', async () => {
    const pieces = [
      symbol('Symbol', 'F0A3'),
      inFont('£ ³', 'Symbol'),
      inFont('( )', 'Wingdings'),
      run('10') + raised('1 2'),
      field('LISTNUM'),
      run('thirty days'),
    ];
    const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom('', 'new', 'at least')), { minLength: 1, maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 }),
        edits,
        async (some, all) => {
          const file = docx(paragraph([run('It is'), ...some, run('here.')].join(run(' '))) + paragraph('The end.'));
          const words = textsOf(await passagesOf(file.bytes))[0].split(' ');
          for (const [at, word] of all) words[1 + (at % (words.length - 2))] = word;
          const wording = words.filter(Boolean).join(' ');
          const { marked, clean } = await amended(file, { 'It is': wording });
          // Word numbers the fields that are left anew.
          const unnumbered = (text: string) => text.replace(/\d\)/g, '#');
          expect(textsOf(await passagesOf(clean)).map(unnumbered)).toEqual([unnumbered(wording), 'The end.']);
          expect(fingerprintOf(resolved(marked, 'reject'))).toEqual(fingerprintOf(file.bytes));
          expect(faultsIn(marked)).toEqual([]);
        },
      ),
      { seed: 22, numRuns: 60 },
    );
  });

  test.each([field, simpleField])('deletes a clause with its number field, and numbers a new one', async (make) => {
    const texts = ['The fee is fixed.', 'The term is a year.', 'Belgian law applies.'];
    const file = docx(texts.map((text) => paragraph(make('AUTONUM') + run(` ${text}`))).join(''));
    const linesOf = async (bytes) => (await passagesOf(bytes)).map(({ label, text }) => `${label} ${text}`);
    expect(await linesOf((await amended(file, { term: '' })).clean)).toEqual([`1. ${texts[0]}`, `2. ${texts[2]}`]);
    expect((await linesOf((await amended(file, {}, ['Notices are written.'])).clean)).at(-1)).toContain('4.');
  });
});
