import type { z } from 'zod';
import type { Run } from '../agents/turn.ts';
import type { Found } from '../documents/bundle.ts';
import type { Draft } from './files/draft.ts';

/** Why a call was not carried out, in words that help the model do better. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

/** A call that goes on once these tasks have ended, or, with none, once a person has decided. */
export interface Waiting {
  tasks: string[];
}

/** What a call brought that answers may rest on. Nothing in it was written by a model. */
export interface Gleaning {
  /** Passages that can be cited by id. */
  found?: Found[];
  /** A page whose words, numbers and links may be repeated. */
  page?: string;
  /** Addresses that may be shown. */
  links?: string[];
  /** Addresses that may also be read without approval. */
  leads?: string[];
}

export interface Output {
  text: string;
  /** Where an outside text came from. The model then reads it inside a frame that marks it as data. */
  source?: string;
  gleaning?: Gleaning;
  /** Of a tool whose results are otherwise public. */
  isPrivate?: boolean;
  outcome?: 'failed' | 'unknown';
}

export interface Calling extends Run {
  /** The same each time that this call is tried. A `read` tool may be tried any number of times. */
  key: string;
  /** Fires on Stop, and at the time-out. */
  signal: AbortSignal;
  /** The source check, for a file that is not sent with the answer. */
  checked(draft: Draft): Draft;
}

export interface Tool<Args = unknown> {
  name: string;
  description: string;
  parameters: z.ZodType<Args>;
  /** What the model is shown, if not `parameters`. */
  schema?: Record<string, unknown>;
  /** `workspace` changes only the person's own files. `write` changes anything else, and needs their approval. */
  effect: 'read' | 'workspace' | 'write';
  /** The outside service or machine that gets the arguments. An approval names it, and holds for no other. */
  where?: string;
  /** Whether these arguments could carry text out. If so, a conversation that holds anything private must approve. */
  sendsOut?(args: Args, run: Run): Promise<boolean> | boolean;
  /** Whether this call uses something private to the requester. In a shared conversation, they must approve that. */
  reveals?(args: Args, run: Run): Promise<boolean> | boolean;
  /** Its results tell nothing of the person or the firm. */
  isPublic?: boolean;
  timeoutMs?: number;
  /** Why this run cannot have the tool, whatever its agent's list says. */
  obstacle?(run: Run): string | null;
  /** What the system prompt says while the tool is offered. */
  brief?(run: Run): Promise<string>;
  run(args: Args, calling: Calling): Promise<string | Output | Waiting>;
}

/** Infers the type of `run`'s arguments from the schema. */
export function tool<Args>(definition: Tool<Args>): Tool {
  return definition;
}
