import { expect, test } from 'vitest';
import { overlapOf, normalizedCharsOf } from '../../web/review/overlap.ts';

test.each([
  ['8.1 One ends. The cap is low. Next', 'The cap is low.', 'The cap is low.'],
  ['Before. The veriﬁ- cation is due. After', 'The verification is due.', 'The veriﬁ- cation is due.'],
  ['Avant. La re\u0301siliation.', 'La résiliation.', 'La re\u0301siliation.'],
  ['The end of one. The cap', 'The cap is on the next page.', 'The cap'],
  ['the next page. Then more', 'The cap is on the next page.', 'the next page.'],
  ['is on the', 'The cap is on the next page.', 'is on the'],
  ['xyz', 'The cap.', ''],
])('in “%s”, the quote “%s” covers “%s”', (lines, quote, covered) => {
  const signs = normalizedCharsOf(lines);
  const found = signs.slice(...overlapOf(signs, normalizedCharsOf(quote)));
  expect(lines.slice(found[0]?.from ?? 0, found.at(-1)?.to ?? 0)).toBe(covered);
});
