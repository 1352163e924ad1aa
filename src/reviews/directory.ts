import type { Person, Role } from '../base/person.ts';
import type { Audience } from '../domain/delivery.ts';
import type { PlatformName } from '../domain/place.ts';

export interface RoleHolder {
  name: string;
  /** As `ownerOf` gives it. */
  owner: string;
  /** Their direct messages. Null for someone who uses only the web, and finds a review under Reviews. */
  direct: Audience | null;
}

/** What the use cases need to know of the chat platforms. */
export interface Directory {
  isAmong(person: Person, audience: Audience): Promise<boolean>;
  /** Each person once, on whichever platform they are found, trying this one first. */
  holdersOf(role: Role, first?: PlatformName): Promise<RoleHolder[]>;
}

/** For a command, which reaches no platform. */
export const NO_DIRECTORY: Directory = { isAmong: () => Promise.resolve(false), holdersOf: () => Promise.resolve([]) };
