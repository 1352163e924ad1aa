import { ObjectId, type Db, type Document } from 'mongodb';
import { message } from '../../../cards/texts/index.ts';
import type { Content, Delivery } from '../../bots/delivery.ts';
import type { StoredDocument } from '../documents.ts';
import type { Stored } from '../records.ts';
import { cardsIn, distinct, DOCUMENTS_AT, emailsOf, IS_SENDERS, usersOf, type Seeds } from './seeds.ts';

/** All that goes with the seeds. */
export interface Reach {
  /** The records that go, by collection. */
  records: Record<string, Document>;
  /** The records that stay, and lose a part. */
  trimmed: [collection: string, filter: Document, update: Document][];
  documents: StoredDocument[];
  /** The stored files that go, by bucket. */
  blobs: Record<'documents' | 'knowledge', ObjectId[]>;
}

type Card = Stored<Delivery>;

const OUTDATED: Content = { type: 'notice', message: message('data.outdated') };

const among = (values: unknown[] = []): Document => ({ $in: values });
const startingWith = (starts: string[]): Document =>
  among(starts.map((start) => new RegExp(`^${RegExp.escape(start)}`)));

/** A document is quoted wherever it was at hand, so it takes along its reviews and every turn that had it. */
export async function reachOf(db: Db, seeds: Seeds): Promise<Reach> {
  const { people, conversations, loose } = seeds;
  const ids = (collection: string, ...$or: Document[]): Promise<string[]> => distinct(db, collection, '_id', { $or });
  const [users, emails] = [usersOf(people), emailsOf(people)];

  const { documents, files } = await documentsOf(db, seeds);
  const ofFiles = (path: string): Document => ({ [`${path}.fileId`]: among(files) });
  const reviews = await ids('reviews', { _id: among(seeds.reviews) }, ofFiles('document'));
  const inConversations = { conversation: among(conversations) };
  const turns = await ids('turns', { _id: among(seeds.turns) }, inConversations, ofFiles('documents'));
  const tasks = await ids('tasks', { turn: among(turns) });
  const batches = await ids('batches', { _id: among(loose['batches']) }, { 'request.requester.id': among(people) });
  const there = await cardsIn(db, conversations);
  const cards = await cardsOf(db, [
    { _id: among([...there, ...(loose['deliveries'] ?? [])]) },
    { subject: among([...reviews, ...turns, ...batches]) },
    ofFiles('content.offer.document'),
    // A validators' channel goes on showing others' reviews.
    { user: among(users), $or: [{ 'place.isDirect': true }, IS_SENDERS] },
  ]);
  const chats = [
    ...(await ids('webChats', { owner: among(people) })),
    ...cards.filter(({ _id }) => there.includes(_id)).map(({ place }) => place.conversation),
  ];
  const entries = await ids(
    'entries',
    { _id: among([...reviews, ...(loose['entries'] ?? [])]) },
    { kind: 'file', bases: among(people) },
    // What a person gave to a shared base is the firm's.
    { kind: 'file', sha256: among(people.length > 0 ? [] : documents.map(({ sha256 }) => sha256)) },
  );
  // A download does not say what it is about. It can be made again, so all go that were handed out in these places.
  const shownTo = [...users, ...cards.map(({ user }) => user)];
  const places = cards.map(({ place }) => place.conversation);
  const handouts = await ids(
    'handouts',
    { user: among(users) },
    { user: among(shownTo), 'place.conversation': among([...places, '']) },
  );
  const owned = { owner: among(people) };
  const workspaces = (key: string): Document[] => [
    { [key]: among(people) },
    { [key]: startingWith(people.map((one) => `${one} `)) },
  ];
  const versions = { _id: startingWith(reviews.map((id) => `${id}/`)) };
  const runs = [...turns, ...tasks];
  const names = people.flatMap((id) => /^token:(.*)/.exec(id)?.[1] ?? []);

  const records: Reach['records'] = {
    conversations: { _id: among(conversations) },
    turns: { _id: among(turns) },
    tasks: { _id: among(tasks) },
    transcripts: { run: among(runs) },
    approvals: { turn: among(turns) },
    gleanings: { $or: [inConversations, { _id: startingWith(runs) }, { _id: among(loose['gleanings']) }] },
    errands: { machine: among(await ids('machines', owned)) },
    reviews: { _id: among(reviews) },
    steps: versions,
    proposals: versions,
    batches: { _id: among(batches) },
    deliveries: { _id: among(cards.map(({ _id }) => _id)) },
    inbox: { $or: [{ 'event.user': among(users), 'event.type': 'message' }, { line: among(conversations) }] },
    handouts: { _id: among(handouts) },
    webChats: { _id: among(chats) },
    webMessages: {
      $or: [
        { chat: among(chats) },
        { _id: among(cards.flatMap(({ posted }) => Object.values(posted).map(({ id }) => id))) },
        { _id: among(loose['webMessages']) },
        { 'said.handout': among(handouts) },
      ],
    },
    entries: { _id: among(entries) },
    files: { $or: [...workspaces('owner'), { _id: among(loose['files']) }] },
    workspaces: { $or: workspaces('_id') },
    memories: { $or: [owned, { _id: among(loose['memories']) }] },
    agents: owned,
    skills: owned,
    servers: owned,
    machines: owned,
    preferences: { _id: among(people) },
    addresses: { _id: among(users) },
    grants: { holder: among([...emails, ...users.map((user) => user.toLowerCase())]) },
    tokens: { $or: [{ person: among(people) }, { person: { $exists: false }, name: among(names) }] },
    invitees: { _id: among(people) },
    signIns: { person: among(people) },
  };
  const trimmed: Reach['trimmed'] = [
    ['conversations', ofFiles('documents'), { $pull: { documents: { fileId: among(files) } } }],
    ['conversations', owned, { $set: { owner: '' } }],
    ['conversations', { partner: among(people) }, { $set: { partner: null } }],
    ['batches', { 'items.id': among(reviews) }, { $pull: { items: { id: among(reviews) } } }],
    ['entries', { addedBy: among(people) }, { $set: { addedBy: '' } }],
    ['webChats', { _id: among(loose['titles']) }, { $set: { title: '…' } }],
    // The card of an earlier search has the name, and those of the documents.
    ['deliveries', { 'content.type': 'data' }, { $set: { content: OUTDATED, due: true }, $inc: { revision: 1 } }],
  ];

  const holders = [...shownTo, ...turns, ...batches, ...cards.map(({ _id }) => _id)];
  const kept = await distinct(db, 'handouts', 'held', { _id: { $nin: handouts } });
  const blobsIn = (bucket: string, ...$or: Document[]): Promise<ObjectId[]> =>
    db.collection(`${bucket}.files`).distinct('_id', { $or });
  const blobs = {
    documents: await blobsIn(
      'documents',
      { _id: among(documents.flatMap(({ fileId, readingId }) => [new ObjectId(fileId), new ObjectId(readingId)])) },
      { 'metadata.isDataExport': true },
      { filename: among(holders.map((one) => `for ${one}`)), _id: { $nin: kept.map((id) => new ObjectId(id)) } },
    ),
    knowledge: await blobsIn('knowledge', { filename: among(entries) }),
  };
  return { records, trimmed, documents, blobs };
}

