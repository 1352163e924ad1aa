import type { Collection, Db } from 'mongodb';
import type { Actor } from '../base/person.ts';
import { sha256 } from '../base/text.ts';
import type { RuleBook } from '../workflows/rule-book.ts';
import type { Understood } from '../workflows/rules/sheet.ts';
import type { Audit } from './audit.ts';
import { isFirst } from './records.ts';

export interface Edition {
  name: string;
  /** From 1. A shipped book, as it ships, is 0. */
  version: number;
  /** Null where this version removes the book, or gives a shipped one back. */
  book: RuleBook | null;
  by: Actor;
  at: Date;
}

export interface Pending extends Understood {
  name: string;
}

const BARE = { projection: { _id: 0 } };

/** Every version of the firm's rule books. None is ever changed. */
export class RuleBooks {
  readonly #db: Db;
  readonly #audit: Audit;
  readonly #editions: Collection<Edition>;
  readonly #pending: Collection<Pending & { _id: string; createdAt: Date }>;

  constructor(db: Db, audit: Audit) {
    this.#db = db;
    this.#audit = audit;
    this.#editions = db.collection('ruleBooks');
    this.#pending = db.collection('ruleImports');
  }

  /** The latest, unless a version is given. */
  get(name: string, version?: number): Promise<Edition | null> {
    return this.#editions.findOne({ name, ...(version && { version }) }, { ...BARE, sort: { version: -1 } });
  }

  names(): Promise<string[]> {
    return this.#editions.distinct('name');
  }

  /** False if someone else has just taken that version. */
  add(edition: Edition): Promise<boolean> {
    const { name, version, by, book } = edition;
    const details = { rules: sha256(JSON.stringify(book)) };
    return isFirst(
      this.#db.client.withSession((session) =>
        session.withTransaction(async () => {
          await this.#editions.insertOne({ ...edition }, { session });
          await this.#audit.append(
            { type: 'rules.changed', actor: by.id, subject: `rules/${name}`, version, details },
            session,
          );
        }),
      ),
    );
  }

  /** Keeps an import for a month, until someone confirms it. */
  async propose(id: string, pending: Pending): Promise<void> {
    await this.#pending.replaceOne({ _id: id }, { ...pending, createdAt: new Date() }, { upsert: true });
  }

  proposed(id: string): Promise<Pending | null> {
    return this.#pending.findOne({ _id: id }, BARE);
  }
}
