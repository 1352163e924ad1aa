import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Actor, Person } from '../../base/person.ts';
import { parseInput, problem } from '../../base/problem.ts';
import type { DocumentKind } from '../../documents/profile/kinds.ts';
import type { RuleBooks } from '../../store/rule-books.ts';
import { shippedRules } from '../definitions.ts';
import type { RuleBook } from '../rule-book.ts';

export const SHIPPED: Record<DocumentKind, string> = {
  commercial: 'golden-rules',
  nda: 'nda',
  dpa: 'gdpr-28',
  hr_policy: 'belgian-hr',
};

const BookName = z.string().regex(/^[a-z\d][a-z\d-]{0,39}$/, 'must be up to 40 small letters, digits and hyphens');

/** A rule book by name, as it stands in one version. */
export interface Named {
  name: string;
  version: number;
  book: RuleBook;
  by?: Actor;
  at?: Date;
}

export function nameFrom(text: string): string {
  const stem = text.replace(/\.\w{2,4}$/, '').replace(/ ?\(\d+\)$/, '');
  const words = stem
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('-').slice(0, 40) ?? 'rules';
}

export function mayEditRules({ roles }: Person): boolean {
  return roles.length > 0;
}

/** Fallback positions are for those who negotiate, so reading a book takes a role too. */
export function checkEditor(person: Person): void {
  if (!mayEditRules(person)) throw problem('rules.forbidden');
}

/** The firm's rule books, over those that ship. */
export class BookShelf {
  readonly #books: RuleBooks;

  constructor(books: RuleBooks) {
    this.#books = books;
  }

  async list(): Promise<Named[]> {
    const names = new Set([...(await this.#books.names()), ...Object.values(SHIPPED)]);
    return (await Promise.all([...names].map((name) => this.get(name)))).filter((named) => named !== null);
  }

  async get(name: string, version?: number): Promise<Named | null> {
    const edition = version === 0 ? null : await this.#books.get(name, version);
    if (edition?.book) return { ...edition, book: edition.book };
    return isShipped(name) && !version ? { name, version: 0, book: shippedRules({ rules: name }) } : null;
  }

  async find(name: string, version?: number): Promise<Named> {
    const named = await this.get(name, version);
    if (!named) throw problem('rules.not_found', { name });
    return named;
  }

  /** The channel's own if it suits the document, or else the firm's latest for that kind, or else the shipped one. */
  async bookFor(kind: DocumentKind, preferred?: string | null): Promise<Named> {
    const own = preferred ? await this.get(preferred) : null;
    if (own && (own.book.kind ? own.book.kind === kind : kind === 'commercial')) return own;
    const made = (await this.list()).filter(({ book, version }) => version > 0 && book.kind === kind);
    return made.toSorted((a, b) => Number(b.at) - Number(a.at))[0] ?? this.find(SHIPPED[kind]);
  }

  /** Saves what `change` makes of the latest version. Two people's changes are applied one after the other. */
  async change(
    person: Person,
    name: string,
    change: (book: RuleBook | null) => RuleBook | null,
  ): Promise<Named | null> {
    checkEditor(person);
    parseInput(z.object({ name: BookName }), { name });
    for (;;) {
      const latest = await this.#books.get(name);
      const before = latest?.book ?? (await this.get(name, 0))?.book ?? null;
      const book = change(before);
      const isSame = isDeepStrictEqual(book, book ? before : (latest?.book ?? null));
      const edition = {
        name,
        version: (latest?.version ?? 0) + 1,
        book,
        by: { id: person.id, name: person.name },
        at: new Date(),
      };
      if (isSame || (await this.#books.add(edition))) return this.get(name);
    }
  }
}

export function isShipped(name: string): boolean {
  return Object.values(SHIPPED).includes(name);
}
