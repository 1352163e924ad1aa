import { idFrom } from '../../base/hash.ts';
import { problem } from '../../base/problem.ts';
import type { Article, LawOptions, ParsedLaw } from '../../domain/law.ts';
import { Language } from '../../texts/language.ts';
import { wordsOf } from '../search.ts';
import { actAt } from '../sources/acts.ts';
import { editionOf, namesOf, titleIn } from './identify.ts';
import { linesWithoutNotes } from './notes.ts';
import { articlesAt, inSequence, openingsIn, partsOfNumber, type Opening } from './split.ts';

const MOST_ARTICLES = 20_000;
const LEAST_SHARE = 0.05;
/** A title that says that the text is one part of an act, as "CODE CIVIL - LIVRE I (art. 1-515)" does. */
const PART = /\b(?:livre|boek|partie|deel|titre|titel)\b|\(art\./i;
const AMENDS = /\b(?:modifiant|modification|wijziging)\b/i;
const EXTRACT = /\b(?:extraits?|uittreksels?|extracts?|excerpts?)\b/i;
/** A line of Justel's table of contents, as "Art. 5.4-5.13" or "Art. 7, 7/1, 8". */
const CONTENTS = /^Art\. (?=.*\w$)((?:[\w./:]+(?:, |-)?)+)$/;

/** Words that every legal text in one language has, and none in the other two. They tell even from one sentence. */
const COMMON_WORDS: Record<Language, string[]> = {
  fr: wordsOf('le les est sont une dans du par pour peut doit qui aux'),
  nl: wordsOf('het een van zijn wordt worden aan voor niet kan dat op'),
  en: wordsOf('the shall and to be for this that which with by may'),
};

/** Turns an official text into articles, and says which act it is. `source` is its address or its file's name. */
export function parseLaw(text: string, source: string, options: LawOptions = {}): ParsedLaw {
  const lines = linesWithoutNotes(text);
  const all = openingsIn(lines);
  if (all.length === 0) throw problem('law.no_articles');
  if (all.length > MOST_ARTICLES) throw problem('law.too_long', { limit: MOST_ARTICLES });
  const head = lines.slice(0, all[0]?.line);
  const { title, code, act: titled } = titleIn(head);

  const hasBooks = all.filter(({ book }) => book).length > all.length / 2;
  const isEnacted = !!code && all.some(({ book, position }) => book && position === 1) && !AMENDS.test(title);
  const read = isEnacted ? code : titled;
  const own = all.filter(({ book }) => !!book === (isEnacted || (hasBooks && !!all[0]?.book)));
  const openings = inSequence(own);
  if (own.length > 3 && new Set(own.map(({ number }) => number)).size < own.length * 0.6) throw problem('law.twice');

  const act = actOf(read, options.name, !!openings[0]?.book);
  // The act that enacts a book goes on with articles of its own after it.
  const others = isEnacted ? all.filter(({ book }) => !book) : [];
  const ends = others.map(({ line }) => line);
  const articles = articlesAt(lines, openings, ends, act.startsWith('eu-'));
  const language = options.language ?? languageIn(articles);
  const books = [...new Set(openings.map(({ book }) => book))];
  const isPart = EXTRACT.test(title) || (act.endsWith('-code') && !books[0] && PART.test(title));
  const listed = head.flatMap((line) => CONTENTS.exec(line)?.[1]?.split(/, |-/) ?? []);
  const expected = [...own.map(({ number }) => number), ...listed];
  const wholeBooks = isPart ? [] : books.filter((book) => isWhole(book, openings, expected));
  const edition = options.consolidated
    ? { edition: 'consolidated' as const, date: options.consolidated }
    : editionOf(head, title, text);

  // A newer copy of the same text gets the same id, and so replaces it.
  const extent = books[0] ? books.join() : isPart || !wholeBooks.length ? `${openings[0]?.number}` : '';
  const which = /\d{4}-\d\d-\d\d$/.test(act) ? title.toLowerCase() : '';
  const { names, abbreviations } = namesOf(act, title);
  return {
    text: {
      id: idFrom(act, language, edition.edition, extent, which),
      act,
      title,
      names: options.name && !actAt(options.name)?.act ? inEveryLanguage(options.name) : names,
      abbreviations: options.abbreviation ? inEveryLanguage(options.abbreviation) : abbreviations,
      language,
      source,
      ...edition,
      books: books.filter(Boolean),
      wholeBooks,
      isWhole: wholeBooks.length === books.length,
      articleCount: articles.length,
    },
    articles,
    leftOut: others.length,
  };
}

function actOf(read: string | null, name: string | undefined, hasBooks: boolean): string {
  const act = (name && actAt(name)?.act) || read || (name && `named-${idFrom(name.toLowerCase())}`);
  if (!act) throw problem('law.no_name');
  // The Code of 1804 bore the same name until 2020. Only the new one numbers its articles by book.
  return act === 'civil-code' && !hasBooks ? 'old-civil-code' : act;
}

function inEveryLanguage(name: string): Record<string, string> {
  return Object.fromEntries(Language.options.map((language) => [language, name]));
}

function languageIn(articles: Article[]): Language {
  const paragraphs = articles.flatMap((article) => article.paragraphs).slice(0, 40);
  const words = paragraphs.flatMap(({ text }) => wordsOf(text.toLowerCase()));
  const shareOf = (one: Language): number =>
    words.filter((word) => COMMON_WORDS[one].includes(word)).length / words.length;
  const [language] = Language.options
    .filter((one) => shareOf(one) > LEAST_SHARE)
    .toSorted((a, b) => shareOf(b) - shareOf(a));
  if (!language) throw problem('law.no_language');
  return language;
}

/** A book is whole if it counts from 1 without a gap, and has every article that the text itself lists. */
function isWhole(book: string, openings: Opening[], expected: string[]): boolean {
  const own = openings.filter((opening) => opening.book === book);
  const numbers = new Set(own.map(({ number }) => number));
  const positions = new Set(own.map(({ position }) => position));
  const isOfBook = (number: string): boolean => !/^N\d*$/.test(number) && partsOfNumber(number).book === book;
  return positions.size === own.at(-1)?.position && expected.filter(isOfBook).every((number) => numbers.has(number));
}
