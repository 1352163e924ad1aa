import { Problem } from '../base/problem.ts';
import type { Endpoint, Model } from '../domain/model.ts';
import { isSelfHosted, KnownServer } from './known-server.ts';
import { isReasoner } from './reasoners.ts';

type Named = Pick<Model, 'name' | 'endpoint'> & Partial<Pick<Model, 'context' | 'embedded'>>;

export interface Connection {
  /** With the server's API, and the context to set, filled in. */
  endpoint: Endpoint;
  known: KnownServer;
}

/** What is known of each model's server. It is forgotten when the model gets another address. */
export class KnownServers {
  readonly #byName = new Map<string, { address: string; known: KnownServer; endpoint: Endpoint }>();

  lastKnown({ name }: Named): KnownServer | undefined {
    return this.#byName.get(name)?.known;
  }

  async connect(model: Named, signal: AbortSignal): Promise<Connection> {
    const endpoint = await model.endpoint();
    // An embedded model is started on a new port each time.
    const address = model.embedded ? '' : JSON.stringify([endpoint.url, endpoint.model, endpoint.api]);
    // Nemo sets up the embedded model itself.
    const isUnknown = !model.embedded && isSelfHosted(endpoint);
    const entry = this.#byName.get(model.name);
    const known = entry?.address === address ? entry.known : new KnownServer({ mayCut: isUnknown });
    this.#byName.set(model.name, { address, known, endpoint });
    // An embedding model has no context to find.
    if (!isUnknown || model.context === undefined) return { endpoint, known };

    await known.learnFacts(endpoint, signal);
    const api = endpoint.api ?? known.api;
    // Ollama loads a model anew for each other context, so this one does not follow what calls have taught.
    const context = Math.min(endpoint.context ?? model.context, api === 'ollama' ? known.statedContext : known.context);
    return { endpoint: { ...endpoint, api, context }, known };
  }

  /** The model with the context and the capacity that its server really has, as far as they are known. */
  asKnown(model: Model): Model {
    const entry = this.#byName.get(model.name);
    if (!entry) return model;
    const { known } = entry;
    const concurrency = Math.min(model.concurrency, known.mostAtOnce);
    // The endpoint keeps the context that was configured, which is the one to ask the server for.
    const endpoint = async (): Promise<Endpoint> => ({ context: model.context, ...(await model.endpoint()) });
    const context = Math.min(model.context, known.context);
    const reasons = isReasoner(entry.endpoint);
    return { ...model, context, concurrency, reasons, ...(context < model.context && { endpoint }) };
  }

  /** Asks the model's server about itself, if that is due. The embedded model is not started for it. */
  async learnFacts(model: Model, signal: AbortSignal): Promise<void> {
    if (model.embedded) return;
    await this.connect(model, signal).catch((error: unknown) => {
      // A missing key is reported when the model is called.
      if (!(error instanceof Problem)) throw error;
    });
  }
}
