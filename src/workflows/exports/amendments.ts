import type { Amendment } from '../../documents/docx/redline/redline.ts';
import { placementOf, type Finding } from '../../domain/finding.ts';
import type { Passage } from '../../domain/passage.ts';
import { isOpen } from '../../domain/standing.ts';

/**
 * The only path from a review to the counterparty. It passes on a finding's wording and its shareable comment, and
 * nothing else. They come in document order, since the table's order would reveal our priorities.
 */
export function amendmentsTo(rows: Finding[], passages: Passage[]): Amendment[] {
  const placeOf = (passage: Passage | null | undefined): number =>
    passage ? passages.indexOf(passage) : passages.length;
  const taken = new Set<Passage>();
  const amendments = rows.flatMap((row): Amendment[] => {
    const placement = isOpen(row) && !row.folded ? placementOf(row) : 'none';
    const [wording, comment] = [placement === 'none' ? '' : row.suggestion, row.comment ?? ''];
    if (!wording && !comment) return [];
    const quoted = row.missing
      ? []
      : row.evidence.flatMap(
          ({ passage }) => passages.find(({ id, kind }) => id === passage && kind !== 'heading') ?? [],
        );
    const [first = null] = quoted;
    const replaces = quoted
      .filter((passage) => placement === 'all' || isBeside(passage, first))
      .toSorted((a, b) => placeOf(a) - placeOf(b));
    // A sentence is replaced once.
    if (!wording || placement === 'after' || replaces.some((passage) => taken.has(passage)))
      return [{ replaces: [], follows: first, wording, comment }];
    for (const passage of replaces) taken.add(passage);
    return [{ replaces, follows: null, wording, comment }];
  });
  return mergeIntoReplacements(amendments).toSorted(
    (a, b) => placeOf(a.follows ?? a.replaces[0]) - placeOf(b.follows ?? b.replaces[0]),
  );
}

/** An insertion after a sentence that is itself replaced is appended to the replacement. */
function mergeIntoReplacements(amendments: Amendment[]): Amendment[] {
  const hostOf = (one: Amendment): Amendment =>
    amendments.find(({ replaces }) => one.follows && replaces.includes(one.follows)) ?? one;
  return [...Map.groupBy(amendments, hostOf)].map(([host, all]) => {
    const inOrder = [...new Set([host, ...all])];
    const textOf = (field: 'wording' | 'comment'): string => inOrder.flatMap((one) => one[field] || []).join(' ');
    return { ...host, wording: textOf('wording'), comment: textOf('comment') };
  });
}

/** In the same paragraph, or in a PDF the same clause. */
function isBeside(passage: Passage, first: Passage | null): boolean {
  const whereIs = ({ place, clause, id, file }: Passage): string =>
    `${file} ${'paragraph' in place ? `${place.part} ${place.paragraph}` : (clause ?? id)}`;
  return !!first && whereIs(passage) === whereIs(first);
}
