import { EventEmitter } from 'node:events';
import type { Collection, Db } from 'mongodb';
import type { Card } from '../domain/card.ts';
import { fromStored, type Stored } from './records.ts';

export interface WebChat {
  id: string;
  owner: string;
  /** Empty for the chat in which Nemo sends a person messages unprompted. */
  title: string;
  updatedAt: Date;
}

export type WebMessageContent =
  | { type: 'words'; text: string; files: string[] }
  | { type: 'card'; card: Card }
  | { type: 'file'; name: string; handout: string };

export interface WebMessage {
  /** Its chat's id, a slash and its number. */
  id: string;
  chat: string;
  number: number;
  said: WebMessageContent;
}

const MOST_CHATS = 200;

/** The web's conversations and messages. Slack and Teams store their own. */
export class WebChats {
  readonly #chats: Collection<Stored<WebChat> & { messages: number }>;
  readonly #messages: Collection<Stored<WebMessage>>;
  readonly #changes = new EventEmitter().setMaxListeners(0);
  #isListening = false;

  constructor(db: Db) {
    this.#chats = db.collection('webChats');
    this.#messages = db.collection('webMessages');
  }

  async open({ id, owner, title }: Omit<WebChat, 'updatedAt'>): Promise<void> {
    const fresh = { owner, title, updatedAt: new Date(), messages: 0 };
    await this.#chats.updateOne({ _id: id }, { $setOnInsert: fresh }, { upsert: true });
  }

  async get(id: string, owner: string): Promise<WebChat | null> {
    const chat = await this.#chats.findOne({ _id: id, owner });
    return chat && fromStored(chat);
  }

  /** The latest first. */
  of(owner: string): Promise<WebChat[]> {
    return this.#chats.find({ owner }).sort({ updatedAt: -1 }).limit(MOST_CHATS).map(fromStored).toArray();
  }

  async post(chat: string, said: WebMessageContent): Promise<string> {
    const before = await this.#chats.findOneAndUpdate(
      { _id: chat },
      { $inc: { messages: 1 }, $set: { updatedAt: new Date() } },
    );
    const number = (before?.messages ?? 0) + 1;
    const id = `${chat}/${number}`;
    await this.#messages.insertOne({ _id: id, chat, number, said });
    return id;
  }

  async edit(id: string, said: WebMessageContent): Promise<boolean> {
    return (await this.#messages.updateOne({ _id: id }, { $set: { said } })).matchedCount > 0;
  }

  async remove(id: string): Promise<void> {
    await this.#messages.deleteOne({ _id: id });
  }

  /** The last so many, oldest first. */
  async latest(chat: string, count: number): Promise<WebMessage[]> {
    return (await this.#messages.find({ chat }).sort({ number: -1 }).limit(count).map(fromStored).toArray()).reverse();
  }

  /** Calls back at each change to a chat's messages, by whichever process, and whenever one may have been missed. */
  watch(chat: string, onChange: () => void): Disposable {
    if (!this.#isListening) this.#listen();
    this.#changes.on(chat, onChange);
    return { [Symbol.dispose]: () => void this.#changes.off(chat, onChange) };
  }

  /** One stream serves all of a process's browsers. If it breaks, the next to connect opens another. */
  #listen(): void {
    this.#isListening = true;
    const tellAll = (): void => this.#changes.eventNames().forEach((chat) => this.#changes.emit(chat));
    this.#messages
      .watch([{ $project: { documentKey: 1 } }])
      .once('resumeTokenChanged', tellAll)
      .on(
        'change',
        (change) => 'documentKey' in change && this.#changes.emit(change.documentKey._id.split('/')[0] ?? ''),
      )
      .on('error', () => (this.#isListening = false));
  }
}
