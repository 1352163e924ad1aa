import { inLanguage, type Language, type Translated } from '../../base/language.ts';
import { problem } from '../../base/problem.ts';
import { tidy } from '../../base/text.ts';
import { asTyped, EXAMPLE_FIELDS, ruleBookFrom, type Examples, type Rule, type RuleBook } from '../rule-book.ts';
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
  const lists = (['elements', 'presumed'] as const).map((name) => {
    const lines = itemsOf(fields[name] ?? '', /\n/);
    const points = lines.map((line) => before?.[name]?.find((one) => inLanguage(one, language) === line) ?? line);
    return [name, unlessEmpty(points)] as const;
  });
  const rule = {
    ...before,
    ...Object.fromEntries(texts),
    ...Object.fromEntries(lists),
    id,
    severity,
    required,
    side: side === 'any' ? undefined : side,
  };
  const rules: object[] = book.rules ?? [];
  const at = book.rules?.findIndex((one) => isSame(one, before)) ?? -1;
  return checked({ ...book, rules: at < 0 ? [...rules, rule] : rules.with(at, rule) });
}

export function withoutRule(book: RuleBook, rule: Rule | undefined): RuleBook {
  return checked({ ...book, rules: book.rules.filter((one) => !isSame(one, rule)) });
}

/** Adds to the examples that the rule now has. */
export function withExamples(book: RuleBook, rule: Rule, added: Examples): RuleBook {
  return changing(book, rule, (now) => {
    const lists = EXAMPLE_FIELDS.map((name) => {
      const typed = itemsOf(added[name]?.join('\n') ?? '', /\n/);
      return [name, unlessEmpty([...new Set([...(now[name] ?? []), ...typed])])] as const;
    });
    return Object.fromEntries(lists);
  });
}

export function withoutExample(
  book: RuleBook,
  rule: Rule,
  list: keyof Examples,
  example: string | undefined,
): RuleBook {
  return changing(book, rule, (now) => ({ [list]: unlessEmpty(now[list]?.filter((one) => one !== example) ?? []) }));
}

function changing(book: RuleBook, rule: Rule, change: (now: Rule) => Examples): RuleBook {
  if (!book.rules.some((one) => isSame(one, rule))) throw problem('learning.no_rule', { rule: rule.id });
  return checked({ ...book, rules: book.rules.map((one) => (isSame(one, rule) ? { ...one, ...change(one) } : one)) });
}

function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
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

export function isSame(one: Rule, other: Rule | undefined): boolean {
  return one.id === other?.id && one.side === other.side;
}

function checked(book: object): RuleBook {
  return ruleBookFrom(asTyped(book), (path, cause) =>
    problem('input.invalid', {
      cause: `${path.findLast((key) => typeof key === 'string') ?? ''}: ${cause.replace(/^"\w+" /, '')}`,
    }),
  );
}
