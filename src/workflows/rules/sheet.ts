import { problem } from '../../base/problem.ts';
import { shorten, tidy } from '../../base/text.ts';
import { ruleBookFrom, type ParsedRuleBook, type Rule, type RuleBook } from '../../domain/rule-book.ts';
import { HEADERS, LANGUAGES, meaningOf, PREAMBLE } from '../../domain/rule-vocabulary.ts';
import { message } from '../../texts/index.ts';
import { inLanguage, Language } from '../../texts/language.ts';

/** A rule book as rows of cells, in both directions. */

interface Column<Name> {
  field: Name;
  language: Language | undefined;
}
type Field = keyof typeof HEADERS;
type Fields = Record<string, unknown>;

const LOOK_FOR_HEADER = 30;
const TRANSLATED: string[] = [
  'title',
  'requirement',
  'wording',
  'fallback',
  'elements',
  'presumed',
  'source',
  'keywords',
];

/**
 * The header's index: the first row with a requirement column and another known one, or else with the former alone.
 */
export function headerIn(rows: string[][]): number {
  const named = rows
    .slice(0, LOOK_FOR_HEADER)
    .map((row) => row.flatMap((cell) => columnOf(cell, HEADERS)?.field ?? []));
  const at = named.findIndex(
    (fields) => fields.length > 1 && (fields.includes('requirement') || fields.includes('rule')),
  );
  return at >= 0 ? at : named.findIndex((fields) => fields.includes('requirement'));
}

export function readRows(rows: string[][]): ParsedRuleBook {
  const at = headerIn(rows);
  const header = rows[at] ?? [];
  const columns = columnsOf(header, at);
  const filled = rows
    .map((cells, index) => ({ cells, row: index + 1 }))
    .slice(at + 1)
    .filter(({ cells }) => cells.some(tidy));
  const overflowing = filled.find(({ cells }) => cells.slice(header.length).some(tidy));
  if (overflowing) throw problem('rules.overflow', { row: overflowing.row });
  const hasIds = columns.some((column) => column?.field === 'id');
  const rules = filled.map(({ cells }, index) => ({
    ...(!hasIds && { id: `R-${index + 1}` }),
    ...ruleIn(cells, columns),
  }));

  const book = ruleBookFrom({ ...preambleOf(rows.slice(0, at)), rules }, ([top, index], cause) =>
    problem('rules.invalid_row', { row: top === 'rules' ? (filled[Number(index)]?.row ?? at + 1) : 1, cause }),
  );
  const named = header.map((cell, index) => ({ name: shorten(tidy(cell), 40), column: columns[index] }));
  const read = named.flatMap(({ name, column }) => (column ? `${name} → ${column.field}` : []));
  const ignored = named.flatMap(({ name, column }) => (column || !name ? [] : name));
  const notes = [
    message('rules.columns', { columns: read.join(' · ') }),
    ...(ignored.length > 0 ? [message('rules.ignored', { columns: ignored.join(' · ') })] : []),
    ...(hasIds ? [] : [message('rules.numbered')]),
  ];
  return { book, notes };
}

function columnOf<Name extends string>(cell: string, words: Record<Name, string>): Column<Name> | undefined {
  const whole = meaningOf(cell, words);
  if (whole) return { field: whole, language: undefined };
  const [, name = '', last = ''] = /^(.+?)[\s_([.-]+(\p{L}+)[)\]\s:]*$/u.exec(shorten(tidy(cell), 80)) ?? [];
  const [field, language] = [meaningOf(name, words), meaningOf(last, LANGUAGES)];
  return field && language && { field, language };
}

function columnsOf(header: string[], at: number): (Column<Field> | undefined)[] {
  const found = header.map((cell) => columnOf(cell, HEADERS));
  const has = (field: Field): boolean => found.some((column) => column?.field === field);
  const spare = (['requirement', 'title', 'id'] as const).find((field) => !has(field));
  const columns = found.map((column) => (column?.field === 'rule' ? spare && { ...column, field: spare } : column));
  for (const [index, one] of columns.entries()) {
    const isRival = (other: Column<Field> | undefined): boolean =>
      !!one && other?.field === one.field && (other.language === one.language || !other.language || !one.language);
    const first = columns.findIndex(isRival);
    if (one && first < index)
      throw problem('rules.two_columns', {
        row: at + 1,
        one: tidy(header[first] ?? ''),
        other: tidy(header[index] ?? ''),
        field: one.field,
      });
  }
  return columns;
}

function ruleIn(cells: string[], columns: (Column<Field> | undefined)[]): Fields {
  const rule: Fields = {};
  for (const [index, column] of columns.entries()) {
    // The apostrophe is what kept a spreadsheet from taking the text for a formula.
    const text = cells[index]?.replace(/^'(?=[=+@-])/, '') ?? '';
    if (!column || !tidy(text)) continue;
    const { field } = column;
    const language = TRANSLATED.includes(field) ? column.language : undefined;
    if (field === 'atMost' || field === 'atLeast' || field === 'unit') put(rule, 'bound', field, text.trim());
    else if (field === 'keywords' || field === 'subjects' || field === 'outdated')
      put(rule, field, language, itemsOf(text, /[\n\r;,]/));
    else if (field === 'meets' || field === 'fails' || field === 'unrelated')
      rule[field] = [rule[field] ?? [], itemsOf(text, /[\n\r]/)].flat();
    else if (field !== 'elements' && field !== 'presumed')
      put(rule, field, language, TRANSLATED.includes(field) ? text : tidy(text));
    else {
      const elements = (rule[field] ??= []) as Fields & unknown[];
      itemsOf(text, /[\n\r]/).forEach((item, number) => put(elements, String(number), language, item));
    }
  }
  return rule;
}

function put(fields: Fields, name: string, part: string | undefined, value: unknown): void {
  fields[name] = part ? { ...(fields[name] as Fields), [part]: value } : value;
}

export function itemsOf(cell: string, separator: RegExp): string[] {
  return cell
    .split(separator)
    .map((item) => tidy(item).replace(/^[-•*] /, ''))
    .filter(Boolean);
}

/** Lines such as `law | BE`. The first other line is the title. */
function preambleOf(rows: string[][]): Fields {
  const fields: Fields = {};
  let heading: string | undefined;
  for (const [label = '', value] of rows.map((cells) => cells.map(tidy).filter(Boolean))) {
    const column = value ? columnOf(label, PREAMBLE) : undefined;
    if (column) put(fields, column.field, column.language, value?.replace(/^'(?=[=+@-])/, ''));
    else heading ||= label;
  }
  return { ...(heading && { title: heading }), ...fields };
}

/** The rows that `readRows` turns into this very book. */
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
