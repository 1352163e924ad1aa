import { Redis } from 'ioredis';
import { expect, test } from 'vitest';
import { parseAgent } from '../../src/agents/agent-file.ts';
import { commandIn } from '../support/command.ts';
import { calling, delegating, Raw, type Asked } from '../support/model.ts';
import { ADMIN, CONTRACT, example, LAWYER, MEMBER, startNemo } from '../support/nemo.ts';

/** Each agent makes the calls listed for what it was told, and then answers with their results. */
const following =
  (plan: Record<string, unknown>) =>
  ({ said, results }: Asked) =>
    results.length > 0 ? `Got: ${results.join(' | ')}` : (plan[said] ?? `Did ${said}`);
const DEEP = { Go: calling(delegating('writer', 'write')), write: calling(delegating('explore', 'look')) };
const HANG = new Raw({ hang: true });

test('depth 2 finishes on one worker that takes one job at a time', async () => {
  const nemo = await startNemo({ script: following(DEEP), env: { NEMO_CONCURRENCY: '1' } });
  expect(await nemo.ask('Go')).toMatchObject({
    state: 'done',
    reply: 'Got: Got: Did look',
    steps: 5,
    tasks: [
      { agent: 'writer', depth: 1, state: 'done', summary: 'Got: Did look' },
      { agent: 'explore', depth: 2, state: 'done', summary: 'Did look' },
    ],
  });
  expect(nemo.model.requests.map(({ headers }) => headers['x-coeos-axis'])).toEqual([
    'agent_exec',
    'redac_pro',
    'fast_tools',
    'redac_pro',
    'agent_exec',
  ]);
  expect(await nemo.db.collection('conversations').countDocuments()).toBe(1);
});

test('three tasks run side by side, and a fourth is named as undone', async () => {
  const together = Promise.withResolvers<string>();
  const plan = {
    Go: calling(...['a', 'b', 'c'].map((job) => delegating('explore', job)), delegating('writer', 'd')),
    a: together.promise,
    b: together.promise,
    c: together.promise,
  };
  const nemo = await startNemo({ script: following(plan) });
  const id = await nemo.tell('Go');
  await expect.poll(() => nemo.model.requests.map(({ said }) => said).toSorted()).toEqual(['Go', 'a', 'b', 'c']);
  together.resolve('Found.');
  const { reply, tasks } = await nemo.reaching(id);
  expect(tasks).toHaveLength(3);
  expect(reply).toMatch(/Not started, as one message allows three delegations: Ask writer$/);
});

test('when a child fails, Nemo still answers, and code says what was left undone', async () => {
  const script = (asked) =>
    asked.results.length > 0 ? 'All is well.' : following({ ...DEEP, write: new Raw({ status: 401 }) })(asked);
  expect(await (await startNemo({ script })).ask('Go')).toMatchObject({
    state: 'done',
    reply: 'All is well.\n\n⚠️ Left undone by Writer: Ask writer',
    tasks: [{ state: 'failed', summary: expect.stringContaining('401') }],
  });
});

test('the last of 30 steps is kept for Nemo’s answer', async () => {
  let count = 0;
  const script = ({ said, results, tools }) => {
    if (said === 'Go')
      return results.length > 0 ? 'In short.' : calling(delegating('busy', 'a'), delegating('busy', 'b'));
    return tools.length > 0 ? calling(['fs_list', { path: `folder${count++}` }]) : 'Partly.';
  };
  const nemo = await startNemo({ script });
  await nemo.roster.save(
    MEMBER,
    'personal',
    parseAgent({ name: 'busy', label: 'Busy', prompt: 'Work.', steps: 30, tools: ['fs_list'] }),
  );
  const { steps, reply } = await nemo.ask('Go');
  expect([steps, nemo.model.requests.length]).toEqual([30, 30]);
  expect(reply).toMatch(/^In short\.[^]*Busy had to stop/);
  expect(nemo.model.requests.at(-1)).toMatchObject({ said: 'Go', tools: [] });
});

test('Writer can reach only Explore, which cannot write even with the tool on its list', async () => {
  const plan = {
    ...DEEP,
    write: calling(delegating('ops', 'act'), delegating('explore', 'look')),
    look: calling(['fs_write', { path: 'a.md', content: 'A' }]),
  };
  const nemo = await startNemo({ script: following(plan) });
  await nemo.roster.save(ADMIN, 'instance', {
    ...(await nemo.roster.find(ADMIN, 'instance', 'explore')),
    tools: ['*'],
  });
  const { reply } = await nemo.ask('Go');
  expect(reply).toMatch(/no such sub-agent\. You have: explore\..*You may only read/);
  expect(nemo.model.requests[2].tools).toEqual([
    'fs_list',
    'fs_read',
    'memory_read',
    'rag_search',
    'law_search',
    'skill_list',
    'skill_get',
    'contracts_query',
    'web_search',
    'web_read',
  ]);
  expect(await nemo.store.workspaces.list(MEMBER.id)).toEqual([]);
});

