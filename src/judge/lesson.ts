import type { Bound } from '../documents/figures.ts';

/** All that the judge learns from. It is plain data, so that it can cross to another thread. */

export const VERDICTS = ['compliant', 'non_compliant', 'non_applicable'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** A passage as the judge reads it. */
export interface Sentence {
  text: string;
  /** The words that open the list in which it is an item. */
  leadIn?: string | undefined;
  heading?: string | undefined;
}

/** A clause on a rule's subject. Its parts count from 0, and one that settles none only mentions the subject. */
export interface Example {
  text: string;
  meets: number[];
  fails: number[];
  /** The words of the figure that the rule's bound is about. */
  figure?: string | undefined;
}

/** A `stated` part must stand in the document. A `presumed` one holds unless a clause contradicts it. */
export type PartKind = 'stated' | 'presumed';

export interface Lesson {
  rule: string;
  /** The requirement and the preferred wording, in every language that they have. */
  texts: string[];
  parts: PartKind[];
  /** It applies to the first part. */
  bound?: Bound | undefined;
  headings: string[];
  examples: Example[];
  /** Clauses that share the rule's words, on another subject. */
  lookAlikes: string[];
  /** It is the firm's own, so the background was not written to stay clear of it. */
  isOwn: boolean;
}

/** One row of a validated review. */
export interface Ruling {
  rule: string;
  verdict: Verdict;
  /** Indexes into the document's sentences. */
  evidence: number[];
  weight: number;
  /** False for a verdict of the judge's own that nobody touched. */
  isGraded: boolean;
}

export interface RuledDocument {
  id: string;
  /** Drafts and translations of one contract share it, and so are never tested on each other. */
  contract: string;
  sentences: Sentence[];
  rulings: Ruling[];
}

export interface Course {
  lessons: Lesson[];
  /** Ordinary clauses and headings, on other subjects than the lessons'. */
  background: { texts: string[]; headings: string[] };
}
