import type { Language } from '../base/language.ts';
import { sha256 } from '../base/text.ts';
import type { Reading } from '../documents/passage.ts';
import type { DocumentKind, Side } from '../documents/profile/kinds.ts';
import type { Axis, Caller } from '../router/model.ts';
import type { Status } from '../workflows/review.ts';
import type { RuleBook } from '../workflows/rule-book.ts';

export interface Label {
  rule: string;
  status: Status;
  /** The words that decide it. */
  evidence: string[];
  /** What it counts for as a precedent, if less than a verdict that a lawyer set. */
  weight?: number;
  /** The judge's own verdict, which nobody touched. It teaches a little, and tests nobody. */
  isJudges?: boolean;
}

/** One document, with what is known to be true of it. */
export interface Case {
  reading: Reading;
  ruleBook: RuleBook;
  kind?: DocumentKind | undefined;
  side?: Side | undefined;
  /** Drafts and translations of one contract share it. */
  contract?: string;
  language: Language;
  context: string;
  workflow?: string;
  /** Where it came from. A cloud model is not measured on a local channel's documents. */
  channels?: Caller['channels'];
  labels: Label[];
  /** What else must be raised: warnings by their codes, kinds of flaw, `conflict`, or a `risk` that quotes these words. */
  finds?: string[];
  risk?: string;
}

export interface Suite<Item> {
  name: string;
  axis: Axis;
  /** Who made the labels. */
  credit: string;
  items: { id: string; load(): Promise<Item> }[];
}

export interface ReviewSuite extends Suite<Case> {
  /** Its labels say only whether there is such a clause, so any row with a quote counts as `compliant`. */
  isPresenceOnly?: boolean;
  /** Its documents teach the judge, as validated reviews would, each for the others. */
  teaches?: boolean;
}

export function gradedLabels({ labels }: Case): Label[] {
  return labels.filter(({ isJudges }) => !isJudges);
}

/** The same seed gives the same sample, and a larger one holds the smaller. */
export function sampleOf<Item extends { id: string }>(items: Item[], seed: number, limit = Infinity): Item[] {
  const lot = ({ id }: Item): string => sha256(`${seed}/${id}`);
  return items.toSorted((a, b) => lot(a).localeCompare(lot(b))).slice(0, limit);
}

export function ruleBookOf(requirements: [id: string, requirement: string][]): RuleBook {
  const rules = requirements.map(([id, requirement]) => ({
    id,
    requirement,
    severity: 'medium' as const,
    required: false,
  }));
  return { starter: false, rules };
}
