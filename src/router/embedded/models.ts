import { existsSync } from 'node:fs';
import { totalmem } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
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

const HURRIED_WAIT_MS = 2000;
/** How long a hub that offered nothing is left alone, unless someone asks for the download. */
const HUB_REST_MS = 60_000;

/** Open models, served on loopback by llama.cpp. Nothing starts until a call needs it. */
export class EmbeddedModels implements ModelSource {
  readonly #hub: ModelHub;
  readonly #llamaServer: string | undefined;
  readonly #candidates: readonly ChatModel[];
  readonly #endpoints = new Map<string, Promise<Endpoint>>();
  readonly #programs = new Set<Program>();
  readonly #isNamed: boolean;
  readonly #stopping = new AbortController();
  #offered: Choice | undefined;
  #looking: Promise<void> | undefined;
  #patience: Promise<void> | undefined;
  #restsUntil = 0;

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

  /** It asks no server, so the settings open at once behind a firewall. */
  async chat(): Promise<Model> {
    const { model: chosen } = this.#chosen();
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
  async chatDownload({ isHurried = false } = {}): Promise<{ name: string; bytes: number; isPresent: boolean }> {
    await this.#askHub(isHurried);
    const { model, bytes } = this.#chosen();
    return { name: model.name, bytes, isPresent: isDownloaded(this.#hub, model) };
  }

  async downloadChat(
    onProgress: (received: number, total: number) => void,
    signal: AbortSignal,
    mostBytes: number,
  ): Promise<void> {
    await ensureDownloaded(this.#hub, this.#chosen().model, { onProgress, signal, mostBytes });
  }

  embedding(): ModelServer {
    const endpoint = (): Promise<Endpoint> => this.#serve(EMBEDDING_MODEL, { kind: 'embedding' });
    return { name: EMBEDDING_MODEL.name, kind: 'local', concurrency: 4, endpoint };
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all([...this.#programs].map((program) => program.stop()));
  }

  #onDisk(): Choice | undefined {
    const model = this.#candidates.find((one) => isDownloaded(this.#hub, one));
    return model && { model, bytes: bytesOf(model.sources[0]) };
  }

  /** The best model that is on disk, or else the best that the hub is known to have, or else the smallest. */
  #chosen(): Choice {
    const smallest = this.#candidates.at(-1);
    if (!smallest) throw problem('settings.invalid', { cause: 'NEMO_EMBEDDED_MODEL is not in the catalogue' });
    return this.#onDisk() ?? this.#offered ?? { model: smallest, bytes: bytesOf(smallest.sources[0]) };
  }

  /** Whoever is in a hurry waits only for the first look at the hub, and briefly. Later ones run in the background. */
  async #askHub(isHurried: boolean): Promise<void> {
    if (this.#offered || this.#onDisk()) return;
    this.#patience ??= sleep(HURRIED_WAIT_MS, undefined, { ref: false });
    if (isHurried && Date.now() < this.#restsUntil) return;
    this.#looking ??= this.#findBestOffer().finally(() => {
      this.#looking = undefined;
      this.#restsUntil = Date.now() + HUB_REST_MS;
    });
    await (isHurried ? Promise.race([this.#looking, this.#patience]) : this.#looking);
  }

  async #findBestOffer(): Promise<void> {
    const { signal } = this.#stopping;
    // Side by side, so that a firewall that drops the requests costs one time-out.
    const probes = this.#candidates.map(async (model) => ({
      model,
      offer: await findOffer(this.#hub, model, { signal }),
    }));
    // A passing fault is no reason to settle for a weaker model.
    const best = (await Promise.all(probes)).find(({ offer }) => 'source' in offer || !offer.isAbsent);
    if (best && 'source' in best.offer) this.#offered = { model: best.model, bytes: bytesOf(best.offer.source) };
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
