import { shorten, tidy } from '../../../base/text.ts';
import type { ImportChoices, JudgedValue, RememberedMeaning, WordField } from '../../../domain/rule-import.ts';
import { meaningOf, meaningsWithin, VALUES } from '../../../domain/rule-vocabulary.ts';
import { keyOf } from './headers.ts';

type Worded = Exclude<WordField, 'date'>;

const WORDS: Record<Worded, Record<string, string>> = {
  severity: VALUES.severity,
  required: VALUES.flag,
  side: { any: 'any|all|both|either|tous|toutes|les deux|indifferent|alle|beiden?', ...VALUES.side },
  unit: VALUES.unit,
};
const DEFAULTS: Partial<Record<WordField, string>> = { severity: 'medium', required: 'false' };
/** What may stand around a severity without changing it, as in "3 - High risk". */
const PADDING = /\d+|\b(?:risk|priority|risque|risico|prioriteit|very|zeer)\b|priorité|très/giu;
const NEGATION = { not: 'not|no|non|pas|peu|niet|geen' };
const LONGEST_WORD = 100;

/** What people type to say that a cell is empty. */
export function isBlank(text: string): boolean {
  return /^(?:[-–—/]*|n\/a|n\.a\.|n\.?v\.?t\.?|s\.o\.)$/i.test(text.trim());
}

export function knownMeaningOf(field: Worded, word: string): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const whole = meaningOf(word, WORDS[field]);
  if (whole || field === 'unit') return whole;
  // A remark may follow the value, as in "High (ask the CFO)".
  const [lead = '', ...remark] = (field === 'severity' ? word.replace(PADDING, '') : word)
    .split(/[(,:;]| [-–—] /)
    .filter(tidy);
  const meaning = meaningOf(lead, WORDS[field]);
  const rest = remark.join(' ');
  const isQualified =
    meaningsWithin(rest, WORDS[field]).some((other) => other !== meaning) || meaningsWithin(rest, NEGATION).length > 0;
  return isQualified ? undefined : meaning;
}

/** Gives the meanings of a table's words, and lists each word once for the person who confirms them. */
export class Glossary {
  readonly #values = new Map<string, JudgedValue>();
  readonly #chosen: NonNullable<ImportChoices['values']>;
  readonly #remembered: NonNullable<ImportChoices['values']>;

  constructor(chosen: ImportChoices['values'] = [], remembered: RememberedMeaning[] = []) {
    this.#chosen = chosen;
    this.#remembered = remembered.filter((one) => 'word' in one);
  }

  get values(): JudgedValue[] {
    return [...this.#values.values()];
  }

  lookUp(field: Worded, text: string): JudgedValue {
    const word = shorten(tidy(text), LONGEST_WORD);
    const known = word ? knownMeaningOf(field, tidy(text)) : DEFAULTS[field];
    return this.#judge({
      field,
      word,
      options: Object.keys(WORDS[field]),
      meaning: known,
      basis: word ? 'known' : 'default',
    });
  }

  /** For a date that can be read in two ways, of which the first is the default. */
  lookUpDate(word: string, options: string[]): JudgedValue {
    return this.#judge({ field: 'date', word, options, meaning: options[0], basis: 'default' });
  }

  #judge(value: JudgedValue): JudgedValue {
    const key = `${value.field} ${keyOf(value.word)}`;
    const among = (choices: ImportChoices['values'] = []): string | undefined =>
      choices.findLast(
        ({ field = value.field, word, meaning }) =>
          `${field} ${keyOf(word)}` === key && value.options.includes(meaning),
      )?.meaning;
    const [chosen, remembered] = [among(this.#chosen), among(this.#remembered)];
    const judged = this.#values.get(key) ?? {
      ...value,
      ...(remembered && { meaning: remembered, basis: 'remembered' as const }),
      ...(chosen && { meaning: chosen, basis: 'chosen' as const }),
    };
    this.#values.set(key, judged);
    return judged;
  }
}
