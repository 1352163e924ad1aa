import { randomBytes } from 'node:crypto';
import { availableParallelism, totalmem } from 'node:os';
import { packagePath } from '../../base/package-file.ts';
import { problem } from '../../base/problem.ts';
import { freePort, LOOPBACK, startProgram, type Program } from '../../base/program.ts';
import type { Endpoint, Model, Pool } from '../../domain/model.ts';
import type { ModelServer, ModelSource } from '../router.ts';
import { CHAT_MODELS, EMBEDDING_MODEL, type ChatModel, type Weights } from './catalogue.ts';
import { ensureDownloaded, isAvailable, type ModelHub } from './weights.ts';

/** A CPU may need minutes for one prompt. */
const TIMEOUT_MS = 900_000;

/** Open models, served on loopback by llama.cpp. Nothing is downloaded or started until a call needs it. */
export class EmbeddedModels implements ModelSource {
  readonly #hub: ModelHub;
  readonly #server: string;
  readonly #candidates: readonly ChatModel[];
  readonly #endpoints = new Map<string, Promise<Endpoint>>();
  readonly #programs = new Set<Program>();
  #chosen: ChatModel | undefined;

  /** `only` names one model of the catalogue, in place of the best that fits the memory. */
  constructor(hub: ModelHub, only?: string, server?: string) {
    const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
    this.#hub = hub;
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
    const chosen = (this.#chosen ??= await this.#choose());
    const args = ['--ctx-size', String(chosen.context), '--parallel', '1', '--reasoning', 'off'];
    const { name, context, template } = chosen;
    if (template) args.push('--chat-template-file', packagePath(template));
    const traits = { name, context, kind: 'local', tools: true, structured: true, concurrency: 1, scores: {} } as const;
    return { ...traits, upstream: name, embedded: true, endpoint: () => this.#serve(chosen, args) };
  }

  embedding(): ModelServer {
    const args = ['--embedding', '--ctx-size', '2048', '--parallel', '4'];
    const endpoint = (): Promise<Endpoint> => this.#serve(EMBEDDING_MODEL, args);
    return { name: EMBEDDING_MODEL.name, kind: 'local', concurrency: 4, endpoint };
  }

  async stop(): Promise<void> {
    await Promise.all([...this.#programs].map((program) => program.stop()));
  }

  async #choose(): Promise<ChatModel> {
    for (const candidate of this.#candidates) if (await isAvailable(this.#hub, candidate)) return candidate;
    // None can be downloaded. Return the smallest anyway, so that a search, which never calls it, works offline.
    const last = this.#candidates.at(-1);
    if (!last) throw problem('settings.invalid', { cause: 'NEMO_EMBEDDED_MODEL is not in the catalogue' });
    return last;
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
