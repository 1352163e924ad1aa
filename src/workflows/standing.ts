import { speaking } from '../../cards/texts/index.ts';
import type { Language } from '../base/language.ts';
import { shorten } from '../base/text.ts';
import type { Row, Status } from './review.ts';
import { Severity } from './rule-book.ts';

/** A row's status as a lawyer reads it: an absent clause that the rule requires is a fault, not "not applicable". */
export type Standing = Status | 'missing' | 'accepted';

type Judged = Pick<Row, 'status' | 'missing' | 'severity' | 'accepted'>;

const LONGEST_LINE = 300;
const RANKS: Record<Standing, number> = {
  non_compliant: 0,
  missing: 0,
  needs_review: 1,
  accepted: 2,
  compliant: 3,
  non_applicable: 4,
};

export interface Findings {
  /** Worst first. `isOpen` marks those that call for action, and so have a severity worth showing. */
  rows: (Row & { standing: Standing; isOpen: boolean })[];
  counts: [Standing, number][];
  /** The titles of the rules on other subjects, of which the document says nothing. */
  folded: string[];
}

export function standingOf({ status, missing, accepted }: Judged): Standing {
  if (accepted) return 'accepted';
  return missing ? 'missing' : status;
}

export function isOpen(row: Judged): boolean {
  return RANKS[standingOf(row)] < RANKS.accepted;
}

/** Where no model's summary holds, code names the open rows. */
export function summaryByCode(rows: (Judged & Pick<Row, 'title'>)[], language: Language): string[] {
  const say = speaking(language);
  return [...Map.groupBy(rows.filter(isOpen).toSorted(worstFirst), standingOf)].map(([standing, some]) => {
    const value = shorten(some.map(({ title }) => title).join(' · '), LONGEST_LINE);
    return say('labelled', { label: say(`status.${standing}`), value });
  });
}

export function worstFirst(a: Judged, b: Judged): number {
  const gravity = (row: Judged): number => Severity.options.indexOf(row.severity);
  return RANKS[standingOf(a)] - RANKS[standingOf(b)] || gravity(a) - gravity(b);
}

export function findingsOf(table: Row[]): Findings {
  const rows = table
    .filter(({ folded }) => !folded)
    .toSorted(worstFirst)
    .map((row) => ({ ...row, standing: standingOf(row), isOpen: isOpen(row) }));
  const counts = (Object.keys(RANKS) as Standing[])
    .map((standing): [Standing, number] => [standing, rows.filter((row) => row.standing === standing).length])
    .filter(([, count]) => count > 0);
  return { rows, counts, folded: table.filter(({ folded }) => folded).map(({ title }) => title) };
}
