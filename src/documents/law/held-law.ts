import { sha256 } from '../../base/hash.ts';
import { problem } from '../../base/problem.ts';
import { editionText, lawNameOf, shortEditionText } from '../../domain/law-facts.ts';
import {
  articlePath,
  type ActNames,
  type Article,
  type CitedArticle,
  type HeldText,
  type LawIndex,
  type LawLookup,
  type LawText,
  type StatuteReference,
} from '../../domain/law.ts';
import type { RetrievedPassage } from '../../domain/turn.ts';
import { translatorFor } from '../../texts/index.ts';
import { inLanguage, type Language } from '../../texts/language.ts';
import { statutesIn } from '../sources/statutes.ts';
import { namesOf, sharesKeyword } from './identify.ts';
import { partsOfNumber } from './split.ts';

type Reference = Omit<StatuteReference, 'start' | 'end'>;

/** The library's texts, for one reader's language. */
export class HeldLaw implements LawIndex {
  readonly acts: ActNames[];
  /** The text to prefer comes first: a consolidated one, then one in the reader's language, then the newest. */
  readonly texts: HeldText[];
  readonly #language: Language;
  readonly #site: string;

  constructor(texts: HeldText[], language: Language, site: string) {
    const rank = ({ text }: HeldText): string =>
      [Number(text.edition === 'consolidated'), Number(text.language === language), text.date ?? ''].join();
    this.texts = texts.toSorted((a, b) => rank(b).localeCompare(rank(a)));
    this.acts = texts.map(({ text }) => text);
    this.#language = language;
    this.#site = site;
  }

  /** The names of its acts, for a model. */
  get contents(): string {
    return [...new Set(this.texts.map(({ text }) => lawNameOf(text, 'en')))].join('; ');
  }

  lookUp(reference: Reference): LawLookup {
    const texts = this.#textsOf(reference);
    for (const { text, articles } of texts) {
      const [number, paragraph] = placeIn(text, reference);
      const article = articles.find((one) => one.number === number);
      if (!article) continue;
      const numbers = article.paragraphs.flatMap((one) => one.number ?? []);
      if (!paragraph || numbers.length === 0) return { state: 'found', article: this.cite(text, article) };
      if (numbers.includes(paragraph)) return { state: 'found', article: this.cite(text, article, paragraph) };
      // The article exists, and an amendment may have added the paragraph.
      return { state: text.edition === 'consolidated' && text.isWhole ? 'absent' : 'unchecked' };
    }
    const lacks = ({ text }: HeldText): boolean =>
      text.edition === 'consolidated' && text.wholeBooks.includes(partsOfNumber(placeIn(text, reference)[0]).book);
    return { state: texts.some(lacks) ? 'absent' : 'unchecked' };
  }

  /** The articles that a text cites and that the library holds, each once. */
  citedIn(text: string): CitedArticle[] {
    const found = statutesIn(text, this.acts).flatMap((reference) => {
      const lookup = this.lookUp(reference);
      return lookup.state === 'found' ? [lookup.article] : [];
    });
    return [...new Map(found.map((article) => [article.url, article])).values()];
  }

  /** The articles that a person asks for, who may leave out "art.". Fails unless the library holds them all. */
  open(typed: string): CitedArticle[] {
    const spellings = [typed, `art. ${typed}`, typed.replace(/,? (?=[\dIVX]+[.\d])/, ', art. ')];
    const references = spellings.map((one) => statutesIn(one, this.acts)).find(({ length }) => length > 0);
    if (!references) throw problem('law.no_reference');
    return references.map((reference) => {
      const lookup = this.lookUp(reference);
      if (lookup.state === 'found') return lookup.article;
      throw problem(lookup.state === 'absent' ? 'law.article_not_found' : 'law.not_found', { name: typed });
    });
  }

  cite(text: LawText, article: Article, paragraph: string | null = null): CitedArticle {
    const say = translatorFor(this.#language);
    const act = inLanguage(text.names, this.#language);
    const repealed = article.isRepealed ? `, ${say('law.repealed')}` : '';
    const name = `${act} (${editionText(text, this.#language)}${repealed})`;
    const shortName = `${text.abbreviations[this.#language] ?? act} (${shortEditionText(text, this.#language)}${repealed})`;
    const placeOf = (number: string | null): string =>
      `Art. ${article.number}${!number ? '' : text.act.startsWith('eu-') ? `(${number})` : `, § ${number}`}`;
    const url = this.#site + articlePath(text.id, article.number, paragraph);
    return {
      citation: `${placeOf(paragraph)} ${name}`,
      place: placeOf(paragraph),
      name,
      origin: { text, article: article.number, paragraph },
      title: article.title,
      text: article.paragraphs.map((one) => one.text).join('\n'),
      url,
      passages: article.paragraphs.map(({ number, text: words }, at): RetrievedPassage => ({
        name,
        shortName,
        url: this.#site + articlePath(text.id, article.number, number),
        passage: {
          id: passageIdOf(text.id, article.number, String(at), words),
          text: words,
          page: null,
          clause: placeOf(number),
          label: null,
          heading: article.title,
          kind: 'body',
          place: { paragraph: at, start: 0, end: words.length },
        },
      })),
    };
  }

  /** Several acts can bear one date, so a subject must fit the title, and without one only a single act may be held. */
  #textsOf({ act, subject }: Reference): HeldText[] {
    const texts = this.texts.filter(({ text }) => text.act === act);
    if (subject === undefined) return texts;
    const byLanguage = Map.groupBy(texts, ({ text }) => text.language);
    const isShared = byLanguage.values().some((same) => new Set(same.map(({ text }) => text.title)).size > 1);
    if (!subject) return isShared ? [] : texts;
    const fits = ({ text }: HeldText): boolean => {
      const names = isShared
        ? []
        : [text.names, namesOf(text.act, text.title).names].flatMap((one) => Object.values(one));
      return sharesKeyword(subject, [text.title, ...names]);
    };
    return isShared ? texts.filter(fits) : texts.some(fits) ? texts : [];
  }
}

/** In an act without books, "art. 28.3" is paragraph 3 of article 28. */
function placeIn({ books }: LawText, { article, paragraph }: Reference): [string, string | null] {
  const [, number, within] = books.length > 0 ? [] : (/^(\d+)\.(\d+)/.exec(article) ?? []);
  return number && within ? [number, within] : [article, paragraph];
}

/** The same in every task and turn, and too large to collide with an attached document's. */
function passageIdOf(...parts: string[]): string {
  return `p${10_000_000 + (Number.parseInt(sha256(parts.join('/')).slice(0, 12), 16) % 90_000_000)}`;
}
