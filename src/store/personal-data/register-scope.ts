import type { Db, Document } from 'mongodb';
import type { ContractImport } from '../../domain/contract-import.ts';
import { filesOf, type Contract } from '../../domain/contract.ts';
import type { Audience } from '../../domain/delivery.ts';
import type { StoredDocument } from '../../domain/document.ts';
import { conversationIdOf } from '../conversations.ts';
import { fromStored, type Stored } from '../records.ts';
import { usersOf, type DirectMatches } from './direct-matches.ts';

/** The part of the register that a data request covers. */
interface RegisterScope {
  contracts: string[];
  imports: string[];
  documents: StoredDocument[];
}

const NOBODY = { id: '', name: '' };

/**
 * An entry goes with any of its files, with the conversation in which it was added, and with whoever added it and still
 * owns it. One that was handed to a colleague is the firm's, and keeps its deadlines.
 */
export async function registerScopeOf(db: Db, matches: DirectMatches): Promise<RegisterScope> {
  const { people, conversations, files, loose } = matches;
  const entries = db.collection<Stored<Contract>>('contracts');
  const imports = db.collection<Stored<ContractImport>>('contractImports');
  const isThere = (audience?: Audience | null): boolean =>
    !!audience && conversations.includes(conversationIdOf(audience.platform, audience.place));
  // A person's own conversations are erased with them, which must not take the entries that they handed on.
  const shared = people.length > 0 ? [] : await entries.find({}, { projection: { sharedIn: 1 } }).toArray();
  const there = shared.filter(({ sharedIn }) => isThere(sharedIn)).map(({ _id }) => _id);
  const $or: Document[] = [
    { _id: { $in: [...there, ...(loose['contracts'] ?? [])] } },
    { 'document.fileId': { $in: files } },
    { 'amendments.document.fileId': { $in: files } },
    { 'addedBy.id': { $in: people }, ...ownedBy(people) },
  ];
  const found = await entries.find({ $or }).map(fromStored).toArray();
  const contracts = found.map(({ id }) => id);

  const started = await imports.find({}, { projection: { request: 1 } }).toArray();
  const asked = started.filter(({ request }) => isThere(request.sharedIn)).map(({ _id }) => _id);
  const ofImports: Document[] = [
    { _id: { $in: [...asked, ...(loose['contractImports'] ?? [])] } },
    { 'request.requester.id': { $in: people } },
    { 'request.owner.key': { $in: people } },
    { 'items.outcome.contract': { $in: contracts } },
    { 'items.document.fileId': { $in: files } },
  ];
  return {
    contracts,
    imports: await imports.distinct('_id', { $or: ofImports }),
    documents: found.flatMap(filesOf).map(({ document }) => document),
  };
}

/** What the entries that stay lose: these people, and what they hold of these reviews. */
export function registerTrims(people: string[], reviews: string[]): [string, Document, Document][] {
  const isErased = { $in: ['$$this.addedBy.id', { $literal: people }] };
  const amendment = { $cond: [isErased, { $mergeObjects: ['$$this', { addedBy: NOBODY }] }, '$$this'] };
  const amendments = { $map: { input: '$amendments', in: amendment } };
  const changes: [Document, Document][] = [
    [ownedBy(people), { $set: { owner: { ...NOBODY, key: '' } } }],
    [{ 'addedBy.id': { $in: people } }, { $set: { addedBy: NOBODY } }],
    [{ 'amendments.addedBy.id': { $in: people } }, [{ $set: { amendments } }]],
    [{ 'sharedIn.user': { $in: usersOf(people) }, 'sharedIn.place.isDirect': true }, { $set: { sharedIn: null } }],
    [{ 'sharedIn.user': { $in: usersOf(people) } }, { $set: { 'sharedIn.user': '' } }],
    [{ 'reviews.id': { $in: reviews } }, { $pull: { reviews: { id: { $in: reviews } } } }],
  ];
  return changes.map(([filter, update]) => ['contracts', filter, update]);
}

function ownedBy(people: string[]): Document {
  return { $or: [{ 'owner.id': { $in: people } }, { 'owner.key': { $in: people } }] };
}
