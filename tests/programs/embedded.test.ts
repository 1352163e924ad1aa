import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { EmbeddedModels } from '../../src/router/embedded/models.ts';
import { Router } from '../../src/router/router.ts';
import { commandIn, commandOnDatabases } from '../support/command.ts';

const SMALLEST = 'SmolLM2-135M-Instruct';
const HF_ENDPOINT = process.env.HF_ENDPOINT ?? 'https://huggingface.co';

test.each([
  ['hosting-contract.fr.pdf', { 'GR-001': /^12\./, 'GR-002': /^6\./, 'GR-011': /^18\./ }],
  ['logistics-contract.nl.docx', { 'GR-001': /^5\./, 'GR-002': /^3\./, 'GR-011': /^9\./ }],
])('with nothing configured, a review of %s points at the right clauses', async (name, clauses) => {
  const { run, processes } = commandIn({ HF_ENDPOINT, NEMO_EMBEDDED_MODEL: SMALLEST });
  const { rows, trial } = JSON.parse((await run('review', resolve('examples', name), '--json')).stdout);
  expect(trial).toBe(true);
  for (const [rule, clause] of Object.entries(clauses)) {
    expect(rows.find((row) => row.rule === rule).evidence[0].clause).toMatch(clause);
  }
  await expect.poll(processes).toEqual([]);
});

test('converted weights answer under a schema, and put a French sentence near its Dutch twin', async () => {
  const models = new EmbeddedModels(
    { url: HF_ENDPOINT, folder: join(process.env.NEMO_CACHE, 'models'), report: () => undefined },
    SMALLEST,
  );
  onTestFinished(() => models.stop());
  const router = new Router(models);
  const caller = { agent: 'test', subject: 'test', channels: [], signal: new AbortController().signal };

  const messages = [{ role: 'user' as const, content: 'What is the capital of France? Answer as {"capital": "…"}.' }];
  const schema = z.object({ capital: z.enum(['Madrid', 'Paris', 'Berlin', 'Oslo']) });
  const { value } = await router.ask(
    { need: { axis: 'reasoning' }, name: 'capital', messages, schema, temperature: 0, answerTokens: 100 },
    caller,
  );
  expect(value).toEqual({ capital: 'Paris' });

  const { value: odds } = await router.poll(
    {
      need: { axis: null },
      messages: [{ role: 'user', content: 'Is Paris in France? Answer yes or no.' }],
      words: ['yes', 'no'],
    },
    caller,
  );
  expect(odds.yes).toBeGreaterThan(odds.no);

  const sentences = [
    'Les factures sont payables à trente jours.',
    'Facturen zijn betaalbaar binnen dertig dagen.',
    'Le droit belge est applicable.',
  ];
  const [french, dutch, other] = (await router.embed(sentences, caller)).vectors;
  const nearness = (vector: number[]) => vector.reduce((sum, part, index) => sum + part * french[index], 0);
  expect(nearness(dutch)).toBeGreaterThan(0.8);
  expect(nearness(other)).toBeLessThan(0.4);
});

test('a French question finds a Dutch clause in a knowledge base', async () => {
  const { run } = await commandOnDatabases({ HF_ENDPOINT });
  for (const name of ['logistics-contract.nl.docx', 'work-regulations.nl.md'])
    await run('knowledge', 'add', resolve('examples', name));
  const { stdout } = await run('knowledge', 'search', 'Dans quel délai faut-il payer les factures ?', '--json');
  expect(JSON.parse(stdout)[0]).toMatchObject({
    document: 'logistics-contract.nl.docx',
    clause: expect.stringMatching(/^3\./),
  });
});
