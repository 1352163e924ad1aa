import { evidenceFrom } from '../documents/citation.ts';
import { differencesBetween, normalizeForComparison, type Difference } from '../documents/differences.ts';
import { sentencesOf } from '../documents/sentences.ts';
import type { Finding } from '../domain/finding.ts';
import { markupOf } from '../domain/markup.ts';
import type { ParsedDocument, Passage } from '../domain/passage.ts';
import type { Comparison, Proposal, TextChange } from '../domain/proposal.ts';
import type { Review } from '../domain/review.ts';
import { isOpen } from '../domain/standing.ts';
import { wordChanges } from '../domain/word-changes.ts';
import type { Store } from '../store/store.ts';
import { translatorFor } from '../texts/index.ts';
import { amendmentsTo } from './exports/amendments.ts';

/** One amendment of our redline. */
interface OurAmendment {
  old: string;
  wording: string;
}

/** If this many consecutive words of a new sentence survive rejecting all changes, it was inserted untracked. */
const MATCHING_WORDS = 3;

export async function compareWithPrevious(
  store: Store,
  review: Review,
  reading: ParsedDocument,
): Promise<Comparison | null> {
  const previous = review.previous ? await store.reviews.get(review.previous) : null;
  if (!previous) return null;
  const { documents, reviews } = store;
  // Findings that are held for validators must not show through a review that is not.
  const isShown = previous.stage.state === 'validated' || !previous.heldFor || !!review.heldFor;
  const proposal: Proposal | null = isShown ? await reviews.proposal(previous) : null;
  const earlier = await documents.reading(previous.document);
  const hasTracking = reading.format === 'docx' && reading.warnings.some(({ code }) => code === 'tracked_changes');
  const rejected = hasTracking
    ? normalizeForComparison(
        (await import('../documents/docx/revisions.ts')).textBeforeChanges(await documents.original(review.document)),
      )
    : null;
  const proposed =
    previous.stage.state === 'validated' && proposal ? amendmentsTo(markupOf(proposal, earlier.passages)) : [];
  const ours = proposed.flatMap(({ replaces, wording }) => (wording ? [{ old: textOf(replaces), wording }] : []));

  const isTracked = rejected === null ? () => false : trackedIn(rejected, earlier.passages, ours);
  const later = normalizeForComparison(textOf(reading.passages));
  const accepted = ours.filter(({ wording }) => later.includes(normalizeForComparison(wording)));

  const say = translatorFor(review.language);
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
  const wereOpen = proposal?.rows.filter((row: Finding) => isOpen(row) && !row.folded).map(({ rule }) => rule) ?? null;
  return { document: previous.document.name, wereOpen, changes };
}

function textOf(passages: Passage[]): string {
  return passages.map(({ text }) => text).join(' ');
}

/** With every tracked change rejected, the old words are back and the new ones are gone. */
function trackedIn(rejected: string, earlier: Passage[], ours: OurAmendment[]): (difference: Difference) => boolean {
  const stands = (text: string): boolean => rejected.includes(normalizeForComparison(text));
  // They may have accepted our wording, and tracked their changes on top of it.
  const isBack = ({ text }: Passage): boolean =>
    stands(text) || ours.some(({ old, wording }) => old.includes(text) && stands(wording));
  const unexplained = [...earlier.map(({ text }) => text), ...ours.map(({ wording }) => wording)]
    .map(normalizeForComparison)
    .toSorted((a, b) => b.length - a.length)
    .reduce((rest, known) => rest.replace(known, ' '), rejected);
  const isSlippedIn = ({ text }: Passage): boolean => {
    const words = text.split(' ');
    const starts = Array.from({ length: Math.max(1, words.length - MATCHING_WORDS + 1) }, (_, at) => at);
    return starts.some((at) =>
      unexplained.includes(normalizeForComparison(words.slice(at, at + MATCHING_WORDS).join(''))),
    );
  };
  return ({ before, after }) => before.every(isBack) && !after.some(isSlippedIn);
}

/** Whether the change removes only sentences that our redline struck, and adds only sentences that it proposed. */
function isOurs({ before, after }: Difference, ours: OurAmendment[]): boolean {
  // Whole sentences only: one of ours with its opening words cut off is not ours.
  const within = (texts: string[], { text }: Passage): boolean =>
    texts.some((one) =>
      sentencesOf(one).some((span) => normalizeForComparison(one.slice(...span)) === normalizeForComparison(text)),
    );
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
