import type { Rule } from '../../domain/rule-book.ts';
import { inLanguage, Language, type Translated } from '../../texts/language.ts';

/** A text that is changed in one language keeps its translations, which are marked as outdated and never applied. */

export const TEXTS = ['requirement', 'wording', 'fallback', 'source'] as const;
export const LISTS = ['elements', 'presumed'] as const;

type Texts = Pick<Rule, (typeof TEXTS)[number] | (typeof LISTS)[number] | 'outdated'>;

export interface TranslationState {
  text: Translated;
  outdated: Language[];
}

/** `place` is a field's name, or a point's, as in `elements.2`. */
export function translationStateAt(
  { outdated = [] }: Pick<Rule, 'outdated'>,
  place: string,
  text: Translated,
): TranslationState {
  return { text, outdated: Language.options.filter((language) => outdated.includes(`${place}.${language}`)) };
}

function currentText({ text, outdated }: TranslationState): Translated {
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
    if (text) current[name] = currentText(translationStateAt(rule, name, text));
  }
  for (const name of LISTS) {
    const points = rule[name];
    if (points)
      current[name] = points.map((text, at) => currentText(translationStateAt(rule, `${name}.${at + 1}`, text)));
  }
  return current;
}

/** `isTranslation` says that the meaning is as it was, so the other languages stand as they did. */
export function rewritten(
  before: TranslationState | undefined,
  typed: string,
  language: Language,
  isTranslation: boolean,
): TranslationState {
  if (!before || (typeof before.text === 'string' && !isTranslation)) return { text: typed, outdated: [] };
  const { text } = before;
  const others = typeof text === 'string' ? { fr: text, nl: text, en: text } : text;
  const outdated = (isTranslation ? before.outdated : Language.options).filter((one) => one !== language);
  return { text: { ...others, [language]: typed }, outdated };
}

/**
 * An unchanged line keeps its point's translations. Changed lines are matched, in order, with the remaining points.
 */
export function rewrittenList(
  before: TranslationState[],
  lines: string[],
  language: Language,
  isTranslation: boolean,
): TranslationState[] {
  const kept = lines.map((line) => before.find((point) => inLanguage(currentText(point), language) === line));
  const gone = before.filter((point) => !kept.includes(point));
  return lines.map((line, at) => kept[at] ?? rewritten(gone.shift(), line, language, isTranslation));
}
