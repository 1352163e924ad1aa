import { Dialogue } from '../agents/dialogue.ts';
import type { Parts } from '../agents/flow.ts';
import { Roster, shippedAgents } from '../agents/roster.ts';
import { Runner } from '../agents/runner.ts';
import { createLog } from '../base/log.ts';
import { redactor, type Redact } from '../base/secrets.ts';
import { Jobs } from '../queue/jobs.ts';
import { Router, type Models } from '../router/router.ts';
import { isLocal } from '../store/policy.ts';
import { Store } from '../store/store.ts';
import { Engine } from '../workflows/engine.ts';
import { Gate } from '../workflows/gate.ts';
import { ConfiguredModels } from './models.ts';
import { leaseServer } from './services/lease.ts';
import type { ServerName } from './services/servers.ts';
import { secretsIn, type Settings } from './settings.ts';
import { equip, type Equipment } from './tools.ts';

/** Nemo's parts, wired once. Disposing of it stops them, the last started first. */
export interface Nemo extends Parts, Equipment, AsyncDisposable {
  settings: Settings;
  redact: Redact;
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
}

export async function openNemo(settings: Settings, { report, models }: Wiring): Promise<Nemo> {
  const parts = new AsyncDisposableStack();
  try {
    const log = createLog(settings.NEMO_LOG);
    const configured = parts.use(new ConfiguredModels(settings, report));
    const keys = await configured.keys();
    const local = async (name: ServerName): Promise<string> =>
      parts.adopt(await leaseServer(name, settings.NEMO_HOME), (lease) => lease.release()).url;
    const urls = [settings.MONGODB_URI ?? local('mongodb'), settings.REDIS_URL ?? local('valkey')] as const;
    await Promise.allSettled(urls.map((url) => Promise.resolve(url)));

    const store = parts.adopt(await Store.open(await urls[0]), (opened) => opened.close());
    const jobs = parts.adopt(await Jobs.open(await urls[1], store.name, log), (opened) => opened.close());

    const router = new Router(models ?? configured, {
      record: (call) => store.calls.record(call),
      isLocal: async (channels) => isLocal(await store.policy.get(), channels),
      hold: (model, most, signal) => jobs.slots.hold(model, most, signal),
    });
    const core: Parts = { store, jobs, router, log, roster: new Roster(store.agents, shippedAgents()) };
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
      redact: redactor([...secretsIn(settings), ...keys]),
      [Symbol.asyncDispose]: () => parts.disposeAsync(),
    };
  } catch (error) {
    await parts.disposeAsync();
    throw error;
  }
}
