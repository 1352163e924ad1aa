import { inLanguage, type Language, type Translated } from '../../base/language.ts';
import { problem } from '../../base/problem.ts';
import { tidy } from '../../base/text.ts';
import { asTyped, ruleBookFrom, type Rule, type RuleBook } from '../rule-book.ts';
import { itemsOf } from './sheet.ts';

/** A form's fields, applied to a rule book. What the form has no field for stays as it was. */

type Fields = Record<string, string | undefined>;

/** `before` is the rule that the form showed, or nothing for a new one. */
export function withRule(
  book: Partial<RuleBook>,
  before: Rule | undefined,
  fields: Fields,
  language: Language,
): RuleBook {
  const { id, severity, required, side } = fields;
  const texts = (['title', 'requirement', 'wording', 'fallback', 'source'] as const).map(
    (name) => [name, retold(before?.[name], fields[name], language)] as const,
  );
  const elements = itemsOf(fields['elements'] ?? '', /\n/).map(
    (line) => before?.elements?.find((one) => inLanguage(one, language) === line) ?? line,
  );
  const rule = {
    ...before,
    ...Object.fromEntries(texts),
    id,
    severity,
    required,
    side: side === 'any' ? undefined : side,
    elements: elements.length > 0 ? elements : undefined,
  };
  const rules: object[] = book.rules ?? [];
  const at = book.rules?.findIndex((one) => isSame(one, before)) ?? -1;
  return checked({ ...book, rules: at < 0 ? [...rules, rule] : rules.with(at, rule) });
}

export function withoutRule(book: RuleBook, rule: Rule | undefined): RuleBook {
  return checked({ ...book, rules: book.rules.filter((one) => !isSame(one, rule)) });
}

/** Whoever gives a book its title, kind and law takes it as the firm's own. */
export function withAbout(book: Pick<RuleBook, 'title' | 'rules'>, fields: Fields, language: Language): RuleBook {
  const { book: title, kind, law } = fields;
  const about = {
    title: retold(book.title, title, language),
    kind: kind === 'any' ? undefined : kind,
    law: law?.trim().toUpperCase() || undefined,
  };
  return checked({ ...book, ...about, starter: false });
}

/** A text that was changed in one language loses its translations, which would now say something else. */
function retold(before: Translated | undefined, typed = '', language: Language): Translated | undefined {
  const text = tidy(typed);
  return before && inLanguage(before, language) === text ? before : text || undefined;
}

function isSame(one: Rule, other: Rule | undefined): boolean {
  return one.id === other?.id && one.side === other.side;
}

function checked(book: object): RuleBook {
  return ruleBookFrom(asTyped(book), (path, cause) =>
    problem('input.invalid', {
      cause: `${path.findLast((key) => typeof key === 'string') ?? ''}: ${cause.replace(/^"\w+" /, '')}`,
    }),
  );
}
