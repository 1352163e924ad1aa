import { randomBytes } from 'node:crypto';
import type { Collection, Db } from 'mongodb';
import type { Person, Role } from '../base/person.ts';
import { sha256 } from '../base/text.ts';

export interface Token {
  name: string;
  roles: Role[];
  /** Of the account in Slack or Teams whose deactivation revokes it. */
  email?: string | undefined;
  createdAt: Date;
  expiresAt: Date | null;
  revokedAt: Date | null;
}

/** API tokens. Only a token's hash is kept. Tokens with one name are one person. */
export class Tokens {
  readonly #tokens: Collection<Token & { _id: string }>;

  constructor(db: Db) {
    this.#tokens = db.collection('tokens');
  }

  async create(name: string, roles: Role[], expiresAt: Date | null = null, email?: string): Promise<string> {
    const secret = `nemo_${randomBytes(32).toString('base64url')}`;
    await this.#tokens.insertOne({
      _id: sha256(secret),
      name,
      roles,
      email: email?.toLowerCase(),
      createdAt: new Date(),
      expiresAt,
      revokedAt: null,
    });
    return secret;
  }

  async holder(secret: string): Promise<Person | null> {
    const token = await this.#tokens.findOne({ _id: sha256(secret), revokedAt: null });
    if (!token || (token.expiresAt && token.expiresAt <= new Date())) return null;
    return { id: `token:${token.name}`, name: token.name, roles: token.roles };
  }

  list(): Promise<Token[]> {
    return this.#tokens
      .find({}, { projection: { _id: 0 } })
      .sort({ name: 1 })
      .toArray();
  }

  /** Revokes all of a person's tokens, and returns how many there were. */
  async revoke(whose: { name: string } | { email: { $in: string[] } }): Promise<number> {
    return (await this.#tokens.updateMany({ ...whose, revokedAt: null }, { $set: { revokedAt: new Date() } }))
      .modifiedCount;
  }
}
