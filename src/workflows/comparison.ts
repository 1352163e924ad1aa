import { evidenceFrom } from '../documents/citation.ts';
import { differencesBetween, normalizeForComparison, sentenceKeys, type Difference } from '../documents/differences.ts';
import { trackedIn, type OurChange } from '../documents/tracked-changes.ts';
import { markupOf } from '../domain/markup.ts';
import type { ParsedDocument, Passage } from '../domain/passage.ts';
import type { Comparison, TextChange } from '../domain/proposal.ts';
import type { Review } from '../domain/review.ts';
import { isOpen } from '../domain/standing.ts';
import { wordChanges } from '../domain/word-changes.ts';
import type { Store } from '../store/store.ts';
import { translatorFor } from '../texts/index.ts';
import type { EarlierWork } from './carry-over/earlier-work.ts';

/** Lists every change in the text since the previous draft, and says how the other side made it. */
export async function compareWithPrevious(
  { documents }: Store,
  review: Review,
  reading: ParsedDocument,
  previous: EarlierWork,
): Promise<Comparison> {
  const ours = ourChangesTo(previous);
  const hasTracking = reading.format === 'docx' && reading.warnings.some(({ code }) => code === 'tracked_changes');
  const revisions =
    hasTracking &&
    (await import('../documents/docx/revisions.ts')).revisionsOf(await documents.original(review.document));
  const drafts = { earlier: previous.reading.passages, later: reading.passages };
  const isTracked = revisions ? trackedIn(revisions, drafts, ours) : () => false;
  const later = normalizeForComparison(textOf(reading.passages));
  const accepted = ours.filter(({ wording }) => later.includes(normalizeForComparison(wording)));

  const say = translatorFor(review.language);
  const changes = differencesBetween(previous.reading, reading).map((difference): TextChange => {
    const { before, after } = difference;
    const [first] = [...after, ...before].map((passage) => evidenceFrom(passage, say));
    return {
      how: isOurs(difference, accepted) ? 'ours' : isTracked(difference) ? 'tracked' : 'untracked',
      pieces: wordChanges(textOf(before), textOf(after)),
      citation: first?.citation ?? '',
      evidence: after.slice(0, 1).map((passage) => evidenceFrom(passage, say)),
    };
  });
  const wereOpen = previous.proposal?.rows.filter((row) => isOpen(row) && !row.folded).map(({ rule }) => rule) ?? null;
  return { document: previous.review.document.name, wereOpen, changes };
}

/** Only a validated redline can have reached the other side. */
function ourChangesTo({ review, reading, proposal }: EarlierWork): OurChange[] {
  if (review.stage.state !== 'validated' || !proposal) return [];
  const { changes, clauses } = markupOf(proposal, reading.passages);
  const rewrites = changes.filter(({ passage, text }) => text !== passage.text);
  const additions = [...changes.map(({ after }) => after), ...clauses.map(({ text }) => text)].filter(Boolean);
  return [
    ...rewrites.map(({ passage, text }) => ({ replaces: passage, wording: text })),
    ...additions.map((wording) => ({ replaces: null, wording })),
  ];
}

function textOf(passages: Passage[]): string {
  return passages.map(({ text }) => text).join(' ');
}

/** Whether the change removes only sentences that our redline struck, and adds only sentences that it proposed. */
function isOurs({ before, after }: Difference, ours: OurChange[]): boolean {
  // Whole sentences only: one of ours with its opening words cut off is not ours.
  const old = before.flatMap(({ text }) => sentenceKeys(text));
  const next = after.flatMap(({ text }) => sentenceKeys(text));
  const body = after.filter(({ kind }) => kind !== 'heading').flatMap(({ text }) => sentenceKeys(text));
  const [added, removed] = [body.filter((key) => !old.includes(key)), old.filter((key) => !next.includes(key))];
  const taken = ours.filter(({ wording }) => !wording || sentenceKeys(wording).some((key) => next.includes(key)));
  const proposed = taken.flatMap(({ wording }) => sentenceKeys(wording));
  const struck = taken.flatMap(({ replaces }) =>
    replaces && before.includes(replaces) ? sentenceKeys(replaces.text) : [],
  );
  return (
    added.length + removed.length > 0 &&
    added.every((key) => proposed.includes(key)) &&
    removed.every((key) => struck.includes(key))
  );
}
