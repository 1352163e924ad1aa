import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { telemetryOf } from '../../src/agents/telemetry.ts';
import { calling, delegating, Raw } from '../support/model.ts';
import { startNemo } from '../support/nemo.ts';
import { SURFACES } from '../support/surfaces.ts';

const DAY = 86_400_000;

/** Twenty calls of 100, 200… 2,000 ms, of which two failed. */
async function recordKnown({ store }) {
  for (let number = 1; number <= 20; number++) {
    const call = {
      kind: 'model',
      agent: 'writer',
      subject: 'one',
      model: 'large',
      inputTokens: 1000,
      outputTokens: 10,
    };
    await store.calls.record({
      ...call,
      at: new Date(Date.now() - number * DAY),
      ms: number * 100,
      error: number > 18 ? 'busy' : null,
    });
  }
}

test('the figures equal those worked out from the calls themselves, to the edge of the 30 days', async () => {
  const { store, db } = await startNemo();
  // Ahead of the clock, so that MongoDB expires none of them meanwhile.
  const now = new Date(Math.ceil(Date.now() / DAY + 3) * DAY + DAY / 3);
  const call = fc.record({
    at: fc
      .oneof(fc.nat(32 * DAY), fc.integer({ min: 30 * DAY - 2, max: 30 * DAY + 2 }))
      .map((age) => new Date(+now - age)),
    kind: fc.constantFrom('model', 'tool'),
    agent: fc.constantFrom('nemo', 'a.$b'),
    model: fc.constantFrom('large', 'small'),
    inputTokens: fc.nat(9000),
    ms: fc.nat(60_000),
    error: fc.constantFrom(null, 'busy'),
  });
  const property = fc.asyncProperty(fc.array(call, { maxLength: 150, size: 'max' }), async (calls) => {
    for (const name of ['calls', 'tallies']) await db.collection(name).deleteMany();
    await Promise.all(calls.map((one) => store.calls.record({ ...one, subject: 'one' })));
    const kept = calls.filter(({ at }) => +at >= +now - 30 * DAY);
    const sum = (some, field) => some.reduce((total, one) => total + one[field], 0);
    const expected = [...Map.groupBy(kept, ({ agent, kind }) => `${agent} ${kind}`)]
      .toSorted(([a], [b]) => a.localeCompare(b))
      .map(([, own]) => ({
        agent: own[0].agent,
        kind: own[0].kind,
        calls: own.length,
        errors: own.filter(({ error }) => error).length,
        inputTokens: sum(own, 'inputTokens'),
        outputTokens: 0,
        meanMs: Math.round(sum(own, 'ms') / own.length),
        p95Ms: own.map(({ ms }) => ms).toSorted((a, b) => a - b)[Math.ceil((own.length * 95) / 100) - 1],
      }));
    const { rows, days, models } = await telemetryOf(store, now);
    expect(rows).toEqual(expected);
    expect(days.map((day) => day.calls)).toEqual(
      days.map(({ day }) => kept.filter(({ at }) => at >= day && +at < +day + DAY).length),
    );
    expect(sum(models, 'calls')).toBe(kept.filter(({ kind }) => kind === 'model').length);
  });
  await fc.assert(property, { seed: 5, numRuns: 12 });
});

test('a turn counts its model calls, tool calls and tasks, each under its own agent', async () => {
  const script = ({ said, results }) => {
    if (said === 'fail') return new Raw({ status: 400 });
    if (results.length > 0) return 'Done.';
    return said === 'look'
      ? calling(['fs_list'], ['fs_read', { path: 'none.md' }])
      : calling(delegating('explore', 'look'), delegating('writer', 'fail'));
  };
  const { ask, store } = await startNemo({ script });
  await ask('a secret');
  const telemetry = await telemetryOf(store);
  expect(
    telemetry.rows.map(({ agent, kind, calls, errors, inputTokens }) => [agent, kind, calls, errors, inputTokens]),
  ).toEqual([
    ['explore', 'model', 2, 0, 240],
    ['explore', 'tool', 2, 1, 0],
    ['explore', 'task', 1, 0, 0],
    ['nemo', 'model', 2, 0, 240],
    ['nemo', 'tool', 2, 1, 0],
    ['writer', 'model', 1, 1, 0],
    ['writer', 'task', 1, 1, 0],
  ]);
  expect(
    telemetry.tasks.map(({ agent, state, conversation }) => `${agent} ${state} ${conversation}`).toSorted(),
  ).toEqual(['explore done named:one', 'writer failed named:one']);
  expect(JSON.stringify(telemetry)).not.toMatch(/secret|look|Ask/);
});

test.each(Object.entries(SURFACES))('in %s, an admin has the same table in the settings', async (_, start) => {
  const { nemo, settings, words } = await start({});
  await recordKnown(nemo);
  expect(words(await settings('UADMIN', 'traces'))).toContain(
    'Calls: 20 · Tokens in: 20,000 · Tokens out: 200 · Mean: 1.1 s · 95th percentile: 1.9 s · Errors: 2',
  );
});

test('Prometheus gets the same counts, with an admin’s token', async () => {
  const nemo = await startNemo();
  await recordKnown(nemo);
  const scrape = async (roles) =>
    fetch(`${nemo.url}/metrics`, {
      headers: { authorization: `Bearer ${await nemo.store.tokens.create('a', roles)}` },
    });
  expect([(await fetch(`${nemo.url}/metrics`)).status, (await scrape(['lawyer'])).status]).toEqual([401, 403]);
  const labels = '{agent="writer",kind="model",model="large"}';
  expect((await (await scrape(['admin'])).text()).match(/^nemo_.*/gm)).toEqual([
    `nemo_calls_total${labels} 20`,
    `nemo_call_errors_total${labels} 2`,
    `nemo_call_seconds_total${labels} 21`,
    `nemo_input_tokens_total${labels} 20000`,
    `nemo_output_tokens_total${labels} 200`,
    'nemo_call_p95_seconds{agent="writer",kind="model"} 1.9',
  ]);
});

test('telemetry expires, and transcripts do not', async () => {
  const { db } = await startNemo();
  const daysKept = async (name: string) =>
    (await db.collection(name).indexes()).flatMap(({ expireAfterSeconds: s }) => (s ? [s / 86_400] : []));
  expect(await Promise.all(['calls', 'tallies', 'transcripts', 'tasks', 'turns'].map(daysKept))).toEqual([
    [30],
    [31],
    [],
    [],
    [],
  ]);
});
