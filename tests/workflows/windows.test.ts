import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { commandIn } from '../support/command.ts';
import { answerJson, calling, delegating, finding, Raw } from '../support/model.ts';
import { eventually, LAWYER, MEMBER, startNemo } from '../support/nemo.ts';
import { holding, OPERATOR } from '../support/personal-data.ts';
import { SURFACES } from '../support/surfaces.ts';

const rules = 'rules: [{ id: R1, requirement: Liability is capped., required: true, wording: Our cap. }]';
const SMALL = { NEMO_MODEL_CONTEXT: '4096', NEMO_MODEL_CONCURRENCY: '3' };
const answer = finding({ R1: { words: 'unlimited', reason: 'Zébulon has no cap.' } });
const refusal = () => new Raw({ status: 401 });

/** Five clauses of a hundred words make a page. */
const contract = (pages: number) =>
  [
    ...Array.from(
      { length: pages * 5 },
      (_, at) => `Delivery ${at} is made${' when the goods are at the agreed place in time'.repeat(10)}.`,
    ),
    'Liability is unlimited.',
  ].join('\n\n');
const fileOf = (name: string, text: string) => ({ name, bytes: new Uint8Array(Buffer.from(text)) });
const isLast = ({ passages }) => passages.some(({ line }) => line.includes('unlimited'));
const timesAsked = (requests) => [...Map.groupBy(requests, ({ text }) => text).values()].map(({ length }) => length);
const windowsIn = ({ db }) => db.collection('windows').countDocuments();

describe('no window is asked twice', () => {
  test('in 200 pages, through a restart of the model', async () => {
    const answered = [];
    const nemo = await startNemo({ env: { ...SMALL, NEMO_MODEL_CONTEXT: '8192', NEMO_MODEL_WAIT: '60' } });
    const { server } = nemo.model;
    const { port } = server.address();
    nemo.model.script = async (asked) => {
      if (answered.length !== 12 || answered.hasRestarted) return answered.push(asked) && answer(asked);
      // The answers so far leave first. The calls that are open die with the server.
      await eventually(async () => expect(await windowsIn(nemo)).toBe(12));
      nemo.model.close();
      return new Raw({ hang: true });
    };
    const id = await nemo.begin(contract(200), { rules });
    await eventually(async () =>
      expect((await nemo.gate.find(id)).progress).toMatchObject({ done: 12, activity: { kind: 'outage' } }),
    );
    answered.hasRestarted = true;
    await once(server.listen(port, '127.0.0.1'), 'listening');

    expect(await nemo.ended(id)).toMatchObject({ state: 'proposed', rows: [{ status: 'non_compliant' }] });
    expect(new Set(timesAsked(answered))).toEqual(new Set([1]));
    for (const calls of Map.groupBy(answered, ({ step }) => step).values())
      expect(new Set(calls.flatMap(({ passages }) => passages.map((one) => one.id))).size).toBe(1001);
    expect(await windowsIn(nemo)).toBe(0);
  });

  test('by Retry, in a Nemo that was restarted with a larger context', async () => {
    const first = await startNemo({ script: (asked) => (isLast(asked) ? refusal() : answer(asked)), env: SMALL });
    const { id, state } = await first.review(contract(8), { rules });
    expect(state).toBe('failed');
    await first.stop();

    const second = await startNemo({ script: answer, env: { MONGODB_URI: first.variables.MONGODB_URI } });
    await second.gate.retry(id, MEMBER);
    const { steps } = await second.ended(id);
    expect(second.model.requests.filter(({ step }) => step === 'compose').map(isLast)).toEqual([true]);
    expect(steps[0].calls).toBe(first.model.requests.length);
  });

  test('by legal-review, in a Nemo that was restarted', async () => {
    const script = (asked) => {
      if (asked.step !== 'chat') return answer(asked);
      return asked.results.length > 0 ? 'Done.' : calling(delegating('legal-review', 'Review it.'));
    };
    const env = { ...SMALL, NEMO_MODEL_CONTEXT: '24000' };
    const hanging = (asked) => (asked.step === 'compose' && isLast(asked) ? new Raw({ hang: true }) : script(asked));
    const first = await startNemo({ script: hanging, env });
    const id = await first.tell('Go', { files: [fileOf('long.txt', contract(30))] });
    await eventually(async () => expect((await first.turn(id)).tasks[0].progress).toMatch(/part (\d+) of \1\)/));
    await first.stop();

    const second = await startNemo({ script, env: { ...env, MONGODB_URI: first.variables.MONGODB_URI } });
    expect((await second.reaching(id)).tasks).toMatchObject([{ state: 'done' }]);
    expect(second.model.requests.filter(({ step }) => step === 'compose').map(isLast)).toEqual([true]);
    expect(await windowsIn(second)).toBe(0);
  });
});

