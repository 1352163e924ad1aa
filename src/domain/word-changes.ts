import { diffArrays } from 'diff';
import { z } from 'zod';
import { tidy } from '../base/text.ts';

/** An amount, a date or a clause number is one word, with its separators. */
const WORD = /(?:[\p{L}\p{M}\p{N}\p{Cf}]|(?<=\d)(?:[.,/-](?=\d)|\s(?=\d{3}\b)))+|\s+|[^]/gu;

/** Word by word. Changes with no more than a short word between them make one change, as a lawyer would mark them. */
export function wordChanges(before: string, after: string): DiffSegment[] {
  const wordsOf = (text: string): string[] => text.match(WORD) ?? [];
  const keyOf = (word: string): string => (word.includes('\n') ? '\n' : tidy(word));
  const [old, next] = [wordsOf(before), wordsOf(after)];
  const parts = diffArrays(old.map(keyOf), next.map(keyOf), { maxEditLength: MAX_EDITS }) ?? [
    { removed: true, added: false, count: old.length },
    { removed: false, added: true, count: next.length },
  ];
  const pieces: DiffSegment[] = [];
  let [removed, added] = ['', ''];
  const flush = (): void => {
    pieces.push({ text: removed, change: 'removed' }, { text: added, change: 'added' });
    [removed, added] = ['', ''];
  };
  for (const [index, part] of parts.entries()) {
    const gone = part.added ? '' : old.splice(0, part.count).join('');
    const come = part.removed ? '' : next.splice(0, part.count).join('');
    const isBridge = index > 0 && index < parts.length - 1 && gone.trim().length <= 3;
    if (part.added || part.removed || isBridge) [removed, added] = [removed + gone, added + come];
    else {
      flush();
      pieces.push({ text: gone, change: 'kept' });
    }
  }
  flush();
  return pieces.filter(({ text }) => text);
}

export const DiffSegment = z.object({ text: z.string(), change: z.enum(['kept', 'removed', 'added']) });
export type DiffSegment = z.infer<typeof DiffSegment>;

/** Past this many edits, two texts are shown as one replacing the other. */
export const MAX_EDITS = 2000;

interface Splice {
  start: number;
  end: number;
  text: string;
}

/** Applies several rewrites of one text together. One that changes the same words as an earlier one is left unmerged. */
export function mergeRewrites(original: string, rewrites: string[]): { text: string; unmerged: string[] } {
  const distinct = [...new Set(rewrites)];
  if (distinct.length < 2) return { text: distinct[0] ?? original, unmerged: [] };
  const taken: Splice[] = [];
  const unmerged = distinct.filter((rewrite) => {
    const splices = splicesOf(original, rewrite).filter(
      (one) => !taken.some(({ start, end, text }) => one.start === start && one.end === end && one.text === text),
    );
    const collides = splices.some((one) => taken.some(({ start, end }) => one.start <= end && start <= one.end));
    if (!collides) taken.push(...splices);
    return collides;
  });
  const text = taken
    .toSorted((a, b) => b.start - a.start)
    .reduce((merged, one) => merged.slice(0, one.start) + one.text + merged.slice(one.end), original);
  return { text, unmerged };
}

function splicesOf(original: string, rewrite: string): Splice[] {
  const splices: Splice[] = [];
  let at = 0;
  for (const { text, change } of wordChanges(original, rewrite)) {
    const end = change === 'added' ? at : at + text.length;
    const last = splices.at(-1);
    if (change === 'added' && last?.end === at) last.text += text;
    else if (change !== 'kept') splices.push({ start: at, end, text: change === 'added' ? text : '' });
    at = end;
  }
  return splices;
}
