import { expect, test } from 'vitest';
import { languageOf } from '../../src/base/detect-language.ts';

test.each([
  ['nous sommes le client', 'fr'],
  ['wil je dit contract nakijken', 'nl'],
  ['we are the customer & pay monthly', 'en'],
  ['review contract Janssens', null],
  ['review the Van den Bossche contract', null],
  ['ok', null],
])('"%s" is in %s', (text, language) => {
  expect(languageOf(text)).toBe(language);
});
