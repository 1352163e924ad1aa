import { z } from 'zod';
import type { Message } from '../texts/index.ts';
import type { DraftAmendment } from './amendment.ts';
import { ElementState, Severity, Status, type Finding, type Verdict } from './finding.ts';
import { TermName, type StepChange, type StepUsage } from './proposal.ts';

export interface FigureComparison {
  passage: string;
  /** As they stand in the passage. */
  words: string;
  result: 'meets' | 'fails' | 'unclear';
  /** Whether the model took the figure to be outside the bound. */
  wasFaulted: boolean;
}

export interface ChecklistResult extends Omit<ChecklistAnswer, 'state'> {
  /** `unclear` is one that was skipped, or that was called met with nothing to show for it. */
  state: ChecklistAnswer['state'] | 'unclear';
}

/** A list that the schema asks for, and that a server which does not enforce it may leave out. */
export function listOrEmpty<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess((given) => given ?? [], z.array(item));
}

/** What a model says of one rule. The evidence and the reasoning come before the verdict. */
export const ModelVerdict = z.object({
  passages: z.array(z.string()),
  /** The passages that contradict each other on this point. */
  conflict: listOrEmpty(z.string()),
  reason: z.string(),
  status: Status,
  severity: Severity,
});
export type ModelVerdict = z.infer<typeof ModelVerdict>;

/** The part of a rule that travels with its row. The preferred wording is not in it. */
export type RuleSummary = Pick<Finding, 'rule' | 'title' | 'requirement' | 'source'> & {
  required: boolean;
  checklist?: string[];
  /** The numbers of the elements that hold unless a clause contradicts them. */
  presumed?: number[];
};

export type DraftFinding = RuleSummary &
  ModelVerdict & {
    figure?: FigureComparison | undefined;
    elements?: ChecklistResult[];
    confidence?: number;
    /** Set by the judge alone: the passages that go against the rule. The others are only evidence. */
    against?: string[];
    amendments?: DraftAmendment[];
  };

/** What passes from step to step. */
export interface Table {
  context: string;
  rows: DraftFinding[];
  /** The risks that no rule covers. Only a language model finds them. */
  risks?: Risk[];
}

export interface StepResult {
  table: Table;
  corrections: StepChange[];
  warnings: Message[];
}

export const Term = z.object({ name: TermName, passage: z.string(), words: z.string() });
export type Term = z.infer<typeof Term>;

export interface Risk extends Pick<ModelVerdict, 'passages' | 'reason' | 'severity'> {
  title: string;
  amendments: DraftAmendment[];
}

export interface Extras {
  terms: Term[];
  risks: Risk[];
}

export interface Composed extends StepResult {
  /** Absent when the judge did this step. */
  extras?: Pick<Extras, 'terms'>;
}

export interface Validated extends StepResult {
  summary: string[];
}

/** What is saved after each step. */
export interface StepOutputs {
  compose: Composed & {
    usage: StepUsage;
    byJudge?: boolean;
    /** The model's name in the pool, so that another can review it. */
    author?: string | undefined;
    /** The judge's confident verdicts, kept to show where it disagrees with the model. No later step sees them. */
    sure?: [rule: string, verdict: Verdict][];
  };
  review: StepResult & { usage: StepUsage };
  validate: Validated & { usage: StepUsage };
}

/** `number` counts from 1, in the rule's checklist. */
export const ChecklistAnswer = z.object({ number: z.int(), passages: z.array(z.string()), state: ElementState });
export type ChecklistAnswer = z.infer<typeof ChecklistAnswer>;
