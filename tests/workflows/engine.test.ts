import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { estimateTokens } from '../../src/domain/model.ts';
import { promptLineOf } from '../../src/domain/passage.ts';
import { planBatches } from '../../src/workflows/steps/batches.ts';
import { pdf } from '../support/files.ts';
import { finding, idOf, Raw, row } from '../support/model.ts';
import { example, MEMBER, startNemo } from '../support/nemo.ts';

const CAP = 'rules: [{ id: R1, requirement: Liability is capped., required: true, wording: Our cap. }]';
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const composing = (fields: (asked) => object) => (asked) =>
  asked.step === 'compose' ? { rows: [row('R1', fields(asked))] } : finding()(asked);

test('code fills in the quote, the clause and the page, and each call is on record', async () => {
  const nemo = await startNemo({ script: finding({ 'GR-001': { words: 'est limitée au montant' } }) });
  const review = await nemo.review(example('hosting-contract.fr.pdf'), { language: 'nl' });
  expect(review.rows).toHaveLength(12);
  expect(review.rows[0]).toMatchObject({
    title: 'Beperking van aansprakelijkheid',
    reason: 'It falls short [artikel 12.1, p. 3].',
    evidence: [{ quote: expect.stringMatching(/^La responsabilité .* faute lourde\.$/), clause: '12.1', page: 3 }],
    suggestion: expect.stringContaining('la responsabilité totale de chaque Partie'),
  });
  expect(nemo.model.requests[0].text).toContain('sentences in Dutch');
  expect(review.steps).toMatchObject(
    ['compose', 'review', 'validate'].map((name) => ({ name, calls: 1, outputTokens: 50 })),
  );
  expect(await nemo.store.calls.of(review.id)).toHaveLength(3);
});

test('an absent clause is not applicable, and missing where the rule requires it', async () => {
  const { rows } = await (await startNemo({ script: finding() })).review();
  expect(rows[0]).toMatchObject({ rule: 'GR-001', status: 'non_applicable', missing: true });
  expect(rows[3]).toMatchObject({ rule: 'GR-004', status: 'non_applicable', missing: false, suggestion: '' });
});

test.each([
  ['unknown_passage', (asked) => [idOf(asked, 'not liable'), 'p999']],
  ['no_evidence', () => []],
])('%s is logged, and leaves the row to the lawyer', async (kind, cited) => {
  const nemo = await startNemo({ script: composing((asked) => ({ status: 'compliant', passages: cited(asked) })) });
  expect(await nemo.review(undefined, { rules: CAP })).toMatchObject({
    rows: [{ status: 'needs_review' }],
    corrections: [{ step: 'compose', rule: 'R1', kind }],
  });
});

test.each([
  ['not_absent', { status: 'non_applicable' }],
  ['unverified_source', { status: 'compliant', reason: 'It says "liability is capped at the fee".' }],
])('a verdict at odds with its evidence is left to the lawyer: %s', async (kind, fields) => {
  const nemo = await startNemo({
    script: composing((asked) => ({ passages: [idOf(asked, 'not liable')], ...fields })),
  });
  expect(await nemo.review(undefined, { rules: CAP })).toMatchObject({
    rows: [{ status: 'needs_review' }],
    corrections: [{ kind }],
  });
});

test.each([
  ['Liability is limited to the fee (the "Liability Cap").', 'Liability is limited to the fee (the "Liability Cap").'],
  ['Add a clause 6.2: "Nothing limits liability for fraud."', expect.stringMatching(/our cap\.$/i)],
])('proposed wording may define a term, and otherwise gives way to the rule’s: %s', async (suggestion, shown) => {
  const nemo = await startNemo({ script: finding({ R1: { words: 'not liable', wording: suggestion } }) });
  expect((await nemo.review(undefined, { rules: CAP })).rows[0].suggestion).toEqual(shown);
});

test('with a page unread, no step can call a clause absent', async () => {
  const absent = [{ ...row('R1'), kind: 'wrong_status', detail: 'There is none.' }];
  const nemo = await startNemo({ script: () => ({ rows: [row('R1')], changes: absent, summary: ['Done.'] }) });
  const review = await nemo.review(await pdf([['1. The fee is fixed for one year.'], 'scan']), { rules: CAP });
  expect(review.rows).toMatchObject([{ status: 'needs_review', missing: false }]);
  expect(codesOf(review)).toEqual(['unread_pages']);
});

