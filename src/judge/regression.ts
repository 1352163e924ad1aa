/** Logistic regression on sparse vectors. */

export interface Vector {
  /** Ascending. */
  ids: Int32Array;
  values: Float32Array;
}

export interface Sample {
  vector: Vector;
  isPositive: boolean;
  /** The sample's weight in the loss. Lower costs overall mean stronger regularisation. */
  cost: number;
  /** The log-odds that are known beforehand, which the model only corrects. */
  prior?: number;
}

export interface LinearModel {
  weights: Float32Array;
  bias: number;
}

const EPOCHS = 6;
/** A change in a sample's log-odds that is not worth making. */
const NEGLIGIBLE = 0.005;

export function probability(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

export function logOddsOf(chance: number): number {
  const kept = Math.min(Math.max(chance, 1e-4), 1 - 1e-4);
  return Math.log(kept / (1 - kept));
}

export function vectorFrom(entries: Map<number, number>, scale = 1): Vector {
  const ids = Int32Array.from(entries.keys()).sort();
  const values = new Float32Array(ids.length);
  for (const [at, id] of ids.entries()) values[at] = scale * (entries.get(id) ?? 0);
  return { ids, values };
}

export function scoreOf({ weights, bias }: LinearModel, { ids, values }: Vector): number {
  let sum = bias;
  for (let at = 0; at < ids.length; at++) sum += (weights[ids[at] ?? 0] ?? 0) * (values[at] ?? 0);
  return sum;
}

export function sumOf(one: LinearModel, other: LinearModel): LinearModel {
  const weights = new Float32Array(Math.max(one.weights.length, other.weights.length));
  return {
    weights: weights.map((_, id) => (one.weights[id] ?? 0) + (other.weights[id] ?? 0)),
    bias: one.bias + other.bias,
  };
}

/**
 * Minimises the logistic loss with an L2 penalty, by dual coordinate descent: each sample's dual variable, `pull`, is
 * optimised in turn while the others stay fixed. `priorVariance` has one value for each weight.
 */
export function fitLogistic(samples: Sample[], priorVariance: Float32Array, biasVariance: number): LinearModel {
  const model = { weights: new Float32Array(priorVariance.length), bias: 0 };
  const states = samples.map(({ vector, isPositive, cost, prior = 0 }) => {
    return {
      vector,
      sign: isPositive ? 1 : -1,
      cost,
      prior,
      reach: weightedSquaredNorm(vector, priorVariance) + biasVariance,
      pull: 0,
    };
  });
  const random = seededRandom();
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const state of shuffled(states, random)) {
      const { vector, sign, cost, prior, reach, pull } = state;
      const margin = sign * (scoreOf(model, vector) + prior) - reach * pull;
      const change = solveDual(margin, reach, cost) - pull;
      if (Math.abs(change) * reach < NEGLIGIBLE) continue;
      state.pull += change;
      model.bias += sign * change * biasVariance;
      addTo(model.weights, vector, priorVariance, sign * change);
    }
  }
  return model;
}

/**
 * The squared norm, weighted by prior variance: how far the vector's score moves when its dual variable grows by 1.
 */
export function weightedSquaredNorm({ ids, values }: Vector, priorVariance: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < ids.length; at++) sum += (values[at] ?? 0) ** 2 * (priorVariance[ids[at] ?? 0] ?? 0);
  return sum;
}

function addTo(weights: Float32Array, { ids, values }: Vector, priorVariance: Float32Array, pull: number): void {
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] ?? 0;
    weights[id] = (weights[id] ?? 0) + pull * (values[at] ?? 0) * (priorVariance[id] ?? 0);
  }
}

/** Finds by bisection the dual variable that equals `cost × P(wrong)`. */
function solveDual(margin: number, reach: number, cost: number): number {
  let [low, high] = [0, cost * probability(-margin)];
  while ((high - low) * reach > NEGLIGIBLE) {
    const middle = (low + high) / 2;
    if (middle > cost * probability(-margin - reach * middle)) high = middle;
    else low = middle;
  }
  return (low + high) / 2;
}

/** A random generator with a fixed seed, so that the same training data gives the same judge. */
export function seededRandom(): () => number {
  let state = 1;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

export function shuffled<Item>(items: Item[], random: () => number): Item[] {
  const result: Item[] = [];
  for (const item of items) {
    const at = Math.floor(random() * (result.length + 1));
    result.push(result[at] ?? item);
    result[at] = item;
  }
  return result;
}
