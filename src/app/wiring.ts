import { join } from 'node:path';
import { Dialogue } from '../agents/dialogue.ts';
import type { Parts } from '../agents/flow.ts';
import { Roster, shippedAgents } from '../agents/roster.ts';
import { Runner } from '../agents/runner.ts';
import { createLog } from '../base/log.ts';
import { redactor, type Redact } from '../base/secrets.ts';
import { Jobs } from '../queue/jobs.ts';
import { EmbeddedModels } from '../router/embedded/models.ts';
import type { Model } from '../router/model.ts';
import { Router, type Models } from '../router/router.ts';
import { Store } from '../store/store.ts';
import { Engine } from '../workflows/engine.ts';
import { Gate } from '../workflows/gate.ts';
import { leaseServer } from './services/lease.ts';
import type { ServerName } from './services/servers.ts';
import { embeddingModelIn, secretsIn, type Settings } from './settings.ts';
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
    const local = async (name: ServerName): Promise<string> =>
      parts.adopt(await leaseServer(name, settings.NEMO_HOME), (lease) => lease.release()).url;
    const urls = [settings.MONGODB_URI ?? local('mongodb'), settings.REDIS_URL ?? local('valkey')] as const;
    await Promise.allSettled(urls.map((url) => Promise.resolve(url)));

    const store = parts.adopt(await Store.open(await urls[0]), (opened) => opened.close());
    const hub = { url: settings.HF_ENDPOINT, folder: join(settings.NEMO_CACHE, 'models'), report };
    const embedded = parts.adopt(new EmbeddedModels(hub, settings.NEMO_EMBEDDED_MODEL), (started) => started.stop());
    const jobs = parts.adopt(await Jobs.open(await urls[1], store.name, log), (opened) => opened.close());

    const router = new Router(models ?? modelsOf(settings, embedded), (call) => store.calls.record(call));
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
      redact: redactor(secretsIn(settings)),
      [Symbol.asyncDispose]: () => parts.disposeAsync(),
    };
  } catch (error) {
    await parts.disposeAsync();
    throw error;
  }
}

function modelsOf(settings: Settings, embedded: EmbeddedModels): Models {
  const { NEMO_MODEL_URL: url, NEMO_MODEL_KEY: key, NEMO_MODEL: name, NEMO_MODEL_CONTEXT: context } = settings;
  const { NEMO_EMBEDDING_URL: embeddingUrl } = settings;
  const timeoutMs = settings.NEMO_MODEL_TIMEOUT * 1000;
  const endpoint = url && { url, key, model: name, timeoutMs };
  const model: Model | null = endpoint
    ? { name, context, embedded: false, judges: true, endpoint: () => Promise.resolve(endpoint) }
    : null;
  const embedding = embeddingUrl && {
    url: embeddingUrl,
    key: settings.NEMO_EMBEDDING_KEY,
    model: embeddingModelIn(settings),
    timeoutMs,
  };
  return {
    chat: async () => model ?? embedded.chat(),
    embedding: async () => embedding || embedded.embedding(),
  };
}
