import { describe, expect, test } from 'vitest';
import { openDocx } from '../../src/documents/docx/read.ts';
import { definition, docx, level, list, numbered, paragraph, partsOf, run } from '../support/files.ts';
import { amended } from '../support/redline.ts';
import { faultsIn, fingerprintOf, resolved } from '../support/revisions.ts';

const levels = [level(0, 'decimal', '%1.'), level(1, 'decimal', '%1.%2'), level(2, 'lowerLetter', '(%3)')];
const numbering = definition(1, ...levels) + definition(2, level(0, 'decimal', '%1.')) + list(1, 1) + list(2, 2);
const AS_HEADING = '<w:outlineLvl w:val="0"/>';
const heading = (text) => numbered(text, 1, 0, AS_HEADING);
const clause = (text) => numbered(text, 1, 1);
const item = (text, more = '') => numbered(text, 1, 2, more);
const plain = (...lines) => lines.map((line) => paragraph(line)).join('');
const table = (...rows) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${plain(...cell.split('\n'))}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;
const file = (blocks: string[], parts = {}) => docx(blocks.join(''), { numbering, ...parts });
const terms = (...blocks) => file([heading('Terms'), ...blocks, clause('Belgian law applies.')]);
const xmlOf = (bytes) => partsOf(bytes)['word/document.xml'];
const linesOf = (bytes) =>
  openDocx(bytes).body.paragraphs.map(({ label, text }) => (label ? `${label} ${text}` : text));

/** Every paragraph of the clean copy, once rejecting is seen to give the original and accepting to give that copy. */
async function accepted(original, changes, clauses: string[] = []) {
  const { marked, clean } = await amended(original, changes, clauses);
  expect(faultsIn(marked)).toEqual([]);
  expect(fingerprintOf(resolved(marked, 'reject'))).toEqual(fingerprintOf(original.bytes));
  expect(linesOf(resolved(marked, 'accept'))).toEqual(linesOf(clean));
  return linesOf(clean);
}

const SEPARATOR = `${AS_HEADING}<w:rPr><w:vanish/><w:specVanish/></w:rPr>`;
const FIRST = 'The Supplier sends an invoice at the end of each month.';
const SECOND = 'The Customer pays it within seven days of its date.';
const captioned = (text) => clause(run('Payment. ', '<w:b/>') + run(text));

