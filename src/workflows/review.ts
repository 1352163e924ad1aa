import { z } from 'zod';
import type { Message } from '../../cards/texts/index.ts';
import type { Language } from '../base/language.ts';
import type { Actor } from '../base/person.ts';
import type { Evidence } from '../documents/citation.ts';
import type { Flaw } from '../documents/flaws.ts';
import type { DocumentKind, Side } from '../documents/profile/kinds.ts';
import type { Verdict } from '../judge/lesson.ts';
import type { Usage } from '../router/model.ts';
import type { StoredDocument } from '../store/documents.ts';
import type { Comparison } from './comparison.ts';
import type { Definition } from './definitions.ts';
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

export const Advice = z.enum(['sign', 'negotiate', 'reject'], 'must be sign, negotiate or reject');
export type Advice = z.infer<typeof Advice>;

/** What a row's wording does in a redline: replace the first quote's sentences, or all quotes; follow it; or stay out. */
export const Placement = z.enum(['first', 'all', 'after', 'none'], 'must be first, all, after or none');
export type Placement = z.infer<typeof Placement>;

export const Correctable = z.enum([
  'title',
  'status',
  'severity',
  'reason',
  'evidence',
  'suggestion',
  'placement',
  'comment',
  'accepted',
]);
export type Correctable = z.infer<typeof Correctable>;

export const TermName = z.enum(['party', 'date', 'duration', 'renewal', 'notice', 'price', 'cap', 'law']);

/** Where a review stands. Each change of state is one conditional update. */
export type Stage =
  | { state: 'running'; step: StepName }
  | { state: 'failed'; step: StepName; failure: Message }
  | { state: 'proposed' }
  | { state: 'validated'; by: Actor; at: Date; advice?: Advice }
  | { state: 'refused'; by: Actor; at: Date; reason: string };

export interface Review {
  id: string;
  workflow: string;
  version: number;
  /** After a lawyer's correction: the last version that the model wrote. */
  drafted?: number | null;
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
  /** The deciding role that the requester had when they asked, which let them see every such review. */
  askedAs?: Definition['validator'] | undefined;
  /** The requester, as they are known on every platform. */
  owner?: string;
  /** The role that decides. HR can hand a review to Legal. */
  validator: Definition['validator'];
  /** The validators' channel that alone sees the findings until they are validated. */
  heldFor?: string | undefined;
  claimedBy?: Actor | null;
  /** The review of the draft before this one. */
  previous?: string | undefined;
  batch?: string | undefined;
  /** Set at validation: the rules on which the lawyer did not follow the model. */
  overruled?: string[];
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
  /** Only on a verdict of the embedded judge: how likely it takes it to be right, from 0 to 1. */
  confidence?: number;
  /** The other verdict of which the embedded judge is sure, where a language model gave this one. */
  dissent?: Verdict;
  /** The passages, among the evidence, that contradict each other. */
  conflict?: string[];
  evidence: Evidence[];
  reason: string;
  suggestion: string;
  /** What we would settle for. It is for our side alone. */
  fallback?: string;
  placement?: Placement;
  /** A lawyer's words for the other side: the only remark that a redline carries. */
  comment?: string;
  /** Why a lawyer accepts this deviation. */
  accepted?: string;
  /** The name of the lawyer who last wrote each field. The rest is the model's. */
  edited?: Partial<Record<Correctable, string>>;
}

/** One correction by a lawyer, which made this version. `rule` is null where a risk or a key term was struck out. */
export interface Edit {
  version: number;
  by: Actor;
  at: string;
  rule: string | null;
  fields: string[];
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
  /** Where code did the step: the number of rows that it could check. */
  checked?: number;
  ms: number;
}

/** One version's result. It never changes once stored. */
export interface Proposal {
  rows: Row[];
  summary: string[];
  risks?: OutsideRisk[];
  terms?: KeyTerm[];
  flaws?: (Pick<Flaw, 'kind' | 'words'> & { evidence: Evidence })[];
  comparison?: Comparison;
  edits?: Edit[];
  corrections: Correction[];
  warnings: Message[];
  steps: StepUsage[];
}
