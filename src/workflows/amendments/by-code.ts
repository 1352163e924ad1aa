import type { DraftAmendment } from '../../domain/amendment.ts';
import type { ParsedDocument } from '../../domain/passage.ts';
import type { Rule } from '../../domain/rule-book.ts';
import type { DraftFinding } from '../../domain/step-output.ts';
import { inLanguage, type Language } from '../../texts/language.ts';

/** Amendments from the rule alone, for a fault that the embedded judge found or for which a model gave none. */
export function amendmentsByCode(
  finding: DraftFinding,
  rule: Rule,
  reading: ParsedDocument,
  fallback: Language,
): DraftAmendment[] {
  const text = inLanguage(rule.wording ?? '', reading.language ?? fallback);
  return text ? [{ passage: finding.passages[0] ?? null, action: 'insert', text }] : [];
}
