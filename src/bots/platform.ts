import type { Card, Panel } from '../../cards/card.ts';
import type { Language } from '../base/language.ts';
import type { Rate } from '../queue/pace.ts';
import type { Exported } from '../workflows/exports/types.ts';

export type PlatformName = 'slack' | 'teams' | 'web';

/** A thread in a conversation. */
export interface Place {
  conversation: string;
  thread: string | null;
  /** One person and Nemo. */
  isDirect: boolean;
  /** A chat without threads, which is all one conversation. */
  isFlat?: boolean;
}

/** On the web, someone stays who they were where they got their link. */
export function personIdOf(platform: PlatformName, user: string): string {
  return platform === 'web' ? user : `${platform}:${user}`;
}

export function userOn(platform: PlatformName, personId: string): string | null {
  const prefix = personIdOf(platform, '');
  return personId.startsWith(prefix) ? personId.slice(prefix.length) : null;
}

export interface Account {
  id: string;
  /** In Microsoft's directory, where an admin can look it up. */
  directoryId?: string | undefined;
  /** On the web: the user id that they have in Slack or Teams. */
  homeId?: string;
  name: string;
  email: string | null;
  language: Language | null;
  /** An active, full member of the organisation: no guest, and nobody from outside. */
  isMember: boolean;
}

/** An account that has been switched off. `names` are its e-mail addresses and its id in a directory. */
export interface Departed {
  /** Null for one that has never used Nemo. */
  id: string | null;
  names: string[];
}

/** What the shared handlers need of a chat platform. */
export interface Platform {
  /** Progress that is made within this time becomes one edit. */
  readonly progressEveryMs: number;
  /** What all cards together may spend on progress. */
  readonly progressRates?: Rate[];
  account(user: string): Promise<Account>;
  deactivated?(): Promise<Departed[]>;
  /** By user id or e-mail address. */
  find(idOrEmail: string): Promise<Account | null>;
  /** True only if everyone in the conversation is known to be a member. */
  isInternal(place: Place): Promise<boolean>;
  /** Whether someone is a member of a conversation that is not direct. */
  isIn(place: Place, user: string): Promise<boolean>;
  directPlace(user: string): Promise<Place>;
  /** Returns the message's id. */
  post(place: Place, card: Card): Promise<string>;
  /** False if the message no longer exists. */
  update(place: Place, message: string, card: Card): Promise<boolean>;
  remove(place: Place, message: string): Promise<void>;
  /** Shows a person their settings, or returns them if they can only be shown as a dialog. */
  showHome(user: string, home: Panel): Promise<Panel | null>;
  /** Says something that only one person sees. */
  whisper(place: Place, user: string, text: string): Promise<void>;
  /** The files of a message that came without them. Null if Nemo may not see it. */
  attachedTo?(place: Place, message: string, user: string): Promise<RemoteFile[] | null>;
  /** Where files come with messages. A page's are in the store already. */
  download?(file: RemoteFile): Promise<{ name: string; bytes: Uint8Array }>;
  upload(place: Place, file: Exported, requester: { user: string; language: Language }): Promise<void>;
}

export interface RemoteFile {
  id: string;
  name?: string | undefined;
  url?: string | undefined;
  size?: number | undefined;
  /** It came through a page, and waits in the store under its id. */
  isHeld?: boolean;
  /** Where it was shared, and by whom, if the right to fetch it depends on that. */
  shared?: { conversation: string; user: string };
}

export type Platforms = Partial<Record<PlatformName, Platform>>;

/** The platform will never accept this, so there is no point in trying again. */
export class Rejected extends Error {
  override readonly name = 'Rejected';
}

export class RateLimited extends Error {
  override readonly name = 'RateLimited';
  readonly retryAfterMs: number;

  constructor(retryAfterMs: number) {
    super(`Rate limited for ${retryAfterMs} ms`);
    this.retryAfterMs = retryAfterMs;
  }
}

/** Null where the platform says no for good. */
export function orNull<Result>(request: Promise<Result>): Promise<Result | null> {
  return request.catch((error: unknown) => {
    if (error instanceof Rejected) return null;
    throw error;
  });
}
