import { tidy } from '../../base/text.ts';
import type { Rule, RuleBook } from '../../domain/rule-book.ts';
import { HEADERS } from '../../domain/rule-vocabulary.ts';
import { inLanguage, Language } from '../../texts/language.ts';

type Fields = Record<string, unknown>;

export function itemsOf(cell: string, separator: RegExp): string[] {
  return cell
    .split(separator)
    .map((item) => tidy(item).replace(/^[-•*] /, ''))
    .filter(Boolean);
}

/** The rows that an import turns into this very book. An empty row stands above the header. */
export function rowsOf({ rules, starter, ...about }: RuleBook): string[][] {
  const cells = rules.map(cellsOf);
  const used = new Set(cells.flatMap((rule) => [...rule.keys()]));
  const order = Object.keys(HEADERS);
  const header = [...used].toSorted(
    (a, b) => order.indexOf(a.split(' ')[0] ?? '') - order.indexOf(b.split(' ')[0] ?? ''),
  );
  const preamble = Object.entries({ ...about, starter: starter || undefined }).flatMap(([name, value]) =>
    pairsOf(name, value),
  );
  return [...preamble, [], header, ...cells.map((rule) => header.map((name) => rule.get(name) ?? ''))];

  function cellsOf({ bound, elements, presumed, ...rule }: Rule): Map<string, string> {
    const all = Object.entries({ ...rule, ...bound, elements: byLanguage(elements), presumed: byLanguage(presumed) });
    return new Map(
      all.flatMap(([name, value]) =>
        pairsOf(
          name,
          value,
          rules.some((other) => isTranslated(other, name)),
        ),
      ),
    );
  }
}

/** A checklist has its translations in each point, and a sheet has a column for each language. */
function byLanguage(points: Rule['elements']): unknown {
  if (!points || points.every((one) => typeof one === 'string')) return points;
  const languages = Language.options.filter((language) =>
    points.some((one) => typeof one === 'string' || language in one),
  );
  return Object.fromEntries(languages.map((language) => [language, points.map((one) => inLanguage(one, language))]));
}

function isTranslated(rule: Rule, name: string): boolean {
  const value = (rule as Fields)[name];
  return [value].flat().some((part) => typeof part === 'object');
}

/**
 * A column holds one language or all of them. If any rule is translated, a plain text is repeated for each language.
 */
function pairsOf(name: string, value: unknown, isPerLanguage = false): [string, string][] {
  if (value === undefined) return [];
  const isPlain = typeof value !== 'object' || Array.isArray(value);
  const text = (part: unknown): string => [part].flat().join('\n');
  if (isPlain && !isPerLanguage) return [[name, text(value)]];
  const parts = isPlain ? Language.options.map((language) => [language, value] as const) : Object.entries(value ?? {});
  return parts.map(([language, part]) => [`${name} (${language})`, text(part)]);
}
