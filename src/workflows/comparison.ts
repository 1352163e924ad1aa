import { speaking } from '../../cards/texts/index.ts';
import { evidenceFrom, type Evidence } from '../documents/citation.ts';
import { differencesBetween, squeezed, wordChanges, type Difference, type Piece } from '../documents/differences.ts';
import type { Passage, Reading } from '../documents/passage.ts';
import { sentencesOf } from '../documents/sentences.ts';
import type { Store } from '../store/store.ts';
import { amendmentsTo } from './exports/amendments.ts';
import type { Proposal, Review, Row } from './review.ts';
import { isOpen } from './standing.ts';

/** A new draft beside the last one. All of it is found by code. */
export interface Comparison {
  document: string;
  /** The rules that were open then. Null if that review had no findings that may be shown. */
  wereOpen: string[] | null;
  changes: TextChange[];
}

export interface TextChange {
  /** `ours` is our own redline, accepted. `untracked` is what the other side's tracked changes do not show. */
  how: 'tracked' | 'untracked' | 'ours';
  pieces: Piece[];
  /** Where it stands in the new draft, or else where it stood. */
  citation: string;
  evidence: Evidence[];
}

/** One amendment of our redline. */
interface Ours {
  old: string;
  wording: string;
}

/** This many words in a row tell that a sentence was there without tracking. */
const TELLING_WORDS = 3;

export async function compareWithPrevious(store: Store, review: Review, reading: Reading): Promise<Comparison | null> {
  const previous = review.previous ? await store.reviews.get(review.previous) : null;
  if (!previous) return null;
  const { documents, reviews } = store;
  // Findings that are held for validators must not show through a review that is not.
  const isShown = previous.stage.state === 'validated' || !previous.heldFor || !!review.heldFor;
  const proposal: Proposal | null = isShown ? await reviews.proposal(previous) : null;
  const earlier = await documents.reading(previous.document);
  const hasTracking = reading.format === 'docx' && reading.warnings.some(({ code }) => code === 'tracked_changes');
  const rejected = hasTracking
    ? squeezed(
        (await import('../documents/docx/revisions.ts')).textBeforeChanges(await documents.original(review.document)),
      )
    : null;
  const proposed =
    previous.stage.state === 'validated' && proposal ? amendmentsTo(proposal.rows, earlier.passages) : [];
  const ours = proposed.flatMap(({ replaces, wording }) => (wording ? [{ old: textOf(replaces), wording }] : []));

  const isTracked = rejected === null ? () => false : trackedIn(rejected, earlier.passages, ours);
  const later = squeezed(textOf(reading.passages));
  const accepted = ours.filter(({ wording }) => later.includes(squeezed(wording)));

  const say = speaking(review.language);
  const changes = differencesBetween(earlier, reading).map((difference): TextChange => {
    const { before, after } = difference;
    const [first] = [...after, ...before].map((passage) => evidenceFrom(passage, say));
    return {
      how: isOurs(difference, accepted) ? 'ours' : isTracked(difference) ? 'tracked' : 'untracked',
      pieces: wordChanges(textOf(before), textOf(after)),
      citation: first?.citation ?? '',
      evidence: after.slice(0, 1).map((passage) => evidenceFrom(passage, say)),
    };
  });
  const wereOpen = proposal?.rows.filter((row: Row) => isOpen(row) && !row.folded).map(({ rule }) => rule) ?? null;
  return { document: previous.document.name, wereOpen, changes };
}

function textOf(passages: Passage[]): string {
  return passages.map(({ text }) => text).join(' ');
}

/** With every tracked change rejected, the old words are back and the new ones are gone. */
function trackedIn(rejected: string, earlier: Passage[], ours: Ours[]): (difference: Difference) => boolean {
  const stands = (text: string): boolean => rejected.includes(squeezed(text));
  // They may have accepted our wording, and tracked their changes on top of it.
  const isBack = ({ text }: Passage): boolean =>
    stands(text) || ours.some(({ old, wording }) => old.includes(text) && stands(wording));
  const unexplained = [...earlier.map(({ text }) => text), ...ours.map(({ wording }) => wording)]
    .map(squeezed)
    .toSorted((a, b) => b.length - a.length)
    .reduce((rest, known) => rest.replace(known, ' '), rejected);
  const isSlippedIn = ({ text }: Passage): boolean => {
    const words = text.split(' ');
    const starts = Array.from({ length: Math.max(1, words.length - TELLING_WORDS + 1) }, (_, at) => at);
    return starts.some((at) => unexplained.includes(squeezed(words.slice(at, at + TELLING_WORDS).join(''))));
  };
  return ({ before, after }) => before.every(isBack) && !after.some(isSlippedIn);
}

/** Nothing went but what we struck, and nothing came but sentences of ours. */
function isOurs({ before, after }: Difference, ours: Ours[]): boolean {
  // Whole sentences only: one of ours with its opening words cut off is not ours.
  const within = (texts: string[], { text }: Passage): boolean =>
    texts.some((one) => sentencesOf(one).some((span) => squeezed(one.slice(...span)) === squeezed(text)));
  const taken = ours.filter(({ wording }) => after.some((passage) => within([wording], passage)));
  const body = after.filter(({ kind }) => kind !== 'heading');
  return (
    body.length > 0 &&
    body.every((passage) =>
      within(
        taken.map(({ wording }) => wording),
        passage,
      ),
    ) &&
    before.every((passage) =>
      within(
        taken.map(({ old }) => old),
        passage,
      ),
    )
  );
}
