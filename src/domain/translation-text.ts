import { translatorFor, type Say } from '../texts/index.ts';
import { Language } from '../texts/language.ts';
import { doubtfulIn, passagesOf, type Translation } from './translation.ts';

/** The words that cards, the terminal and the Word file share about a translation. */

const DIVISIONS = ['article', 'annex', 'chapter', 'section', 'part', 'title'] as const;

export function languageName(language: Language, reader: Language): string {
  return new Intl.DisplayNames(reader, { type: 'language' }).of(language) ?? language;
}

/** A clause's number with its word translated: "Artikel 3" becomes "Article 3". */
export function labelIn(label: string, into: Language): string {
  return label.replace(/^\p{L}+/u, (word) => {
    const division = DIVISIONS.find((name) =>
      Language.options.some(
        (language) => translatorFor(language)(`division.${name}`).toLowerCase() === word.toLowerCase(),
      ),
    );
    const translated = division ? translatorFor(into)(`division.${division}`) : word;
    return word === word.toUpperCase() ? translated.toUpperCase() : translated;
  });
}

/** What code checked, and in how many passages it found something. */
export function checkedText(translation: Translation, say: Say): string {
  const [total, count] = [passagesOf(translation).length, doubtfulIn(translation).length];
  return count > 0 ? say('translation.doubtful', { count, total }) : say('translation.checked', { total });
}
