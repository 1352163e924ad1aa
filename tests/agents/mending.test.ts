import { expect, test } from 'vitest';
import { parse } from '../../src/documents/parse.ts';
import { SourceCheck } from '../../src/documents/sources/check.ts';
import { LAW } from '../support/answers.ts';
import { calling, finding, idOf, Raw } from '../support/model.ts';
import { CONTRACT, example, startNemo } from '../support/nemo.ts';

const LIE = 'It is void, see Cass. 3 mai 2019.';
const STRUCK =
  'It is void, see [case law removed: not in the document].\n\n' +
  '⚠️ Quotes or references struck from this answer, because no source has them: 1.';
const isMending = ({ said }) => said.includes('The source check found');

test('an answer that fails is mended once, and what is still struck is counted', async () => {
  const nemo = await startNemo({ script: (asked) => (isMending(asked) ? 'It is probably void.' : LIE) });
  expect(await nemo.ask('Is it void?')).toMatchObject({ reply: 'It is probably void.', steps: 2 });
  expect(nemo.model.requests[0].text).toContain('Case law that is in no source is struck out');
  expect(nemo.model.requests[1].said).toContain('"Cass. 3 mai 2019" reads as case law');

  nemo.model.script = () => LIE;
  expect(await nemo.ask('Is it void?', { name: 'stubborn' })).toMatchObject({ reply: STRUCK, steps: 2 });

  nemo.model.script = (asked) => (isMending(asked) ? new Raw({ status: 400 }) : LIE);
  expect(await nemo.ask('Is it void?', { name: 'failing' })).toMatchObject({ state: 'done', reply: STRUCK });
});

test('the writer of a file is told its faults, and the message counts those that remain', async () => {
  const script = ({ results }) => (results[0] ? 'Attached.' : calling(['fs_write', { path: 'a.md', content: LIE }]));
  const nemo = await startNemo({ script });
  expect((await nemo.ask('Write it')).reply).toMatch(
    /^Attached\.\n\n⚠️ .* struck from a\.md, because no source has them: 1\./,
  );
  expect(nemo.model.requests[1].results[0]).toContain('"Cass. 3 mai 2019" reads as case law');
});

test('a review’s last step is asked again if its summary fails', async () => {
  const script = (asked) =>
    asked.step === 'validate'
      ? { changes: [], summary: [isMending(asked) ? `All is excluded [${idOf(asked, 'not liable')}].` : LIE] }
      : finding({ R1: { words: 'not liable' } })(asked);
  const nemo = await startNemo({ script });
  const { id } = await nemo.review(undefined, { rules: 'rules: [{ id: R1, requirement: A cap. }]' });
  expect((await nemo.store.reviews.proposal({ id, version: 1 })).summary).toEqual(['All is excluded [clause 6.1].']);
});

const { passages } = await parse(example(CONTRACT));

test.each([
  ['art. 5.88 BW', 'art. 5.88 BW [Civil Code, art. 5.88 (text of 1 July 2024)]'],
  ['art. 5.999 BW', '[reference removed: that act has no such article]'],
  ['Article 6 CMR', '[reference removed: not in the document]'],
  ['the Act of 3 July 1978', 'the [reference removed: not in the document]'],
  ['la loi du 2 août 2002', 'la loi du 2 août 2002'],
])('in a finding, "%s" becomes "%s"', (statute, shown) => {
  const check = (text: string) => new SourceCheck(passages, 'en', LAW).check(text, ['Act of 2 August 2002']).text;
  expect(check(`See ${statute}.`)).toBe(`See ${shown}.`);
  expect(check(`See ${shown}.`)).toBe(`See ${shown}.`);
});
