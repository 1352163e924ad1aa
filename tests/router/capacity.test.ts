import { expect, test } from 'vitest';
import { Capacity } from '../../src/router/capacity.ts';

const TIMEOUT = { kind: 'timeout' } as const;

test('a server that is serial by default gets one call more than it has served side by side', () => {
  const capacity = new Capacity();
  const [first, second] = [capacity.watch(0), capacity.watch(1)];
  first.markWriting();
  second.markWriting();
  expect(capacity.most(true)).toBe(2);
  first.markWriting();
  expect([capacity.most(true), capacity.most(false)]).toEqual([3, Infinity]);
});

test.each([
  ['silence behind other calls', 6, TIMEOUT, 3],
  ['a bare 429 behind another call', 1, { kind: 'busy', status: 429 }, 1],
  ['silence with no call before it', 0, TIMEOUT, Infinity],
  ['a rate limit that names its end', 6, { kind: 'busy', status: 429, retryAfterMs: 1000 }, Infinity],
  ['a server that is gone', 6, { kind: 'unreachable' }, Infinity],
])('%s, with %i ahead, leaves the right capacity', (_, ahead, fault, most) => {
  const capacity = new Capacity();
  expect([capacity.watch(ahead).blameQueue(fault), capacity.most(false)]).toEqual([most < Infinity, most]);
});

test('a call that stalls midway, or that a later one overtook, was not in a queue', () => {
  const capacity = new Capacity();
  const [overtaken, stalled] = [capacity.watch(4), capacity.watch(5)];
  stalled.markWriting();
  expect([overtaken.blameQueue(TIMEOUT), stalled.blameQueue(TIMEOUT)]).toEqual([false, false]);
});
