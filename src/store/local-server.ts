import { MongoClient, MongoServerError } from 'mongodb';

export const REPLICA_SET = 'nemo';

const AUTHENTICATION_FAILED = 18;

/**
 * Makes a local server the primary of a one-node replica set, with the URI's user, and says whether it is yet.
 * It has a new port at each start, so a set that exists is told its new address.
 */
export async function becomesPrimary(uri: string): Promise<boolean> {
  const { host, username, password } = new URL(uri);
  try {
    return await tryToBecomePrimary(uri, host);
  } catch (error) {
    if (!(error instanceof MongoServerError && error.code === AUTHENTICATION_FAILED)) throw error;
  }
  // Until it has a user, MongoDB lets loopback form the set and create one, and nothing else.
  const open = `mongodb://${host}/?directConnection=true`;
  if (!(await tryToBecomePrimary(open, host))) return false;
  await using client = new MongoClient(open);
  await client.db('admin').command({ createUser: username, pwd: password, roles: ['root'] });
  return true;
}

async function tryToBecomePrimary(uri: string, host: string): Promise<boolean> {
  await using client = new MongoClient(uri, { serverSelectionTimeoutMS: 100 });
  const admin = client.db('admin');
  const { isWritablePrimary, setName } = await admin.command({ hello: 1 });
  if (setName) return isWritablePrimary === true;
  const config = { _id: REPLICA_SET, version: 1, members: [{ _id: 0, host }] };
  await admin.command({ replSetInitiate: config }).catch(() => admin.command({ replSetReconfig: config, force: true }));
  return false;
}
