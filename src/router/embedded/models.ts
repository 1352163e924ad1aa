import { randomBytes } from 'node:crypto';
import { availableParallelism, totalmem } from 'node:os';
import { packagePath } from '../../base/package-file.ts';
import { problem } from '../../base/problem.ts';
import { freePort, LOOPBACK, startProgram, type Program } from '../../base/program.ts';
import type { Endpoint, Model, Pool } from '../../domain/model.ts';
import type { ModelServer, ModelSource } from '../router.ts';
import { CHAT_MODELS, EMBEDDING_MODEL, type ChatModel, type Weights } from './catalogue.ts';
import { bytesOf, ensureDownloaded, findOffer, isDownloaded, type ModelHub } from './weights.ts';

/** A CPU may need minutes for one prompt. */
const TIMEOUT_MS = 900_000;

interface Choice {
  model: ChatModel;
  /** The size of its download. */
  bytes: number;
}

/** Open models, served on loopback by llama.cpp. Nothing starts until a call needs it. */
export class EmbeddedModels implements ModelSource {
  readonly #hub: ModelHub;
  readonly #server: string;
  readonly #candidates: readonly ChatModel[];
  readonly #endpoints = new Map<string, Promise<Endpoint>>();
  readonly #programs = new Set<Program>();
  readonly #isNamed: boolean;
  #offered: Choice | undefined;

  /** `only` names one model of the catalogue, in place of the best that fits the memory. */
  constructor(hub: ModelHub, only?: string, server?: string) {
    const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
    this.#hub = hub;
    this.#isNamed = !!only;
    this.#server = server ?? 'llama-server';
    // conda-forge builds llama.cpp for x64 without vector instructions.
    const isFast = !!server || process.arch === 'arm64';
    this.#candidates = CHAT_MODELS.filter(({ name, memoryGb, isHeavy }) =>
      only ? name === only : memoryGb * 1e9 <= memory && (isFast || !isHeavy),
    );
  }

  async pool(): Promise<Pool> {
    return { models: [await this.chat()], regime: 'cloud' };
  }

  isConnected(): Promise<boolean> {
    return Promise.resolve(false);
  }

  async chat(): Promise<Model> {
    const { model: chosen } = await this.#choose();
    const args = ['--ctx-size', String(chosen.context), '--parallel', '1', '--reasoning', 'off'];
    const { name, context, template } = chosen;
    if (template) args.push('--chat-template-file', packagePath(template));
    const traits = { name, context, kind: 'local', tools: true, structured: true, concurrency: 1, scores: {} } as const;
    const endpoint = async (): Promise<Endpoint> => {
      // To name a model in the settings is to consent to its download.
      if (!this.#isNamed && !isDownloaded(this.#hub, chosen)) throw problem('model.not_downloaded', { name });
      return this.#serve(chosen, args);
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
    const args = ['--embedding', '--ctx-size', '2048', '--parallel', '4'];
    const endpoint = (): Promise<Endpoint> => this.#serve(EMBEDDING_MODEL, args);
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
    for (const model of this.#candidates) {
      const offer = await findOffer(this.#hub, model);
      if ('source' in offer) return (this.#offered = { model, bytes: bytesOf(offer.source) });
    }
    // None can be downloaded. Return the smallest anyway, so that a search, which never calls it, works offline.
    const last = this.#candidates.at(-1);
    if (!last) throw problem('settings.invalid', { cause: 'NEMO_EMBEDDED_MODEL is not in the catalogue' });
    return { model: last, bytes: bytesOf(last.sources[0]) };
  }

  /** A server that failed to start, or has ended, is started anew by the next call. */
  #serve(weights: Weights, args: string[]): Promise<Endpoint> {
    const forget = (): boolean => this.#endpoints.delete(weights.name);
    let endpoint = this.#endpoints.get(weights.name);
    if (!endpoint) {
      endpoint = this.#start(weights, args, forget);
      endpoint.catch(forget);
      this.#endpoints.set(weights.name, endpoint);
    }
    return endpoint;
  }

  async #start(weights: Weights, args: string[], onEnd: () => void): Promise<Endpoint> {
    const path = await ensureDownloaded(this.#hub, weights);
    const port = await freePort();
    const key = randomBytes(24).toString('hex');
    const where = ['--host', LOOPBACK, '--port', String(port), '--offline', '--no-ui', '--no-slots'];
    const how = ['--threads', String(Math.min(availableParallelism(), 8)), '--cache-ram', '1024'];
    const program = startProgram(this.#server, ['--model', path, '--alias', weights.name, ...where, ...how, ...args], {
      LLAMA_API_KEY: key,
    });
    this.#programs.add(program);
    void program.ended.then(() => this.#programs.delete(program)).then(onEnd);

    const origin = `http://${LOOPBACK}:${port}`;
    await program.until(async () => (await fetch(`${origin}/health`)).ok);
    return { url: `${origin}/v1`, key, model: weights.name, timeoutMs: TIMEOUT_MS };
  }
}
