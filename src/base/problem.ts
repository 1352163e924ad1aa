import type { z } from 'zod';
import { message, translateMessage, type Message, type TextKey, type ValuesOf } from '../texts/index.ts';
import type { Log } from './log.ts';

/** A failure that a person can act on. It is stored as a message, and told in each reader's language. */
export class Problem extends Error {
  override readonly name = 'Problem';
  readonly detail: Message;

  constructor(detail: Message) {
    super(translateMessage('en', detail));
    this.detail = detail;
  }
}

export function problem<Key extends TextKey>(code: Key, ...values: ValuesOf<Key>): Problem {
  return new Problem(message(code, ...values));
}

/** A problem that a form shows at this field. */
export function fieldProblem<Key extends TextKey>(field: string, code: Key, ...values: ValuesOf<Key>): Problem {
  return new Problem({ code, values: { ...message(code, ...values).values, cause: field } });
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Parses input from outside, or fails with a sentence that names the field. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw problem('input.invalid', { cause: firstIssue(parsed.error) });
}

export function firstIssue({ issues: [issue] }: z.ZodError): string {
  return [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');
}

/** What to tell a person about an error. One that is not a Problem is a fault of Nemo's, and goes to the log. */
export function explain(error: unknown, log: Log): Message {
  if (error instanceof Problem) return error.detail;
  log.error({ err: error }, 'an unexpected error');
  return message(isDiskFull(error) ? 'disk.server_full' : 'unexpected');
}

/** For a write to `path` that failed: a problem that names the cause if that is the disk, or else the error itself. */
export function writeFailure(error: unknown, path: string): unknown {
  if (isDiskFull(error)) return problem('disk.full', { path });
  return hasCode(error, 'EROFS', 'EACCES', 'EPERM') ? problem('disk.read_only', { path }) : error;
}

const MONGODB_OUT_OF_DISK_SPACE = 14_031;

function isDiskFull(error: unknown): boolean {
  return hasCode(error, 'ENOSPC', 'EDQUOT', MONGODB_OUT_OF_DISK_SPACE);
}

function hasCode(error: unknown, ...codes: unknown[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(error.code);
}
