const FAULTS_TO_OPEN = 3;
const COOLDOWN_MS = 30_000;

/** Keeps calls away from a model that keeps failing. After a cooldown, one call tests whether it has recovered. */
export class CircuitBreakers {
  readonly #states = new Map<string, { faults: number; restsUntil: number }>();

  isOpen(model: string): boolean {
    return (this.#states.get(model)?.restsUntil ?? 0) > Date.now();
  }

  /** Call before each request. While one call tests a failing model, its breaker stays open for all other calls. */
  recordAttempt(model: string): void {
    const state = this.#states.get(model);
    if (state && state.faults >= FAULTS_TO_OPEN) state.restsUntil = Date.now() + COOLDOWN_MS;
  }

  recordFailure(model: string): void {
    const faults = (this.#states.get(model)?.faults ?? 0) + 1;
    this.#states.set(model, { faults, restsUntil: faults >= FAULTS_TO_OPEN ? Date.now() + COOLDOWN_MS : 0 });
  }

  recordSuccess(model: string): void {
    this.#states.delete(model);
  }
}
