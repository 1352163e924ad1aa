import type { Bound } from '../domain/bound.ts';
import type { Verdict } from '../domain/finding.ts';

/** All that the judge learns from. It is plain data, so that it can cross to another thread. */

/** A passage as the judge reads it. */
export interface Sentence {
  text: string;
  /** The words that open the list in which it is an item. */
  leadIn?: string | undefined;
  heading?: string | undefined;
}

/**
 * An example clause. `meets` and `fails` index the rule's parts from 0. With neither, it only mentions the subject.
 */
export interface Example {
  text: string;
  meets: number[];
  fails: number[];
  /** The words of the figure that the rule's bound is about. */
  figure?: string | undefined;
}

/** A `stated` part must stand in the document. A `presumed` one holds unless a clause contradicts it. */
export type PartKind = 'stated' | 'presumed';

export interface RuleTrainingData {
  rule: string;
  /** The requirement and the preferred wording, in every language that they have. */
  texts: string[];
  parts: PartKind[];
  /** The numeric limit, which applies to the rule's first part. */
  bound?: Bound | undefined;
  headings: string[];
  examples: Example[];
  /** Clauses that share the rule's words, on another subject. */
  hardNegatives: string[];
  /** The firm wrote this rule, so the shipped background texts may include clauses on its subject. */
  isCustom: boolean;
}

/** The label that one finding of a validated review gives. */
export interface RuleLabel {
  rule: string;
  verdict: Verdict;
  /** Indexes into the document's sentences. */
  evidence: number[];
  weight: number;
  /** False for a verdict of the judge's own that nobody touched. */
  isGraded: boolean;
}

export interface LabelledDocument {
  id: string;
  /** Drafts and translations of one contract share it, and so are never tested on each other. */
  contract: string;
  sentences: Sentence[];
  labels: RuleLabel[];
}

export interface TrainingSet {
  rules: RuleTrainingData[];
  /** Negative samples: ordinary clauses and headings, on subjects that none of the rules covers. */
  background: { texts: string[]; headings: string[] };
}
