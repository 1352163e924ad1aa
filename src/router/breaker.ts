const FAULTS_TO_OPEN = 3;
const REST_MS = 30_000;

/** Keeps calls away from a model that keeps failing. After its rest, one call finds out whether it is back. */
export class Breakers {
  readonly #states = new Map<string, { faults: number; restsUntil: number }>();

  isOpen(model: string): boolean {
    return (this.#states.get(model)?.restsUntil ?? 0) > Date.now();
  }

  /** A call is about to go out. While it tries a model that was resting, the others stay away. */
  trying(model: string): void {
    const state = this.#states.get(model);
    if (state && state.faults >= FAULTS_TO_OPEN) state.restsUntil = Date.now() + REST_MS;
  }

  failed(model: string): void {
    const faults = (this.#states.get(model)?.faults ?? 0) + 1;
    this.#states.set(model, { faults, restsUntil: faults >= FAULTS_TO_OPEN ? Date.now() + REST_MS : 0 });
  }

  answered(model: string): void {
    this.#states.delete(model);
  }
}
