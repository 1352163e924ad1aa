// The time that Nemo adds to a turn and to a delegation, with a model that answers at once, beside bare baselines.
// Usage: npm run bench -- bench/turns.ts
import { createHmac } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { App, HTTPReceiver } from '@slack/bolt';
import { Queue, WaitingChildrenError, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { serve } from '../src/app/server.ts';
import { leaseServer } from '../src/app/services/lease.ts';
import { readSettings } from '../src/app/settings.ts';
import { openNemo } from '../src/app/wiring.ts';
import { listen } from '../src/base/program.ts';
import { calling, delegating, scriptedModel } from '../tests/support/model.ts';
import { BOT_TOKEN, slackApi } from '../tests/support/slack-api.ts';

const [WARM_UP, RUNS, SECRET, SLOW_MS] = [300, 200, 'secret', 1000];
const home = mkdtempSync(join(tmpdir(), 'nemo-bench-'));
await using parts = new AsyncDisposableStack();
parts.defer(() => rmSync(home, { recursive: true, force: true }));

const slack = parts.adopt(await slackApi(), ({ close }) => close());
const posts = new EventEmitter();
slack.onPost = ({ text }) => posts.emit(text);

/** "3 0" has Nemo start three tasks, each of whose one call takes 0 ms. */
const model = parts.adopt(
  await scriptedModel(async ({ said, results }) => {
    const [tasks, ms] = said.split(' ');
    if (tasks === 'task') return Number(ms) > 0 ? sleep(Number(ms), 'Found.') : 'Found.';
    if (tasks === '0' || results.length > 0) return 'Answer.';
    return calling(
      ...Array.from({ length: Number(tasks) }, (_, index) => delegating('explore', `task ${ms} ${index}`)),
    );
  }),
  ({ close }) => close(),
);

const settings = {
  ...process.env,
  NEMO_HOME: home,
  NEMO_PORT: '0',
  NEMO_MODEL_URL: model.url,
  NEMO_RATE_LIMIT: '0',
  NEMO_PLATFORM_RATE: '1000',
  MONGODB_URI: '',
  REDIS_URL: '',
};
const inSlack = {
  SLACK_BOT_TOKEN: BOT_TOKEN,
  SLACK_SIGNING_SECRET: SECRET,
  SLACK_APP_TOKEN: '',
  SLACK_API_URL: `${slack.url}/api`,
};
const nemo = parts.use(await openNemo(readSettings({ ...settings, ...inSlack }), { report: console.error }));
const { url } = parts.use(await serve(nemo));

/** From sending a signed direct message until the answer reaches Slack. */
async function exchange(to: string | null, text: string): Promise<void> {
  const event = {
    type: 'message',
    channel_type: 'im',
    channel: 'DUBUYER',
    user: 'UBUYER',
    text,
    ts: `${slack.clock++}.1`,
  };
  const body = JSON.stringify({ type: 'event_callback', team_id: 'THOME', event });
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = `v0=${createHmac('sha256', SECRET).update(`v0:${timestamp}:${body}`).digest('hex')}`;
  const headers = {
    'content-type': 'application/json',
    'x-slack-request-timestamp': timestamp,
    'x-slack-signature': signature,
  };
  await Promise.all([once(posts, 'Answer.'), fetch(`${to}/slack/events`, { method: 'POST', headers, body })]);
}

async function bareBolt(): Promise<() => Promise<void>> {
  const receiver = new HTTPReceiver({ signingSecret: SECRET });
  const app = new App({ receiver, token: BOT_TOKEN, clientOptions: { slackApiUrl: `${slack.url}/api/` } });
  app.message(async ({ say }) => {
    await say('Answer.');
  });
  const server = parts.adopt(createServer(receiver.requestListener), (one) => one.close().closeAllConnections());
  const address = `http://127.0.0.1:${await listen(server)}`;
  return () => exchange(address, 'Hello');
}

async function bareBullMq(): Promise<() => Promise<void>> {
  const valkey = parts.adopt(await leaseServer('valkey', home), (lease) => lease.release());
  const connection = parts.adopt(new Redis(valkey.url, { maxRetriesPerRequest: null }), (one) => one.disconnect());
  const queue = parts.adopt(new Queue('bare', { connection }), (one) => one.close());
  const worker = new Worker(
    'bare',
    async (job, token = '') => {
      if (job.name === 'child') return;
      if (job.attemptsStarted > 1) return void posts.emit('parent');
      await queue.add('child', {}, { parent: { id: job.id ?? '', queue: job.queueQualifiedName } });
      if (await job.moveToWaitingChildren(token)) throw new WaitingChildrenError();
      posts.emit('parent');
    },
    { connection, concurrency: 32 },
  );
  parts.defer(() => worker.close());
  return async () => {
    await Promise.all([once(posts, 'parent'), queue.add('parent', {})]);
  };
}

const medians = new Map<string, number>();
async function measure(name: string, work: () => Promise<void>, runs = RUNS, warmUp = WARM_UP): Promise<void> {
  const times: number[] = [];
  for (let run = -warmUp; run < runs; run += 1) {
    const started = performance.now();
    await work();
    if (run >= 0) times.push(performance.now() - started);
    await sleep(25);
  }
  const [median = 0, slow = 0] = [0.5, 0.95].map((share) => times.toSorted((a, b) => a - b)[Math.floor(runs * share)]);
  medians.set(name, median);
  console.log(`${name.padEnd(32)} median ${median.toFixed(1)} ms, 95th percentile ${slow.toFixed(1)} ms`);
}

await measure('bare Bolt echo', await bareBolt());
await measure('bare BullMQ parent and child', await bareBullMq());
await measure('plain turn', () => exchange(url, '0 0'));
await nemo.store.preferences.set('email:ubuyer@example.com', { agentMode: true });
await measure('turn in agent mode', () => exchange(url, '0 0'), RUNS, 20);
await measure('1 task', () => exchange(url, '1 0'), RUNS / 2, 20);
await measure('3 tasks', () => exchange(url, '3 0'), RUNS / 2, 20);
await measure('1 task of 1 s', () => exchange(url, `1 ${SLOW_MS}`), 15, 0);
await measure('3 tasks of 1 s', () => exchange(url, `3 ${SLOW_MS}`), 15, 0);

const of = (name: string): number => medians.get(name) ?? NaN;
const beside = (ms: number, baseline: string): string =>
  `${ms.toFixed(1)} ms, ${(ms / of(baseline)).toFixed(1)} times the ${baseline}`;
console.log(`\nA plain turn adds ${beside(of('plain turn') - of('bare Bolt echo'), 'bare Bolt echo')}`);
console.log(`A delegation adds ${beside(of('1 task') - of('turn in agent mode'), 'bare BullMQ parent and child')}`);
console.log(`Three tasks take ${(of('3 tasks') / of('1 task')).toFixed(2)} times one`);
console.log(`Three tasks of 1 s take ${(of('3 tasks of 1 s') / of('1 task of 1 s')).toFixed(2)} times one`);
