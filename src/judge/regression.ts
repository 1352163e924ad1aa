/** Logistic regression on sparse vectors. */

export interface Vector {
  /** Ascending. */
  ids: Int32Array;
  values: Float32Array;
}

export interface Sample {
  vector: Vector;
  isPositive: boolean;
  /** What a mistake on it costs. The lower all costs are, the less the model commits itself. */
  cost: number;
  /** The log-odds that are known beforehand, which the model only corrects. */
  prior?: number;
}

export interface Linear {
  weights: Float32Array;
  bias: number;
}

const ROUNDS = 6;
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

export function scoreOf({ weights, bias }: Linear, { ids, values }: Vector): number {
  let sum = bias;
  for (let at = 0; at < ids.length; at++) sum += (weights[ids[at] ?? 0] ?? 0) * (values[at] ?? 0);
  return sum;
}

export function sumOf(one: Linear, other: Linear): Linear {
  const weights = new Float32Array(Math.max(one.weights.length, other.weights.length));
  return {
    weights: weights.map((_, id) => (one.weights[id] ?? 0) + (other.weights[id] ?? 0)),
    bias: one.bias + other.bias,
  };
}

/**
 * Minimises the logistic loss with an L2 penalty, by dual coordinate descent: each sample in turn gets the pull on
 * the weights that is best given all the others. `freedom` is each weight's prior variance.
 */
export function regress(samples: Sample[], freedom: Float32Array, biasFreedom: number): Linear {
  const model = { weights: new Float32Array(freedom.length), bias: 0 };
  const states = samples.map(({ vector, isPositive, cost, prior = 0 }) => {
    return { vector, sign: isPositive ? 1 : -1, cost, prior, reach: reachOf(vector, freedom) + biasFreedom, pull: 0 };
  });
  const random = seeded();
  for (let round = 0; round < ROUNDS; round++) {
    for (const state of shuffled(states, random)) {
      const { vector, sign, cost, prior, reach, pull } = state;
      const margin = sign * (scoreOf(model, vector) + prior) - reach * pull;
      const change = bestPull(margin, reach, cost) - pull;
      if (Math.abs(change) * reach < NEGLIGIBLE) continue;
      state.pull += change;
      model.bias += sign * change * biasFreedom;
      addTo(model.weights, vector, freedom, sign * change);
    }
  }
  return model;
}

/** How far a pull of one moves the vector's own score. */
export function reachOf({ ids, values }: Vector, freedom: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < ids.length; at++) sum += (values[at] ?? 0) ** 2 * (freedom[ids[at] ?? 0] ?? 0);
  return sum;
}

function addTo(weights: Float32Array, { ids, values }: Vector, freedom: Float32Array, pull: number): void {
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] ?? 0;
    weights[id] = (weights[id] ?? 0) + pull * (values[at] ?? 0) * (freedom[id] ?? 0);
  }
}

/** The one pull at which `pull = cost × P(wrong)`. */
function bestPull(margin: number, reach: number, cost: number): number {
  let [low, high] = [0, cost * probability(-margin)];
  while ((high - low) * reach > NEGLIGIBLE) {
    const middle = (low + high) / 2;
    if (middle > cost * probability(-margin - reach * middle)) high = middle;
    else low = middle;
  }
  return (low + high) / 2;
}

/** The same numbers each time, so that the same lessons give the same judge. */
export function seeded(): () => number {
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
