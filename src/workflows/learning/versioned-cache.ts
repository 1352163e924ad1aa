/** An LRU cache with one value for each key. A new stamp replaces the value, so that withdrawn data is not kept. */
export class VersionedCache<Value> {
  readonly #most: number;
  readonly #entries = new Map<string, { stamp: string; value: Promise<Value> }>();

  constructor(most: number) {
    this.#most = most;
  }

  async get(key: string, stamp: string, make: () => Promise<Value>): Promise<Value> {
    const known = this.#entries.get(key);
    const entry = known?.stamp === stamp ? known : { stamp, value: make() };
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    for (const unused of [...this.#entries.keys()].slice(0, -this.#most)) this.#entries.delete(unused);
    try {
      return await entry.value;
    } catch (error) {
      if (this.#entries.get(key) === entry) this.#entries.delete(key);
      throw error;
    }
  }
}
