import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MongoClient } from 'mongodb';
import { expect, test } from 'vitest';
import { Store } from '../../src/store/store.ts';
import { database } from './deployment.ts';

test('a write that a worker goes on from outlives kill -9 of MongoDB', { timeout: 180_000 }, async () => {
  using home = mkdtempDisposableSync(join(tmpdir(), 'nemo-rig-'));
  await using mongodb = await database('mongodb', home.path);
  await using parts = new AsyncDisposableStack();
  const store = parts.adopt(await Store.open(mongodb.url), (opened) => opened.close());
  const db = parts.use(new MongoClient(mongodb.url)).db('nemo');
  const { turns, deliveries, conversations, transcripts } = store;
  const step = { run: 'turn', number: 0 };
  await turns.create({ id: 'turn', conversation: 'thread', state: 'queued', steps: 0 });

  const writes = [
    ['conversations', { _id: 'thread' }, () => conversations.open({ id: 'thread' })],
    ['deliveries', { _id: 'turn' }, () => deliveries.create({ id: 'turn' })],
    ['turns', { state: 'running' }, () => turns.startNext('thread')],
    ['turns', { steps: 1 }, () => turns.takeStep('turn', step, 30)],
    ['transcripts', step, () => transcripts.add(step)],
  ] as const;
  for (const [collection, filter, write] of writes) {
    await write();
    await mongodb.restart(true);
    expect
      .soft(await db.collection(collection).countDocuments(filter), `${collection} ${JSON.stringify(filter)}`)
      .toBe(1);
  }
});
