import { sha256 } from '../base/hash.ts';
import type { DocumentKind, Side } from '../domain/document.ts';
import type { Status } from '../domain/finding.ts';
import type { Axis, Caller, Usage } from '../domain/model.ts';
import type { ParsedDocument } from '../domain/passage.ts';
import type { RuleBook } from '../domain/rule-book.ts';
import type { Language } from '../texts/language.ts';

export interface Label {
  rule: string;
  status: Status;
  /** The words that decide it. */
  evidence: string[];
  /** Its training weight, if that is less than the weight of a verdict that a lawyer set. */
  weight?: number;
  /** The judge gave this verdict and nobody edited it. It is used for training, but never for scoring. */
  isJudges?: boolean;
}

/** One document, with what is known to be true of it. */
export interface Case {
  reading: ParsedDocument;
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
  /** Its documents also train the judge, by cross-validation, as validated reviews would. */
  trainsJudge?: boolean;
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

/** One finding, compared with its label. `failed` means that the model could not finish the review. */
export interface ScoredFinding {
  rule: string;
  expected: Status;
  composed: Status | 'failed';
  given: Status | 'failed';
  /** The judge's likeliest verdict, also where it left the row to the lawyer. */
  forced?: Status;
  /** For each quote, whether it is a labelled span. */
  quotes: boolean[];
  /** For each labelled span, whether it is quoted. */
  spans: boolean[];
  /** Quotes that do not stand in the document, or not on the page that they name. */
  invented: number;
}

export interface Outcome {
  id: string;
  marks: ScoredFinding[];
  /** Set only for an exercise, which has no findings and is right or wrong as a whole. */
  isRight?: boolean;
  /** For each thing that had to be raised besides the rows, whether it was. */
  finds?: Record<string, boolean>;
  usage: Usage;
  ms: number;
}
