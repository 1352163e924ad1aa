import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { JinjaTemplateChatWrapper } from 'node-llama-cpp';
import { afterAll, expect, inject, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { parse } from '../../src/documents/parse.ts';
import { CHAT_MODELS } from '../../src/router/embedded/catalogue.ts';
import { EmbeddedModels } from '../../src/router/embedded/models.ts';
import { ChatRequest, functionsOf, historyOf } from '../../src/router/embedded/server/chat-request.ts';
import { Router } from '../../src/router/router.ts';
import { commandIn } from '../support/command.ts';
import { example, startNemo } from '../support/nemo.ts';

const SMALLEST = 'SmolLM2-135M-Instruct';
const HF_ENDPOINT = process.env.HF_ENDPOINT ?? 'https://huggingface.co';
const HUB = { url: HF_ENDPOINT, folder: join(process.env.NEMO_CACHE, 'models'), report: () => undefined };
const caller = { agent: 'test', subject: 'test', channels: [], signal: new AbortController().signal };
const named = (wanted) => CHAT_MODELS.find(({ name }) => name === wanted);

// To start a server takes longer than anything that is asked of it here, so the tests share these.
const models = new EmbeddedModels(HUB, SMALLEST);
const router = new Router(models);
afterAll(() => models.stop());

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
  const messages = [{ role: 'user' as const, content: 'What is the capital of France? Answer as {"capital": "…"}.' }];
  const schema = z.object({ capital: z.string() });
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

// A model's calls are recognised by how its template writes them. Any weights will do to render one.
test.each([
  ['granite-3.3-2b-instruct', '<|tool_call|>[{"name": "fs_read", "arguments": {"path": "a.md"}}]<|end'],
  ['SmolLM2-1.7B-Instruct', '<tool_call>[{"name": "fs_read", "arguments": {"path": "a.md"}}]</tool_call>'],
])('the template of %s writes the tools, a call and its result', (model, written) => {
  const wrapper = new JinjaTemplateChatWrapper({ template: readFileSync(named(model).template, 'utf8') });
  const call = { id: '1', function: { name: 'fs_read', arguments: '{"path":"a.md"}' } };
  const request = ChatRequest.parse({
    tools: [{ function: { name: 'fs_read', description: 'Reads a file.', parameters: {} } }],
    messages: [
      { role: 'user', content: 'Open a.md.' },
      { role: 'assistant', content: '', tool_calls: [call] },
      { role: 'tool', tool_call_id: '1', content: 'Renew the lease.' },
    ],
  });
  const state = wrapper.generateContextState({
    chatHistory: historyOf(request),
    availableFunctions: functionsOf(request),
  });
  for (const part of ['Reads a file.', written, 'Renew the lease.'])
    expect(state.contextText.toString()).toContain(part);
});

test('the server refuses a prompt that is too long and a caller without the key, and goes on', async () => {
  const { url, key } = await (await models.chat()).endpoint();
  const say = (content, token = key) =>
    fetch(`${url}/chat/completions`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify({ messages: [{ role: 'user', content }], max_tokens: 2 }),
    });

  const refused = await say('clause '.repeat(9000));
  expect([refused.status, await refused.text()]).toEqual([400, expect.stringContaining('context size (8192 tokens)')]);
  expect((await say('Hello.', 'wrong')).status).toBe(401);
  expect(await (await say('Tell a long story.')).text()).toContain('"finish_reason":"length"');
});

test('NEMO_LLAMA_SERVER serves vectors that can be compared with those of the own server', async () => {
  const llamaServer = join(process.env.NEMO_CACHE, 'test-llama-server/bin/llama-server');
  const others = new EmbeddedModels(HUB, undefined, llamaServer);
  onTestFinished(() => others.stop());
  const [own, other] = await Promise.all(
    [router, new Router(others)].map(
      async (one) => (await one.embed(['Les factures sont payables à trente jours.'], caller)).vectors[0],
    ),
  );
  expect(own.reduce((sum, part, index) => sum + part * other[index], 0)).toBeGreaterThan(0.999);
});

test('a French question finds a Dutch clause in a knowledge base', async () => {
  const { url, key, model } = await models.embedding().endpoint();
  const { knowledge } = await startNemo({
    env: { NEMO_EMBEDDING_URL: url, NEMO_EMBEDDING_KEY: key, NEMO_EMBEDDING_MODEL: model },
  });
  for (const name of ['logistics-contract.nl.docx', 'work-regulations.nl.md']) {
    const { passages } = await parse(example(name));
    const id = await knowledge.add('firm', { name, sha256: name, addedBy: 'test' }, passages);
    await knowledge.embed(id, caller.signal);
  }
  const { hits } = await knowledge.search(['firm'], 'Dans quel délai faut-il payer les factures ?', caller);
  expect(hits[0]).toMatchObject({
    entry: { name: 'logistics-contract.nl.docx' },
    passage: { clause: expect.stringMatching(/^3\./) },
  });
});