test('windows run side by side up to the capacity, with the result that they have in sequence', async () => {
  const reviewAt = async (capacity: number) => {
    const nemo = await startNemo({ env: { ...SMALL, NEMO_MODEL_CONCURRENCY: `${capacity}` } });
    const [full, calls] = [Promise.withResolvers<void>(), { open: 0, most: 0 }];
    nemo.model.script = async (asked) => {
      calls.most = Math.max(calls.most, (calls.open += 1));
      if (calls.open === capacity) full.resolve();
      await full.promise;
      // The first window ends after later ones.
      if (asked.passages[0]?.id === 'p1') await sleep(100);
      calls.open -= 1;
      return finding({ R1: { words: 'Delivery' } })(asked);
    };
    const { rows, summary, corrections, warnings, steps } = await nemo.review(contract(8), { rules });
    return { most: calls.most, rows, summary, corrections, warnings, steps: steps.map((one) => ({ ...one, ms: 0 })) };
  };
  expect(await reviewAt(3)).toEqual({ ...(await reviewAt(1)), most: 3 });
});

test('erasure takes the windows of a failed review', async () => {
  const nemo = await startNemo({ env: SMALL });
  nemo.model.script = (asked) =>
    isLast(asked) ? refusal() : finding({ R1: { words: 'Delivery', reason: 'Zébulon delivers.' } })(asked);
  await nemo.review(contract(8), { rules });
  expect(await holding(nemo.db, 'Zébulon')).toEqual(['windows']);
  await nemo.dataRequests.erase(OPERATOR, { about: 'person', value: MEMBER.id });
  expect(await holding(nemo.db, 'Zébulon')).toEqual([]);
});

describe('a redo', () => {
  test('that follows a stopped one asks every window again, even with the same instruction', async () => {
    const nemo = await startNemo({ script: answer, env: SMALL });
    const { id, steps } = await nemo.review(contract(8), { rules });
    nemo.model.script = (asked) => (isLast(asked) ? new Raw({ hang: true }) : answer(asked));
    await nemo.gate.redo(id, 1, LAWYER, 'Be strict.');
    await eventually(async () => expect(await windowsIn(nemo)).toBe(steps[0].calls - 1));
    await nemo.gate.stop(id, LAWYER);
    expect(await windowsIn(nemo)).toBe(0);

    Object.assign(nemo.model, { script: answer, requests: [] });
    await nemo.gate.redo(id, 1, LAWYER, 'Be strict.');
    await nemo.ended(id);
    expect(nemo.model.requests.filter(({ step }) => step === 'compose')).toHaveLength(steps[0].calls);
  });

  test('is never finished by the worker of the redo that was stopped just before it', async () => {
    const nemo = await startNemo({ script: answer });
    const { id } = await nemo.review('Liability is unlimited.', { rules });
    const redone = Promise.withResolvers<void>();
    nemo.model.script = async (asked) => {
      if (!asked.text.includes('Old order')) return redone.promise.then(() => answer(asked));
      await nemo.gate.stop(id, LAWYER);
      await nemo.gate.redo(id, 1, LAWYER, 'New order');
      setTimeout(() => redone.resolve(), 300);
      return finding({ R1: { words: 'unlimited', status: 'compliant' } })(asked);
    };
    await nemo.gate.redo(id, 1, LAWYER, 'Old order');
    await redone.promise;
    expect(await nemo.ended(id)).toMatchObject({ version: 2, rows: [{ status: 'non_compliant' }] });
  });
});

