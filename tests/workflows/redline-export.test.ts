import { expect, test } from 'vitest';
import { parse } from '../../src/documents/parse.ts';
import { exportReview } from '../../src/workflows/exports/export.ts';
import { partsOf } from '../support/files.ts';
import { finding } from '../support/model.ts';
import { example, LAWYER, startNemo } from '../support/nemo.ts';

const rules = 'rules: [{ id: R-1, title: Our cap, requirement: Liability is capped. }]';
const textOf = async (file) => (await parse(file)).passages.map(({ text }) => text).join(' ');

async function reviewed(name: string, found: object) {
  const nemo = await startNemo({ script: finding({ 'R-1': found }) });
  const { id } = await nemo.review(example(name), { rules });
  const exported = async (format) => exportReview(await nemo.gate.release(id), format, LAWYER, nemo.store);
  return { gate: nemo.gate, id, exported };
}

test.each([
  ['logistics-contract.nl.docx', 'aansprakelijk'],
  ['software-subscription.en.pdf', 'liab'],
])('the other side gets %s under the chosen name, marked as made with AI, or clean', async (name, words) => {
  const { gate, id, exported } = await reviewed(name, { words, wording: 'Our cap applies to both parties.' });
  await gate.correct(id, 1, LAWYER, { rule: 'R-1', comment: 'We ask for a cap.' });
  await gate.validate(id, 2, LAWYER, undefined, 'lawyer');
  const [redline, clean] = [await exported('redline'), await exported('clean')];
  expect(redline.name).toMatch(/-redline-v2\.docx$/);
  expect(clean.name).toMatch(/-clean-v2\.docx$/);
  expect(JSON.stringify(partsOf(redline.bytes))).toContain(LAWYER.name);
  expect(JSON.stringify(partsOf(redline.bytes))).not.toContain('Nemo (AI)');
  for (const { bytes } of [redline, clean]) expect(partsOf(bytes)['docProps/custom.xml']).toContain('AIGenerated');
  expect(await textOf(redline)).toContain('We ask for a cap.');
  expect(await textOf(clean)).toContain('Our cap applies to both parties.');
  expect(JSON.stringify(partsOf(clean.bytes))).not.toMatch(/<w:(?:ins|del|commentReference) |We ask for a cap/);
});

test('an empty redline is refused with its cause', async () => {
  const { gate, id, exported } = await reviewed('software-subscription.en.pdf', { words: 'liab', wording: 'Our cap.' });
  await gate.correct(id, 1, LAWYER, { rule: 'R-1', amendments: [] });
  await gate.validate(id, 2, LAWYER);
  await expect(exported('redline')).rejects.toThrow(/have no amendment, or it is switched off: Our cap\./);
  await gate.correct(id, 2, LAWYER, { rule: 'R-1', accepted: 'We can live with it.' });
  await gate.validate(id, 3, LAWYER);
  await expect(exported('clean')).rejects.toThrow('no finding is open');
});
