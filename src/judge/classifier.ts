import { reachOf, regress, type Linear, type Sample } from './regression.ts';

/** Two ways to say beforehand which features matter. On a few hundred samples that counts for more than the fit. */

interface Counts {
  /** For each feature, the number of samples that have it. */
  having: Float32Array;
  total: number;
}

/** How much the uneven features are favoured, and what an even one still counts for. */
export interface Emphasis {
  power: number;
  floor: number;
}

const FINDER = { floor: 0.7, imaginedNegatives: 3, biasFreedom: 3 };
const LEAST_VARIANCE = 0.05;

/** Finds a few sentences among many. A feature counts by how much commoner it is in them than in the rest. */
export function fitFinder(samples: Sample[]): Linear {
  const [positive, negative] = countsOf(samples);
  const freedom = positive.having.map((having, id) => {
    const elsewhere = ((negative.having[id] ?? 0) + FINDER.imaginedNegatives) / (negative.total || 1);
    return (Math.log1p(having / (positive.total || 1) / elsewhere) + FINDER.floor) ** 2;
  });
  return regress(samples, freedom, FINDER.biasFreedom);
}

/** Tells two kinds of text on one subject apart. A feature counts by how unevenly they share it. */
export function fitContrast(samples: Sample[], { power, floor }: Emphasis): Linear {
  const [positive, negative] = countsOf(samples);
  const freedom = positive.having.map((having, id) => {
    const other = negative.having[id] ?? 0;
    if (having + other === 0) return 0;
    const [a, b] = [having / (positive.total + 1), other / (negative.total + 1)];
    const mean = (a + b) / 2;
    return (Math.abs(a - b) / Math.sqrt(mean * (1 - mean) + LEAST_VARIANCE) + floor) ** power;
  });
  // The average sample gets length one, so that costs mean the same for every rule.
  const mean = samples.reduce((sum, { vector }) => sum + reachOf(vector, freedom), 0) / samples.length || 1;
  const scaled = freedom.map((value) => value / mean);
  return regress(samples, scaled, 1);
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
