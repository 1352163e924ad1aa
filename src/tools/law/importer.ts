import { idFrom } from '../../base/hash.ts';
import type { Log } from '../../base/log.ts';
import type { Person } from '../../base/person.ts';
import { explain, problem } from '../../base/problem.ts';
import type { LawFile } from '../../documents/law/lines.ts';
import { readBody } from '../../documents/limits.ts';
import { readLaw } from '../../documents/read.ts';
import type { File } from '../../domain/document.ts';
import type { LawOptions, LawText } from '../../domain/law.ts';
import type { Jobs } from '../../queue/jobs.ts';
import type { Store } from '../../store/store.ts';
import type { LawLibrary } from '../../workflows/law-library.ts';
import { USER_AGENT } from '../web/engines.ts';
import { createGuardedClient, hostAndPortOf } from '../web/guard.ts';
import { starterAddresses, type LawSites } from './starter.ts';

interface Parts {
  store: Store;
  jobs: Jobs;
  law: LawLibrary;
  log: Log;
}

/** An address, or a file. */
type Source = string | File;

export interface AddedLaw {
  text: LawText;
  replaced: LawText | null;
  leftOut: number;
}

interface Adding {
  signal?: AbortSignal;
  /** Hosts that may be reached although they are private, besides those that an admin has allowed. */
  hosts?: string[];
}

const FETCH_MS = 180_000;
/** Stands for the person in the audit log, and owns the temporary file, once a request is left to a worker. */
const ITSELF = 'nemo';

/** Adds texts to the law library, and removes them. Anyone with a role may. */
export class LawImporter {
  readonly starter: string[];
  readonly #parts: Parts;

  constructor(parts: Parts, sites: LawSites) {
    this.#parts = parts;
    this.starter = starterAddresses(sites);
  }

  /** Its articles are found by number and by words at once, and by meaning once they are embedded. */
  async add(person: Person, source: Source, options: LawOptions, adding: Adding = {}): Promise<AddedLaw> {
    checkMayChangeLaw(person);
    return this.#add(person.id, source, options, adding);
  }

  /** Leaves the work to a worker, since a platform allows a form only seconds. */
  async request(person: Person, source: Source, options: LawOptions = {}): Promise<void> {
    checkMayChangeLaw(person);
    const { store, jobs } = this.#parts;
    const held = typeof source === 'string' ? null : await store.documents.saveTemporary(ITSELF, source.bytes);
    const name = typeof source === 'string' ? source : source.name;
    const id = idFrom('import', held ?? name);
    await store.laws.requestImport({ id, source: name, options, ...(held && { held }) }, person.id);
    await jobs.add('law', { id }, { once: true });
  }

  /** `id` is that of a text, or of a request for one. */
  async remove(person: Person, id: string): Promise<void> {
    checkMayChangeLaw(person);
    const { laws, documents } = this.#parts.store;
    const request = await laws.removeImport(id);
    if (request?.held) await documents.deleteTemporary(request.held);
    if (!request && !(await laws.remove(id, person.id))) throw problem('law.not_found', { name: id });
  }

  /** Carries out a request. Its failure is kept, for the settings to show. */
  async carryOut(id: string, signal: AbortSignal): Promise<void> {
    const { store, log } = this.#parts;
    const request = (await store.laws.imports()).find((one) => one.id === id && !one.failure);
    if (!request) return;
    const { source, held, options } = request;
    try {
      const bytes = held ? await store.documents.readTemporary(ITSELF, held) : undefined;
      if (bytes === null) throw problem('file.unreachable');
      await this.#add(ITSELF, bytes ? { name: source, bytes } : source, options, { signal });
      await store.laws.removeImport(id);
    } catch (error) {
      signal.throwIfAborted();
      await store.laws.failImport(id, explain(error, log));
    }
    if (held) await store.documents.deleteTemporary(held);
  }

  /** Queues the requests that wait, and the texts that lack vectors. */
  async sweep(): Promise<void> {
    const { store, jobs, law } = this.#parts;
    for (const { id, failure } of await store.laws.imports())
      if (!failure) await jobs.add('law', { id }, { once: true });
    for (const id of await law.unembedded()) await jobs.add('lawEmbedding', { id }, { once: true });
  }

  async #add(actor: string, source: Source, options: LawOptions, adding: Adding): Promise<AddedLaw> {
    const file = typeof source === 'string' ? await this.#fetch(source, adding) : source;
    const { leftOut, ...held } = await readLaw(file, options, adding.signal);
    return { text: held.text, leftOut, replaced: await this.#parts.store.laws.save(held, actor) };
  }

  async #fetch(url: string, { signal, hosts = [] }: Adding): Promise<LawFile> {
    const { privateHosts } = await this.#parts.store.policy.get();
    // The operator may have pointed the starter set at a private mirror, which opens nothing else on that host.
    const mirror = this.starter.includes(url) ? [hostAndPortOf(new URL(url))] : [];
    await using web = createGuardedClient([...privateHosts, ...mirror, ...hosts]);
    const limit = AbortSignal.timeout(FETCH_MS);
    try {
      const init = { headers: { 'user-agent': USER_AGENT }, signal: signal ? AbortSignal.any([signal, limit]) : limit };
      const response = await web.fetch(url, init);
      // A site that wants to see a browser first may answer 202, with no text.
      if (response.status !== 200) throw problem('law.status', { status: response.status });
      return { name: url, type: response.headers.get('content-type') ?? '', bytes: await readBody(response) };
    } catch (error) {
      // A connection that breaks in the middle of the body is a TypeError.
      throw limit.aborted || error instanceof TypeError
        ? problem('web.unreachable', { host: new URL(url).host })
        : error;
    }
  }
}

export function checkMayChangeLaw({ roles }: Person): void {
  if (roles.length === 0) throw problem('law.forbidden');
}