describe('a server that cuts prompts at 4,096 tokens without a word', () => {
  const isCut = ({ text }) => text.length / 4 > 4096;
  const cutting = (script) => (asked) => {
    const value = script(asked);
    const usage = { prompt_tokens: Math.min(4096, Math.ceil(asked.text.length / 4)), completion_tokens: 9 };
    return new Raw({ content: typeof value === 'string' ? value : answerJson(value), usage });
  };

  test('is asked again in smaller windows, and no verdict rests on a cut call', async () => {
    const nemo = await startNemo({ script: cutting((asked) => (isCut(asked) ? finding() : answer)(asked)) });
    const { rows, warnings } = await nemo.review(contract(15), { rules });
    expect([rows, warnings]).toMatchObject([[{ status: 'non_compliant' }], [{ code: 'windows' }]]);
    expect(nemo.model.requests.filter(isCut)).toHaveLength(1);
  });

  test('is asked again with an excerpt in chat, which the reader is told', async () => {
    const nemo = await startNemo({ script: cutting((asked) => (isCut(asked) ? 'From half of it.' : 'It is not.')) });
    const files = [fileOf('long.txt', contract(15))];
    const { reply, warnings } = await nemo.ask('Is liability capped?', { files, agentMode: false });
    expect([reply, warnings]).toMatchObject(['It is not.', [{ code: 'note.excerpt' }]]);
  });

  test('is asked again with an excerpt by a side of the Arena', async () => {
    const script = (asked) => {
      if (asked.step === 'attack')
        return { points: [{ subject: isCut(asked) ? 'Cut' : 'Cap', passages: [], argument: 'None.' }] };
      return asked.results.length > 0 ? 'Done.' : calling(delegating('arena-attack', 'Plead.'));
    };
    const nemo = await startNemo({ script: (asked) => (asked.step === 'chat' ? script : cutting(script))(asked) });
    const { tasks, warnings, reply } = await nemo.ask('Go', { files: [fileOf('long.txt', contract(15))] });
    expect([tasks[0].summary, reply]).toMatchObject([expect.stringContaining('Cap'), 'Done.']);
    expect(warnings.map(({ code }) => code)).toEqual(['note.excerpt', 'note.tools']);
    expect(nemo.model.requests.filter(({ step }) => step === 'attack').map(isCut)).toEqual([true, false]);
  });
});

describe('a batch’s failed files are retried in one step', () => {
  const FILES = ['a', 'b', 'c'].map((name) => fileOf(`${name}.txt`, `Party ${name}.\n\nLiability is unlimited.`));
  const failing = (asked) => (asked.text.includes('Party a') ? finding()(asked) : refusal());
  const firstSteps = ({ model }) => model.requests.filter(({ step }) => step === 'compose');

  async function failedBatch() {
    const nemo = await startNemo({ script: failing });
    const headers = { authorization: `Bearer ${await nemo.store.tokens.create('lawyer', ['lawyer'])}` };
    const call = async (path: string, init = {}) =>
      (await fetch(`${nemo.url}/api${path}`, { headers, ...init })).json();
    const body = new FormData();
    for (const { name, bytes } of FILES) body.append('files', new File([bytes], name));
    body.set('rules', new File([rules], 'rules.yaml'));
    const { id } = await call('/batches', { method: 'POST', body });
    await eventually(async () => expect(await call(`/batches/${id}`)).toMatchObject({ done: 3, retryable: 2 }));
    Object.assign(nemo.model, { script: finding(), requests: [] });
    return { nemo, id, call };
  }

  test('through the API', async () => {
    const { nemo, id, call } = await failedBatch();
    expect(await call(`/batches/${id}/retry`, { method: 'POST' })).toEqual({ id, retried: 2 });
    await eventually(async () => expect(await call(`/batches/${id}`)).toMatchObject({ done: 3, retryable: 0 }));
    expect(firstSteps(nemo)).toHaveLength(2);
  });

  test('on the command line', async () => {
    const { nemo, id } = await failedBatch();
    const { MONGODB_URI, REDIS_URL, NEMO_MODEL_URL } = nemo.variables;
    const { stdout } = await commandIn({ MONGODB_URI, REDIS_URL, NEMO_MODEL_URL }).run('retry', id, '--json');
    expect(JSON.parse(stdout).documents).toMatchObject(FILES.map(() => ({ state: 'proposed' })));
    expect(firstSteps(nemo)).toHaveLength(2);
  });

  test.each(Object.entries(SURFACES))('on its card in %s', async (_, start) => {
    const { nemo, say, see, press } = await start({ script: failing });
    const bytes = zipSync(Object.fromEntries(FILES.map((file) => [file.name, file.bytes])));
    await say('', { files: [{ name: 'all.zip', bytes }] });
    await press('UBUYER', await see('This archive holds 3 files'), 'batch.start');
    const card = await see('3 of 3 done');
    nemo.model.script = finding();
    await press('UBUYER', card, 'batch.retry');
    const proposed = () => nemo.db.collection('reviews').countDocuments({ 'stage.state': 'proposed' });
    await eventually(async () => expect(await proposed()).toBe(3));
  });
});

test('a chat turn’s card says that it waits in a queue', async () => {
  const { nemo, say, see } = await Object.values(SURFACES)[0]({ env: { NEMO_MODEL_CONCURRENCY: '1' } });
  const freed = Promise.withResolvers<void>();
  nemo.model.script = () => freed.promise.then(() => 'Here I am.');
  await nemo.tell('First');
  await eventually(() => expect(nemo.model.open).toBe(1));
  await say('Hello');
  await see('busy with other requests');
  freed.resolve();
  expect(await see('Here I am.')).toBeTruthy();
});
