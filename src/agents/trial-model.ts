import type { Log } from '../base/log.ts';
import type { Person } from '../base/person.ts';
import { explain, problem } from '../base/problem.ts';
import { DOWNLOAD_SUBJECT, type ModelDownload } from '../domain/model-download.ts';
import type { Jobs } from '../queue/jobs.ts';
import { redraw } from '../queue/redraw.ts';
import type { ModelSource } from '../router/router.ts';
import type { Store } from '../store/store.ts';

interface Deps {
  store: Store;
  jobs: Jobs;
  log: Log;
}

type Offer = Pick<ModelDownload, 'name' | 'bytes'>;

/** Why chat has no model: the download that it would take, and how far that is if it has begun. */
type MissingModel = Offer & { share: number | null };

/**
 * The embedded chat model, which is downloaded only with consent. The consent is stored, and every worker acts on it,
 * since workers need not share a cache. A download therefore goes on after a restart.
 */
export class TrialModel implements AsyncDisposable {
  readonly #deps: Deps;
  readonly #models: ModelSource;
  /** The download that this process is making. */
  #own: { stop: AbortController; ended: Promise<void> } | null = null;
  #share = 0;
  #hasFailed = false;

  constructor(deps: Deps, models: ModelSource) {
    this.#deps = deps;
    this.#models = models;
  }

  /** Null if it is in the cache, or if the settings name it, which is consent. */
  async missing(): Promise<MissingModel | null> {
    const { trial } = this.#models;
    if (!trial || trial.isNamed) return null;
    const [{ name, bytes, isPresent }, allowed] = await Promise.all([
      trial.chatDownload({ isHurried: true }),
      this.#deps.store.modelDownloads.get(),
    ]);
    if (isPresent) return null;
    if (allowed?.name !== name) return { name, bytes, share: null };
    // This worker joined after the download, and has a cache of its own.
    if (allowed.state === 'done' && !this.#hasFailed) this.#start(allowed);
    return { name, bytes, share: allowed.state === 'running' ? allowed.share : this.#own && this.#share };
  }

  /** `name` is the model that the admin was offered. */
  async allow(person: Person, name: string): Promise<void> {
    checkIsAdmin(person);
    const offered = await this.#models.trial?.chatDownload();
    if (offered?.name !== name || (await this.#models.isConnected())) throw problem('download.outdated');
    await this.#deps.store.modelDownloads.consent(offered, person.id);
    await this.sync();
    await this.#show();
  }

  /** For a command: downloads in the foreground. The consent also holds for the workers, if they have another cache. */
  async downloadNow(person: Person, signal: AbortSignal, onStart: (model: Offer) => void): Promise<Offer> {
    const { trial } = this.#models;
    if (!trial) throw problem('download.outdated');
    const { isPresent, ...model } = await trial.chatDownload();
    if (!isPresent) onStart(model);
    await trial.downloadChat(() => undefined, signal, model.bytes);
    // It is stored only now, so that an interrupted command leaves nothing for the workers to go on with.
    await this.#deps.store.modelDownloads.consent(model, person.id);
    await this.#deps.store.modelDownloads.end({ state: 'done' });
    await this.#show();
    return model;
  }

  async stop(person: Person): Promise<void> {
    checkIsAdmin(person);
    await this.#deps.store.modelDownloads.end({ state: 'stopped' });
    await this.sync();
    await this.#show();
  }

  /** Starts or stops this process's download as the store says, and shows its progress. Workers call it regularly. */
  async sync(): Promise<void> {
    const { modelDownloads } = this.#deps.store;
    const allowed = await modelDownloads.get();
    if (allowed?.state === 'stopped') await this.#abort();
    if (allowed?.state !== 'running') return;
    if (this.#own) {
      await modelDownloads.advance(this.#share);
      await this.#show();
    } else if ((await this.#models.trial?.chatDownload())?.name === allowed.name) this.#start(allowed);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#abort();
  }

  async #abort(): Promise<void> {
    this.#own?.stop.abort();
    await this.#own?.ended;
  }

  #start(allowed: Offer): void {
    if (this.#own) return;
    this.#share = 0;
    const stop = new AbortController();
    const ended = this.#download(allowed, stop.signal)
      .catch((err: unknown) => this.#deps.log.warn({ err }, 'the end of a download was not stored'))
      .finally(() => (this.#own = null));
    this.#own = { stop, ended };
  }

  async #download({ bytes }: Offer, signal: AbortSignal): Promise<void> {
    const { store, log } = this.#deps;
    let ending: Pick<ModelDownload, 'state' | 'failure'> = { state: 'done' };
    try {
      await this.#models.trial?.downloadChat((received, total) => (this.#share = received / total), signal, bytes);
    } catch (error) {
      if (signal.aborted) return;
      ending = { state: 'failed', failure: explain(error, log) };
    }
    this.#hasFailed = ending.state === 'failed';
    await store.modelDownloads.end(ending);
    await this.#show();
  }

  async #show(): Promise<void> {
    await this.#deps.store.deliveries.outdate(DOWNLOAD_SUBJECT);
    await redraw(this.#deps, DOWNLOAD_SUBJECT);
  }
}

function checkIsAdmin({ roles }: Person): void {
  if (!roles.includes('admin')) throw problem('download.forbidden');
}
