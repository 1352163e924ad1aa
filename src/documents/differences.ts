import { diffArrays } from 'diff';
import { tidy } from '../base/text.ts';
import { termsOf, type Passage, type Reading } from './passage.ts';

/** A stretch of text that stays, goes or comes. */
export interface Piece {
  text: string;
  change: 'kept' | 'removed' | 'added';
}

export interface Difference {
  before: Passage[];
  after: Passage[];
}

/** Past this many edits, two texts are shown as one replacing the other. */
const MOST_EDITS = 2000;
const SAME_DOCUMENT = 0.3;
/** An amount, a date or a clause number is one word, with its separators. */
const WORD = /(?:[\p{L}\p{M}\p{N}\p{Cf}]|(?<=\d)(?:[.,/-](?=\d)|\s(?=\d{3}\b)))+|\s+|[^]/gu;

/** Word by word. Changes with no more than a short word between them make one change, as a lawyer would mark them. */
export function wordChanges(before: string, after: string): Piece[] {
  const wordsOf = (text: string): string[] => text.match(WORD) ?? [];
  const [old, next] = [wordsOf(before), wordsOf(after)];
  const parts = diffArrays(old.map(tidy), next.map(tidy), { maxEditLength: MOST_EDITS }) ?? [
    { removed: true, added: false, count: old.length },
    { removed: false, added: true, count: next.length },
  ];
  const pieces: Piece[] = [];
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

/** Sentence by sentence. A clause that was only renumbered is no difference. */
export function differencesBetween(earlier: Reading, later: Reading): Difference[] {
  const [old, next] = [sentencesOf(earlier), sentencesOf(later)];
  const parts = diffArrays(old.map(keyOf), next.map(keyOf), { maxEditLength: MOST_EDITS });
  if (!parts) return [{ before: old, after: next }];
  const differences: Difference[] = [];
  let open: Difference | null = null;
  for (const { added, removed, count } of parts) {
    const [before, after] = [added ? [] : old.splice(0, count), removed ? [] : next.splice(0, count)];
    if (!added && !removed) open = null;
    else if (open) open.after.push(...after);
    else differences.push((open = { before, after }));
  }
  return differences.flatMap(byClause);
}

export function isDraftOf(earlier: Reading, later: Reading): boolean {
  const known = new Set(sentencesOf(earlier).map(keyOf));
  const own = sentencesOf(later).map(keyOf);
  return own.filter((key) => known.has(key)).length >= SAME_DOCUMENT * Math.max(own.length, known.size);
}

/** What two drafts must share to count as the same words, whatever saved them. */
export function squeezed(text: string): string {
  return text
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .normalize('NFKD');
}

/** Changes to neighbouring clauses are told apart, where both drafts have the same clauses. */
function byClause({ before, after }: Difference): Difference[] {
  const [old, next] = [Map.groupBy(before, ({ clause }) => clause), Map.groupBy(after, ({ clause }) => clause)];
  if (before.length > 0 && after.length > 0 && String([...old.keys()]) !== String([...next.keys()]))
    return [{ before, after }];
  return [...(old.size > 0 ? old : next).keys()].map((clause) => ({
    before: old.get(clause) ?? [],
    after: next.get(clause) ?? [],
  }));
}

function sentencesOf({ passages }: Reading): Passage[] {
  return termsOf(passages).filter(({ kind }) => kind !== 'margin');
}

function keyOf({ text }: Passage): string {
  return squeezed(text);
}
