import { z } from 'zod';
import type { Say } from '../texts/index.ts';
import { Severity, Status, type Finding } from './finding.ts';

/** A row's status as a lawyer reads it: an absent clause that the rule requires is a fault, not "not applicable". */
export const Standing = z.enum([...Status.options, 'missing', 'accepted']);
export type Standing = z.infer<typeof Standing>;

export type Judged = Pick<Finding, 'status' | 'missing' | 'severity' | 'accepted'>;

const RANKS: Record<Standing, number> = {
  non_compliant: 0,
  missing: 0,
  needs_review: 1,
  accepted: 2,
  compliant: 3,
  non_applicable: 4,
};

export interface RankedFindings {
  /** Worst first. `isOpen` marks those that call for action, and so have a severity worth showing. */
  rows: (Finding & { standing: Standing; isOpen: boolean })[];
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

export function worstFirst(a: Judged, b: Judged): number {
  const gravity = (row: Judged): number => Severity.options.indexOf(row.severity);
  return RANKS[standingOf(a)] - RANKS[standingOf(b)] || gravity(a) - gravity(b);
}

export function rankFindings(table: Finding[]): RankedFindings {
  const rows = table
    .filter(({ folded }) => !folded)
    .toSorted(worstFirst)
    .map((row) => ({ ...row, standing: standingOf(row), isOpen: isOpen(row) }));
  const counts = (Object.keys(RANKS) as Standing[])
    .map((standing): [Standing, number] => [standing, rows.filter((row) => row.standing === standing).length])
    .filter(([, count]) => count > 0);
  return { rows, counts, folded: table.filter(({ folded }) => folded).map(({ title }) => title) };
}

export function countText([standing, value]: [Standing, number], say: Say): string {
  return say('labelled', { label: say(`status.${standing}`), value });
}
