import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toAdaptiveCard } from '../../cards/adaptive-card.ts';
import { answerGroups, splitIntoMessages } from '../../cards/answer.ts';
import { toBlockKit } from '../../cards/block-kit.ts';
import { toProse } from '../../src/documents/prose.ts';
import { faultsOf } from '../support/adaptive.ts';
import { Message, wordsOf } from '../support/slack-limits.ts';

const cardsOf = (text: string) =>
  splitIntoMessages('a', answerGroups({ text, evidence: [] }, toProse), [], false).map(({ card }) => card);

test('a table in an answer is a table in Slack, Teams and the browser', () => {
  const [card] = cardsOf('Compare:\n\n| Point | Ours |\n|-|-|\n| **Cap** | <!channel> |\n| Term |');
  expect(toBlockKit(card).blocks[1].rows).toMatchObject([
    [{ text: 'Point' }, { text: 'Ours' }],
    [{ type: 'rich_text' }, { type: 'raw_text', text: '<!channel>' }],
    [{ text: 'Term' }, { text: ' ' }],
  ]);
  expect(toAdaptiveCard(card, () => false).body[1]).toMatchObject({ type: 'Table', rows: { length: 3 } });
});

test('tables of any size fit each platform, and lose no cell', async () => {
  const size = fc.record({
    rows: fc.nat(110),
    columns: fc.integer({ min: 1, max: 10 }),
    words: fc.constantFrom(0, 0, 5, 40),
    isBold: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(size, async ({ rows, columns, words, isBold }) => {
      const cells = Array.from({ length: rows + 1 }, (_, row) =>
        Array.from({ length: columns }, (__, at) => `c${row}x${at}z`),
      );
      const [header, ...body] = cells.map(
        (row) => `| ${row.map((cell) => (isBold ? `**${cell}**` : cell) + ' word'.repeat(words)).join(' | ')} |`,
      );
      const table = [header, `|${'-|'.repeat(columns)}`, ...body].join('\n');
      const cards = cardsOf(`${table}\n\n| a |\n|-|`);
      const slack = cards.map((card) => Message.parse(toBlockKit(card)).blocks);
      const teams = cards.map((card) => toAdaptiveCard(card, () => false));
      expect(teams.flatMap(faultsOf)).toEqual([]);
      for (const drawn of [slack, teams])
        expect(new Set(wordsOf(drawn).match(/c\d+x\d+z/g))).toEqual(new Set(cells.flat()));
    }),
    { seed: 21, numRuns: 8 },
  );
});
