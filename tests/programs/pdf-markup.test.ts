import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from '../../src/documents/parse.ts';
import { definition, docx, level, list, numbered, paragraph, run } from '../support/files.ts';
import { allConverted } from '../support/office.ts';

const WORDS =
  `the supplier shall not deliver goods within thirty 30 7 days of each written order and customer may terminate
  for any material breach without notice liability 50,000 fees responsabilité schadevergoeding`.split(/\s+/);
const CONTRACTS = Number(process.env.CONTRACTS ?? 8);

const words = (most: number) =>
  fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: most, size: 'max' }).map((some) => some.join(' '));

/** Pieces of text, each kept (=), deleted (-) or inserted (+). Each edit starts with a space and ends without one. */
const edit = fc.oneof(
  words(12).map((text) => [['=', ` ${text}`]]),
  words(25).map((text) => [['-', ` ${text}`]]),
  words(8).map((text) => [['+', ` ${text}`]]),
  fc.tuple(words(4), words(4)).map(([old, now]) => [
    ['=', ' '],
    ['-', old],
    ['+', now],
  ]),
  fc.tuple(words(4), words(2)).map(([old, kept]) => [
    ['=', ' '],
    ['-', `${old} `],
    ['=', kept],
  ]),
  fc.constant([
    ['=', ' 1'],
    ['-', '5'],
    ['+', '0'],
    ['=', '0 invoice'],
    ['-', 's'],
  ]),
  words(3).map((text) => [
    ['=', ' pay'],
    ['-', ` ${text}`],
    ['=', ','],
  ]),
);
const markedClause = fc.record({
  fate: fc.constantFrom('=', '=', '=', '=', '-', '+'),
  edits: fc.array(edit, { minLength: 1, maxLength: 6 }),
});
const contract = fc.record({
  font: fc.constantFrom('Liberation Serif', 'Liberation Sans', 'Liberation Mono', 'DejaVu Sans'),
  points: fc.integer({ min: 8, max: 13 }),
  alignment: fc.constantFrom('left', 'both'),
  clauses: fc.array(markedClause, { minLength: 4, maxLength: 30, size: 'max' }),
});

const piecesOf = ({ fate, edits }, at: number) =>
  [['=', `Party ${'ABCDEFG'[at % 7]} agrees that`], ...edits.flat(), ['=', ' as agreed.']]
    .filter(([change]) => fate === '=' || change !== '-')
    .map(([change, text]) => [fate === '=' ? change : fate, text]);

function wordFileOf({ font, points, alignment, clauses }, name: string) {
  const format = `<w:rFonts w:ascii="${font}" w:hAnsi="${font}"/><w:sz w:val="${points * 2}"/>`;
  let id = 0;
  const by = () => `w:id="${++id}" w:author="Reviewer ${id % 3}" w:date="2026-01-01T00:00:00Z"`;
  const tracked = ([change, text]: string[]) => {
    if (change === '=') return run(text, format);
    if (change === '+') return `<w:ins ${by()}>${run(text, format)}</w:ins>`;
    return `<w:del ${by()}>${run(text, format).replaceAll(/(?<=<\/?)w:t\b/g, 'w:delText')}</w:del>`;
  };
  const paragraphs = clauses.map((one, at) => {
    const mark = { '=': '', '+': `<w:ins ${by()}/>`, '-': `<w:del ${by()}/>` }[one.fate];
    const properties = `<w:ind w:left="1100" w:hanging="1100"/><w:jc w:val="${alignment}"/><w:rPr>${mark}${format}</w:rPr>`;
    return numbered(piecesOf(one, at).map(tracked).join(''), 1, 0, properties);
  });
  const title = paragraph(run('SUPPLY AGREEMENT', `${format}<w:u w:val="single"/>`));
  const numbering = definition(1, level(0, 'decimal', '1.%1')) + list(1, 1);
  const last = numbered(
    run('Belgian law applies.', format),
    1,
    0,
    `<w:ind w:left="1100" w:hanging="1100"/><w:rPr>${format}</w:rPr>`,
  );
  return { ...docx(title + paragraphs.join('') + last, { numbering }), name };
}

test('a contract with tracked changes, printed to PDF, reads as its accepted text', async () => {
  // One start of LibreOffice prints them all, so they are drawn first and not shrunk.
  const contracts = await fc.sample(contract, { seed: 7, numRuns: CONTRACTS });
  const printed = allConverted(
    contracts.map((one, at) => wordFileOf(one, `marked-${at}.docx`)),
    'pdf',
  );
  for (const [at, { clauses }] of contracts.entries()) {
    const accepted = clauses
      .map((one, index) =>
        piecesOf(one, index)
          .flatMap(([change, text]) => (change === '-' ? [] : text))
          .join(''),
      )
      .filter(Boolean);
    const { passages, warnings } = await parse(printed[at]);
    expect.soft(passages.map(({ text }) => text)).toEqual(['SUPPLY AGREEMENT', ...accepted, 'Belgian law applies.']);
    // Which number LibreOffice prints beside a changed clause depends on its version.
    expect.soft(passages.slice(1).filter(({ clause }) => !/^1\.\d+$/.test(clause ?? ''))).toEqual([]);
    expect.soft(warnings.map(({ code }) => code)).toEqual(['marked_up']);
  }
});
