import { expect, test } from 'vitest';
import { shippedExamples } from '../../src/workflows/learning/shipped-examples.ts';
import { trainingDataOf } from '../../src/workflows/learning/training-set.ts';
import { withRule } from '../../src/workflows/rules/edit.ts';
import { readRuleBook, writeRuleBook } from '../../src/workflows/rules/files.ts';
import { SHIPPED_BOOKS, shippedBook } from '../../src/workflows/rules/shipped.ts';
import { parseRuleBook } from '../../src/workflows/rules/yaml.ts';

const GOLDEN = shippedBook('golden-rules');

test.each(SHIPPED_BOOKS)('every rule of %s has wording, and examples of each part in each language', (name) => {
  for (const rule of shippedBook(name).rules) {
    const { parts, examples, hardNegatives: lookAlikes } = trainingDataOf(rule, rule.side);
    const { groups } = shippedExamples(name, rule);
    const labels = (label) => new Set(examples.flatMap((one) => one[label]));
    expect({
      id: rule.id,
      wording: Object.keys(rule.wording).toSorted(),
      languages: ['en', 'fr', 'nl'].filter((language) => groups.some((group) => group[language].length > 0)),
      taught: parts.map((kind, part) => labels(kind === 'stated' ? 'meets' : 'fails').has(part)),
      unknownParts: [...labels('meets'), ...labels('fails')].filter((part) => part >= parts.length),
      hasLookAlikes: lookAlikes.length > 0,
      hasFigures: examples.some(({ figure }) => figure),
    }).toEqual({
      id: rule.id,
      wording: ['en', 'fr', 'nl'],
      languages: ['en', 'fr', 'nl'],
      taught: parts.map(() => true),
      unknownParts: [],
      hasLookAlikes: true,
      hasFigures: !!rule.bound,
    });
  }
});

test('a copy keeps the shipped examples through a spreadsheet, a new title or a new bound, but not a new meaning', async () => {
  const countOf = (rule) => trainingDataOf(rule, 'customer').examples.length;
  const payment = GOLDEN.rules[1];
  const { book } = await readRuleBook((await writeRuleBook('copy', GOLDEN, 'xlsx')).bytes);
  expect(book.rules.map(countOf)).toEqual(GOLDEN.rules.map(countOf));

  const requirement = payment.requirement.fr.replace('60', '30');
  expect(countOf({ ...payment, title: 'Ours', severity: 'low' })).toBe(countOf(payment));
  expect(countOf({ ...payment, requirement, bound: { unit: 'days', atMost: 30 } })).toBe(countOf(payment));
  expect(countOf({ ...payment, elements: undefined, presumed: undefined })).toBe(countOf(payment));
  expect(countOf({ ...payment, requirement })).toBe(0);
  expect(countOf({ ...payment, presumed: undefined })).toBe(0);
  const fields = { id: 'GR-005', requirement: 'Hardship is waived.', severity: 'low', required: 'false' };
  expect(countOf(withRule(GOLDEN, GOLDEN.rules[4], fields, 'en').rules[4])).toBe(0);
});

test.each(['xlsx', 'csv', 'yaml', 'json'])(
  'a firm’s examples and presumed points come back whole from %s',
  async (format) => {
    const book = parseRuleBook(`rules:
    - { id: A, requirement: Insured., elements: [Insured], presumed: [{ en: No excess, fr: Sans franchise }],
        meets: ["[1] The Supplier is insured; always.", "=Verzekerd, steeds."], fails: ["[2] An excess applies."], unrelated: [Ensure this.] }
    - { id: B, requirement: Other. }`);
    expect((await readRuleBook((await writeRuleBook('own', book, format)).bytes)).book).toEqual(book);
  },
);

test('an example that names a point which the rule lacks is refused, with its line', () => {
  expect(() => parseRuleBook('rules:\n  - id: A\n    requirement: Insured.\n    fails: ["[2] Not insured."]')).toThrow(
    /line 4.*names point 2, and the rule has 1/i,
  );
});
