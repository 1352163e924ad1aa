import { z } from 'zod';
import type { Message } from '../../../cards/texts/index.ts';
import { inLanguage, type Language } from '../../base/language.ts';
import { Status, type Correction, type Row } from '../review.ts';
import { pointsOf, Severity, type Rule } from '../rule-book.ts';
import type { Compared } from './bounds.ts';
import type { Ticked } from './checklist.ts';
import type { Risk } from './extras.ts';

/** A list that the schema asks for, and that a server which does not enforce it may leave out. */
export function orNone<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess((given) => given ?? [], z.array(item));
}

/** What a model says of one rule. The evidence and the reasoning come before the verdict. */
export const Verdict = z.object({
  passages: z.array(z.string()),
  /** The passages that contradict each other on this point. */
  conflict: orNone(z.string()),
  reason: z.string(),
  status: Status,
  severity: Severity,
});
export type Verdict = z.infer<typeof Verdict>;

/** The part of a rule that travels with its row. The preferred wording is not in it. */
export type Brief = Pick<Row, 'rule' | 'title' | 'requirement' | 'source'> & {
  required: boolean;
  checklist?: string[];
  /** The numbers of the elements that hold unless a clause contradicts them. */
  presumed?: number[];
};

export type Draft = Brief & Verdict & { figure?: Compared | undefined; elements?: Ticked[]; confidence?: number };

/** What passes from step to step. */
export interface Table {
  context: string;
  rows: Draft[];
  /** Those that no rule covers. The judge finds none. */
  risks?: Risk[];
}

export interface StepResult {
  table: Table;
  corrections: Correction[];
  warnings: Message[];
}

export function briefOf(rule: Rule, language: Language): Brief {
  const checklist = pointsOf(rule).map((point) => inLanguage(point, language));
  const stated = rule.elements?.length ?? 0;
  return {
    rule: rule.id,
    title: inLanguage(rule.title ?? rule.id, language),
    requirement: inLanguage(rule.requirement, language),
    source: rule.source ? inLanguage(rule.source, language) : null,
    required: rule.required,
    ...(checklist.length > 0 && { checklist }),
    ...(rule.presumed && { presumed: rule.presumed.map((_, index) => stated + index + 1) }),
  };
}

/** What free text about a rule may quote or cite, besides the document. */
export function sourcesOf({ title, requirement, source, checklist = [] }: Brief): string[] {
  return [title, requirement, source ?? '', ...checklist];
}

export function ruleIds(rows: Pick<Brief, 'rule'>[]): z.ZodType<string> {
  return z.enum(rows.map(({ rule }) => rule));
}

export function isMissing({ status, required }: Draft): boolean {
  return status === 'non_applicable' && required;
}
