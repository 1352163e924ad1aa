import { connect, createServer } from 'node:net';
import { MongoClient } from 'mongodb';
import { expect, inject, onTestFinished, test } from 'vitest';
import { listen } from '../../src/base/program.ts';
import { isOutage } from '../../src/store/records.ts';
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

test.each([
  ['one record', (records) => records.insertOne({ text: 'last words' })],
  ['several records', (records) => records.insertMany([{ text: 'last words' }, {}])],
])('a connection that breaks during a write of %s is an outage', async (_, write) => {
  const uri = new URL(inject('mongodb'));
  const port = Number(uri.port);
  const breaking = createServer((client) => {
    const server = connect(port, '127.0.0.1').on('error', () => undefined);
    client.on('data', (bytes) => (bytes.includes('last words') ? client.destroy() : server.write(bytes)));
    server.pipe(client.on('error', () => undefined).on('close', () => server.destroy()));
  });
  uri.port = String(await listen(breaking));
  onTestFinished(() => void breaking.close());
  await using client = new MongoClient(uri.href, { directConnection: true });
  expect(isOutage(await write(client.db('outage').collection('records')).catch((error) => error))).toBe(true);
});
