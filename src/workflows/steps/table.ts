import { z } from 'zod';
import { pointsOf, type Rule } from '../../domain/rule-book.ts';
import type { DraftFinding, RuleSummary } from '../../domain/step-output.ts';
import { inLanguage, type Language } from '../../texts/language.ts';

export function ruleSummaryOf(rule: Rule, language: Language): RuleSummary {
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
export function sourcesOf({ title, requirement, source, checklist = [] }: RuleSummary): string[] {
  return [title, requirement, source ?? '', ...checklist];
}

/** A row as a later step sees it, without what only code uses. */
export function forModel({ figure, ...row }: DraftFinding): object {
  return { ...row, figure: figure && { passage: figure.passage, words: figure.words, result: figure.result } };
}

export function ruleIds(rows: Pick<RuleSummary, 'rule'>[]): z.ZodType<string> {
  return z.enum(rows.map(({ rule }) => rule));
}

export function isMissing({ status, required }: DraftFinding): boolean {
  return status === 'non_applicable' && required;
}
