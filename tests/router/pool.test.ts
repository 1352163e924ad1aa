import { setTimeout as sleep } from 'node:timers/promises';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { calling, finding, Raw } from '../support/model.ts';
import { ADMIN, CONTRACT, eventually, example, LAWYER, startNemo } from '../support/nemo.ts';
import { poolWith } from '../support/pool.ts';
import { SURFACES } from '../support/surfaces.ts';

const down = () => new Raw({ status: 503, headers: { 'retry-after': '0' } });
const ALL = { legal_complex: 90, agent_exec: 90 };

test('each step goes to the best model, Review to another, and the review says why and at what cost', async () => {
  const { env, servers } = await poolWith({
    yardstick: { scores: { legal_complex: 100 }, role: 'reference' },
    second: { scores: { legal_complex: 80, legal_rgpd: 95 }, kind: 'local' },
    best: { scores: { legal_complex: 90, legal_rgpd: 50 }, price: { input: 0, output: 2000 } },
  });
  const nemo = await startNemo({ env });
  expect((await nemo.review()).steps).toMatchObject([
    { model: 'best', why: 'best on legal_complex (90)', cost: 0.1 },
    { model: 'second', why: 'a second reader, other than best', cost: 0 },
    { model: 'best' },
  ]);
  const { steps } = await nemo.review(undefined, { rules: 'axis: legal_rgpd\nrules: [{id: A, requirement: B}]' });
  expect(steps.map(({ model }) => model)).toEqual(['second', 'second', 'second']);
  expect(servers.yardstick.requests).toEqual([]);
});

test('a failing model gives way, visibly, and is then left alone', async () => {
  const { env, servers } = await poolWith({ best: { scores: ALL, script: down }, next: {} });
  const nemo = await startNemo({ env });
  const { state, warnings } = await nemo.review();
  expect(state).toBe('proposed');
  expect(warnings).toContainEqual({ code: 'gave_way', message: 'best is failing, so next answered.' });
  const asked = servers.best.requests.length;
  expect((await nemo.ask('Hello there')).warnings).toMatchObject([{ code: 'gave_way' }]);
  expect([asked, servers.best.requests.length]).toEqual([4, 4]);
});

test('a model’s cap holds across two processes', async () => {
  let [open, most] = [0, 0];
  const script = async (asked) => {
    most = Math.max(most, (open += 1));
    await sleep(60);
    open -= 1;
    return finding()(asked);
  };
  const { env } = await poolWith({ only: { concurrency: 2, script } });
  const one = await startNemo({ env });
  const two = await startNemo({ env: { ...env, MONGODB_URI: one.variables.MONGODB_URI } });
  const turns = await Promise.all(
    [one, two, one, two, one, two, one, two].map((nemo, at) => nemo.ask('Hello', { name: `c${at}` })),
  );
  expect(new Set(turns.map(({ state }) => state))).toEqual(new Set(['done']));
  expect(most).toBe(2);
});

describe('under a local regime', () => {
  test('not even a failure sends text to the cloud', async () => {
    const { env, servers } = await poolWith(
      { cloud: { scores: ALL }, own: { kind: 'local', script: down } },
      { regime: 'local' },
    );
    const nemo = await startNemo({ env });
    expect([(await nemo.review()).state, (await nemo.ask('Hello')).state]).toEqual(['failed', 'failed']);
    expect(servers.cloud.requests).toEqual([]);
  });

  test('an endpoint that is not said to be local is not called, for chat or for embeddings', async () => {
    const nemo = await startNemo({ env: { NEMO_REGIME: 'local' } });
    expect((await nemo.review()).error.code).toBe('model.none_local');
    await expect(nemo.router.embed(['secret'], { channels: [], signal: AbortSignal.timeout(5000) })).rejects.toThrow(
      'Only local',
    );
    expect(nemo.model.requests).toEqual([]);
  });

  test('the web is off until an admin allows it', async () => {
    const nemo = await startNemo({ env: { NEMO_REGIME: 'local', NEMO_MODEL_KIND: 'local' } });
    await nemo.ask('Hello');
    await nemo.store.policy.set({ outside: true }, ADMIN.id);
    await nemo.ask('Hello');
    expect(nemo.model.requests.map(({ tools }) => tools.includes('web_search'))).toEqual([false, true]);
  });

  test('an archive stays local when its card has moved to a direct message', async () => {
    const { env, servers } = await poolWith({ cloud: { scores: ALL }, own: { kind: 'local' } });
    const { nemo, say, see, press } = await SURFACES.Slack({ env });
    await nemo.store.policy.setRegime('local', 'slack:CLEGAL', ADMIN.id);
    await say('', { files: [{ name: 'all.zip', bytes: zipSync({ 'a.md': example(CONTRACT).bytes }) }] });
    const card = await see('This archive holds');
    const moved = { 'place.conversation': 'DUBUYER', 'place.isDirect': true };
    await nemo.db.collection('deliveries').updateMany({}, { $set: moved });
    await press('UBUYER', { ...card, channel: 'DUBUYER' }, 'batch.start');
    await see('1 of 1 done');
    expect([servers.cloud.requests.length, servers.own.requests.length > 0]).toEqual([0, true]);
  });

  test('what a local channel holds stays out of the same person’s other conversations', async () => {
    const prying = ({ results }) =>
      results.length > 0 ? 'Done.' : calling(['rag_search', { query: 'liable' }], ['fs_read', { path: 'a.md' }]);
    const writing = (asked) =>
      asked.step === 'chat' && asked.results.length === 0
        ? calling(['fs_write', { path: 'a.md', content: 'not liable' }])
        : finding()(asked);
    const { env, servers } = await poolWith({
      cloud: { scores: ALL, script: prying },
      own: { kind: 'local', script: writing },
    });
    const { nemo, say, see, press } = await SURFACES.Slack({ env });
    await say('', { files: [example(CONTRACT)] });
    const offer = await see('Review');
    const { place, subject } = await nemo.db.collection('deliveries').findOne();
    await nemo.store.policy.setRegime('local', `slack:${place.conversation}`, ADMIN.id);
    await press('UBUYER', offer, 'review.start');
    await eventually(() => nemo.gate.validate(subject, 1, LAWYER));
    await nemo.knowledge.sweep();
    await say('agent on');
    await say('Write it down');
    await see('Noted.');
    expect(servers.cloud.requests).toEqual([]);

    await say('agent on', { isDirect: true, thread: 2 });
    await say('What do we have?', { isDirect: true, thread: 2 });
    await eventually(() => expect(servers.cloud.requests.at(-1).results).toHaveLength(2));
    expect(servers.cloud.requests.at(-1).results.join()).toContain('1 document(s)');
    expect(servers.cloud.requests.at(-1).results.join()).not.toContain('not liable');
  });
});

test.each(Object.keys(SURFACES))('in %s, an admin sees the table and makes the instance local', async (surface) => {
  const { env } = await poolWith({ best: { scores: { legal_complex: 91.5 } }, own: { kind: 'local' } });
  const { nemo, settings, words, press } = await SURFACES[surface]({
    env: { ...env, NEMO_ADMINS: 'UBUYER,29:UBUYER' },
  });
  const tab = await settings('UBUYER', 'models');
  expect(words(tab).replace(/\s/g, ' ')).toContain('★ legal_complex 91.5');
  await press('UBUYER', tab, 'regime.local');
  await expect.poll(() => nemo.router.isLocal([])).toBe(true);
});
