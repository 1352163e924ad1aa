import { createHash } from 'node:crypto';
import pLimit from 'p-limit';
import { nodesOf } from '../support/adaptive.ts';
import { deploy, until, type Deployment } from './deployment.ts';
import { faultsOf } from './faults.ts';
import { KINDS, play, PRIVILEGED, script } from './scripted-conversations.ts';
import { inSlack, inTeams } from './simulated-users.ts';

const AT_ONCE = 24;

function seeded(seed: string) {
  let drawn = 0;
  return () => createHash('sha256').update(`${seed}/${drawn++}`).digest().readUInt32BE() / 2 ** 32;
}

const tally = (all: string[]) =>
  Object.fromEntries([...Map.groupBy(all, String)].map(([name, { length }]) => [name, length]));

/**
 * Conversations on both platforms, through faults. The seed fixes the order of the faults and what is repeated or
 * swapped. Which request a fault hits depends on timing.
 */
export async function storm({ conversations, faults, seed, silenceMs, report = (_line: string): unknown => null }) {
  await using nemo = await deploy({ script, env: { NEMO_LOG: 'debug', NEMO_MODEL_TIMEOUT: '10' } });
  const random = seeded(`${seed}`);
  const all = Object.entries(faultsOf(nemo, seeded(`${seed}/faults`), silenceMs));
  const rounds = Array.from({ length: Math.ceil(faults / all.length) }, () =>
    all.map((one) => ({ one, at: random() })).toSorted((a, b) => a.at - b.at),
  );
  const plan = rounds.flat().slice(0, faults);

  const inTurn = pLimit(AT_ONCE);
  const users = Array.from({ length: conversations }, (_, number) => `U${number}`);
  const emails = users.map((user) => `${user.toLowerCase()}@example.com`);
  await nemo.db.collection('grants').insertMany(emails.map((holder) => ({ holder, role: 'lawyer' })));
  await nemo.db.collection('preferences').insertMany(emails.map((one) => ({ _id: `email:${one}`, agentMode: true })));

  // Each fault strikes just after its share of the conversations has begun.
  const playing = [];
  for (const [index, { one }] of plan.entries()) {
    while (playing.length < ((index + 1) * conversations) / faults) {
      const number = playing.length;
      const visitor = (number % 2 ? inTeams : inSlack)(nemo, users[number]);
      const kind = KINDS[Math.floor(number / 2) % KINDS.length];
      playing.push(inTurn(() => play(visitor, kind, number, seeded(`${seed}/${number}`))));
    }
    await until(() => inTurn.pendingCount === 0, 600_000);
    await until(() => false, 1500 * random());
    report(`${index + 1} of ${faults}: ${one[0]}, with ${inTurn.activeCount} conversations under way`);
    await one[1]();
  }
  const endings = await Promise.all(playing);
  await until(async () => (await unfinishedIn(nemo)) === 0, 120_000, 500);
  const lost = endings.flatMap((some, number) => (some.includes('lost') ? [number] : []));
  return {
    faults: tally(plan.map(({ one }) => one[0])),
    messages: tally(endings.flat()),
    ...(await aftermathOf(nemo, lost)),
  };
}

async function unfinishedIn({ db }: Deployment) {
  const filters = {
    inbox: { handledAt: null },
    deliveries: { due: true },
    turns: { state: { $in: ['queued', 'running'] } },
    tasks: { state: 'running' },
    approvals: { state: 'pending' },
    reviews: { 'stage.state': 'running' },
  };
  const counts = Object.entries(filters).map(([name, filter]) => db.collection(name).countDocuments(filter));
  return (await Promise.all(counts)).reduce((sum, count) => sum + count);
}

/** Every figure under `wrong` must be zero. */
async function aftermathOf(nemo: Deployment, lost: number[]) {
  const { db, slack, teams, store, settings, processes } = nemo;
  const count = (name: string, filter: object) => db.collection(name).countDocuments(filter);
  const deliveries = await db.collection('deliveries').find().toArray();
  const kept = new Set(deliveries.flatMap(({ posted }) => Object.values(posted).map(({ id }) => id)));
  const cards = [...slack.messages, ...teams.messages].filter(
    (one) => !JSON.stringify(one).includes('card.file.consent'),
  );
  const isKept = (one) => kept.has(one.ts ?? one.id);
  const isAtWork = (one) =>
    nodesOf(one).some(({ action_id, verb }) => /^(?:task\.stop|approval\.)/.test(action_id ?? verb));
  const hasCard = (one) =>
    nodesOf(one).some(({ action_id, verb }) => action_id ?? verb) || /Answer #/.test(JSON.stringify(one));
  const effects = nemo.effects();
  const allowed = await db.collection('approvals').distinct('arguments', { state: 'allowed' });
  const steps = await db.collection('transcripts').find().project({ run: 1 }).toArray();
  const turnOf = new Map((await db.collection('tasks').find().toArray()).map(({ _id, turn }) => [_id, turn]));
  const logs = processes.map(({ log }) => log).join('');
  const secrets = [
    ...Object.entries(settings).flatMap(([name, value]) => (/TOKEN|SECRET|PASSWORD|KEY/.test(name) ? value : [])),
    ...[settings.MONGODB_URI, settings.REDIS_URL].map((url) => new URL(url).password),
  ];
  const over = (all: string[], most: number) => Object.values(tally(all)).filter((some) => some > most).length;
  return {
    approvedActions: effects.length,
    ofUnknownOutcome: await count('transcripts', { 'calls.result.outcome': 'unknown' }),
    validations: await count('reviews', { 'stage.state': 'validated' }),
    posts: cards.length,
    repeatedPosts: cards.filter((one) => !isKept(one) && hasCard(one)).length,
    repeatedFiles: over(
      slack.uploads.map(({ name }) => name),
      1,
    ),
    lostIn: lost,
    logLines: logs.split('\n').length,
    wrong: {
      lost: lost.length,
      unfinished: await unfinishedIn(nemo),
      stuckCards: cards.filter((one) => isKept(one) && isAtWork(one)).length,
      ranTwice: over(effects, 1),
      ranUnapproved: effects.filter((entry) => !allowed.some((one) => one.includes(entry))).length,
      validatedTwice: over(
        (await db.collection('audit').find({ type: 'workflow.validated' }).toArray()).map(({ subject }) => subject),
        1,
      ),
      overDelegated: over([...turnOf.values()], 3),
      tooDeep: await count('tasks', { 'path.3': { $exists: true } }),
      tooManySteps: over(
        steps.map(({ run }) => turnOf.get(run) ?? run),
        30,
      ),
      auditBrokenAt: (await store.audit.verify()).brokenAt ?? 0,
      crashes: processes.reduce((sum, { crashes }) => sum + crashes, 0),
      leaksInLogs: [PRIVILEGED, ...secrets].filter((text) => logs.includes(text)).length,
      refusedCards: slack.violations.length + teams.violations.length,
    },
    logs,
  };
}
