import { Redis } from 'ioredis';
import { MongoClient } from 'mongodb';
import { inject, onTestFinished } from 'vitest';

const taken = new Set<number>();

/**
 * An empty database for one test. Each is used again by later tests: creating its indexes takes longer than most
 * tests do, and MongoDB would run out of open files.
 */
export async function emptyDatabase(): Promise<string> {
  let slot = 0;
  while (taken.has(slot)) slot += 1;
  taken.add(slot);
  const name = `test_${process.env.VITEST_POOL_ID}_${slot}`;
  const uri = inject('mongodb').replace('/?', `/${name}?`);
  await using client = new MongoClient(uri, { writeConcern: { w: 1 } });
  const db = client.db();
  const { version = 0 } = (await db.collection('meta').findOne({ _id: 'format' })) ?? {};
  await Promise.all((await db.collections()).map((collection) => collection.deleteMany()));
  await db.collection('meta').insertMany([
    { _id: 'audit', number: 0 },
    // A test may have pretended that it is a newer release's.
    { _id: 'format', version: version < 99 ? version : 0 },
  ]);

  const redis = new Redis(inject('valkey'));
  for (const key of await redis.keys(`${name}:*`)) await redis.del(key);
  redis.disconnect();
  onTestFinished(() => void taken.delete(slot));
  return uri;
}
