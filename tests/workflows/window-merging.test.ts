import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBundledText } from '../../src/documents/bundled-text.ts';
import { applyChanges } from '../../src/workflows/steps/changes.ts';
import { FindingChecker } from '../../src/workflows/steps/finding-checker.ts';
import { finding } from '../support/model.ts';
import { startNemo } from '../support/nemo.ts';

const { passages } = parseBundledText(
  '1. Belgian law applies.\n2. Goods are packed.\n3. The Supplier may choose another law.',
  'en',
);
const vetting = () =>
  new FindingChecker({ passages, language: 'en', step: 'compose', hasUnreadParts: false, options: {} }, '');
const RULE = { rule: 'A', title: 'A', requirement: 'Law.', source: null, required: true };
const BRIEFS = [
  RULE,
  { ...RULE, checklist: ['Law', 'Courts'] },
  { ...RULE, checklist: ['Law', 'No other'], presumed: [2] },
];

/** What a model may say of the window that holds one passage. */
const answerOn = (passage) => {
  const cited = fc.constantFrom([], [passage.id]);
  const tick = fc.record({
    number: fc.constantFrom(1, 2),
    state: fc.constantFrom('met', 'mentioned', 'missing'),
    passages: cited,
  });
  return fc
    .record({
      status: fc.constantFrom('compliant', 'compliant', 'non_compliant', 'needs_review', 'non_applicable'),
      passages: cited,
      elements: fc.array(tick, { maxLength: 3 }),
    })
    .map((said) => ({
      verdict: { ...said, rule: 'A', kind: 'wrong_status', detail: '', reason: '', severity: 'high', conflict: [] },
      shown: [passage],
    }));
};
const objects = ({ verdict: { status, elements } }, { checklist }) =>
  ['non_compliant', 'needs_review'].includes(status) ||
  (!!checklist && elements.some((one) => one.passages.length > 0 && one.state !== 'met'));
const isPass = ({ status }) => ['compliant', 'non_applicable'].includes(status);

test('no merging of windows or elements turns a fault into a pass', async () => {
  await fc.assert(
    fc.property(fc.constantFrom(...BRIEFS), fc.tuple(...passages.map(answerOn)), (brief, answers) => {
      fc.pre(answers.some((answer) => objects(answer, brief)));
      expect(isPass(vetting().finding(brief, answers))).toBe(false);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a later reader of one window cannot clear a fault that stands in another', async () => {
  await fc.assert(
    fc.property(fc.constantFrom(...BRIEFS), answerOn(passages[2]), answerOn(passages[0]), (brief, fault, change) => {
      const row = vetting().finding(brief, [fault]);
      fc.pre(!isPass(row) && row.passages.length > 0);
      const batch = { answer: { changes: [change.verdict] }, passages: change.shown };
      expect(isPass(applyChanges([row], [batch], vetting(), 'en')[0])).toBe(false);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('elements that stand in different windows add up', () => {
  const answers = [1, 2].map((number) => {
    const { id } = passages[number - 1];
    const elements = [
      { number, state: 'met', passages: [id] },
      { number: 3 - number, state: 'missing', passages: [] },
    ];
    return {
      verdict: { status: 'compliant', severity: 'low', reason: '', conflict: [], passages: [id], elements },
      shown: [passages[number - 1]],
    };
  });
  expect(vetting().finding(BRIEFS[1], answers).status).toBe('compliant');
});

test('a true figure in another unit than the bound’s is no invention', async () => {
  const figure = { passage: 'p1', words: '50.000 euro', isWithinBound: false };
  const nemo = await startNemo({ script: finding({ 'GR-004': { words: 'boete', figure } }) });
  const { rows, corrections } = await nemo.review('De Klant betaalt een boete van 50.000 euro per inbreuk.');
  expect([rows[3].status, corrections]).toEqual(['non_compliant', []]);
});
