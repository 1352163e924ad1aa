import type { Row, Status } from './review.ts';
import { Severity } from './rule-book.ts';

/** A row's status as a lawyer reads it: an absent clause that the rule requires is a fault, not "not applicable". */
export type Standing = Status | 'missing';

type Judged = Pick<Row, 'status' | 'missing' | 'severity'>;

const RANKS: Record<Standing, number> = {
  non_compliant: 0,
  missing: 0,
  needs_review: 1,
  compliant: 2,
  non_applicable: 3,
};

export interface Findings {
  /** Worst first. `isOpen` marks those that call for action, and so have a severity worth showing. */
  rows: (Row & { standing: Standing; isOpen: boolean })[];
  counts: [Standing, number][];
  /** The titles of the rules on other subjects, of which the document says nothing. */
  folded: string[];
}

export function standingOf({ status, missing }: Judged): Standing {
  return missing ? 'missing' : status;
}

export function worstFirst(a: Judged, b: Judged): number {
  const gravity = (row: Judged): number => Severity.options.indexOf(row.severity);
  return RANKS[standingOf(a)] - RANKS[standingOf(b)] || gravity(a) - gravity(b);
}

export function findingsOf(table: Row[]): Findings {
  const rows = table
    .filter(({ folded }) => !folded)
    .toSorted(worstFirst)
    .map((row) => ({ ...row, standing: standingOf(row), isOpen: RANKS[standingOf(row)] < RANKS.compliant }));
  const counts = (Object.keys(RANKS) as Standing[])
    .map((standing): [Standing, number] => [standing, rows.filter((row) => row.standing === standing).length])
    .filter(([, count]) => count > 0);
  return { rows, counts, folded: table.filter(({ folded }) => folded).map(({ title }) => title) };
}
