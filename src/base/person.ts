import { z } from 'zod';
import { tidy } from './text.ts';

export const Name = z.string().transform(tidy).pipe(z.string().min(1, 'is empty').max(100, 'is over 100 characters'));

export const Role = z.enum(['admin', 'lawyer', 'hr']);
export type Role = z.infer<typeof Role>;

/** Who did something. The id starts with how they are known: `slack:`, `teams:`, `web`, `token` or `operator:`. */
export interface Actor {
  id: string;
  name: string;
}

export interface Person extends Actor {
  roles: Role[];
  /** A full member's, in lower case. */
  email?: string;
}

/** Whose agents, workspace, memory and defaults these are. They follow an e-mail address from platform to platform. */
export function ownerOf({ id, email }: Pick<Person, 'id' | 'email'>): string {
  return email ? `email:${email}` : id;
}

const OPERATOR = 'operator:';

/** Whoever can run commands on the machine can also edit the database, so the operator holds every role. */
export function operatorNamed(name: string): Person {
  return { id: OPERATOR + name, name, roles: Role.options };
}

export function isOperator(id: string): boolean {
  return id.startsWith(OPERATOR);
}

/** A name passes to someone else when its bearer leaves, and an id never does: `token:ann`, then `token#2:ann`. */
export function nextIdFor(kind: 'token' | 'web', name: string, earlier: string[]): string {
  const last = Math.max(0, ...earlier.map((id) => Number(/^\w+#(\d+):/.exec(id)?.[1] ?? 1)));
  return last === 0 ? `${kind}:${name}` : `${kind}#${last + 1}:${name}`;
}

/** Someone who has no account in Slack or Teams, and was given a link under their name. */
export function isInvitee(id: string): boolean {
  return /^web(?:#\d+)?:/.test(id);
}
