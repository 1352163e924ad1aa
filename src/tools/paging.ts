import { z } from 'zod';

const PAGE_LENGTH = 10_000;

export const Offset = z.int().min(0).default(0).describe('The character to start at');

/** One part of a long text, which says how to get the next. */
export function pageOfText(text: string, offset: number): string {
  const end = offset + PAGE_LENGTH;
  return (
    text.slice(offset, end).toWellFormed() +
    (end < text.length ? `\n[The text goes on. Read it with offset ${end}.]` : '')
  );
}
