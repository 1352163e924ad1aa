import { weightedSquaredNorm, fitLogistic, type LinearModel, type Sample } from './regression.ts';

/** Two ways to set each feature's prior variance. With a few hundred samples, the prior matters more than the fit. */

interface Counts {
  /** For each feature, the number of samples that have it. */
  having: Float32Array;
  total: number;
}

/** `power` favours features that one class has more often than the other. `floor` keeps the rest above zero. */
export interface FeatureWeighting {
  power: number;
  floor: number;
}

const RELEVANCE = { floor: 0.7, imaginedNegatives: 3, biasFreedom: 3 };
const LEAST_VARIANCE = 0.05;

/** Fits a model that finds a few relevant sentences among many. It favours features that are commoner in those. */
export function fitRelevance(samples: Sample[]): LinearModel {
  const [positive, negative] = countsOf(samples);
  const priorVariance = positive.having.map((having, id) => {
    const elsewhere = ((negative.having[id] ?? 0) + RELEVANCE.imaginedNegatives) / (negative.total || 1);
    return (Math.log1p(having / (positive.total || 1) / elsewhere) + RELEVANCE.floor) ** 2;
  });
  return fitLogistic(samples, priorVariance, RELEVANCE.biasFreedom);
}

/** Fits a model that separates two classes of text on one subject. It favours features whose frequency differs. */
export function fitContrast(samples: Sample[], { power, floor }: FeatureWeighting): LinearModel {
  const [positive, negative] = countsOf(samples);
  const priorVariance = positive.having.map((having, id) => {
    const other = negative.having[id] ?? 0;
    if (having + other === 0) return 0;
    const [a, b] = [having / (positive.total + 1), other / (negative.total + 1)];
    const mean = (a + b) / 2;
    return (Math.abs(a - b) / Math.sqrt(mean * (1 - mean) + LEAST_VARIANCE) + floor) ** power;
  });
  // Scaled so that the mean squared norm is one, which makes costs comparable between rules.
  const mean =
    samples.reduce((sum, { vector }) => sum + weightedSquaredNorm(vector, priorVariance), 0) / samples.length || 1;
  const scaled = priorVariance.map((value) => value / mean);
  return fitLogistic(samples, scaled, 1);
}

function countsOf(samples: Sample[]): [positive: Counts, negative: Counts] {
  const size = samples.reduce((most, { vector }) => Math.max(most, (vector.ids.at(-1) ?? 0) + 1), 0);
  const among = (isPositive: boolean): Counts => {
    const some = samples.filter((sample) => sample.isPositive === isPositive);
    const having = new Float32Array(size);
    for (const { vector } of some) for (const id of vector.ids) having[id] = (having[id] ?? 0) + 1;
    return { having, total: some.length };
  };
  return [among(true), among(false)];
}
