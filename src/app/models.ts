import { join } from 'node:path';
import { problem } from '../base/problem.ts';
import type { Model, Pool } from '../domain/model.ts';
import { EmbeddedModels } from '../router/embedded/models.ts';
import { PoolFile } from '../router/pool-file.ts';
import type { ModelServer, ModelSource } from '../router/router.ts';
import { scoresOfModel } from '../router/scores.ts';
import { embeddingModelIn, type Settings } from './settings.ts';

export function poolFileIn({ NEMO_MODELS, NEMO_HOME }: Settings): PoolFile {
  return new PoolFile(NEMO_MODELS ?? join(NEMO_HOME, 'models.yaml'));
}

/** Where `nemo eval` keeps the models' replies. */
export function replyCacheFolder({ NEMO_HOME }: Settings): string {
  return join(NEMO_HOME, 'replies');
}

/** Whether no model is configured, so that the embedded one answers. It makes no network request. */
export async function isTrial(settings: Settings): Promise<boolean> {
  return !settings.NEMO_MODEL_URL && (await poolFileIn(settings).read()).models.length === 0;
}

/** The models that the settings name: a pool, or else one endpoint, or else the embedded model. */
export class ConfiguredModels implements ModelSource, AsyncDisposable {
  readonly #settings: Settings;
  readonly #file: PoolFile;
  readonly #embedded: EmbeddedModels;
  readonly #timeoutMs: number;

  constructor(settings: Settings, report: (progress: string) => void) {
    const hub = { url: settings.HF_ENDPOINT, folder: join(settings.NEMO_CACHE, 'models'), report };
    this.#settings = settings;
    this.#file = poolFileIn(settings);
    this.#embedded = new EmbeddedModels(hub, settings.NEMO_EMBEDDED_MODEL, settings.NEMO_LLAMA_SERVER);
    this.#timeoutMs = settings.NEMO_MODEL_TIMEOUT * 1000;
  }

  async pool(): Promise<Pool> {
    const { NEMO_MODELS: named, NEMO_MODEL_URL: url, NEMO_REGIME, variables } = this.#settings;
    const pool = await this.#file.pool(variables, this.#timeoutMs);
    const regime = NEMO_REGIME === 'local' ? NEMO_REGIME : pool.regime;
    if (named && pool.models.length === 0)
      throw problem('settings.invalid', { cause: `NEMO_MODELS: there is no model to use in ${this.#file.path}` });
    if (named || (!url && pool.models.length > 0)) return { ...pool, regime };
    const only = url ? this.#endpointAt(url) : await this.#embedded.chat();
    return { models: [{ ...only, ...scoresOfModel(await this.#file.scores(), only.name) }], regime };
  }

  async isConnected(): Promise<boolean> {
    return !!this.#settings.NEMO_MODELS || !(await isTrial(this.#settings));
  }

  embedding(): ModelServer {
    const { NEMO_EMBEDDING_URL: url, NEMO_EMBEDDING_KEY: key, NEMO_EMBEDDING_KIND: kind } = this.#settings;
    if (!url) return this.#embedded.embedding();
    const name = embeddingModelIn(this.#settings);
    const endpoint = { url, key, model: name, timeoutMs: this.#timeoutMs };
    return {
      name,
      kind,
      concurrency: this.#settings.NEMO_MODEL_CONCURRENCY,
      endpoint: () => Promise.resolve(endpoint),
    };
  }

  /** The API keys of the pool's models, which must never be shown. */
  async keys(): Promise<(string | undefined)[]> {
    return (await this.#file.read()).models.map(({ keyEnv }) => keyEnv && this.#settings.variables[keyEnv]);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#embedded.stop();
  }

  #endpointAt(url: string): Model {
    const { NEMO_MODEL: name, NEMO_MODEL_KEY: key, NEMO_MODEL_KIND: kind, ...settings } = this.#settings;
    return {
      name,
      upstream: name,
      kind,
      context: settings.NEMO_MODEL_CONTEXT,
      concurrency: settings.NEMO_MODEL_CONCURRENCY,
      tools: true,
      structured: true,
      scores: {},
      isGateway: true,
      embedded: false,
      endpoint: () => Promise.resolve({ url, key, model: name, timeoutMs: this.#timeoutMs }),
    };
  }
}
