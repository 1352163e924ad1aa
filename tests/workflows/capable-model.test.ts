import { expect, test } from 'vitest';
import { markupOf } from '../../src/domain/markup.ts';
import { Raw } from '../support/model.ts';
import { example, startNemo } from '../support/nemo.ts';
import replies from './replies/logistics-contract.nl.json' with { type: 'json' };

/** The replies are a capable language model's own, to the real prompts. */
async function reviewed(changed = replies) {
  const nemo = await startNemo({ script: ({ step }) => new Raw({ content: JSON.stringify(changed[step]) }) });
  const review = await nemo.review(example('logistics-contract.nl.docx'), { language: 'nl', side: 'customer' });
  const { passages } = await nemo.store.documents.reading((await nemo.gate.find(review.id)).document);
  return { review, passages, markup: markupOf(review, passages) };
}

test('a capable model’s amendments reach the markup whole, and nothing else is touched', async () => {
  const { review, passages, markup } = await reviewed();
  const given = [...Object.values(replies.compose.rows), ...replies.compose.risks].flatMap((one) => one.amendments);
  const outgoing = [...markup.changes.flatMap(({ text, after }) => [text, after]), markup.clauses[0].text].join('\n');
  expect(given).toHaveLength(12);
  for (const { text } of given) expect(outgoing).toContain(text.trim());
  expect(new Set(markup.changes.map(({ passage }) => passage.id))).toEqual(
    new Set(given.flatMap(({ passage }) => passage ?? [])),
  );
  // The model shortened our notice, and left the nine months for the other side.
  expect(review).toMatchObject({ corrections: [], checks: [{ kind: 'figure_stands', words: 'negen maanden' }] });

  const amended = passages.map((one) => markup.changes.find(({ passage }) => passage === one)?.text ?? one.text);
  for (const faulted of [/op elk ogenblik/, /Rotterdam\.$/m, /Nederlands recht/]) {
    expect(passages.map(({ text }) => text).join('\n')).toMatch(faulted);
    expect(amended.join('\n')).not.toMatch(faulted);
  }
});

test('a contradiction on a side point leaves a fault a fault, with its amendments on', async () => {
  const changed = structuredClone(replies);
  changed.compose.rows['GR-003'].conflict = ['p19', 'p21'];
  const { review } = await reviewed(changed);
  const row = review.rows.find(({ rule }) => rule === 'GR-003');
  expect(row).toMatchObject({ status: 'non_compliant', conflict: ['p19', 'p21'] });
  expect(row.amendments.map(({ off }) => off)).toEqual([undefined, undefined]);
});