describe('an amended passage', () => {
  test.each([
    [
      'leaves no empty items',
      [clause('We may suspend:'), item('if you are late; or'), item('for any reason.')],
      { suspend: 'We may suspend after notice.', late: '', reason: '' },
      ['1.1 We may suspend after notice.'],
    ],
    ['takes a typed number along', [plain('(a) One.', '(b) Two.')], { Two: '' }, ['(a) One.']],
    ['takes its space along', [clause(`${FIRST} ${SECOND}`)], { seven: '' }, [`1.1 ${FIRST}`]],
    ['keeps a run-in caption', [captioned(SECOND)], { seven: 'Pay in a month.' }, ['1.1 Payment. Pay in a month.']],
    ['may bring a caption', [captioned(SECOND)], { seven: 'Fees. Pay later.' }, ['1.1 Fees. Pay later.']],
    [
      'may reword its caption',
      [clause(run('Books and records. ', '<w:b/>') + run(SECOND))],
      { seven: `Books and other records. ${SECOND}` },
      [`1.1 Books and other records. ${SECOND}`],
    ],
    ['leaves the caption to the rest', [captioned(`${FIRST} ${SECOND}`)], { month: '' }, [`1.1 Payment. ${SECOND}`]],
    ['takes the caption along if nothing is left', [captioned(SECOND)], { seven: '' }, []],
    ['does not repeat its number', [clause(SECOND)], { seven: '1.1 Pay later.' }, ['1.1 Pay later.']],
    [
      'may be an item in a heading style',
      [clause('You cover:'), item('any breach; or', AS_HEADING), item('any fine.')],
      { breach: 'any wilful breach; or' },
      ['1.1 You cover:', '(a) any wilful breach; or', '(b) any fine.'],
    ],
    [
      'keeps the stop after a heading on its line',
      [numbered('Payment', 1, 1, SEPARATOR), plain(`. ${SECOND}`)],
      { seven: 'Pay later.' },
      ['1.1 Payment', '. Pay later.'],
    ],
    [
      'starts a paragraph at each line break, and renumbers nothing',
      [clause(`${FIRST} ${SECOND}`)],
      { month: 'The Supplier sends:\n(a) an invoice; and\n(b) a report each month.' },
      ['1.1 The Supplier sends:', '(a) an invoice; and', '(b) a report each month.', SECOND],
    ],
    [
      'is followed by the next item, which Word numbers',
      [clause('You cover:'), item('any breach;')],
      { breach: { after: '\n(b) any fine.' } },
      ['1.1 You cover:', '(a) any breach;', '(b) any fine.'],
    ],
    [
      'is found by its place, where its words stand twice',
      [clause(SECOND), clause(`${FIRST} ${SECOND}`)],
      { month: { after: 'It is itemised.' } },
      [`1.1 ${SECOND}`, `1.2 ${FIRST} It is itemised. ${SECOND}`],
    ],
  ])('%s', async (_, blocks, changes, wanted) => {
    expect((await accepted(terms(...blocks), changes)).slice(1, -1)).toEqual(wanted);
  });

  test('may be a heading, and what follows a heading is a paragraph of text', async () => {
    const lines = await accepted(terms(), { Terms: { text: 'General terms', after: 'These bind both.' } });
    expect(lines).toEqual(['1. General terms', 'These bind both.', '1.1 Belgian law applies.']);
  });

  test.each([
    ['cell by cell', 'Payment | 30 days end of month', ['Payment', '30 days', 'end of month']],
    ['in its value, if the wording has no bar', 'Term: 30 days', ['Term', '30 days']],
    ['by a paragraph in its cell', { after: '\nNo interest.' }, ['Term', '90 days', 'end of month', 'No interest.']],
    ['by a new row', { after: 'Cap | Fees' }, ['Term', '90 days', 'end of month', 'Cap', 'Fees']],
    ['by its deletion', '', []],
  ])('in a table is amended %s', async (_, change, wanted) => {
    const original = terms(table(['Law', 'Belgian'], ['Term', '90 days\nend of month']));
    expect((await accepted(original, { '90 days': change })).slice(3, -1)).toEqual(wanted);
  });

  const mark = '<w:r><w:footnoteReference w:id="1"/></w:r>';
  const footnotes = `<w:footnote w:id="1">${paragraph('As published.')}</w:footnote>`;
  const noted = file([paragraph(`${run('It renews at the list price')}${mark}${run(' then in force.')}`)], {
    footnotes,
  });
  test.each([
    ['goes with its words', 'It ends after one year.', false],
    ['stays with its words', 'It renews once at the list price then in force.', true],
  ])('has a footnote that %s', async (_, wording, stays) => {
    expect(await accepted(noted, { renews: wording })).toEqual([wording]);
    const parts = partsOf((await amended(noted, { renews: wording })).clean);
    expect(parts['word/document.xml'].includes('footnoteReference')).toBe(stays);
    expect(parts['word/footnotes.xml'].includes('As published')).toBe(stays);
  });

  test('may be a footnote', async () => {
    const { marked } = await amended(noted, { published: 'As agreed.' });
    expect(partsOf(marked)['word/footnotes.xml']).toMatch(/<w:del .*published.*<w:ins .*agreed/);
  });

  const around = (xml) => file([paragraph(run('See ') + xml + run(' for that.'))]);
  test.each([
    ['a simple field', `<w:fldSimple w:instr="REF a">${run('clause 2.2')}</w:fldSimple>`, /fld|REF/],
    [
      'a link',
      `<w:hyperlink w:anchor="a">${run('clause 2.2', '<w:u w:val="single"/>')}</w:hyperlink>`,
      /hyperlink|<w:u /,
    ],
    [
      'a bound control',
      `${run('clause ')}<w:sdt><w:sdtPr><w:dataBinding w:xpath="/a"/></w:sdtPr><w:sdtContent>${run('2.2')}</w:sdtContent></w:sdt>`,
      /sdt/,
    ],
  ])('leaves nothing of %s that it changes', async (_, xml, debris) => {
    const { marked, clean } = await amended(around(xml), { See: 'See clause 3.1 for that.' });
    expect(linesOf(clean)).toEqual(['See clause 3.1 for that.']);
    expect(xmlOf(clean)).not.toMatch(debris);
    expect(xmlOf(marked)).not.toMatch(/fldSimple|dataBinding/);
    expect(linesOf(resolved(marked, 'reject'))).toEqual(['See clause 2.2 for that.']);
  });

  test('keeps new words out of a link that they follow', async () => {
    const link = `<w:hyperlink w:anchor="a">${run('the terms', '<w:u w:val="single"/>')}</w:hyperlink>`;
    const { clean } = await amended(around(link), { See: 'See the terms of today for that.' });
    expect(xmlOf(clean)).toMatch(/the terms<\/w:t><\/w:r><\/w:hyperlink>(?!.*<w:u ).*of today/);
  });
});

