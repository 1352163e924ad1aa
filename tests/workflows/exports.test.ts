import readExcelFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { sha256 } from '../../src/base/hash.ts';
import { parse } from '../../src/documents/parse.ts';
import { exportReview } from '../../src/workflows/exports/export.ts';
import { partsOf } from '../support/files.ts';
import { finding } from '../support/model.ts';
import { CONTRACT, example, LAWYER, startNemo } from '../support/nemo.ts';

async function exported(format: string, { file = example(CONTRACT), language = 'en', ...options } = {}) {
  const nemo = await startNemo(options);
  const { id } = await nemo.review(file, { language });
  const { stage } = await nemo.gate.validate(id, 1, LAWYER);
  const made = await exportReview(await nemo.gate.release(id), format, LAWYER, nemo.store);
  return { ...made, at: stage.at, events: await nemo.store.audit.of(id) };
}
const HASH = sha256(example(CONTRACT).bytes);

test.each([
  ['docx', 'word/document.xml'],
  ['xlsx', 'xl/sharedStrings.xml'],
])(
  '%s shows the validator, the time, the hash and the AI notice, and has them in its metadata',
  async (format, part) => {
    const { bytes, at, events } = await exported(format);
    const parts = partsOf(bytes);
    for (const words of [LAWYER.name, HASH, ' AI', `${at.getUTCFullYear()} at `, 'including by its gross negligence']) {
      expect(parts[part]).toContain(words);
    }
    for (const words of [LAWYER.name, HASH, at.toISOString(), 'AIGenerated'])
      expect(parts['docProps/custom.xml']).toContain(words);
    expect(parts['docProps/core.xml']).toContain('AI-generated');
    expect(events.at(-1)).toMatchObject({ type: 'workflow.exported', details: { format, file: sha256(bytes) } });
  },
);

test('so does JSON', async () => {
  const { bytes, at } = await exported('json');
  expect(JSON.parse(Buffer.from(bytes).toString())).toMatchObject({
    notice: expect.stringContaining(' AI'),
    aiGenerated: true,
    validator: { name: LAWYER.name },
    validatedAt: at.toISOString(),
    document: { sha256: HASH },
    trial: false,
  });
});

test.each(['docx', 'xlsx', 'json'])('%s says that the embedded judge gave the verdicts', async (format) => {
  const { bytes } = await exported(format, { embedded: true, language: 'fr' });
  const text = format === 'json' ? Buffer.from(bytes).toString() : Object.values(partsOf(bytes)).join();
  expect(text).toContain('Ces avis sont ceux du juge intégré');
});

test('a summary that only repeats the findings gives way to the main points', async () => {
  const text = await textOf(await exported('docx', { embedded: true }));
  expect(text).toContain('Main points');
  expect(text).not.toContain('Summary');
});

test('a formula in a contract stays text, and a path in its name stays out of the export’s', async () => {
  const quote = '=SUM(1;2) & <b>more</b> is the cap.';
  const file = { name: '../a "b"/c.txt', bytes: Buffer.from(quote) };
  const { bytes, name } = await exported('xlsx', { file, script: finding({ 'GR-001': { words: 'SUM' } }) });
  const [{ data }] = await readExcelFile(Buffer.from(bytes));
  expect(data.flat()).toContain(quote);
  expect(partsOf(bytes)['xl/worksheets/sheet1.xml']).not.toContain('<f>');
  expect(partsOf(bytes)['xl/worksheets/sheet1.xml']).toMatch(/<row r="3" ht="\d\d+"/);
  expect(name).toBe('a-b-c-review-v1.xlsx');
});

const FEES = {
  name: 'fees.txt',
  bytes: Buffer.from('1. The cap is ten euros. It covers all.\n\n2. Fees are due in ninety days.'),
};
const textOf = async (file) => (await parse(file)).passages.map(({ text }) => text).join(' ');

test.each(['docx', 'pdf'])(
  'the %s report opens with the advice, and ends with the hash and the model',
  async (format) => {
    const script = finding({ 'GR-002': { words: 'ninety', wording: 'Fees are due in thirty days.' } });
    const text = await textOf(await exported(format, { file: FEES, script }));
    const order = ['Advice', 'The cap is too low.', 'Main points', 'Overview', 'Current text', 'due in thirty days'];
    const places = [...order, 'About this review', 'scripted', sha256(FEES.bytes)].map((words) => text.indexOf(words));
    expect(places).not.toContain(-1);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
  },
);

test('an amendment that is switched off is not proposed to the client, and the workbook says that it is off', async () => {
  const script = finding({ 'GR-002': { words: 'ninety', status: 'needs_review', wording: 'Fees are due at once.' } });
  const [word, excel] = await Promise.all(['docx', 'xlsx'].map((format) => exported(format, { file: FEES, script })));
  expect(await textOf(word)).not.toContain('at once');
  expect(partsOf(excel.bytes)['xl/sharedStrings.xml']).toMatch(/Switched off[^<]*Proposed text: Fees are due at once/);
});

test.each(['pdf', 'xlsx'])('a wording longer than a page loses no word in the %s', async (format) => {
  const words = Array.from({ length: 400 }, (_, at) => `word${at}x`);
  const script = finding({ 'GR-001': { words: 'ten euros', wording: words.join(' ') } });
  const file = await exported(format, { file: FEES, script });
  const text =
    format === 'pdf' ? await textOf(file) : (await readExcelFile(Buffer.from(file.bytes)))[0].data.flat().join(' ');
  expect(text.match(/word\d+x/g)).toEqual(words);
});
