import { rgb } from '@cantoo/pdf-lib';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from '../../src/documents/parse.ts';
import { drawn } from '../support/files.ts';
import { loopback } from '../support/http.ts';
import { example, startNemo } from '../support/nemo.ts';

const item = (label: string, text: string, page: number, top: number, more = {}) => ({
  label,
  text,
  prov: [
    {
      page_no: page,
      bbox: { l: 50, t: top, r: 400, b: top - 30, coord_origin: 'BOTTOMLEFT' },
      charspan: [0, text.length],
    },
  ],
  ...more,
});

/** Stands in for docling-serve on a PDF, whose models the tests do not download. */
async function answering(items: object[], status = 'success') {
  const texts = items.map((one, at) => ({ ...one, self_ref: `#/texts/${at}` }));
  const body = { self_ref: '#/body', label: 'unspecified', children: texts.map(({ self_ref: $ref }) => ({ $ref })) };
  const { url, close } = await loopback(({ url: path }) =>
    path.includes('/result/')
      ? { status, document: { json_content: { body, texts } } }
      : { task_id: 't', task_status: path.includes('/poll/') ? 'success' : 'pending' },
  );
  onTestFinished(close);
  return { docling: { url } };
}

const file = () =>
  drawn(
    (write) => [write('7.1 The fee is due within', 50, 760), write('never', 200, 760, { color: rgb(1, 1, 1) })],
    (write) => write('thirty days.', 50, 760),
    (write) => write('The law is Belgian.', 50, 760),
  );

test('Docling’s items become passages with pages and boxes, without hidden text, and a page that it skips is unread', async () => {
  const options = await answering([
    item('list_item', 'The fee is due within never', 1, 775, { orig: '7.1 The fee is due within never' }),
    item('page_footer', 'Acme terms', 1, 60),
    item('text', 'thirty days.', 2, 775),
  ]);
  expect(await parse(await file(), options)).toMatchObject({
    reader: 'docling',
    unreadPages: [3],
    withheld: [{ text: 'never' }],
    passages: [
      {
        clause: '7.1',
        page: 1,
        text: 'The fee is due within thirty days.',
        place: {
          boxes: [
            [1, 50, 745, 400, 775],
            [2, 50, 745, 400, 775],
          ],
        },
      },
      { kind: 'margin' },
    ],
  });
});

test('struck text is left out of what Docling reads', async () => {
  const marked = await drawn((write, page) => {
    write('It is not due.', 50, 760);
    page.drawLine({ start: { x: 68, y: 763 }, end: { x: 82, y: 763 } });
  });
  expect(await parse(marked, await answering([item('text', 'It is not due.', 1, 775)]))).toMatchObject({
    passages: [{ text: 'It is due.' }],
    warnings: [{ code: 'marked_up' }],
  });
});

test('a partial conversion is refused', async () => {
  await expect(parse(await file(), await answering([], 'partial_success'))).rejects.toThrow('Docling could not read');
});

test('when Docling is down, no other reader takes over', async () => {
  const nemo = await startNemo({ env: { DOCLING_URL: 'http://127.0.0.1:9' } });
  await expect(nemo.read(example('hosting-contract.fr.pdf'))).rejects.toThrow('does not answer');
});
