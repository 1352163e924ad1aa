import type { Client } from '@modelcontextprotocol/sdk/client/index.js';

export interface OpenConnection extends AsyncDisposable {
  client: Client;
}

const IDLE_MS = 600_000;
/** A failed connection is remembered this long, so that each step does not wait for the server again. */
const RETRY_DELAY_MS = 15_000;
const PING_MS = 5000;

/** This process's open connections. */
export class Pool implements AsyncDisposable {
  readonly #open = new Map<string, { opening: Promise<OpenConnection>; timer: NodeJS.Timeout }>();

  /** Returns a connection that has just answered. A lost one is reopened before anything is sent on it. */
  async get(key: string, open: () => Promise<OpenConnection>): Promise<Client> {
    const known = this.#open.get(key);
    if (known) {
      const { client } = await known.opening;
      known.timer.refresh();
      // A server that does not know `ping` is alive all the same.
      const isAlive = await client.ping({ timeout: PING_MS }).then(
        () => true,
        (error: { code?: number }) => error.code === -32_601,
      );
      if (isAlive) return client;
      if (this.#open.get(key) === known) void this.close(key);
      if (this.#open.has(key)) return this.get(key, open);
    }
    const fresh = { opening: open(), timer: setTimeout(() => void this.close(key), IDLE_MS).unref() };
    this.#open.set(key, fresh);
    fresh.opening.catch(() => {
      clearTimeout(fresh.timer);
      fresh.timer = setTimeout(() => this.#open.get(key) === fresh && void this.close(key), RETRY_DELAY_MS).unref();
    });
    return (await fresh.opening).client;
  }

  async close(key: string): Promise<void> {
    const known = this.#open.get(key);
    this.#open.delete(key);
    clearTimeout(known?.timer);
    await known?.opening.then((opened) => opened[Symbol.asyncDispose]()).catch(() => undefined);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all([...this.#open.keys()].map((key) => this.close(key)));
  }
}
