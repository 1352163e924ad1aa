import type { Passage } from '../domain/passage.ts';
import type { DiffSegment } from '../domain/word-changes.ts';
import { normalizeForComparison, type Difference } from './differences.ts';

type Span = [start: number, end: number];

/** A draft's text with all its tracked changes accepted, or all rejected, and where their marks stand in it. */
interface View {
  text: string;
  marks: Span[];
}

/** A change that we proposed, which the other side may have accepted before they tracked their own. */
export interface OurChange {
  /** Null for an addition. */
  replaces: Passage | null;
  wording: string;
}

/** Says of a difference between two drafts whether the revision marks at its place account for all of it. */
export function trackedIn(
  revisions: DiffSegment[],
  drafts: { earlier: Passage[]; later: Passage[] },
  ours: OurChange[],
): (difference: Difference) => boolean {
  const { accepted, rejected, origins } = viewsOf(revisions);
  const spans = spansOf(drafts.later, accepted.text);
  const taken = ours.filter(({ wording }) => rejected.text.includes(keyOf(wording)));
  const known = coverage(rejected.text, [
    ...drafts.earlier.map(({ text }) => text),
    ...taken.map((one) => one.wording),
  ]);

  // A line of a typed table of contents reads as a new heading once its clause is deleted.
  const listed = drafts.earlier.filter(({ kind }) => kind === 'contents');

  const isStruck = (passage: Passage): boolean =>
    occurrences(keyOf(passage.text), rejected.text).some((span) => isMarked(span, rejected)) ||
    taken.some(({ replaces }) => replaces === passage);
  const isSlippedIn = (passage: Passage, before: Passage[]): boolean => {
    const span = spans.get(passage);
    if (!span) return true;
    // Without a mark, it can only be our wording, or what is left of a sentence that a tracked change cut in two.
    const sources = [...taken.map(({ wording }) => wording), ...[...before, ...listed].map(({ text }) => text)];
    if (!isMarked(span, accepted)) return !sources.some((source) => keyOf(source).includes(keyOf(passage.text)));
    // What no mark inserted must, at that very place, be part of a sentence that we already knew.
    return origins
      .slice(...span)
      .some((at) => at !== null && !known[at] && /[\p{L}\p{N}]/u.test(rejected.text[at] ?? ''));
  };
  return ({ before, after }) => before.every(isStruck) && !after.some((passage) => isSlippedIn(passage, before));
}

/** `origins` has, for each accepted character, its place in the rejected text, or null if a mark inserted it. */
function viewsOf(revisions: DiffSegment[]): { accepted: View; rejected: View; origins: (number | null)[] } {
  const accepted: View = { text: '', marks: [] };
  const rejected: View = { text: '', marks: [] };
  const origins: (number | null)[] = [];
  for (const { text, change } of revisions) {
    const key = keyOf(text);
    const [stays, was] = [change === 'removed' ? '' : key, change === 'added' ? '' : key];
    for (let at = 0; at < stays.length; at += 1) origins.push(change === 'kept' ? rejected.text.length + at : null);
    for (const [view, own] of [[accepted, stays] as const, [rejected, was] as const]) {
      if (change !== 'kept') view.marks.push([view.text.length, view.text.length + own.length]);
      view.text += own;
    }
  }
  return { accepted, rejected, origins };
}

/** Passages are looked for in their order, so that a repeated sentence is found at its own place. */
function spansOf(passages: Passage[], text: string): Map<Passage, Span> {
  const spans = new Map<Passage, Span>();
  let from = 0;
  for (const passage of passages) {
    const key = keyOf(passage.text);
    const ahead = text.indexOf(key, from);
    const start = ahead < 0 ? text.indexOf(key) : ahead;
    if (start < 0) continue;
    from = start + key.length;
    spans.set(passage, [start, from]);
  }
  return spans;
}

/** Flags the characters of a text that belong to one of these sentences, each of which is used once. */
function coverage(text: string, sentences: string[]): Uint8Array {
  const covered = new Uint8Array(text.length);
  for (const key of sentences.map(keyOf).toSorted((a, b) => b.length - a.length)) {
    const free = occurrences(key, text).find((span) => !covered.subarray(...span).includes(1));
    if (free) covered.fill(1, ...free);
  }
  return covered;
}

function occurrences(key: string, text: string): Span[] {
  const spans: Span[] = [];
  for (let at = key ? text.indexOf(key) : -1; at >= 0; at = text.indexOf(key, at + key.length))
    spans.push([at, at + key.length]);
  return spans;
}

function isMarked([start, end]: Span, { marks }: View): boolean {
  return marks.some(([from, to]) => from <= end && start <= to);
}

/** A passage sets a row's cells apart with bars, which the file does not have. */
function keyOf(text: string): string {
  return normalizeForComparison(text).replaceAll('|', '');
}
