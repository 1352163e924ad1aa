import { expect, test } from 'vitest';
import { shippedBook } from '../../src/workflows/rules/shipped.ts';
import { parseRuleBook } from '../../src/workflows/rules/yaml.ts';

test('the twelve Golden Rules have every text in three languages, and are marked as a starting point', () => {
  const { rules, starter } = shippedBook();
  const all = { fr: expect.any(String), nl: expect.any(String), en: expect.any(String) };
  expect(starter).toBe(true);
  expect(rules).toMatchObject(
    Array.from({ length: 12 }, (_, index) => ({
      id: `GR-${String(index + 1).padStart(3, '0')}`,
      title: all,
      requirement: all,
      wording: all,
    })),
  );
});

const BOOK = 'rules:\n  - id: 1.10\n    requirement: Un délai.\n    severity: high\n    required: true\n';
test.each([
  ['YAML', BOOK],
  [
    'JSON',
    '{"rules": [{"id": "1.10", "requirement": "Un délai.", "severity": "high", "required": true, "source": null}]}',
  ],
  ['a file from Windows', Buffer.from(`\ufeff${BOOK.replaceAll('\n', '\r\n')}`)],
  ['a file in UTF-16', Buffer.from(`\ufeff${BOOK}`, 'utf16le')],
  ['other spellings', BOOK.replace('high', 'High').replace('true', 'oui')],
])('%s gives the same rule', (_, source) => {
  expect(parseRuleBook(source).rules).toEqual([
    { id: '1.10', requirement: 'Un délai.', severity: 'high', required: true },
  ]);
});

test.each([
  [BOOK.replace('high', 'huge'), 'line 4: "severity" must be high, medium or low'],
  [BOOK.replace('true', 'maybe'), 'line 5: "required" must be true or false'],
  [BOOK.replace('requirement', 'requirment'), 'line 3: "requirment" is not a known field'],
  [BOOK.replace('Un délai.', 'Délai: 30 jours'), 'line 3: put quotes around a text that has a colon'],
  [BOOK.replace('Un délai.', '{ de: Frist }'), 'line 3: '],
  [BOOK.replace('    severity', '\tseverity'), 'line 4: Tabs'],
  [`${BOOK}  - id: B\n`, 'line 6: "requirement" is missing'],
  [`${BOOK}  - { id: 1.10, requirement: Again. }\n`, 'line 6: "id" is already used'],
  [BOOK.replace('Un délai.', 'Order #12 is due.'), 'line 3: put quotes around a text that has a #'],
  ['rules: []', 'line 1: "rules" is empty'],
  ['', 'line 1: it must hold a list named "rules"'],
])('a mistake gets its line and cause (%#)', (source, expected) => {
  expect(() => parseRuleBook(source)).toThrow(expected);
});
