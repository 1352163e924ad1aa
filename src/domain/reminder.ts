import { z } from 'zod';
import type { Actor } from '../base/person.ts';
import { Day, type Deadline } from './contract-terms.ts';

/** What has been sent and answered about one deadline of a contract, or about its dates being unknown. */
export interface Reminder {
  id: string;
  contract: string;
  /** Rises with each change, so that two workers cannot both send what is due. Zero until it is first stored. */
  version: number;
  /** Null while the deadline is unknown. */
  deadline: Deadline | null;
  sent: Sending[];
  /** The latest answer. */
  answer: ReminderAnswer | null;
  /** The day on which someone asked to be reminded again, until that is done. */
  again: { on: Day; by: string } | null;
}

export interface Sending {
  on: Day;
  /** `due` is a reminder on its regular day, and `passed` tells of a deadline that went by without its last one. */
  reason: 'due' | 'again' | 'unanswered' | 'passed';
  /** A hash of the key of the entry's owner at the time. A new owner is reminded anew. */
  owner: string;
  /** Why the holders of the entry's role got it in the owner's place, if they did. */
  absence: Absence | null;
  /** Whether the holders of the entry's role got it. */
  isEscalated: boolean;
}

/** `no_chat` is an owner whom no chat reaches, such as the holder of an API token. */
export type Absence = 'left' | 'no_chat';

/** `renew` lets the contract take its course, `given` records a notice, and `reopen` takes either back. */
export const ReminderChoice = z.discriminatedUnion('choice', [
  z.object({ choice: z.literal('renew') }),
  z.object({ choice: z.literal('again'), day: Day.describe('When to remind again') }),
  z.object({ choice: z.literal('given'), day: Day.describe('When notice was given') }),
  z.object({ choice: z.literal('reopen') }),
]);

/** Asking for a draft counts as an answer too. */
export type GivenAnswer = z.infer<typeof ReminderChoice> | { choice: 'draft' };

export type ReminderAnswer = GivenAnswer & {
  by: Actor;
  /** How many sendings it answers. */
  after: number;
};

/** A draft is not a notice, so it ends no reminders. */
export function isSettled({ answer }: Pick<Reminder, 'answer'>): boolean {
  return answer?.choice === 'renew' || answer?.choice === 'given';
}

/** What a deadline asks: to give notice, to extend a contract that would end, or to review a policy. */
export type Decision = 'notice' | 'extension' | 'review';

export function decisionOf({ kind }: Deadline, { renews }: { renews: boolean }): Decision {
  return kind === 'review' ? 'review' : renews ? 'notice' : 'extension';
}

/** `channel` lists the entries that were added in the channel, and a role lists all of that role's. */
export const DigestScope = z.enum(['channel', 'lawyer', 'hr']);
export type DigestScope = z.infer<typeof DigestScope>;
