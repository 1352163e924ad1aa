import { randomUUID } from 'node:crypto';
import { LONGEST_TEST_MS, type ModelCheck, type ModelTest } from '../domain/connected-model.ts';
import type { Model } from '../domain/model.ts';
import type { ConnectedModels } from '../store/connected-models.ts';
import { message } from '../texts/index.ts';
import { testConnection } from './connection-test.ts';

/** Runs connection tests, and stores each result as it comes, so that any process can show how far a test is. */
export class ModelTests implements AsyncDisposable {
  readonly #stored: ConnectedModels;
  readonly #closing = new AbortController();
  readonly #running = new Set<Promise<unknown>>();

  constructor(stored: ConnectedModels) {
    this.#stored = stored;
  }

  /** Resolves once the test is on record. `done` follows when it has ended. */
  async start(model: Model, isLocal: boolean): Promise<{ done: Promise<ModelCheck[]> }> {
    const test: ModelTest = { id: randomUUID(), startedAt: new Date(), isDone: false, checks: [] };
    await this.#stored.startTest(model.name, test);
    const done = this.#run(model, isLocal, test).finally(() => this.#running.delete(done));
    this.#running.add(done);
    return { done };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(this.#running);
  }

  async #run(model: Model, isLocal: boolean, test: ModelTest): Promise<ModelCheck[]> {
    const signal = AbortSignal.any([this.#closing.signal, AbortSignal.timeout(LONGEST_TEST_MS)]);
    const checks: ModelCheck[] = [];
    try {
      for await (const check of testConnection(model, isLocal, signal)) {
        checks.push(check);
        if (!(await this.#stored.updateTest(model.name, { ...test, checks }))) {
          checks.push({ about: 'answer', state: 'warning', says: [message('test.interrupted')] });
          break;
        }
      }
    } catch (error) {
      if (!signal.aborted) throw error;
      const says = [message(this.#closing.signal.aborted ? 'test.interrupted' : 'test.too_slow')];
      checks.push({ about: 'answer', state: 'failed', says });
    }
    await this.#stored.updateTest(model.name, { ...test, checks, isDone: true });
    return checks;
  }
}
