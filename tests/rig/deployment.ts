import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MongoClient } from 'mongodb';
import { SERVERS, urlOf, type ServerName } from '../../src/app/services/servers.ts';
import { freePort } from '../../src/base/program.ts';
import { Store } from '../../src/store/store.ts';
import { scriptedModel } from '../support/model.ts';
import { BOT_TOKEN, SIGNING_SECRET, slackApi } from '../support/slack-api.ts';
import { teamsApi } from '../support/teams-api.ts';

export type Deployment = Awaited<ReturnType<typeof deploy>>;

/** Resolves with whether the check came to hold in time. */
export async function until(check: () => unknown, ms: number, everyMs = 100) {
  for (const deadline = Date.now() + ms; Date.now() < deadline; await sleep(everyMs))
    if (await Promise.try(check).catch(() => false)) return true;
  return false;
}

/** Nemo as a firm runs it: a bot and workers in processes of their own, on databases of their own, with stand-ins. */
export async function deploy({ script, workers = 2, env = {} }) {
  const parts = new AsyncDisposableStack();
  const home = parts.adopt(mkdtempSync(join(tmpdir(), 'nemo-rig-')), (path) => rmSync(path, { recursive: true }));
  const [mongodb, valkey] = [parts.use(await database('mongodb', home)), parts.use(await database('valkey', home))];
  const [slack, teams, model] = await Promise.all([slackApi(), teamsApi(), scriptedModel(script)]);
  for (const standIn of [slack, teams, model]) parts.defer(standIn.close);
  teams.permissions.add('User.Read.All');
  const store = parts.adopt(await Store.open(mongodb.url), (opened) => opened.close());
  const db = parts.use(new MongoClient(mongodb.url)).db('nemo');

  const ledger = join(home, 'ledger.txt');
  const servers = { ledger: { command: process.execPath, args: [resolve('tests/rig/ledger.ts'), ledger] } };
  writeFileSync(ledger, '');
  writeFileSync(join(home, 'mcp.json'), JSON.stringify({ mcpServers: servers }));
  const port = await freePort();
  const settings = {
    PATH: process.env.PATH,
    NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
    NEMO_CACHE: process.env.NEMO_CACHE,
    NEMO_HOME: home,
    NEMO_PORT: String(port),
    NEMO_MCP: join(home, 'mcp.json'),
    NEMO_MODEL_URL: model.url,
    NEMO_MODEL_KEY: 'the-key-of-the-model',
    NEMO_EMBEDDING_URL: model.url,
    NEMO_EMBEDDING_MODEL: 'bag-of-words',
    NEMO_PLATFORM_RATE: '1000',
    MONGODB_URI: mongodb.url,
    REDIS_URL: valkey.url,
    HF_ENDPOINT: 'http://127.0.0.1:9',
    DUCKDUCKGO_URL: 'http://127.0.0.1:9',
    SLACK_API_URL: `${slack.url}/api/`,
    SLACK_BOT_TOKEN: BOT_TOKEN,
    SLACK_SIGNING_SECRET: SIGNING_SECRET,
    ...teams.env,
    ...env,
  };
  const roles = ['bot', ...Array.from({ length: workers }, () => 'worker')];
  const processes = await Promise.all(roles.map(async (role) => parts.use(await supervised(role, settings))));
  return {
    url: `http://127.0.0.1:${port}`,
    bot: processes[0],
    workers: processes.slice(1),
    processes,
    mongodb,
    valkey,
    slack,
    teams,
    model,
    store,
    db,
    settings,
    effects: () => readFileSync(ledger, 'utf8').split('\n').filter(Boolean),
    [Symbol.asyncDispose]: () => parts.disposeAsync(),
  };
}

export async function database(name: ServerName, home: string) {
  const [folder, port] = [join(home, name), await freePort()];
  mkdirSync(folder);
  let program = await SERVERS[name](folder, port);
  return {
    url: await urlOf(name, folder, port),
    async restart(isKilled = false) {
      if (isKilled) process.kill(Number(readFileSync(join(folder, 'mongod.lock'), 'utf8')), 'SIGKILL');
      await program.stop();
      program = await SERVERS[name](folder, port);
    },
    [Symbol.asyncDispose]: () => program.stop(),
  };
}

/** It is started again whenever it ends, as a service manager would. `crashes` are the ends that nobody asked for. */
async function supervised(role: string, settings: object) {
  const env = { ...settings, NEMO_HEALTH_PORT: String(await freePort()) };
  const state = { log: '', crashes: 0, child: null as ChildProcess, isUp: false };
  let [isWanted, isSignalled] = [true, false];
  function start() {
    isSignalled = false;
    // The channel ends it if the rig is killed.
    const stdio = ['ignore', 'ignore', 'pipe', 'ipc'] as const;
    state.child = spawn(process.execPath, ['src/cli/main.ts', '--role', role], { env, stdio });
    state.child.stderr.on('data', (chunk) => {
      state.log += chunk;
      state.isUp ||= String(chunk).includes('Nemo is ');
    });
    state.child.on('close', () => {
      state.crashes += Number(state.isUp && !isSignalled);
      state.isUp = false;
      if (isWanted) start();
    });
  }
  async function end(signal: NodeJS.Signals) {
    isSignalled = true;
    state.child.kill(signal);
    const [status] = await once(state.child, 'close');
    return status as number | null;
  }
  const isReady = async () => state.isUp && (await fetch(`http://127.0.0.1:${env.NEMO_HEALTH_PORT}/healthz`)).ok;
  async function ready() {
    if (!(await until(isReady, 90_000))) throw new Error(`The ${role} is not ready:\n${state.log.slice(-2000)}`);
  }
  start();
  await ready();
  return Object.assign(state, {
    end,
    ready,
    async [Symbol.asyncDispose]() {
      isWanted = false;
      await end('SIGKILL');
    },
  });
}
