// How long the Traces page takes with a million stored calls, beside one aggregation over them all. Needs Chromium.
// Usage: npm run bench -- bench/traces.ts [PICTURE.png]
import assert from 'node:assert/strict';
import { MongoClient } from 'mongodb';
import { telemetryOf } from '../src/agents/telemetry.ts';
import { signInLink } from '../src/bots/sign-in.ts';
import { DAY_MS, dayOf, tallyStages, type Call } from '../src/store/calls.ts';
import { migrate } from '../src/store/migrations.ts';
import { launch, visit } from '../tests/support/browser.ts';
import { median, scratchNemo } from './support.ts';

const [CALLS, BATCH, RUNS] = [1_000_000, 20_000, 9];
const AGENTS = ['nemo', 'explore', 'writer', 'ops', 'legal-review', 'arena-attack'];
const MODELS = ['large', 'large', 'large', 'medium', 'medium', 'small'];

await using nemo = await scratchNemo();
await using client = new MongoClient(nemo.mongodb);
const db = client.db(nemo.store.name);

let seed = 1;
const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
const pick = <Item>(items: Item[]): Item => items[Math.floor(random() ** 1.5 * items.length)] as Item;
const now = new Date();
function callAt(index: number): Call {
  const kind = pick(['model', 'model', 'tool', 'tool', 'task'] as const);
  const ms = Math.round({ model: 900, tool: 40, task: 5000 }[kind] * (0.3 - Math.log(random())));
  const tokens = { inputTokens: Math.round(6000 * random()), outputTokens: Math.round(600 * random()) };
  const at = new Date(now.getTime() - 29.9 * DAY_MS * (index / CALLS) ** 1.2);
  const error = random() < 0.01 ? 'failing' : null;
  return {
    at,
    kind,
    agent: pick(AGENTS),
    subject: String(index),
    ms,
    error,
    ...(kind === 'model' && { model: pick(MODELS), ...tokens }),
  };
}
for (let done = 0; done < CALLS; done += BATCH)
  await db.collection('calls').insertMany(Array.from({ length: BATCH }, (_, index) => callAt(done + index)));
// The migration that tallies older calls does it for these.
await db.collection<{ _id: string }>('meta').updateOne({ _id: 'format' }, { $set: { version: 2 } });
await migrate(db);

async function timed(work: () => Promise<unknown>, runs = RUNS): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const started = performance.now();
    await work();
    times.push(performance.now() - started);
  }
  return Math.round(median(times));
}

const { rows } = await telemetryOf(nemo.store, now);
assert.equal(
  rows.reduce((sum, { calls }) => sum + calls, 0),
  CALLS,
);
const scan = await timed(() => db.collection('calls').aggregate(tallyStages(null)).toArray(), 3);
const query = await timed(() => telemetryOf(nemo.store));
// Just after midnight, a whole day of calls is summed one by one.
const midnight = new Date(dayOf(now).getTime() + 2 * DAY_MS);
const worst = await timed(() => telemetryOf(nemo.store, midnight));

await using browser = await launch();
const page = await visit(browser, await signInLink(nemo, 'operator:Operator', '/traces'), { height: 1000 });
await page.see('legal-review');
if (process.argv[2]) await page.screenshot({ path: process.argv[2] });
await (await page.context().newCDPSession(page)).send('Network.setCacheDisabled', { cacheDisabled: true });
const load = await timed(() => page.reload({ waitUntil: 'commit' }).then(() => page.see('legal-review')));

console.table({
  'one aggregation over all calls, with no percentile': { ms: scan, ratio: 1 },
  'the page’s figures': { ms: query, ratio: +(query / scan).toFixed(2) },
  'the same, at the worst time of day': { ms: worst, ratio: +(worst / scan).toFixed(2) },
  'the page in Chromium, from an empty cache': { ms: load, ratio: +(load / scan).toFixed(2) },
});
