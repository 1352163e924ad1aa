import { Dialogue } from '../agents/dialogue.ts';
import type { Parts } from '../agents/flow.ts';
import { Roster, shippedAgents } from '../agents/roster.ts';
import { Runner } from '../agents/runner.ts';
import { createLog } from '../base/log.ts';
import { writeFailure } from '../base/problem.ts';
import { redactor, type Redact } from '../base/secrets.ts';
import { Allowance } from '../queue/allowance.ts';
import { Jobs } from '../queue/jobs.ts';
import { Router, type Models } from '../router/router.ts';
import { isLocal } from '../store/policy.ts';
import { Store } from '../store/store.ts';
import { Engine } from '../workflows/engine.ts';
import { Gate } from '../workflows/gate.ts';
import { School } from '../workflows/learning/school.ts';
import { ConfiguredModels } from './models.ts';
import { leaseServer, type OnRestart } from './services/lease.ts';
import type { ServerName } from './services/servers.ts';
import { secretsIn, type Settings } from './settings.ts';
import { equip, type Equipment } from './tools.ts';

/** Nemo's parts, wired once. Disposing of it stops them, the last started first. */
export interface Nemo extends Parts, Equipment, AsyncDisposable {
  settings: Settings;
  redact: Redact;
  allowance: Allowance;
  dialogue: Dialogue;
  runner: Runner;
  engine: Engine;
  gate: Gate;
}

export interface Wiring {
  /** Told of slow things that a person is waiting for, such as downloads. */
  report: (progress: string) => void;
  /** In place of those that the settings name. */
  models?: Models;
  onRestart?: OnRestart;
}

export async function openNemo(settings: Settings, { report, models, onRestart }: Wiring): Promise<Nemo> {
  const parts = new AsyncDisposableStack();
  try {
    const configured = parts.use(new ConfiguredModels(settings, report));
    const redact = redactor([...secretsIn(settings), ...(await configured.keys())]);
    const log = createLog(settings.NEMO_LOG, redact);
    const urlOf = (database: ServerName): Promise<string> =>
      databaseFor(database, settings, parts, (failure) => {
        if (failure) log.error({ database, failure }, 'a local database is down, and cannot be started');
        else log.warn({ database }, 'a local database died, and was started again');
        onRestart?.(failure);
      });
    const urls = [urlOf('mongodb'), urlOf('valkey')] as const;
    await Promise.allSettled(urls);

    const opening = Store.open(await urls[0]).catch((error: unknown) => {
      throw settings.MONGODB_URI ? error : writeFailure(error, settings.NEMO_HOME);
    });
    const store = parts.adopt(await opening, (opened) => opened.close());
    const jobs = parts.adopt(await Jobs.open(await urls[1], store.name, log), (opened) => opened.close());

    const router = new Router(models ?? configured, {
      record: (call) => store.calls.record(call),
      isLocal: async (channels) => isLocal(await store.policy.get(), channels),
      hold: (model, most, signal) => jobs.slots.hold(model, most, signal),
    });
    const roster = new Roster(store.agents, shippedAgents());
    const core: Parts = { store, jobs, router, log, roster, school: new School(store) };
    const engine = new Engine(core);
    const gate = new Gate(store, engine);
    const equipment = await equip({ ...core, engine, gate }, settings, parts);
    return {
      ...core,
      ...equipment,
      settings,
      engine,
      gate,
      dialogue: new Dialogue(core),
      runner: new Runner(core, equipment.toolbox),
      redact,
      allowance: new Allowance(jobs.pace, settings.NEMO_RATE_LIMIT),
      [Symbol.asyncDispose]: () => parts.disposeAsync(),
    };
  } catch (error) {
    await parts.disposeAsync();
    throw error;
  }
}

/** The server that the settings name, or else the home's own, which runs for as long as `parts` do. */
export async function databaseFor(
  name: ServerName,
  settings: Settings,
  parts: AsyncDisposableStack,
  onRestart?: OnRestart,
): Promise<string> {
  const named = name === 'mongodb' ? settings.MONGODB_URI : settings.REDIS_URL;
  return named ?? parts.adopt(await leaseServer(name, settings.NEMO_HOME, onRestart), (lease) => lease.release()).url;
}