describe('a new clause', () => {
  const NEW = 'Each party keeps the secret.';
  const [law, signed] = ['Belgian law applies.', 'Signed in Ghent, in two copies.'];
  const auto = [heading('Fees'), clause(SECOND), heading('Law'), clause(law)];
  const afterLaw = ['3. Additional provisions', `3.1 ${NEW}`];
  test.each([
    ['before the signatures', [...auto, plain(signed)], [`2.1 ${law}`, ...afterLaw, signed]],
    ['before a signature table', [...auto, table(['Name:', 'Title:'])], [`2.1 ${law}`, ...afterLaw, 'Name:', 'Title:']],
    ['past an annex on the cover page', [plain('COVER', FIRST, SECOND, 'Annex II', FIRST), ...auto], afterLaw],
    [
      'before an annex that has numbers of its own',
      [...auto, plain('Annex 1'), numbered(FIRST, 2), numbered(SECOND, 2)],
      [...afterLaw, 'Annex 1', `1. ${FIRST}`, `2. ${SECOND}`],
    ],
    ['with typed numbers', [plain('1. Fees', `1.1 ${SECOND}`, '2. Law', `2.1 ${law}`, signed)], [...afterLaw, signed]],
    [
      'with no number from an unrelated list',
      [plain('1. Fees'), numbered(FIRST, 2), numbered(SECOND, 2), plain('2. Law', law)],
      [law, '3. Additional provisions', NEW],
    ],
    [
      'after the text of a heading on the same line',
      [heading('General'), numbered('Notices', 1, 1, SEPARATOR), plain('. [Notices are in writing.]', signed)],
      ['. [Notices are in writing.]', '2. Additional provisions', NEW, signed],
    ],
    ['among clauses without headings', [plain(`1. ${FIRST}`, `2. ${SECOND}`, signed)], [`3. ${NEW}`, signed]],
    [
      'in a letter without numbers',
      [plain(FIRST, SECOND), table(['Signature:', 'Date:'])],
      [SECOND, NEW, 'Signature:', 'Date:'],
    ],
  ])('goes %s', async (_, blocks, ending) => {
    expect((await accepted(file(blocks), {}, [NEW])).slice(-ending.length)).toEqual(ending);
  });

  test('may bring its heading and several paragraphs', async () => {
    const lines = await accepted(file(auto), {}, [NEW, `12. Audit\nWe may audit:\n(a) the books.\n${FIRST}`]);
    const audit = ['3. Audit', '3.1 We may audit:', '(a) the books.', `3.2 ${FIRST}`];
    expect(lines.slice(4)).toEqual([...audit, '4. Additional provisions', `4.1 ${NEW}`]);
  });
});
