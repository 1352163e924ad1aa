import { expect, test } from 'vitest';
import { noUsage } from '../../src/domain/model.ts';
import { metricsOf, proportionOf } from '../../src/evaluation/metrics.ts';
import { overlaps } from '../../src/evaluation/overlap.ts';
import { scoreFindings } from '../../src/evaluation/run.ts';
import { sampleOf } from '../../src/evaluation/suite.ts';
import { frNl } from '../../src/evaluation/suites/fr-nl.ts';

const times = (count, one) => Array.from({ length: count }, () => one);

test('independent items get Wilson’s interval, and rows that go together a wider one', () => {
  const { low, high } = proportionOf('', [...times(81, [1, 1]), ...times(182, [0, 1])]);
  expect([low.toFixed(3), high.toFixed(3)]).toEqual(['0.255', '0.366']);
  const clustered = proportionOf('', [...times(5, [20, 20]), ...times(5, [0, 20])]);
  expect(clustered).toMatchObject({ value: 0.5, n: 200 });
  expect(clustered.low).toBeLessThan(0.25);
});

test('each figure equals that of a known set of rows', () => {
  const [cap, law] = ['Liability is capped at one year of fees.', 'Belgian law governs this agreement.'];
  const reading = {
    passages: [
      { text: cap, page: 1 },
      { text: law, page: 2 },
    ],
  };
  const labels = [
    { rule: 'a', status: 'compliant', evidence: [cap] },
    { rule: 'b', status: 'compliant', evidence: [law] },
    { rule: 'c', status: 'non_compliant', evidence: [cap, law] },
    { rule: 'd', status: 'non_applicable', evidence: [] },
  ];
  const rows = [
    {
      rule: 'a',
      status: 'compliant',
      evidence: [
        { quote: cap, page: 1 },
        { quote: law, page: 1 },
      ],
    },
    { rule: 'b', status: 'non_applicable', evidence: [] },
    {
      rule: 'c',
      status: 'compliant',
      evidence: [
        { quote: law, page: 2 },
        { quote: 'Nothing is capped at all.', page: 2 },
      ],
    },
    { rule: 'd', status: 'non_applicable', evidence: [] },
  ];
  const { shares, invented } = metricsOf([
    { id: '', marks: scoreFindings({ reading, labels }, rows.slice(0, 1), rows), usage: noUsage(), ms: 0 },
  ]);
  expect(invented).toBe(2);
  expect(Object.fromEntries(shares.map(({ name, value }) => [name, value]))).toEqual({
    accuracy: 2 / 4,
    'rows decided': 1,
    'right, of the rows decided': 0.5,
    'accuracy of each rule’s commonest label': 1,
    'accuracy after Compose': 1 / 4,
    'F1 compliant': 1 / 2,
    'F1 non_compliant': 0,
    'F1 non_applicable': 2 / 3,
    'evidence precision': 2 / 4,
    'evidence recall': 2 / 4,
    'a labelled span in the first three quotes': 2 / 3,
    'false "absent"': 1 / 3,
    'false "compliant"': 1 / 2,
    'left to the lawyer': 0,
  });
});

test('a sample depends on its seed alone, and a larger one holds the smaller', () => {
  const items = times(30).map((_, id) => ({ id: String(id) }));
  expect(sampleOf(items.toReversed(), 1, 10).slice(0, 5)).toEqual(sampleOf(items, 1, 5));
  expect(sampleOf(items, 2, 5)).not.toEqual(sampleOf(items, 1, 5));
});

test('every shipped case names a rule, and words that stand in its text', async () => {
  for (const item of frNl().items) {
    const { reading, ruleBook, labels } = await item.load();
    expect(ruleBook.rules).toHaveLength(1);
    expect(labels[0].evidence.filter((span) => !reading.passages.some(({ text }) => overlaps(span, text)))).toEqual([]);
  }
});
