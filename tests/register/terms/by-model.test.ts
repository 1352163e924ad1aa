import { expect, test } from 'vitest';
import { problem } from '../../../src/base/problem.ts';
import { parseBundledText } from '../../../src/documents/bundled-text.ts';
import { readTerms } from '../../../src/register/terms/by-model.ts';
import type { Router } from '../../../src/router/router.ts';
import { valuesOf } from './support.ts';

const CONTRACT = [
  'The clock runs as of 1 May 2024, and stops twenty-four months later.',
  'This Agreement renews automatically each year unless Acme gives one month’s notice or Globex gives three months’ notice.',
  'Acme owes € 15,000 a year.',
].join('\n\n');
const caller = { agent: 'test', subject: 'test', channels: ['C1'], signal: new AbortController().signal };

function read(answer: (prompt: string) => [string, string, string][], { text = CONTRACT, context = 32_000 } = {}) {
  const router = {
    isConnected: async () => true,
    modelFor: async () => ({ name: 'scripted', context }),
    ask: async ({ messages }: { messages: { content: string }[] }) => ({
      value: {
        terms: answer(messages.at(-1)?.content ?? '').map(([name, id, value]) => ({ name, passages: [id], value })),
      },
    }),
  } as unknown as Router;
  return readTerms(parseBundledText(text, 'en'), { router, caller, language: 'en' });
}

test('a model’s values are proposed with the passages that code finds them in', async () => {
  const { terms, warnings } = await read(() => [
    ['start', 'p1', '2024-05-01'],
    ['duration', '[p1]', '2 years'],
    ['price', 'p3', '€ 15,000 A YEAR'],
  ]);

  expect(warnings).toEqual([]);
  expect(valuesOf(terms)).toMatchObject({
    start: { day: '2024-05-01' },
    duration: { period: { count: 24 } },
    price: '€ 15,000 a year',
  });
  expect(terms.start).toMatchObject({
    source: 'model',
    confirmed: null,
    evidence: [{ quote: CONTRACT.split('\n')[0] }],
  });
  expect(terms.renewal).toMatchObject({ source: 'code', doubt: { code: 'terms.doubt.code_only' } });
});

test.each([
  ['start', 'p1', '2024-05-02'],
  ['start', 'p3', '2024-05-01'],
  ['start', 'p99', '2024-05-01'],
  ['duration', 'p1', '2026-04-30'],
  ['duration', 'p1', 'indefinite'],
  ['price', 'p3', '€ 15'],
  ['cap', 'p3', 'unlimited'],
  ['law', 'p3', 'Belgian law'],
  ['parties', 'p2', 'Acme; Initech'],
] as const)('a %s that %s does not give as "%s" is left out, with a warning', async (name, id, value) => {
  const { terms, warnings } = await read(() => [[name, id, value]]);

  expect(terms[name]).toBeUndefined();
  expect(warnings).toMatchObject([{ code: 'terms.unsupported' }]);
});

test('where the model and code read one clause’s notice differently, the earlier date is taken', async () => {
  const { terms } = await read(() => [['notice', 'p2', '1 month']]);
  expect(terms.notice).toMatchObject({ value: { count: 3 }, doubt: { values: { words: '1 month' } } });
});

test('a limit on renewals that the passage does not have is not taken', async () => {
  const { terms } = await read(() => [['renewal', 'p2', 'automatic, 12 months, 2 times']]);
  expect(terms.renewal?.value).toEqual({ kind: 'automatic', period: { count: 1, unit: 'years' } });
});

test('a contract that does not fit is read in parts', async () => {
  const text = `${'The goods are sound and fit for their purpose.\n\n'.repeat(400)}Acme owes € 9.`;
  const prompts: string[] = [];
  const { terms } = await read(
    (prompt) => {
      prompts.push(prompt);
      return prompt.includes('[p401]') ? [['price', 'p401', '€ 9']] : [];
    },
    { text, context: 4096 },
  );

  expect(prompts.length).toBeGreaterThan(1);
  expect(terms.price?.value).toBe('€ 9');
});

test('where the regime allows no model, code finds the terms and says why', async () => {
  const { terms, warnings } = await read(() => {
    throw problem('model.none_local');
  });

  expect(terms.notice).toMatchObject({ source: 'code', value: { count: 3 } });
  expect(warnings).toMatchObject([{ code: 'terms.no_model' }]);
});
