import type { Collection, Db } from 'mongodb';
import { idFrom } from '../base/hash.ts';
import type { Place, PlatformName } from '../domain/place.ts';
import type { Attachment, Conversation } from '../domain/turn.ts';
import { fromStored, type Stored } from './records.ts';

export type NewConversation = Pick<Conversation, 'id' | 'owner' | 'channel'>;
type Change = Partial<Pick<Conversation, 'agentMode' | 'language' | 'partner' | 'isPrivate'>>;

export function conversationIdOf(
  platform: PlatformName,
  { conversation, thread, isFlat }: Omit<Place, 'isDirect'>,
): string {
  return idFrom(platform, 'thread', conversation, (!isFlat && thread) || '');
}

/** Conversations with people. A task has no record here, only a transcript. */
export class Conversations {
  readonly #conversations: Collection<Stored<Conversation>>;

  constructor(db: Db) {
    this.#conversations = db.collection('conversations');
  }

  async get(id: string): Promise<Conversation | null> {
    const conversation = await this.#conversations.findOne({ _id: id });
    return conversation && fromStored(conversation);
  }

  /** Creates it if need be, and applies the change. */
  async open({ id, ...opening }: NewConversation, change: Change = {}): Promise<Conversation> {
    const conversation = await this.#conversations.findOneAndUpdate(
      { _id: id },
      { $setOnInsert: { ...opening, documents: [] }, $set: change },
      { upsert: true, returnDocument: 'after' },
    );
    if (!conversation) throw new Error('An upsert returned nothing.');
    return fromStored(conversation);
  }

  async change(id: string, change: Change): Promise<void> {
    await this.#conversations.updateOne({ _id: id }, { $set: change });
  }

  /** Notes that these documents are one contract, whose review has the id `partOf`. */
  async join(id: string, documents: string[], partOf: string): Promise<void> {
    await this.#conversations.updateOne(
      { _id: id },
      { $set: { 'documents.$[part].partOf': partOf } },
      { arrayFilters: [{ 'part.id': { $in: documents } }] },
    );
  }

  /** For a file that is about to be deleted, which no later turn could read. Its words stay in the history, so its origin stays too. */
  async detachEverywhere({ fileId, origin }: Pick<Attachment, 'fileId' | 'origin'>): Promise<void> {
    await this.#conversations.updateMany(
      { 'documents.fileId': fileId },
      { $pull: { documents: { fileId } }, ...(origin && { $addToSet: { formerOrigins: origin } }) },
    );
  }

  /** Documents are otherwise only appended, which keeps their passages' ids stable. */
  async attach(id: string, document: Attachment): Promise<void> {
    await this.#conversations.updateOne(
      { _id: id, 'documents.id': { $ne: document.id } },
      { $push: { documents: document } },
    );
  }
}
