import { fieldProblem, problem } from '../../base/problem.ts';
import type { ParsedFile } from '../../documents/multi-file.ts';
import { contractTermsOf, type Passage } from '../../domain/passage.ts';
import type { TranslationRequest } from '../../domain/translation.ts';

/** About 130 pages. The translation is stored with its task, in one record. */
const MOST_CHARACTERS = 400_000;
const CLAUSE_WORD = /^(?:articles?|artikel(?:en)?|art\.?|clauses?|clausule|sections?|§) ?/;

/** The passages that a request names, in the documents' order. Fails before any model is asked if it cannot be met. */
export function passagesToTranslate(files: ParsedFile[], { into, clauses }: TranslationRequest): Passage[] {
  if (files.every(({ reading }) => reading.language === into) && clauses.length === 0)
    throw fieldProblem('into', 'translation.same_language');
  const all = files.flatMap(({ reading }) => withoutRepeatedMargins(contractTermsOf(reading.passages)));
  const unknown = clauses.find((clause) => !all.some((passage) => isIn(clause, passage)));
  if (unknown) throw fieldProblem('clauses', 'translation.no_clause', { clause: unknown });

  const chosen = all.filter((passage) => clauses.length === 0 || clauses.some((clause) => isIn(clause, passage)));
  if (chosen.reduce((sum, { text }) => sum + text.length, 0) > MOST_CHARACTERS) throw problem('translation.too_long');
  return chosen;
}

/** Clause 6 holds 6.1 and 6(a), and not 60. */
function isIn(named: string, { id, clause }: Passage): boolean {
  if (named === id) return true;
  const [wanted, own] = [keyOf(named), keyOf(clause ?? '')];
  return !!wanted && own.startsWith(wanted) && !/^[\p{L}\d]/u.test(own.slice(wanted.length));
}

function keyOf(clause: string): string {
  return clause
    .toLowerCase()
    .replace(CLAUSE_WORD, '')
    .replace(/ (?=\()|\.$/g, '');
}

/** A running header or footer is translated once, whatever its page number. */
function withoutRepeatedMargins(passages: Passage[]): Passage[] {
  const seen = new Set<string>();
  return passages.filter(({ kind, text }) => {
    if (kind !== 'margin') return true;
    const key = text.replace(/\d+/g, '');
    return /\p{L}/u.test(key) && !seen.has(key) && !!seen.add(key);
  });
}
