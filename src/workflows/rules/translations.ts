import { inLanguage, Language, type Translated } from '../../base/language.ts';
import type { Rule } from '../rule-book.ts';

/** A text that is changed in one language keeps its translations, which are marked as outdated and never applied. */

export const TEXTS = ['requirement', 'wording', 'fallback', 'source'] as const;
export const LISTS = ['elements', 'presumed'] as const;

type Texts = Pick<Rule, (typeof TEXTS)[number] | (typeof LISTS)[number] | 'outdated'>;

export interface Versions {
  text: Translated;
  outdated: Language[];
}

/** `place` is a field's name, or a point's, as in `elements.2`. */
export function versionsAt({ outdated = [] }: Pick<Rule, 'outdated'>, place: string, text: Translated): Versions {
  return { text, outdated: Language.options.filter((language) => outdated.includes(`${place}.${language}`)) };
}

export function currentText({ text, outdated }: Versions): Translated {
  if (typeof text === 'string') return text;
  const current = Language.options.filter((language) => text[language] && !outdated.includes(language));
  return current.length > 0 ? Object.fromEntries(current.map((language) => [language, text[language]])) : text;
}

/** The rule as it is applied and shown: without its outdated translations. */
export function currentRule<Some extends Texts>(rule: Some): Some {
  if (!rule.outdated) return rule;
  const current = { ...rule };
  delete current.outdated;
  for (const name of TEXTS) {
    const text = rule[name];
    if (text) current[name] = currentText(versionsAt(rule, name, text));
  }
  for (const name of LISTS) {
    const points = rule[name];
    if (points) current[name] = points.map((text, at) => currentText(versionsAt(rule, `${name}.${at + 1}`, text)));
  }
  return current;
}

/** `isTranslation` says that the meaning is as it was, so the other languages stand as they did. */
export function rewritten(
  before: Versions | undefined,
  typed: string,
  language: Language,
  isTranslation: boolean,
): Versions {
  if (!before || (typeof before.text === 'string' && !isTranslation)) return { text: typed, outdated: [] };
  const { text } = before;
  const others = typeof text === 'string' ? { fr: text, nl: text, en: text } : text;
  const outdated = (isTranslation ? before.outdated : Language.options).filter((one) => one !== language);
  return { text: { ...others, [language]: typed }, outdated };
}

/** A line that is as it was keeps its point. The others take the place of the points that are gone, in order. */
export function rewrittenList(
  before: Versions[],
  lines: string[],
  language: Language,
  isTranslation: boolean,
): Versions[] {
  const kept = lines.map((line) => before.find((point) => inLanguage(currentText(point), language) === line));
  const gone = before.filter((point) => !kept.includes(point));
  return lines.map((line, at) => kept[at] ?? rewritten(gone.shift(), line, language, isTranslation));
}
