import { languageOf } from '../../base/detect-language.ts';
import type { Article, HeldArticle, HeldText, LawText } from '../../domain/law.ts';
import type { Language } from '../../texts/language.ts';
import { isKeyword } from '../question-search.ts';
import { truncateForEmbedding, WORD_SEARCH, wordsOf } from '../search.ts';
import { subjectOf } from './subjects.ts';
import { LEGAL_TERMS } from './terms.ts';

/** Ranks articles for a question by meaning, by the question's own words, and by the terms of art in it. */

export interface RankedArticle {
  text: LawText;
  article: HeldArticle;
  score: number;
}

/** The first three weigh cosine similarities. Tuned on the `tuning` questions of `bench/law.ts`. */
export const WEIGHTS = { subject: 1, article: 0.7, paragraph: 0.3, words: 1, terms: 2.5, inTitle: 3 };
/** Below this score, an article without any of the question's terms is about something else, as it is for a greeting. */
const LEAST_SCORE = { withMeaning: 0.75, byWords: 0.05 };
/** BM25 at which words count for half of their weight. */
const HALF_WEIGHT = 20;
const BM25 = { saturation: 1.2, length: 0.5 };
const MOST_WORDS = 40;

interface Searchable {
  title: string;
  body: string;
}

const searchables = new WeakMap<Article, Searchable>();

/** What is embedded of an article: its subject or else its opening, and then each paragraph under its title. */
export function textsToEmbed(act: string, { number, title, paragraphs }: Article): string[] {
  const texts = paragraphs.map(({ text }) => (title ? `${title}. ${text}` : text));
  return [subjectOf(act, number) ?? texts[0] ?? number, ...texts].map(truncateForEmbedding);
}

/** Vectors as one run of bytes. Only their directions count. */
export function packVectors(vectors: number[][]): Int8Array {
  return Int8Array.from(
    vectors.flatMap((vector) => {
      const largest = Math.max(...vector.map(Math.abs)) || 1;
      return vector.map((value) => Math.round((127 * value) / largest));
    }),
  );
}

/** Best first. An article that several texts hold is given once, from the first of `texts` that has it. */
export function rankArticles(
  texts: HeldText[],
  question: string,
  vector: number[] | undefined,
  weights = WEIGHTS,
): RankedArticle[] {
  const asked = ` ${plain(question).replace(/[^\p{L}\d'&-]+/gu, ' ')} `;
  const language = languageOf(question);
  const words = [...new Set(wordsOf(asked).filter(isKeyword))].slice(0, MOST_WORDS);
  const terms = LEGAL_TERMS.filter((term) =>
    (language ? term[language] : Object.values(term).flat()).some((form) => isIn(asked, form, language)),
  );
  const all = texts.flatMap(({ text, articles }) => articles.map((article) => ({ text, article })));

  const scored = [...Map.groupBy(all, ({ text }) => text.language)].flatMap(([own, same]) => {
    const fields = same.map(({ text, article }) => searchableOf(text.act, article));
    const scoresOf = (groups: string[][]): number[] => bm25(fields, groups, weights.inTitle);
    // In another language, a word matches only by chance. Subjects are in English.
    const stems = !language || language === own || language === 'en' ? words.map((word) => [stemOf(word)]) : [];
    const byWords = scoresOf(stems);
    const byTerms = scoresOf(terms.map((term) => [...new Set([...term[own], ...term.en])]));
    return same.map((one, at) => {
      const meaning = vector && one.article.vectors ? meaningOf(vector, one.article.vectors, weights) : null;
      const score = (meaning ?? 0) + weights.words * share(byWords[at]) + weights.terms * share(byTerms[at]);
      const isRelated = !!byTerms[at] || score >= LEAST_SCORE[meaning === null ? 'byWords' : 'withMeaning'];
      return { ...one, score: isRelated ? score : 0 };
    });
  });

  const copies = Map.groupBy(scored, ({ text, article }) => `${text.act}/${article.number}`);
  const order = texts.map(({ text }) => text);
  return [...copies.values()]
    .flatMap((same) => {
      const [preferred] = same.toSorted((a, b) => order.indexOf(a.text) - order.indexOf(b.text));
      const score = Math.max(...same.map((one) => one.score));
      return preferred && score > 0 && !preferred.article.isRepealed ? [{ ...preferred, score }] : [];
    })
    .toSorted((a, b) => b.score - a.score);
}

function plain(text: string): string {
  return WORD_SEARCH.processTerm(text).replaceAll('’', "'");
}

/** Dutch joins words, so there a long term may also stand inside one. */
function isIn(asked: string, form: string, language: Language | null): boolean {
  return (
    asked.includes(` ${form}`) ||
    asked.includes(`'${form}`) ||
    (language === 'nl' && form.length > 7 && asked.includes(form))
  );
}

/** Cutting off an ending stands in for a stemmer. */
function stemOf(word: string): string {
  return word.slice(0, Math.max(5, word.length - 3));
}

function searchableOf(act: string, article: Article): Searchable {
  const known = searchables.get(article) ?? {
    title: plain([article.title, article.heading?.split(' › ').at(-1), subjectOf(act, article.number), ''].join(' ')),
    body: plain(article.paragraphs.map(({ text }) => text).join(' ')),
  };
  searchables.set(article, known);
  return known;
}

/** BM25 on parts of words, which an index of whole words would miss in Dutch compounds. Each group counts as one term. */
function bm25(fields: Searchable[], groups: string[][], inTitle: number): number[] {
  const usual = fields.reduce((sum, { body }) => sum + body.length, 0) / fields.length || 1;
  const scores = fields.map(() => 0);
  for (const forms of groups) {
    const countIn = (text: string): number => forms.reduce((sum, form) => sum + text.split(form).length - 1, 0);
    const counts = fields.map(({ title, body }) => inTitle * countIn(title) + countIn(body));
    const having = counts.filter(Boolean).length;
    const rarity = Math.log(1 + (fields.length - having + 0.5) / (having + 0.5));
    fields.forEach(({ body }, at) => {
      const count = counts[at] ?? 0;
      const norm = BM25.saturation * (1 - BM25.length + (BM25.length * body.length) / usual);
      scores[at] = (scores[at] ?? 0) + (rarity * count * (BM25.saturation + 1)) / (count + norm);
    });
  }
  return scores;
}

function share(score = 0): number {
  return score / (score + HALF_WEIGHT);
}

/** One paragraph is often near by chance, so the sum of them all, which stands for the whole article, counts for more. */
function meaningOf(vector: number[], packed: Int8Array, weights: typeof WEIGHTS): number {
  const size = vector.length;
  const whole = new Int32Array(size);
  let nearest = 0;
  for (let start = size; start < packed.length; start += size) {
    const paragraph = packed.subarray(start, start + size);
    nearest = Math.max(nearest, cosine(vector, paragraph));
    for (let at = 0; at < size; at++) whole[at] = (whole[at] ?? 0) + (paragraph[at] ?? 0);
  }
  const subject = cosine(vector, packed.subarray(0, size));
  return weights.subject * subject + weights.article * cosine(vector, whole) + weights.paragraph * nearest;
}

function cosine(one: number[], other: ArrayLike<number>): number {
  let [product, squares, otherSquares] = [0, 0, 0];
  for (let at = 0; at < one.length; at++) {
    const value = one[at] ?? 0;
    const otherValue = other[at] ?? 0;
    product += value * otherValue;
    squares += value * value;
    otherSquares += otherValue * otherValue;
  }
  return product && product / Math.sqrt(squares * otherSquares);
}
