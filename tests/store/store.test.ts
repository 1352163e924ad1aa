import { expect, test } from 'vitest';
import { Store } from '../../src/store/store.ts';
import { LAWYER, startNemo } from '../support/nemo.ts';

async function withEvents(count: number) {
  const nemo = await startNemo();
  const entry = { type: 'workflow.exported', actor: 'someone', subject: 'one', details: {} } as const;
  await Promise.all(Array.from({ length: count }, (_, version) => nemo.store.audit.append({ ...entry, version })));
  return nemo;
}

test('events appended at once form one chain', async () => {
  expect(await (await withEvents(20)).store.audit.verify()).toMatchObject({ events: 20, brokenAt: null });
});

test.each([
  ['changed', (events) => events.updateOne({ _id: 2 }, { $set: { actor: 'another' } }), 2],
  ['removed', (events) => events.deleteOne({ _id: 2 }), 2],
  ['removed from the end', (events) => events.deleteOne({ _id: 3 }), 3],
])('an event that was %s breaks the chain there', async (_, tamper, brokenAt) => {
  const { db, store } = await withEvents(3);
  await tamper(db.collection('audit'));
  expect(await store.audit.verify()).toMatchObject({ brokenAt });
});

test('the audit log and the record of calls hold no text', async () => {
  const { db, gate, review } = await startNemo();
  const { id } = await review(undefined, { context: 'Secret context' });
  await gate.refuse(id, 1, LAWYER, 'Secret reason');
  const stored = await Promise.all(['audit', 'calls'].map((name) => db.collection(name).find().toArray()));
  expect(stored.map(({ length }) => length)).toEqual([3, 3]);
  expect(JSON.stringify(stored)).not.toMatch(/secret|consult/i);
});

test('a database from a newer release is refused', async () => {
  const { db, variables } = await startNemo();
  await db.collection('meta').updateOne({ _id: 'format' }, { $set: { version: 99 } });
  await expect(Store.open(variables.MONGODB_URI)).rejects.toThrow('format 99, written by a newer Nemo');
});
