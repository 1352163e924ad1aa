import { existsSync } from 'node:fs';
import { totalmem } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../base/package-file.ts';
import { problem } from '../../base/problem.ts';
import type { Program } from '../../base/program.ts';
import type { Endpoint, Model, Pool } from '../../domain/model.ts';
import type { ModelServer, ModelSource } from '../router.ts';
import { CHAT_MODELS, EMBEDDING_MODEL, type ChatModel, type Weights } from './catalogue.ts';
import { launchServer, type ModelUse } from './launch.ts';
import { bytesOf, ensureDownloaded, findOffer, isDownloaded, type ModelHub } from './weights.ts';

interface Choice {
  model: ChatModel;
  /** The size of its download. */
  bytes: number;
}

/** Open models, served on loopback by llama.cpp. Nothing starts until a call needs it. */
export class EmbeddedModels implements ModelSource {
  readonly #hub: ModelHub;
  readonly #llamaServer: string | undefined;
  readonly #candidates: readonly ChatModel[];
  readonly #endpoints = new Map<string, Promise<Endpoint>>();
  readonly #programs = new Set<Program>();
  readonly #isNamed: boolean;
  #offered: Choice | undefined;

  /** `only` names one model of the catalogue, in place of the best that fits the memory. */
  constructor(hub: ModelHub, only?: string, llamaServer?: string) {
    const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
    this.#hub = hub;
    this.#isNamed = !!only;
    this.#llamaServer = llamaServer;
    this.#candidates = CHAT_MODELS.filter(({ name, memoryGb }) => (only ? name === only : memoryGb * 1e9 <= memory));
  }

  async pool(): Promise<Pool> {
    return { models: [await this.chat()], regime: 'cloud' };
  }

  isConnected(): Promise<boolean> {
    return Promise.resolve(false);
  }

  async chat(): Promise<Model> {
    const { model: chosen } = await this.#choose();
    const { name, context, template } = chosen;
    const traits = { name, context, kind: 'local', tools: true, structured: true, concurrency: 1, scores: {} } as const;
    const endpoint = async (): Promise<Endpoint> => {
      // To name a model in the settings is to consent to its download.
      if (!this.#isNamed && !isDownloaded(this.#hub, chosen)) throw problem('model.not_downloaded', { name });
      return this.#serve(chosen, { kind: 'chat', context, template: template && packagePath(template) });
    };
    return { ...traits, upstream: name, embedded: true, endpoint };
  }

  get isNamed(): boolean {
    return this.#isNamed;
  }

  /** The chat model that `downloadChat` would fetch, or has fetched. */
  async chatDownload(): Promise<{ name: string; bytes: number; isPresent: boolean }> {
    const { model, bytes } = await this.#choose();
    return { name: model.name, bytes, isPresent: isDownloaded(this.#hub, model) };
  }

  async downloadChat(onProgress: (received: number, total: number) => void, signal: AbortSignal): Promise<void> {
    await ensureDownloaded(this.#hub, (await this.#choose()).model, { onProgress, signal });
  }

  embedding(): ModelServer {
    const endpoint = (): Promise<Endpoint> => this.#serve(EMBEDDING_MODEL, { kind: 'embedding' });
    return { name: EMBEDDING_MODEL.name, kind: 'local', concurrency: 4, endpoint };
  }

  async stop(): Promise<void> {
    await Promise.all([...this.#programs].map((program) => program.stop()));
  }

  /** The best model that is on disk, or else the best that the hub has. */
  async #choose(): Promise<Choice> {
    const present = this.#candidates.find((model) => isDownloaded(this.#hub, model));
    if (present) return { model: present, bytes: bytesOf(present.sources[0]) };
    if (this.#offered) return this.#offered;
    // Side by side, so that a firewall that drops the requests costs one time-out.
    const probes = this.#candidates.map(async (model) => ({ model, offer: await findOffer(this.#hub, model) }));
    for (const { model, offer } of await Promise.all(probes)) {
      if ('source' in offer) return (this.#offered = { model, bytes: bytesOf(offer.source) });
    }
    // None can be downloaded. Return the smallest anyway, so that a search, which never calls it, works offline.
    const last = this.#candidates.at(-1);
    if (!last) throw problem('settings.invalid', { cause: 'NEMO_EMBEDDED_MODEL is not in the catalogue' });
    return { model: last, bytes: bytesOf(last.sources[0]) };
  }

  /** A server that failed to start, or has ended, is started anew by the next call. */
  #serve(weights: Weights, use: ModelUse): Promise<Endpoint> {
    const forget = (): boolean => this.#endpoints.delete(weights.name);
    let endpoint = this.#endpoints.get(weights.name);
    if (!endpoint) {
      endpoint = this.#start(weights, use, forget);
      endpoint.catch(forget);
      this.#endpoints.set(weights.name, endpoint);
    }
    return endpoint;
  }

  async #start(weights: Weights, use: ModelUse, onEnd: () => void): Promise<Endpoint> {
    const path = await ensureDownloaded(this.#hub, weights).catch((error: unknown) => {
      const former = weights.formerFile && join(this.#hub.folder, weights.formerFile);
      if (former && existsSync(former)) return former;
      throw error;
    });
    const server = await launchServer(weights.name, path, use, this.#llamaServer);
    const { program } = server;
    this.#programs.add(program);
    void program.ended.then(() => this.#programs.delete(program)).then(onEnd);
    return server.ready();
  }
}
