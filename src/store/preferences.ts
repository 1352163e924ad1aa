import type { Collection, Db } from 'mongodb';
import type { Audience } from '../domain/delivery.ts';
import type { DocumentKind, Side } from '../domain/document.ts';
import type { EmployerContextRequest } from '../domain/employer.ts';
import type { DigestScope } from '../domain/reminder.ts';
import type { Language } from '../texts/language.ts';

/** A channel's weekly list of deadlines. Its `user` is whoever asked for it. */
export interface Digest extends Audience {
  scope: DigestScope;
  language: Language;
}

/** A person's or a channel's defaults. */
export interface Preference {
  agentMode?: boolean;
  /** The primary agent's name. */
  agent?: string;
  /** What the last HR review was told of the employer. */
  employer?: Pick<EmployerContextRequest, 'committee' | 'headcount'>;
  /** A channel's rule book, by name. */
  rules?: string | null;
  /** The side that we were last on, for each kind of document. */
  sides?: Partial<Record<DocumentKind, Side | undefined>>;
  /** Set if validators get proposals in this channel. If outsiders join it, they go to whoever set it up instead. */
  desk?: (Audience & { name: string }) | null;
  /** The validators' channel that this channel's proposals go to. */
  sendsTo?: string | null;
  digest?: Digest | null;
  /** Of the web pages, and of Nemo's answers there. */
  language?: Language;
  /** Whether the person has been told that Nemo is an AI. */
  isIntroduced?: boolean;
}

export class Preferences {
  readonly #preferences: Collection<Preference & { _id: string }>;

  constructor(db: Db) {
    this.#preferences = db.collection('preferences');
  }

  async of(id: string | null): Promise<Preference> {
    return (id && (await this.#preferences.findOne({ _id: id }))) || {};
  }

  /** Each validators' channel, with its name. */
  validatorsChannels(): Promise<[channel: string, name: string][]> {
    return this.#preferences
      .find({ 'desk.name': { $exists: true } })
      .map(({ _id, desk }): [string, string] => [_id, desk?.name ?? ''])
      .toArray();
  }

  async digests(): Promise<[channel: string, Digest][]> {
    const found = await this.#preferences.find({ 'digest.scope': { $exists: true } }).toArray();
    return found.flatMap(({ _id, digest }): [string, Digest][] => (digest ? [[_id, digest]] : []));
  }

  async set(id: string, preference: Preference): Promise<void> {
    await this.#preferences.updateOne({ _id: id }, { $set: preference }, { upsert: true });
  }
}
