import type { z } from 'zod';
import type { Fault } from '../documents/sources/marks.ts';
import type { Draft, Run, ToolEvidence } from '../domain/turn.ts';
import type { Message } from '../texts/index.ts';

/** Why a call was not carried out, in words that help the model do better. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

/** A suspended call. It resumes when these tasks end or, if the list is empty, when its approval is decided. */
export interface Waiting {
  tasks: string[];
}

export interface ToolOutput {
  text: string;
  /** Where an outside text came from. The model then reads it inside a frame that marks it as data. */
  source?: string;
  toolEvidence?: ToolEvidence;
  /** Marks this one result as private, although the tool has `isPublic` set. */
  isPrivate?: boolean;
  outcome?: 'failed' | 'unknown';
}

/** A file after the source check. `faults` are for the model, and `notes` for the person. */
export interface CheckedFile {
  draft: Draft;
  faults: Fault[];
  notes: Message[];
}

export interface ToolCallContext extends Run {
  /** The same each time that this call is tried. A `read` tool may be tried any number of times. */
  key: string;
  /** Fires on Stop, and at the time-out. */
  signal: AbortSignal;
  checkFile(draft: Draft): CheckedFile;
  /** Tells the person something with the answer, whatever the model says. */
  note(note: Message): Promise<void>;
}

export interface Tool<Args = unknown> {
  name: string;
  description: string;
  parameters: z.ZodType<Args>;
  /** What the model is shown, if not `parameters`. */
  schema?: Record<string, unknown>;
  /** `workspace` changes only the person's own files. `write` changes anything else, and needs their approval. */
  effect: 'read' | 'workspace' | 'write';
  /** The outside service or machine that gets the arguments. An approval is valid only for this destination. */
  where?: string;
  /** Whether these arguments could carry text out. If so, a conversation that holds anything private must approve. */
  sendsOut?(args: Args, run: Run): Promise<boolean> | boolean;
  /** Whether this call uses something private to the requester. In a shared conversation, they must approve that. */
  revealsPrivateData?(args: Args, run: Run): Promise<boolean> | boolean;
  /** Its results tell nothing of the person or the firm. */
  isPublic?: boolean;
  timeoutMs?: number;
  /** Why this run cannot have the tool, whatever its agent's list says. */
  whyUnavailable?(run: Run): string | null;
  /** What the system prompt says while the tool is offered. */
  systemPrompt?(run: Run): Promise<string>;
  run(args: Args, calling: ToolCallContext): Promise<string | ToolOutput | Waiting>;
}

/** Infers the type of `run`'s arguments from the schema. */
export function tool<Args>(definition: Tool<Args>): Tool {
  return definition;
}
