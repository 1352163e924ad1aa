import { PDFDocument } from '@cantoo/pdf-lib';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { parse } from '../../src/documents/parse.ts';
import { readDocument } from '../../src/documents/read.ts';
import { exportReview } from '../../src/workflows/exports/export.ts';
import { partsOf } from '../support/files.ts';
import { finding } from '../support/model.ts';
import { example, LAWYER, startNemo } from '../support/nemo.ts';
import { NUMBERED } from '../support/numbered.ts';
import { converted, opened } from '../support/office.ts';
import { richTextMessage } from '../support/outlook.ts';
import { site } from '../support/sites.ts';

test.each([...NUMBERED, { name: 'the Dutch example', file: example('logistics-contract.nl.docx') }])(
  'numbers are those that LibreOffice prints: $name',
  async ({ file }) => {
    const printed = opened(file).replace(/\s+/g, ' ');
    const numbered = (await parse(file)).passages.filter(({ label }) => label);
    expect(numbered.length).toBeGreaterThan(1);
    expect(printed).toMatch(
      new RegExp(numbered.map(({ label, text }) => RegExp.escape(`${label} ${text}`)).join('.*?')),
    );
  },
);

test.each(['docx', 'xlsx'])('the %s export opens, with its quote and its validator', async (format) => {
  const nemo = await startNemo();
  const { id } = await nemo.review();
  await nemo.gate.validate(id, 1, LAWYER);
  const text = opened(await exportReview(await nemo.gate.release(id), format, LAWYER, nemo.store));
  expect(text).toContain('The Consultant is not liable for any loss');
  expect(text).toContain(`validated by ${LAWYER.name}`);
});

test('the workbook prints one page wide on A4, with its header', async () => {
  const nemo = await startNemo();
  const { id } = await nemo.review();
  await nemo.gate.validate(id, 1, LAWYER);
  const workbook = await exportReview(await nemo.gate.release(id), 'xlsx', LAWYER, nemo.store);
  const printed = converted(workbook, 'pdf');
  expect((await PDFDocument.load(printed.bytes)).getPage(0).getWidth()).toBeCloseTo(842, 0);
  const { passages } = await parse(printed);
  const firstPage = passages.flatMap(({ page, text }) => (page === 1 ? text : [])).join(' ');
  for (const label of ['Rule', 'Assessment', 'Amendments']) expect(firstPage).toContain(label);
});

const contract = example('logistics-contract.nl.docx');
const clausesOf = async (file) =>
  (await readDocument(file)).passages.filter(({ clause }) => clause).map(({ clause, text }) => [clause, text]);

test.each(['pdf', 'odt', 'doc'])(
  'the same contract as %s, under another name, gives the same clauses',
  async (type) => {
    expect(await clausesOf({ ...converted(contract, type), name: 'file.bin' })).toEqual(await clausesOf(contract));
  },
);

test.each([
  ['UTF-8 with a byte order mark', (text) => Buffer.from(text)],
  ['Windows line ends', (text) => Buffer.from(text.slice(1).replaceAll('\n', '\r\n'))],
  ['UTF-16', (text) => Buffer.from(text, 'utf16le')],
])('and so does its text, in %s', async (_, encode) => {
  expect(await clausesOf({ name: 'a.txt', bytes: encode(opened(contract)) })).toEqual(await clausesOf(contract));
});

test('an RTF file is read with its accents', async () => {
  expect(await clausesOf({ name: 'a.doc', bytes: Buffer.from("{\\rtf1\\ansi 1. Le d\\'e9lai est ferme.}") })).toEqual([
    ['1.', 'Le délai est ferme.'],
  ]);
});

test('a file cannot make LibreOffice fetch what it links to', async () => {
  const { url, requests } = await site();
  const parts = unzipSync(converted(contract, 'odt').bytes);
  const links = `<text:p><draw:frame svg:width="1cm" svg:height="1cm"><draw:image xlink:href="${url}/a.png"/></draw:frame></text:p>
    <text:section text:name="a"><text:section-source xlink:href="${url}/b.odt"/><text:p>Linked.</text:p></text:section>`;
  parts['content.xml'] = strToU8(Buffer.from(parts['content.xml']).toString().replace('</office:text>', `${links}$&`));
  const { passages } = await readDocument({ name: 'a.odt', bytes: zipSync(parts, { level: 0 }) });
  expect(passages.map(({ text }) => text)).toContain('Linked.');
  expect(requests).toEqual([]);
});

test('a redline opens, with the old words struck and the new ones added as tracked changes', async () => {
  const nemo = await startNemo({
    script: finding({ 'GR-002': { words: 'dagen', wording: 'Facturen zijn binnen dertig dagen betaalbaar.' } }),
  });
  const { id } = await nemo.review(contract);
  await nemo.gate.validate(id, 1, LAWYER);
  const redline = await exportReview(await nemo.gate.release(id), 'redline', LAWYER, nemo.store);
  const saved = partsOf(converted(redline, 'odt').bytes)['content.xml'];
  expect(saved).toMatch(/<text:deletion>[^]*<text:insertion>/);
  expect(saved).toContain('betaalbaar');

  const clean = await exportReview(await nemo.gate.release(id), 'clean', LAWYER, nemo.store);
  expect(opened(clean)).toContain('Facturen zijn binnen dertig dagen betaalbaar.');
});

test('struck words are left out of an Outlook message in Rich Text, with a warning', async () => {
  const rtf = String.raw`{\rtf1\ansi Pay in {\strike 9} 7 days.}`;
  expect(await parse(richTextMessage('Pay in 9 7 days.', rtf))).toMatchObject({
    passages: [{ text: 'Pay in 7 days.' }],
    warnings: [{ code: 'struck_text' }],
  });
});
