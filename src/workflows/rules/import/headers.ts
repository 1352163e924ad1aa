import { tidy } from '../../../base/text.ts';
import { TRANSLATED_FIELDS } from '../../../domain/rule-import.ts';
import {
  HEADER_HINTS,
  HEADERS,
  LANGUAGES,
  meaningOf,
  meaningsWithin,
  type RuleField,
} from '../../../domain/rule-vocabulary.ts';
import type { Language } from '../../../texts/language.ts';

export interface HeaderSense {
  /** `rule` is a word such as "Clause", which may head the requirement, the title or the id. */
  field: RuleField | 'rule' | 'ignore';
  language: Language | undefined;
  /** The whole header is a name of the field, and does not merely hold a word that suggests it. */
  isExact: boolean;
}

const LONGEST_HEADER = 80;
const MOST_WORDS = 7;

/** What a header says of its column, before any cell is looked at. */
export function senseOf(header: string): HeaderSense | undefined {
  if (!isLabel(header)) return undefined;
  const whole = meaningOf(header, HEADERS);
  if (whole) return { field: whole, language: undefined, isExact: true };
  const { name, language } = splitLanguage(header);
  const bare = name.replace(/ ?\([^(]*\)$/, '');
  const exact = meaningOf(name, HEADERS);
  const field = exact ?? meaningOf(bare, HEADERS) ?? hintIn(bare) ?? hintIn(name);
  const isTranslated = field === 'rule' || TRANSLATED_FIELDS.some((one) => one === field);
  return field && { field, language: isTranslated ? language : undefined, isExact: !!exact };
}

function hintIn(text: string): HeaderSense['field'] | undefined {
  return meaningsWithin(text, HEADER_HINTS)[0];
}

/** Parts "Exigence (FR)" into its name and its language. */
export function splitLanguage(header: string): { name: string; language: Language | undefined } {
  const text = tidy(header).slice(0, LONGEST_HEADER);
  const [, name = '', last = ''] = /^(.+?)[\s_([.-]+(\p{L}+)[)\]\s:]*$/u.exec(text) ?? [];
  const language = meaningOf(last, LANGUAGES);
  return { name: language ? name : text, language };
}

/** Whether a text is short enough to head a column, and is no sentence. */
export function isLabel(text: string): boolean {
  if (text.length > LONGEST_HEADER) return false;
  const words = wordCount(text.replace(/\([^(]*\)/g, ''));
  return words <= MOST_WORDS && !(words > 2 && text.trimEnd().endsWith('.'));
}

export function wordCount(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

/** Headers and words are told apart whatever their case and spacing. */
export function keyOf(text: string): string {
  return tidy(text).toLowerCase();
}