test('a child gets only the documents that it is given, and its citations hold for its parent', async () => {
  const script = ({ said, results, passages }: Asked) => {
    if (said === 'look') return `It excludes all [${passages.find(({ line }) => line.includes('not liable')).id}].`;
    return results[0] ?? calling(delegating('explore', 'look', { documents: ['d2'] }));
  };
  const nemo = await startNemo({ script });
  const { reply, evidence } = await nemo.ask('Go', {
    files: [{ name: 'other.txt', bytes: Buffer.from('A private term.') }, example(CONTRACT)],
  });
  expect(nemo.model.requests[1].text).not.toContain('A private term.');
  expect(reply).toBe(`It excludes all [${CONTRACT}, clause 6.1].`);
  expect(evidence).toMatchObject([{ quote: expect.stringMatching(/^The Consultant is not liable/) }]);
});

test('Stop reaches a grandchild on another worker, and Nemo answers without it', async () => {
  const bot = await startNemo({ script: following({ ...DEEP, look: HANG }), role: 'bot' });
  await startNemo({ role: 'worker', env: { MONGODB_URI: bot.variables.MONGODB_URI, NEMO_MODEL_URL: bot.model.url } });
  const id = await bot.tell('Go');
  await expect.poll(() => bot.model.requests).toHaveLength(3);
  const [writer] = (await bot.turn(id)).tasks;
  await expect(bot.dialogue.stop(id, writer.id, LAWYER)).rejects.toThrow('Only the person who asked');
  await bot.dialogue.stop(id, writer.id, MEMBER);
  expect(await bot.reaching(id)).toMatchObject({
    state: 'done',
    reply: expect.stringContaining('Left undone by Writer'),
    tasks: [{ state: 'cancelled' }, { state: 'cancelled' }],
  });
  await expect.poll(() => bot.model.open).toBe(0);
});

test('"stop" does not wait in the queue, and the conversation goes on after it', async () => {
  const nemo = await startNemo({ script: following({ ...DEEP, write: HANG }) });
  const [running, queued] = [await nemo.tell('Go'), await nemo.tell('later')];
  await expect.poll(() => nemo.model.requests).toHaveLength(2);
  expect((await nemo.ask('stop')).reply).toBe('I have stopped.');
  expect(await nemo.turn(running)).toMatchObject({ state: 'cancelled', tasks: [{ state: 'cancelled' }] });
  expect((await nemo.turn(queued)).state).toBe('cancelled');
  expect((await nemo.ask('again')).reply).toBe('Did again');
});

test('after kill -9 of its worker, a task resumes at the last saved step', { timeout: 120_000 }, async () => {
  let isHanging = true;
  const plan = { ...DEEP, write: calling(['fs_write', { path: 'note.md', content: 'A note.' }]) };
  const script = (asked) =>
    isHanging && asked.said === 'write' && asked.results.length > 0 ? HANG : following(plan)(asked);
  const bot = await startNemo({ script, role: 'bot' });
  const env = {
    MONGODB_URI: bot.variables.MONGODB_URI,
    REDIS_URL: bot.variables.REDIS_URL,
    NEMO_MODEL_URL: bot.model.url,
  };
  const worker = commandIn(env).startBare('start', '--role', 'worker');
  const id = await bot.tell('Go');
  await expect.poll(() => bot.model.requests).toHaveLength(3);
  worker.child.kill('SIGKILL');
  await worker.ended;

  isHanging = false;
  await startNemo({ env, role: 'worker' });
  expect(await bot.reaching(id)).toMatchObject({
    state: 'done',
    steps: 4,
    reply: expect.stringContaining('Wrote note.md'),
    files: [{ name: 'note.md' }],
  });
  expect(bot.model.requests.map(({ said, results }) => `${said}/${results.length}`)).toEqual([
    'Go/0',
    'write/0',
    'write/1',
    'write/1',
    'Go/1',
  ]);
});

test('a child that was given no document cannot invent one’s clauses', async () => {
  const delegate = following({ Go: calling(delegating('explore', 'look')) });
  // The child tells the same lie when it is asked to mend it.
  const script = (asked: Asked) => (asked.said === 'Go' ? delegate(asked) : 'Clause 47.3 says "we pay everything".');
  const nemo = await startNemo({ script });
  expect((await nemo.ask('Go', { files: [example(CONTRACT)] })).tasks[0].summary).not.toMatch(/47|we pay/);
});

test('a delegation whose jobs Redis has lost is taken up again by a sweep', async () => {
  const first = await startNemo({ script: following({ ...DEEP, look: HANG }) });
  const id = await first.tell('Go');
  await expect.poll(() => first.model.requests).toHaveLength(3);
  await first.stop();
  const redis = new Redis(first.variables.REDIS_URL);
  await redis.del(await redis.keys(`${first.store.name}:*`));
  redis.disconnect();

  const second = await startNemo({ script: following(DEEP), env: { MONGODB_URI: first.variables.MONGODB_URI } });
  expect(await second.reaching(id)).toMatchObject({ reply: 'Got: Got: Did look', steps: 5 });
  expect(second.model.requests).toHaveLength(3);
});
