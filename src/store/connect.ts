import { MongoClient, type Db } from 'mongodb';
import { problem } from '../base/problem.ts';

/** The database that the URI names, or `nemo`, in whatever format it is. */
export async function connect(uri: string): Promise<Db> {
  const client = new MongoClient(uri, { serverSelectionTimeoutMS: 10_000, ignoreUndefined: true });
  try {
    const db = client.db(client.options.dbName === 'test' ? 'nemo' : undefined);
    const server = await db.command({ hello: 1 }).catch((error: Error) => {
      throw problem('settings.invalid', { cause: `MONGODB_URI: no server answers there (${error.message})` });
    });
    if (server['setName'] || server['msg'] === 'isdbgrid') return db;
    throw problem('settings.invalid', { cause: 'MONGODB_URI: transactions need a replica set, if only of one node' });
  } catch (error) {
    await client.close();
    throw error;
  }
}
