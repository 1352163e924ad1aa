import { expect, test } from 'vitest';
import { readDocument } from '../../src/documents/read.ts';
import { launch } from '../support/browser.ts';

const CLAUSE = 'De klant betaalt elke factuur binnen dertig dagen na ontvangst, zonder korting of verrekening.';

test.each(['jpeg', 'png'])('a crooked %s photo on grey paper is read by OCR', async (type) => {
  await using browser = await launch();
  const page = await browser.newPage();
  await page.setContent(`<body style="background:#ccc;font:32px serif;margin:150px;rotate:2deg">4.1 ${CLAUSE}`);
  const reading = await readDocument({ name: 'IMG_0042', bytes: await page.screenshot({ type }) });
  expect(reading).toMatchObject({ format: 'picture', passages: [{ ocr: true, clause: '4.1', text: CLAUSE }] });
});
