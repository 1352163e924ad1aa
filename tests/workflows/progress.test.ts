import { expect, test } from 'vitest';
import { progressLine, ProgressTracker } from '../../src/domain/progress.ts';
import { JointActivity } from '../../src/workflows/steps/joint-activity.ts';

test('a minute of steady writing costs six edits, and an outage is told within two seconds', () => {
  const tracker = new ProgressTracker(0);
  const edits = [];
  for (let now = 500; now <= 60_000; now += 500) {
    tracker.update({ activity: { kind: 'writing', tokens: now } });
    if (tracker.takeDue(now)) edits.push(now / 1000);
  }
  expect(edits).toEqual([2, 12, 22, 32, 42, 52]);
  tracker.update({ activity: { kind: 'outage', since: new Date(0) } });
  expect(tracker.takeDue(60_500)).toMatchObject({ activity: { kind: 'outage' } });
  expect(tracker.takeDue(99_000)).toBeNull();
});

test('a step waits only while none of its calls is answered, and counts the words of all', () => {
  let line = '';
  const joint = new JointActivity((activity) => (line = progressLine({ done: 1, total: 3, activity }, 'en')));
  const [first, second] = [joint.watchCall(), joint.watchCall()];
  first.onActivity({ kind: 'queued' });
  expect(line).toBe('The model is reading (part 2 of 3)');
  second.onActivity({ kind: 'writing', tokens: 100 });
  second[Symbol.dispose]();
  expect(line).toMatch(/^Waiting for the model/);
  first.onActivity({ kind: 'outage', since: new Date(0) });
  expect(line).toMatch(/^The model has not answered since 1 January 1970/);
  first.onActivity({ kind: 'writing', tokens: 100 });
  expect(line).toBe('The model has written about 140 words (part 2 of 3)');
});
