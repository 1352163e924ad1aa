import { mkdtempSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { freePort, LOOPBACK, startProgram } from '../../src/base/program.ts';
import { CHAT_MODELS } from '../../src/router/embedded/catalogue.ts';
import { EmbeddedModels } from '../../src/router/embedded/models.ts';
import { ensureDownloaded } from '../../src/router/embedded/weights.ts';
import { Router } from '../../src/router/router.ts';
import { commandIn, commandOnDatabases } from '../support/command.ts';

const SMALLEST = 'SmolLM2-135M-Instruct';
const HF_ENDPOINT = process.env.HF_ENDPOINT ?? 'https://huggingface.co';
const HUB = { url: HF_ENDPOINT, folder: join(process.env.NEMO_CACHE, 'models'), report: () => undefined };

test('with nothing configured, the clause of a rule with nothing to learn from is located', async () => {
  const { run, processes } = commandIn({ HF_ENDPOINT });
  const rules = join(mkdtempSync(join(inject('scratch'), 'rules-')), 'own.yaml');
  writeFileSync(rules, 'rules: [{ id: A, requirement: Invoices are payable within thirty days. }]');
  const { stdout } = await run('review', resolve('examples/hosting-contract.fr.pdf'), '--rules', rules, '--json');
  const [{ status, evidence }] = JSON.parse(stdout).rows;
  expect([status, evidence[0].clause]).toEqual(['needs_review', expect.stringMatching(/^6\./)]);
  await expect.poll(processes).toEqual([]);
});

test('converted weights answer under a schema, and put a French sentence near its Dutch twin', async () => {
  const models = new EmbeddedModels(HUB, SMALLEST);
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

// llama.cpp learns to parse a model's calls from how its template writes them. Any weights will do to render one.
test.each([
  ['granite-3.3-2b-instruct', '<|end_of_role|><|tool_call|>[{"name": "fs_read", "arguments": {"path": "a.md"}}]<|end'],
  ['SmolLM2-1.7B-Instruct', 'assistant\n<tool_call>[{"name": "fs_read", "arguments": {"path": "a.md"}}]</tool_call>'],
])('the template of %s writes the tools, a call and its result', async (model, written) => {
  const named = (wanted) => CHAT_MODELS.find(({ name }) => name === wanted);
  const port = await freePort();
  const files = [
    '--model',
    await ensureDownloaded(HUB, named(SMALLEST)),
    '--chat-template-file',
    named(model).template,
  ];
  const server = startProgram('llama-server', [...files, '--host', LOOPBACK, '--port', `${port}`, '--offline']);
  onTestFinished(() => server.stop());
  await server.until(async () => (await fetch(`http://${LOOPBACK}:${port}/health`)).ok);

  const call = { id: '1', type: 'function', function: { name: 'fs_read', arguments: '{"path":"a.md"}' } };
  const body = JSON.stringify({
    tools: [{ type: 'function', function: { name: 'fs_read', description: 'Reads a file.', parameters: {} } }],
    messages: [
      { role: 'user', content: 'Open a.md.' },
      { role: 'assistant', content: '', tool_calls: [call] },
      { role: 'tool', tool_call_id: '1', content: 'Renew the lease.' },
    ],
  });
  const { prompt } = await (await fetch(`http://${LOOPBACK}:${port}/apply-template`, { method: 'POST', body })).json();
  for (const part of ['Reads a file.', written, 'Renew the lease.']) expect(prompt).toContain(part);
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