async function documentsOf(db: Db, seeds: Seeds): Promise<{ documents: StoredDocument[]; files: string[] }> {
  const offered = 'content.offer.document';
  const atHand = [
    ...seeds.files,
    ...(await distinct(db, 'conversations', 'documents.fileId', { _id: among(seeds.conversations) })),
    ...(await distinct(db, 'reviews', 'document.fileId', { _id: among(seeds.reviews) })),
  ];
  // A colleague's file that a person only asked about is not theirs.
  const others = await distinct(db, 'deliveries', `${offered}.fileId`, {
    [`${offered}.fileId`]: among(seeds.people.length > 0 ? atHand : []),
    user: { $nin: usersOf(seeds.people) },
    ...IS_SENDERS,
  });
  const own = atHand.filter((id) => !others.includes(id));
  // Several files that were joined into one contract are stored once more.
  const parts = await distinct(db, 'deliveries', '_id', { [`${offered}.fileId`]: among(own) });
  const joined = await distinct(db, 'deliveries', `${offered}.fileId`, { 'content.offer.parts': among(parts) });
  const files = new Set([...own, ...joined]);
  const found = new Map<string, StoredDocument>();
  for (const [collection, path] of DOCUMENTS_AT) {
    const all = await db.collection(collection).distinct(path, { [`${path}.fileId`]: among([...files]) });
    for (const one of all as StoredDocument[]) if (files.has(one.fileId)) found.set(one.fileId, one);
  }
  return { documents: [...found.values()], files: [...files] };
}

function cardsOf(db: Db, $or: Document[]): Promise<Card[]> {
  return db
    .collection<Card>('deliveries')
    .find({ $or }, { projection: { content: 0 } })
    .toArray();
}
