import { z } from 'zod';
import type { Message } from '../../cards/texts/index.ts';
import type { Language } from '../base/language.ts';
import type { Actor } from '../base/person.ts';
import type { Evidence } from '../documents/citation.ts';
import type { Flaw } from '../documents/flaws.ts';
import type { DocumentKind, Side } from '../documents/profile/kinds.ts';
import type { Usage } from '../router/model.ts';
import type { StoredDocument } from '../store/documents.ts';
import type { RuleBook, Severity } from './rule-book.ts';
import type { Named } from './rules/shelf.ts';
import type { Setting } from './setting.ts';
import type { Compared } from './steps/bounds.ts';
import type { Ticked } from './steps/checklist.ts';

export const STEPS = ['compose', 'review', 'validate'] as const;
export type StepName = (typeof STEPS)[number];

export const Status = z.enum(['compliant', 'non_compliant', 'needs_review', 'non_applicable']);
export type Status = z.infer<typeof Status>;

export const ElementState = z.enum(['met', 'mentioned', 'missing']);

export const TermName = z.enum(['party', 'date', 'duration', 'renewal', 'notice', 'price', 'cap', 'law']);

/** Where a review stands. Each change of state is one conditional update. */
export type Stage =
  | { state: 'running'; step: StepName }
  | { state: 'failed'; step: StepName; failure: Message }
  | { state: 'proposed' }
  | { state: 'validated'; by: Actor; at: Date }
  | { state: 'refused'; by: Actor; at: Date; reason: string };

export interface Review {
  id: string;
  workflow: string;
  version: number;
  stage: Stage;
  /** What a running step is busy with, for its card. */
  progress: { done: number; total: number } | null;
  /** The reader's language. */
  language: Language;
  /** The deal, in the requester's words. */
  context: string;
  /** What the lawyer asked of this version, if it is a redo. */
  instruction: string;
  document: StoredDocument;
  /** Only the rules that apply in the setting. */
  ruleBook: RuleBook;
  /** Its name and version, unless it came as a file. */
  book?: Pick<Named, 'name' | 'version'> | undefined;
  kind?: DocumentKind;
  side?: Side | undefined;
  setting?: Setting;
  requester: Actor;
  /** The channel that it was asked in, which can search it once it is validated. */
  channel?: string | null | undefined;
  /** `shared`, or the queue of the one command that runs it. */
  lane: string;
  createdAt: Date;
  /** When it came to its stage. */
  movedAt: Date;
}

export interface Row {
  rule: string;
  title: string;
  requirement: string;
  source: string | null;
  status: Status;
  severity: Severity;
  /** The rule requires a clause, and the document has none. */
  missing: boolean;
  /** The rule is on another subject, and the document says nothing of it. */
  folded?: boolean;
  /** The source, with its dates of effect and how well it was checked. */
  basis?: string | null;
  figure?: Omit<Compared, 'wasFaulted'>;
  /** The rule's checklist. Their quotes are among the row's. */
  elements?: { text: string; state: Ticked['state']; evidence: Evidence[] }[];
  /** The passages, among the evidence, that contradict each other. */
  conflict?: string[];
  evidence: Evidence[];
  reason: string;
  suggestion: string;
  /** What we would settle for. It is for our side alone. */
  fallback?: string;
}

/** A risk that no rule covers. */
export type OutsideRisk = Pick<Row, 'title' | 'severity' | 'reason' | 'evidence'>;

/** `words` stand in the quote as they are. They are empty where the model's were not found there. */
export interface KeyTerm {
  name: z.infer<typeof TermName>;
  words: string;
  evidence: Evidence;
}

export interface Correction {
  step: StepName;
  /** Null when it concerns the summary. */
  rule: string | null;
  kind: string;
  detail: string;
}

export interface StepUsage extends Usage {
  name: StepName;
  /** Why that model, in the review's language. */
  why: string;
  ms: number;
}

/** One version's result. It never changes once stored. */
export interface Proposal {
  rows: Row[];
  summary: string[];
  risks?: OutsideRisk[];
  terms?: KeyTerm[];
  flaws?: (Pick<Flaw, 'kind' | 'words'> & { evidence: Evidence })[];
  corrections: Correction[];
  warnings: Message[];
  steps: StepUsage[];
}
