import { formatNumber, LOCALES, translatorFor } from '../texts/index.ts';
import { inLanguage, type Language } from '../texts/language.ts';
import type { LawText } from './law.ts';

/** How every surface describes a text of the law library. */

/** "Civil Code, Book 5". */
export function lawNameOf({ names, books }: LawText, language: Language): string {
  const book = books.length > 0 && translatorFor(language)('law.books', { books: books.join(', ') });
  return [inLanguage(names, language), book].filter(Boolean).join(', ');
}

/** "consolidated to 1 June 2022". */
export function editionText({ date, edition }: LawText, language: Language): string {
  const say = translatorFor(language);
  return date ? say(`law.${edition}`, { date: writtenDate(date, language) }) : say('law.undated');
}

/** "1 Jun 2022". A date that is only a lower bound still says so. */
export function shortEditionText(text: LawText, language: Language): string {
  return text.date && text.edition !== 'unknown'
    ? writtenDate(text.date, language, 'medium')
    : editionText(text, language);
}

export function lawFactsOf(text: LawText, language: Language): string[] {
  const say = translatorFor(language);
  return [
    text.language.toUpperCase(),
    editionText(text, language),
    say('law.articles', { count: formatNumber(text.articleCount, language) }),
    ...(text.isWhole ? [] : [say('law.in_part')]),
  ];
}

export function writtenDate(date: string, language: Language, dateStyle: 'long' | 'medium' = 'long'): string {
  return new Date(date).toLocaleDateString(LOCALES[language], { dateStyle, timeZone: 'UTC' });
}
