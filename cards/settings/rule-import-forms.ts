import { shorten } from '../../src/base/text.ts';
import type { Action, Button, Field, Form, Target } from '../../src/domain/card.ts';
import { DocumentKind } from '../../src/domain/document.ts';
import {
  ColumnMeaning,
  partsOf,
  type ImportPreview,
  type JudgedValue,
  type WordField,
} from '../../src/domain/rule-import.ts';
import type { PlainTextKey, Say } from '../../src/texts/index.ts';
import { choice, formOf } from './lists.ts';

/** The forms that change how a file is understood. A field is named by its index in the revision that it shows. */

/** Each column has some forty options, and Teams refuses a card of over 28 kB. */
const COLUMNS_PER_FORM = 8;
const VALUES_PER_FORM = 40;
const LABEL = 140;
const IN_EACH_LANGUAGE = ['title', 'requirement', 'wording', 'fallback'];
const VALUE_TEXTS: Record<string, PlainTextKey> = { true: 'rules.required', false: 'rules.optional', any: 'form.any' };
export const NO_MEANING = 'none';

export function meaningLabel(meaning: ColumnMeaning, say: Say): string {
  const { field, language } = partsOf(meaning);
  return say(`column.${field}`) + (language ? ` (${language.toUpperCase()})` : '');
}

export function valueLabel(field: WordField, meaning: string, say: Say): string {
  if (field === 'date') return meaning;
  const prefix = { severity: 'export', side: 'side', unit: 'rule_unit', required: '' }[field];
  return say(VALUE_TEXTS[meaning] ?? (`${prefix}.${meaning}` as PlainTextKey));
}

export function changeButtons({ columns, values, sheets }: ImportPreview, target: Target, say: Say): Button[] {
  const forms = Math.ceil(columns.length / COLUMNS_PER_FORM);
  const ofColumns = Array.from({ length: forms }, (_, page): Button => {
    const range = ` ${page * COLUMNS_PER_FORM + 1}–${Math.min((page + 1) * COLUMNS_PER_FORM, columns.length)}`;
    const action = page === 0 ? 'rules.columns' : (`rules.columns.${page}` as const);
    return { action, label: `${say('button.columns')}${forms > 1 ? range : ''}…`, target: { ...target, page } };
  });
  return [
    ...(sheets.length > 1 || sheets[0]?.isUsed === false
      ? [{ action: 'rules.sheets', label: `${say('button.sheets')}…`, target } as const]
      : []),
    ...ofColumns,
    ...(values.length > 0 ? [{ action: 'rules.values', label: `${say('button.values')}…`, target } as const] : []),
    { action: 'rules.name', label: `${say('button.import_about')}…`, target },
  ];
}

export function columnsForm({ columns }: ImportPreview, target: Target, say: Say): Form {
  const start = (target.page ?? 0) * COLUMNS_PER_FORM;
  const fields = columns.slice(start, start + COLUMNS_PER_FORM).map(({ header, meaning, sample }, at) => {
    const options = ColumnMeaning.options.filter((one) => {
      const { field, language } = partsOf(one);
      return !language || one === meaning || IN_EACH_LANGUAGE.includes(field);
    });
    const label = shorten(sample ? `${header} – “${sample}”` : header, LABEL);
    return choice(
      `column${start + at}`,
      label,
      options.map((one) => [one, meaningLabel(one, say)]),
      meaning,
    );
  });
  return importForm(say, 'button.columns', 'rules.columns', target, fields);
}

/** Words without a meaning come first, so that they are never the ones for which there is no room. */
export function valuesForm({ values }: ImportPreview, target: Target, say: Say): Form {
  const fieldOf = ({ field, word, meaning, options }: JudgedValue, at: number): Field => {
    const label = say('labelled', {
      label: say(`column.${field}`),
      value: word ? `“${word}”` : say('form.empty_cell'),
    });
    const labelled = options.map((one): [string, string] => [one, valueLabel(field, one, say)]);
    return choice(
      `value${at}`,
      label,
      meaning ? labelled : [[NO_MEANING, say('form.no_meaning')], ...labelled],
      meaning,
    );
  };
  const fields = values
    .map(fieldOf)
    .toSorted((a, b) => Number(b.value === NO_MEANING) - Number(a.value === NO_MEANING));
  return importForm(say, 'button.values', 'rules.values', target, fields.slice(0, VALUES_PER_FORM));
}

export function sheetsForm({ sheets }: ImportPreview, target: Target, say: Say): Form {
  const options: [string, string][] = [
    ['true', say('button.take_in')],
    ['false', say('button.leave_out')],
  ];
  const fields = sheets.map(({ name, isUsed }, at) => choice(`sheet${at}`, name, options, String(isUsed)));
  return importForm(say, 'button.sheets', 'rules.sheets', target, fields);
}

export function nameForm({ name, about }: ImportPreview, target: Target, say: Say): Form {
  const kinds = DocumentKind.options.map((kind): [string, string] => [kind, say(`document.${kind}`)]);
  return importForm(say, 'button.import_about', 'rules.name', target, [
    { type: 'text', name: 'book', label: say('form.book_name'), value: name, maxLength: 40, isOneLine: true },
    choice('kind', say('form.kind'), [...kinds, ['any', say('rules.only_by_name')]], about.kind ?? 'any'),
  ]);
}

function importForm(say: Say, title: PlainTextKey, action: Action, target: Target, fields: Field[]): Form {
  return { ...formOf(say, say(title), action, target, fields), submit: say('button.apply_meanings') };
}
