import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinParts, splitField } from '../../cards/field-parts.ts';

const piece = fc.constantFrom(' ', '\n', '\n\n', '\n    ', 'word', 'x'.repeat(700), '😀'.repeat(333));

test('a long text comes back from Slack’s fields as it was, even if Slack trims them', async () => {
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 150, size: 'max' }), (pieces) => {
      const value = pieces
        .join('')
        .replace(/(\s{70})\s+/g, '$1')
        .trim();
      const parts = splitField({ type: 'text', name: 'prompt', label: 'Prompt', value, maxLength: 12_000 }, true);
      expect(parts.length).toBeGreaterThanOrEqual(4);
      expect(parts.filter((part) => part.value.length > 3000 || !part.value.isWellFormed())).toEqual([]);
      expect(joinParts(parts.map((part) => [part.name, part.value.trim()]).toReversed())).toEqual({ prompt: value });
    }),
  );
});
