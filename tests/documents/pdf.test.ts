import { degrees, PDFDocument } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { parse } from '../../src/documents/parse.ts';
import { pdf } from '../support/files.ts';
import { example } from '../support/nemo.ts';

const bodyOf = ({ passages }) =>
  passages.filter(({ kind }) => kind === 'body').map(({ page, clause, text }) => [page, clause, text]);

const FULL = 'The Supplier shall keep all goods insured at their full value and';

test('a sentence that crosses a page is whole, without the header and footer between its halves', async () => {
  const pages = [
    ['1.1 The goods are described in the order.', '', `1.2 ${FULL}`],
    ['shall show the policy on request. The cover starts at delivery.', '', '1.3 Title passes on payment.'],
    ['2.1 Belgian law applies.'],
  ];
  const reading = await parse(await pdf(pages, { header: 'Supply Agreement', footer: (page) => `Page ${page} of 3` }));
  expect(bodyOf(reading)).toEqual([
    [1, '1.1', 'The goods are described in the order.'],
    [1, '1.2', `${FULL} shall show the policy on request.`],
    [2, '1.2', 'The cover starts at delivery.'],
    [2, '1.3', 'Title passes on payment.'],
    [3, '2.1', 'Belgian law applies.'],
  ]);
});

test('a line that happens to start with a number is no new clause', async () => {
  const lines = [
    '4.1 The Customer shall pay every undisputed invoice within thirty',
    '(30) days, save where the Supplier is in breach, as defined in Article',
    '5.2. The Supplier may then suspend its work.',
  ];
  const { passages } = await parse(await pdf([lines]));
  expect(passages.map(({ clause }) => clause)).toEqual(['4.1', '4.1']);
  expect(passages[0].text).toContain('thirty (30) days');
});

test('pages that are pictures are named, and a blank page is not', async () => {
  const reading = await parse(await pdf([['1. The fee is fixed for one year.'], 'scan', 'scan', [], 'scan']));
  expect(reading).toMatchObject({ pages: 5, unreadPages: [2, 3, 5] });
  expect(reading.warnings).toEqual([{ code: 'unread_pages', values: { pages: '2–3, 5' } }]);
});

test('a scanned page is unread even when a header was stamped on it', async () => {
  const file = await pdf([['1. The fee is fixed for one year.'], 'scan'], { header: 'Envelope ID: 0A1B-2C3D' });
  expect((await parse(file)).unreadPages).toEqual([2]);
});

test('the French example has its clauses on their pages', async () => {
  const reading = await parse(example('hosting-contract.fr.pdf'));
  expect(reading).toMatchObject({ format: 'pdf', language: 'fr', pages: 4, warnings: [] });
  expect(reading.passages.find(({ text }) => text.includes('même en cas de faute lourde'))).toMatchObject({
    page: 3,
    clause: '12.1',
  });
});

test.each([90, 180, 270])('a page that is displayed turned by %i° reads as it does upright', async (angle) => {
  const upright = await pdf([
    ['1. The supplier is not liable for any loss,', 'whatever its cause, and whoever may have', 'suffered it.'],
  ]);
  const file = await PDFDocument.load(upright.bytes.slice());
  for (const page of file.getPages()) page.setRotation(degrees(angle));
  expect((await parse({ ...upright, bytes: await file.save() })).passages).toEqual((await parse(upright)).passages);
});
