import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { BSON, type Db, type Document } from 'mongodb';
import { z } from 'zod';
import { causeOf, writeFailure } from '../base/problem.ts';
import { Audit } from './audit.ts';
import { connect } from './connect.ts';
import { checkFormat, migrate } from './migrations.ts';
import { PROCESSES, Processes } from './processes.ts';
import { settleRestoredActions } from './restored-actions.ts';

/** A backup is gzipped lines of MongoDB's Extended JSON: this head, a line for each record, and their count. */
const Head = z.object({ nemo: z.literal('backup/1'), format: z.int(), at: z.date() });
const Line = z.union([
  z.object({ collection: z.string().regex(/^[\w.]+$/), record: z.custom<Document>((given) => !!given) }),
  z.object({ records: z.int() }),
]);

export type Backup = Omit<z.infer<typeof Head>, 'nemo'> & { records: number };

/** Not backed up: a restore must not revive sign-ins, heartbeats or calls waiting for a person's computer. */
const TRANSIENT_COLLECTIONS = new Set(['signIns', 'errands', PROCESSES]);
/** This collection exists while a restore runs, and after one that was interrupted. */
const RESTORE_MARKER = 'restoring';
const BATCH = 200;

/** All collections as they were at one instant, so Nemo may go on running. */
export async function backUp(uri: string, path: string, actor: string): Promise<Backup> {
  const db = await connect(uri);
  await using client = db.client;
  await using _ = await Processes.join(db);
  await checkNoUnfinishedRestore(db);
  const meta = db.collection<{ _id: string; version: number }>('meta');
  if (!(await meta.findOne({ _id: 'format' }))) throw new Error('There is nothing to back up in this database.');
  await new Audit(db).append({ type: 'data.backed_up', actor, subject: 'data', version: 0, details: {} });

  await using session = client.startSession({ snapshot: true });
  const { version: format = 0 } = (await meta.findOne({ _id: 'format' }, { session })) ?? {};
  const backup = { format, at: new Date(), records: 0 };
  async function* lines(): AsyncGenerator<string> {
    yield lineOf({ nemo: 'backup/1', format, at: backup.at });
    for (const collection of await db.collections()) {
      if (TRANSIENT_COLLECTIONS.has(collection.collectionName) || collection.collectionName.startsWith('system.'))
        continue;
      for await (const record of collection.find({}, { session })) {
        backup.records += 1;
        yield lineOf({ collection: collection.collectionName, record });
      }
    }
    yield lineOf({ records: backup.records });
  }
  const partial = `${path}.${randomUUID().slice(0, 8)}.partial`;
  try {
    await pipeline(lines, createGzip(), createWriteStream(partial, { flags: 'wx', mode: 0o600, flush: true }));
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw writeFailure(error, path);
  }
  return backup;
}

/** The whole file is read and checked before anything is changed. An older format is then migrated. */
export async function restore(uri: string, path: string, actor: string, mayReplace: boolean): Promise<Backup> {
  const backup = await eachRecord(path, () => Promise.resolve()).catch((error: unknown) => {
    throw new Error(`${path} is not a whole backup (${causeOf(error).split('\n')[0]}). Nothing was changed.`);
  });
  checkFormat(backup.format);
  const db = await connect(uri);
  await using _ = db.client;
  await using processes = await Processes.join(db);
  const existing = (await db.collections()).filter(
    ({ collectionName: name }) => name !== PROCESSES && !name.startsWith('system.'),
  );
  for (const collection of mayReplace ? [] : existing) {
    if (collection.collectionName !== 'meta' && (await collection.findOne()))
      throw new Error('This database holds data. Stop Nemo and add --replace to discard it.');
  }

  await checkRoomForIndexes(db);
  await lockForRestore(db, processes);
  for (const collection of existing) if (collection.collectionName !== RESTORE_MARKER) await collection.drop();
  await migrate(db, backup.format);
  await db.collection('meta').deleteMany();
  await eachRecord(path, (collection, records) => db.collection(collection).insertMany(records));
  await migrate(db);
  await settleRestoredActions(db);
  const details = { from: backup.at.toISOString() };
  await new Audit(db).append({ type: 'data.restored', actor, subject: 'data', version: 0, details });
  await db.dropCollection(RESTORE_MARKER);
  return backup;
}

/** MongoDB builds no index on a nearly full disk. A trial index detects that before any data is discarded. */
async function checkRoomForIndexes(db: Db): Promise<void> {
  const trial = await db.createIndex(PROCESSES, { at: 1 }).catch((error: unknown) => {
    throw writeFailure(error, 'the database');
  });
  await db.collection(PROCESSES).dropIndex(trial);
}

/** Refuses while another process has the database open. Once this has returned, none can open it. */
async function lockForRestore(db: Db, processes: Processes): Promise<void> {
  const others = await processes.others();
  if ((await processes.goneAmong(others)).length === others.length) {
    const { insertedId } = await db.collection(RESTORE_MARKER).insertOne({});
    if ((await processes.others()).length === 0) return;
    await db.collection(RESTORE_MARKER).deleteOne({ _id: insertedId });
  }
  throw new Error('Nemo is running on this database, so nothing was changed. Stop every server, worker and command.');
}

export async function checkNoUnfinishedRestore(db: Db): Promise<void> {
  if (await db.collection(RESTORE_MARKER).findOne())
    throw new Error('A restore of this database has not ended. If it broke off, run it again with --replace.');
}

/** JSON leaves two of Unicode's line ends as they are, and a reader of lines would break at them. */
function lineOf(value: object): string {
  const json = BSON.EJSON.stringify(value, { relaxed: false });
  return `${json.replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`;
}

async function eachRecord(
  path: string,
  take: (collection: string, records: Document[]) => Promise<unknown>,
): Promise<Backup> {
  const input = createGunzip();
  pipeline(createReadStream(path), input).catch(() => undefined);
  let [head, records, stated]: [z.infer<typeof Head> | null, number, number] = [null, 0, -1];
  let batch = { collection: '', records: [] as Document[] };
  for await (const text of createInterface({ input })) {
    const value: unknown = BSON.EJSON.parse(text);
    if (!head) {
      head = Head.parse(value);
      continue;
    }
    const line = Line.parse(value);
    const collection = 'collection' in line ? line.collection : '';
    if (collection !== batch.collection || batch.records.length === BATCH) {
      if (batch.records.length > 0) await take(batch.collection, batch.records);
      records += batch.records.length;
      batch = { collection, records: [] };
    }
    if ('record' in line) batch.records.push(line.record);
    else stated = line.records;
  }
  if (!head || stated !== records) throw new Error('it ends early');
  return { format: head.format, at: head.at, records };
}
