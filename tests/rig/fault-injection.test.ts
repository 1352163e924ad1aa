import { expect, test } from 'vitest';
import { storm } from './fault-injection.ts';

test('through each kind of fault, nothing is lost, stuck, done twice or leaked', { timeout: 400_000 }, async () => {
  const { wrong, faults, messages, logLines } = await storm({ conversations: 16, faults: 9, seed: 1, silenceMs: 1500 });
  expect(Object.entries(wrong).filter(([, figure]) => figure !== 0)).toEqual([]);
  expect(Object.keys(faults)).toHaveLength(9);
  expect(messages.answered).toBeGreaterThan(10);
  expect(logLines).toBeGreaterThan(20);
});