test('a table without every rule fails visibly, and never becomes defaults', async () => {
  const nemo = await startNemo({ script: () => ({ rows: [row('GR-001')] }) });
  const review = await nemo.review();
  expect(review).toMatchObject({ state: 'failed', step: 'compose', error: { code: 'model.invalid' }, rows: [] });
  expect((await nemo.store.calls.of(review.id)).map(({ error }) => error)).toEqual(Array(4).fill('invalid'));
});

test('another worker resumes at the step where one stopped', async () => {
  const first = await startNemo({
    script: (asked) => (asked.step === 'review' ? new Raw({ hang: true }) : finding()(asked)),
  });
  const id = await first.begin();
  await expect.poll(() => first.model.requests).toHaveLength(2);
  await first.stop();
  const second = await startNemo({ env: { MONGODB_URI: first.variables.MONGODB_URI } });
  expect(await second.ended(id)).toMatchObject({ state: 'proposed', requester: { id: MEMBER.id } });
  expect(second.model.requests.map(({ step }) => step)).toEqual(['review', 'validate']);
});

describe('a long document', () => {
  const long = (...last: string[]) =>
    [
      ...Array.from({ length: 300 }, (_, index) => `Delivery number ${index} is made at the agreed place.`),
      ...last,
    ].join('\n\n');
  const SMALL = { NEMO_MODEL_CONTEXT: '4096' };

  test('is read whole by every step, in windows that fit the model', async () => {
    const nemo = await startNemo({ script: finding({ R1: { words: 'unlimited' } }), env: SMALL });
    const review = await nemo.review(long('Liability is unlimited.'), { rules: CAP });
    expect(review.rows).toMatchObject([{ status: 'non_compliant', evidence: [{ quote: 'Liability is unlimited.' }] }]);
    expect(codesOf(review)).toEqual(['windows']);
    for (const requests of Map.groupBy(nemo.model.requests, ({ step }) => step).values()) {
      expect(new Set(requests.flatMap(({ passages }) => passages.map(({ id }) => id))).size).toBe(301);
    }
    for (const { text, json } of nemo.model.requests)
      expect(estimateTokens(text) + json.max_tokens).toBeLessThanOrEqual(4096);
  });

  test('whose parts disagree is left to the lawyer, with both passages', async () => {
    const script = composing((asked) => {
      const [good, bad] = [idOf(asked, 'is capped'), idOf(asked, 'unlimited')];
      return (good ?? bad) ? { passages: [good ?? bad], status: good ? 'compliant' : 'non_compliant' } : {};
    });
    const nemo = await startNemo({ script, env: SMALL });
    const { rows } = await nemo.review(`Liability is capped.\n\n${long('Liability is unlimited.')}`, { rules: CAP });
    expect(rows).toMatchObject([{ status: 'needs_review', evidence: [{ passage: 'p1' }, { passage: 'p302' }] }]);
  });

  test('has every rule meet every passage, in calls that fit, whatever the sizes', async () => {
    const lengths = fc.array(fc.integer({ min: 1, max: 900 }), { minLength: 1, maxLength: 120, size: 'max' });
    await fc.assert(
      fc.property(
        lengths,
        fc.integer({ min: 1, max: 70 }),
        fc.integer({ min: 2048, max: 20_000 }),
        (sizes, count, context) => {
          const document = sizes.map((size, index) => ({ id: `p${index + 1}`, clause: null, text: 'x'.repeat(size) }));
          const items = Array.from({ length: count }, (_, index) => ({ rule: `R${index}` }));
          const overhead = (some) => 600 + some.length * 300;
          const batches = planBatches({ items, document, context, overhead });
          const met = batches.flatMap((batch) =>
            batch.items.flatMap(({ rule }) => batch.passages.map(({ id }) => rule + id)),
          );
          expect(new Set(met).size).toBe(count * sizes.length);
          const needs = batches.map(
            (batch) => overhead(batch.items) + estimateTokens(batch.passages.map(promptLineOf).join('')),
          );
          expect(Math.max(...needs)).toBeLessThanOrEqual(context);
        },
      ),
      { seed: 3 },
    );
  });
});
