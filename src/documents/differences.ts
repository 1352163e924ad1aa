import { diffArrays } from 'diff';
import { contractTermsOf, type ParsedDocument, type Passage } from '../domain/passage.ts';
import { MAX_EDITS } from '../domain/word-changes.ts';
import { sentencesOf as sentenceSpans } from './sentences.ts';

export interface Difference {
  before: Passage[];
  after: Passage[];
}

const MIN_SHARED_SENTENCE_RATIO = 0.3;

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

/** Each sentence of a text, normalised. Unlike in a passage, a short one is not joined to the next. */
export function sentenceKeys(text: string): string[] {
  const sentences = text.split('\n').flatMap((line) => sentenceSpans(line, 0).map((span) => line.slice(...span)));
  return sentences.map(normalizeForComparison).filter(Boolean);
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
