import { afterAll, beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { describeServer } from '../../src/router/server-facts.ts';
import { CALLER } from './model.ts';
import { startNemo } from './nemo.ts';
import { BLANK, keptBrief, TINY } from './real-servers.ts';
import { inFrontOf } from './servers.ts';

const RULES = 'rules: [{ id: R1, requirement: Liability is capped. }]';
const CLAUSE = 'The supplier shall deliver the goods within thirty days of the order, at its own cost and risk.';
/** About 6,000 tokens. */
const LONG_CONTRACT = Array.from({ length: 200 }, (_, at) => `${at + 1}. ${CLAUSE}`).join('\n\n');
const UNHURRIED = { timeout: 500_000, interval: 100 };

const FS_READ = {
  name: 'fs_read',
  description: 'Opens a file.',
  schema: { type: 'object', properties: { path: { type: 'string' } }, required: ['path'] },
};
/** So small a model calls a tool only by following examples. */
const opening = (name: string) => [
  { role: 'user', content: `Open ${name}.md.` },
  { role: 'assistant', content: '', calls: [{ id: name, name: 'fs_read', arguments: `{"path":"${name}.md"}` }] },
  { role: 'tool', call: name, content: 'Signed.' },
  { role: 'assistant', content: 'It is signed.' },
];

/** A server is silent while it reads a prompt, which can take minutes on a busy processor. */
const nemoOn = (url: string, model: string) =>
  startNemo({ env: { NEMO_MODEL_URL: url, NEMO_MODEL: model, NEMO_MODEL_TIMEOUT: '500' } });

/** What must hold on each real server. `facts` is what it should tell about itself. */
export function testRealServer(start, facts: object) {
  let server;
  beforeAll(async () => void (server = await start()), 600_000);
  afterAll(() => server?.stop());
  const urlOf = (model: string) => `${server.originOf(model)}/v1`;

  test('behind a proxy that hides its 4,096-token context, it gives no verdict on cut text', async () => {
    // Only the first call is passed on, and for one token: its answer is thrown away whatever it says.
    let asked = 0;
    const proxy = await inFrontOf(urlOf(BLANK), { gate: (pass) => (asked += 1) === 1 && pass({ max_tokens: 1 }) });
    const nemo = await nemoOn(proxy.url, BLANK);
    const id = await nemo.begin(LONG_CONTRACT, { rules: RULES });
    await expect.poll(() => nemo.store.calls.of(id), UNHURRIED).not.toEqual([]);
    expect(await nemo.store.calls.of(id)).toMatchObject([{ agent: 'contract-review/compose', error: 'context' }]);
    expect((await nemo.router.modelFor({ axis: null }, CALLER)).context).toBe(4096);
    await expect.poll(() => asked).toBeGreaterThan(1);
  });

  test('it is recognised, and tells its context', async () => {
    const endpoint = { url: urlOf(TINY), model: TINY, timeoutMs: 10_000 };
    expect(await describeServer(endpoint, CALLER.signal)).toMatchObject(facts);
  });

  test('it reviews a contract', async () => {
    const nemo = await nemoOn(await keptBrief(server.originOf(BLANK)), BLANK);
    const id = await nemo.begin('1. Liability is capped at the fees of one year.', { rules: RULES });
    await expect.poll(async () => (await nemo.gate.find(id)).stage.state, UNHURRIED).not.toBe('running');
    expect(await nemo.ended(id)).toMatchObject({ state: 'proposed', rows: [{ rule: 'R1' }] });
    expect((await nemo.store.calls.of(id)).map(({ error }) => error)).not.toContain('context');
  });

  test('it answers under a schema', async () => {
    const { router } = await nemoOn(urlOf(TINY), TINY);
    const messages = [{ role: 'user' as const, content: 'What is the capital of France? Answer as {"capital": "…"}.' }];
    const schema = z.object({ capital: z.string() });
    const question = { need: { axis: null }, name: 'capital', messages, schema, temperature: 0, answerTokens: 50 };
    expect((await router.ask(question, CALLER)).value).toEqual({ capital: 'Paris' });
  });

  test('it calls a tool', async () => {
    const { router } = await nemoOn(urlOf(TINY), TINY);
    const names = ['lease', 'offer', 'order', 'quote', 'terms'];
    const messages = [{ role: 'system', content: 'You open files.' }, ...names.flatMap(opening)];
    const prompt = { need: { axis: null }, messages: messages.slice(0, -3), tools: [FS_READ], maxTokens: 50 };
    const { value } = await router.converse({ ...prompt, onText: () => undefined }, CALLER);
    expect(value.calls.map(({ name, arguments: given }) => [name, JSON.parse(given)])).toEqual([
      ['fs_read', { path: 'terms.md' }],
    ]);
  });
}
