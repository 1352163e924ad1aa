import { isDeepStrictEqual } from 'node:util';
import type { Finding } from '../../domain/finding.ts';
import type { ParsedDocument } from '../../domain/passage.ts';
import type { Proposal } from '../../domain/proposal.ts';
import type { Review } from '../../domain/review.ts';
import { standingOf } from '../../domain/standing.ts';
import { summaryByCode } from '../../domain/summary.ts';
import { translatorFor } from '../../texts/index.ts';
import type { Carrying } from './anchors.ts';
import { DraftChanges } from './draft-changes.ts';
import type { EarlierWork } from './earlier-work.ts';
import { carryFinding, hasLawyersWork } from './findings.ts';
import { carryRisks, carryTerms } from './risks.ts';

/** Puts the lawyers' work into a new reading. It runs after the three steps, so no model sees or alters that work. */
export function withLawyersWork(
  proposal: Proposal,
  review: Review,
  reading: ParsedDocument,
  earlier: EarlierWork | null | undefined,
): Proposal {
  if (!earlier?.proposal) return proposal;
  const { proposal: old } = earlier;
  const isRedo = earlier.review.id === review.id;
  const carrying: Carrying = {
    changes: new DraftChanges(earlier.reading.passages, reading.passages),
    document: isRedo ? null : earlier.review.document.name,
    say: translatorFor(review.language),
  };
  const worked = old.rows.filter(hasLawyersWork);
  const read = proposal.rows.map((row) => {
    const before = worked.find(({ rule }) => rule === row.rule);
    if (!before) return row;
    const isRuleChanged = !isDeepStrictEqual(demandOf(earlier.review, row), demandOf(review, row));
    return carryFinding(before, row, isRuleChanged, carrying);
  });
  const unread = worked.filter(({ rule }) => !proposal.rows.some((row) => row.rule === rule));
  // A finding whose rule has left the book goes on as an added one, which a lawyer can delete.
  let number = Math.max(0, ...unread.filter(isAdded).map(({ rule }) => Number(rule)));
  const added = unread.map((row) =>
    carryFinding(isAdded(row) ? row : { ...row, rule: `+${(number += 1)}` }, null, !isAdded(row), carrying),
  );
  const joined = {
    ...proposal,
    rows: [...read, ...added],
    ...carryRisks(old, proposal, carrying),
    ...carryTerms(old, proposal, carrying),
    ...(isRedo && old.edits && { edits: old.edits }),
  };
  const isSummaryTrue = isDeepStrictEqual(pointsOf(proposal), pointsOf(joined));
  return isSummaryTrue ? joined : { ...joined, summary: summaryByCode(joined, review.language) };
}

function isAdded({ rule }: Finding): boolean {
  return /^\+\d+$/.test(rule);
}

function demandOf({ ruleBook }: Review, { rule }: Finding): unknown[] {
  const { requirement, bound } = ruleBook.rules.find(({ id }) => id === rule) ?? {};
  return [requirement, bound ?? null];
}

/** All that a summary tells of. */
function pointsOf({ rows, risks = [] }: Proposal): unknown[] {
  return [rows.map((row) => [standingOf(row), row.severity, row.reason]), risks.map(({ title }) => title)];
}
