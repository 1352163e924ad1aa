import { inLanguage, type Language, type Translated } from '../texts/language.ts';
import type { Rule, RuleBook } from './rule-book.ts';

/** A rule as its form shows it. A field that comes back the same was not changed. */
export function ruleFieldsOf(rule: Rule | undefined, language: Language): Record<string, string> {
  const text = (value: Translated = ''): string => inLanguage(value, language);
  return {
    id: rule?.id ?? '',
    title: text(rule?.title),
    requirement: text(rule?.requirement),
    severity: rule?.severity ?? 'medium',
    required: String(rule?.required ?? false),
    wording: text(rule?.wording),
    fallback: text(rule?.fallback),
    side: rule?.side ?? 'any',
    elements: rule?.elements?.map(text).join('\n') ?? '',
    presumed: rule?.presumed?.map(text).join('\n') ?? '',
    source: text(rule?.source),
  };
}

export function aboutFieldsOf(
  { title = '', kind, law = '' }: Partial<Pick<RuleBook, 'title' | 'kind' | 'law'>>,
  language: Language,
): Record<string, string> {
  return { book: inLanguage(title, language), kind: kind ?? 'any', law };
}
