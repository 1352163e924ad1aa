import { setTimeout as sleep } from 'node:timers/promises';
import { zipSync } from 'fflate';
import { until } from '../tests/rig/deployment.ts';
import { contractOf, KINDS, play } from '../tests/rig/scripted-conversations.ts';
import { inSlack, inTeams } from '../tests/rig/simulated-users.ts';
import { cpuOf, crowdOn, spread, type Crowd } from './load/crowd.ts';

// Nemo under load, as a bot and workers in processes of their own, with a model of fixed delay.
// Usage: npm run bench -- bench/load.ts [acknowledging] [throughput] [rates] [fairness] [ageing]

const UNLIMITED = { NEMO_RATE_LIMIT: '0' };

async function acknowledging() {
  await using nemo = await crowdOn({ delayMs: 5000, env: { NEMO_CONCURRENCY: '128' } });
  await nemo.talk(50, 2, 2000);
  const steady = await nemo.talk(200, 5, 5000);
  const instant = await nemo.talk(200, 1);
  const bare = Array.from({ length: 200 }, async () => {
    const start = performance.now();
    await (await fetch(`${nemo.url}/livez`)).text();
    return performance.now() - start;
  });
  console.table({
    '200 conversations: acknowledged': spread(steady.map(({ ack }) => ack)),
    '200 conversations: answered, of which 5,000 is the model': spread(steady.map(({ answer }) => answer)),
    '200 messages in one instant: acknowledged': spread(instant.map(({ ack }) => ack)),
    'baseline: 200 empty requests in one instant': spread(await Promise.all(bare)),
  });
}

async function throughput() {
  for (const workers of [1, 2, 4]) {
    await using nemo = await crowdOn({ delayMs: 5000, workers });
    await nemo.talk(32 * workers, 1, 2000);
    const [start, bot, others] = [Date.now(), cpuOf([nemo.bot]), cpuOf(nemo.workers)];
    const { length } = await nemo.talk(64 * workers, 3, 2000);
    console.log({
      workers,
      turnsASecond: +((1000 * length) / (Date.now() - start)).toFixed(1),
      ceiling: (32 * workers) / 5,
      cpuMsATurn: [cpuOf([nemo.bot]) - bot, cpuOf(nemo.workers) - others].map((ms) => Math.round(ms / length)),
      slackCallsATurn: Object.fromEntries(
        [
          ...Map.groupBy(
            nemo.calls.filter(({ at }) => at >= start),
            ({ method }) => method,
          ),
        ].map(([method, all]) => [method, +(all.length / length).toFixed(2)]),
      ),
    });
  }
}

async function rates() {
  for (const factor of ['1', '1000']) {
    await using nemo = await crowdOn({ delayMs: 1500, workers: 4, env: { NEMO_PLATFORM_RATE: factor } });
    const written: number[] = [];
    nemo.teams.server.on('request', ({ url }) => url.includes('/activities') && written.push(Date.now()));
    const onTeams = inTeams(nemo, 'UT');
    const start = Date.now();
    await Promise.all([
      ...Array.from({ length: 30 }, () => nemo.person('CLEGAL')()),
      nemo.talk(60, 1),
      ...Array.from({ length: 40 }, () => onTeams.say('help')()),
    ]);
    await until(() => written.length >= 40, 60_000);
    const timesOf = (method: string, channel?: string) =>
      nemo.calls.flatMap((call) =>
        call.method === method && (channel ?? call.channel) === call.channel ? call.at : [],
      );
    const peak = (times: number[], ms: number) =>
      Math.max(...times.map((from) => times.filter((at) => at >= from && at < from + ms).length));
    console.log(factor === '1' ? 'paced' : 'baseline, unpaced', {
      'Slack posts to one channel in 10 s (about 10)': peak(timesOf('chat.postMessage', 'CLEGAL'), 10_000),
      'Slack edits in a minute (50)': peak(timesOf('chat.update'), 60_000),
      'Teams writes to one chat in 1 s (7) and 2 s (8)': [peak(written, 1000), peak(written, 2000)],
      seconds: Math.round((Date.now() - start) / 1000),
    });
  }
}

