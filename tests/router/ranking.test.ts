import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CircuitBreakers } from '../../src/router/breaker.ts';
import { rank } from '../../src/router/ranking.ts';
import { translateMessage } from '../../src/texts/index.ts';
import { modelAt } from '../support/model.ts';

const model = (name, score, traits = {}) => modelAt('', name, { scores: { legal_complex: score }, ...traits });
const POOL = [
  model('small', 60, { kind: 'local', context: 4096 }),
  model('dear', 90, { costPerTest: 0.5, context: 200_000 }),
  model('cheap', 90, { costPerTest: 0.1, tools: false }),
];

test.each([
  [{}, false, 'cheap', 'the cheapest of the best on legal_complex (90)'],
  [{ tools: true }, false, 'dear', 'cheap cannot take this call'],
  [{ tokens: 50_000 }, false, 'dear', 'cheap cannot take this call'],
  [{ own: 'small' }, false, 'small', 'the agent’s own model'],
  [{ own: 'unheard-of' }, false, 'cheap', 'unheard-of cannot be used here'],
  [{ avoid: 'cheap' }, false, 'dear', 'a second reader, other than cheap'],
  [{ avoid: 'dear', tools: true }, false, 'dear', 'cheap cannot take this call'],
  [{ axis: 'calc' }, false, 'small', 'no model has a score for this work'],
  [{}, true, 'small', 'the best local model'],
  [{ own: 'dear' }, true, 'small', 'dear cannot be used here'],
])('%j, local %s: %s, as %s', (need, isLocal, name, why) => {
  const [first] = rank(POOL, { axis: 'legal_complex', ...need }, isLocal);
  expect([first.model.name, translateMessage('en', first.why)]).toEqual([name, why]);
});

test('whatever the pool and the need, a local regime ranks no cloud model, and none that is unable', async () => {
  const traits = fc.record({
    kind: fc.constantFrom('local', 'cloud'),
    tools: fc.boolean(),
    isGateway: fc.boolean(),
    context: fc.integer({ min: 1, max: 9 }),
    scores: fc.record({ legal_complex: fc.nat(3) }, { requiredKeys: [] }),
  });
  const name = fc.option(fc.constantFrom('0', '1', '2', 'other'), { nil: undefined });
  const needs = fc.record({ tools: fc.boolean(), tokens: fc.nat(9), own: name, avoid: name });
  await fc.assert(
    fc.asyncProperty(fc.array(traits, { maxLength: 5 }), needs, async (all, need) => {
      const pool = [...all, { kind: 'local' }].map((one, index) => modelAt('', String(index), one));
      const ranked = rank(pool, { axis: 'legal_complex', ...need }, true).map((choice) => choice.model);
      expect(new Set(ranked)).toEqual(
        new Set(pool.filter(({ kind, tools }) => kind === 'local' && (tools || !need.tools))),
      );
    }),
    { seed: 8 },
  );
});

test('three faults rest a model for 30 seconds, and then one call tries it', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const breakers = new CircuitBreakers();
  const states = [1, 2, 3].map(() => (breakers.recordFailure('a'), breakers.isOpen('a')));
  expect(states).toEqual([false, false, true]);
  vi.advanceTimersByTime(30_000);
  expect(breakers.isOpen('a')).toBe(false);
  breakers.recordAttempt('a');
  expect(breakers.isOpen('a')).toBe(true);
  breakers.recordSuccess('a');
  expect(breakers.isOpen('a')).toBe(false);
});
