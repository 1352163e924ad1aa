import { diffArrays } from 'diff';
import { tidy } from '../base/text.ts';
import { contractTermsOf, type ParsedDocument, type Passage } from '../domain/passage.ts';
import type { DiffSegment } from '../domain/proposal.ts';

export interface Difference {
  before: Passage[];
  after: Passage[];
}

/** Past this many edits, two texts are shown as one replacing the other. */
const MAX_EDITS = 2000;
const MIN_SHARED_SENTENCE_RATIO = 0.3;
/** An amount, a date or a clause number is one word, with its separators. */
const WORD = /(?:[\p{L}\p{M}\p{N}\p{Cf}]|(?<=\d)(?:[.,/-](?=\d)|\s(?=\d{3}\b)))+|\s+|[^]/gu;

/** Word by word. Changes with no more than a short word between them make one change, as a lawyer would mark them. */
export function wordChanges(before: string, after: string): DiffSegment[] {
  const wordsOf = (text: string): string[] => text.match(WORD) ?? [];
  const [old, next] = [wordsOf(before), wordsOf(after)];
  const parts = diffArrays(old.map(tidy), next.map(tidy), { maxEditLength: MAX_EDITS }) ?? [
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

/** Sentence by sentence. A clause that was only renumbered is no difference. */
export function differencesBetween(earlier: ParsedDocument, later: ParsedDocument): Difference[] {
  const [old, next] = [sentencesOf(earlier), sentencesOf(later)];
  const parts = diffArrays(old.map(keyOf), next.map(keyOf), { maxEditLength: MAX_EDITS });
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

export function isDraftOf(earlier: ParsedDocument, later: ParsedDocument): boolean {
  const known = new Set(sentencesOf(earlier).map(keyOf));
  const own = sentencesOf(later).map(keyOf);
  return own.filter((key) => known.has(key)).length >= MIN_SHARED_SENTENCE_RATIO * Math.max(own.length, known.size);
}

/** Removes differences in spacing, quotation marks and Unicode form, which depend on the program that saved a draft. */
export function normalizeForComparison(text: string): string {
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

function sentencesOf({ passages }: ParsedDocument): Passage[] {
  return contractTermsOf(passages).filter(({ kind }) => kind !== 'margin');
}

function keyOf({ text }: Passage): string {
  return normalizeForComparison(text);
}
