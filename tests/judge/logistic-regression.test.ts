import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { probability, fitLogistic, scoreOf, vectorFrom } from '../../src/judge/regression.ts';

const sample = fc.record({
  vector: fc
    .dictionary(fc.constantFrom('0', '1', '2', '3', '4'), fc.constantFrom(0.2, 0.5))
    .map((entries) => vectorFrom(new Map(Object.entries(entries).map(([id, value]) => [Number(id), value])))),
  isPositive: fc.boolean(),
  cost: fc.constantFrom(0.2, 1),
  prior: fc.constantFrom(-2, 0, 1),
});

test('the fit ends where the gradient of the penalised loss vanishes', async () => {
  await fc.assert(
    fc.property(fc.array(sample, { maxLength: 30 }), (samples) => {
      const model = fitLogistic(samples, new Float32Array(5).fill(2), 1);
      const gradient = [...model.weights].map((weight) => weight / 2);
      for (const { vector, isPositive, cost, prior } of samples) {
        const error = probability(scoreOf(model, vector) + prior) - +isPositive;
        vector.ids.forEach((id, at) => (gradient[id] += cost * error * vector.values[at]));
      }
      expect(Math.hypot(...gradient)).toBeLessThan(0.05);
    }),
    { seed: 1 },
  );
});