async function startBatch({ store, url }: Crowd, files: number) {
  const headers = { authorization: `Bearer ${await store.tokens.create('batch', ['lawyer', 'admin'])}` };
  const contracts = Array.from({ length: files }, (_, number) => contractOf(number));
  const body = new FormData();
  body.set('files', new File([zipSync(Object.fromEntries(contracts.map((one) => [one.name, one.bytes])))], 'all.zip'));
  const { id } = await (await fetch(`${url}/api/batches`, { method: 'POST', headers, body })).json();
  return (path = `/batches/${id}`) => fetch(`${url}/api${path}`, { headers }).then((response) => response.json());
}

async function reviewIn(nemo: Crowd, user: string, kind = 'review', where = inSlack) {
  const [start, email] = [Date.now(), `${user.toLowerCase()}@example.com`];
  await nemo.store.grants.set({ holder: email, role: 'lawyer' }, true, 'bench');
  await nemo.store.preferences.set(`email:${email}`, { agentMode: true });
  const endings = await play(where(nemo, user), kind, start, () => 1);
  if (endings.some((one) => one !== 'answered')) throw new Error(`A ${kind} ended as ${endings.join()}.`);
  return Date.now() - start;
}

async function fairness() {
  await using nemo = await crowdOn({ delayMs: 1000 });
  const measure = async (user: string) => ({
    ...spread((await nemo.talk(5, 10, 1000)).map(({ answer }) => answer)),
    'a whole review': await reviewIn(nemo, user),
  });
  await measure('UR0');
  const baseline = await measure('UR1');
  const grid = await startBatch(nemo, 500);
  await sleep(30_000);
  const during = await measure('UR2');
  console.table({ 'baseline: idle': baseline, 'during a batch of 500': during });
  console.log(`By then the batch had done ${(await grid()).done}.`);
}

/** On a signal, a process collects its garbage and says how much is left. */
const WEIGH = `process.on('SIGUSR2', () => (gc(), console.error('heap', process.memoryUsage().heapUsed, process.memoryUsage.rss())))`;

async function ageing() {
  const NODE_OPTIONS = `--expose-gc --import=data:text/javascript,${encodeURIComponent(WEIGH)}`;
  await using nemo = await crowdOn({ workers: 1, env: { ...UNLIMITED, NODE_OPTIONS } });
  for (let turns = 1000; turns <= 10_000; turns += 1000) {
    await nemo.talk(50, 20);
    for (const { child } of nemo.processes) child.kill('SIGUSR2');
    await sleep(1000);
    const [bot, worker] = nemo.processes.map(({ log }) =>
      [...log.matchAll(/heap (\d+) (\d+)/g)]
        .at(-1)
        .slice(1)
        .map((bytes) => Math.round(bytes / 2 ** 20)),
    );
    console.log(`${turns} turns. Heap and resident memory in MB:`, { bot, worker });
  }

  const get = await startBatch(nemo, 500);
  await until(async () => (await get()).done === 500, 1_200_000, 5000);
  await nemo.db.createCollection('system.profile', { capped: true, size: 2 ** 26 });
  await nemo.db.command({ profile: 2 });
  const stories = KINDS.flatMap((kind) =>
    [inSlack, inTeams].map((where) => reviewIn(nemo, `U${kind}${where.name}`, kind, where)),
  );
  await Promise.all([...stories, get('/reviews'), get('/reviews?waiting=false'), get('/traces'), sleep(6000)]);
  await nemo.db.command({ profile: 0 });
  const profile = nemo.db.collection('system.profile');
  const $group = {
    _id: { ns: '$ns', plan: '$planSummary' },
    read: { $max: { $max: ['$docsExamined', '$keysExamined'] } },
  };
  const plans = await profile
    .aggregate([{ $match: { planSummary: { $exists: true } } }, { $group }, { $sort: { read: -1 } }])
    .toArray();
  console.log(`Of ${await profile.countDocuments()} operations, those that scan or read over 100 records:`);
  console.table(plans.flatMap(({ _id, read }) => (read > 100 || _id.plan === 'COLLSCAN' ? { ..._id, read } : [])));
}

const PARTS = { acknowledging, throughput, rates, fairness, ageing };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[name]();
