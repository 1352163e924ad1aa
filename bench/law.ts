/**
 * Is every article of Book 5 found by its number, and does a question find its article?
 * Usage: npm run bench -- bench/law.ts BOOK_5_FILE [held_out|tuning]
 */
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { HeldLaw } from '../src/documents/law/held-law.ts';
import { packVectors, rankArticles, textsToEmbed, WEIGHTS } from '../src/documents/law/ranking.ts';
import { readLaw } from '../src/documents/read.ts';
import type { HeldText } from '../src/domain/law.ts';
import { cachedEmbedder } from './support.ts';

const [path = '', set = 'held_out'] = process.argv.slice(2);
const BOOK_5_ARTICLES = 270;
const SPELLINGS = [
  'art. N BW',
  'Art. N B.W.',
  'art N NBW',
  'artikel N van het Burgerlijk Wetboek',
  'artikel N nieuw BW',
  'artikel N van boek 5 van het Burgerlijk Wetboek',
  'Article N du Code civil',
  'art. N C. civ.',
  'l’article N du nouveau Code civil',
  'article N du Code civil belge',
  'Code civil, art. N',
  'Article N of the Belgian Civil Code',
  'Art. N Civil Code',
  'art.N CC',
];

const law = await readLaw({ name: path, bytes: readFileSync(path) }, {});
const index = new HeldLaw([law], 'en', '');
const cited = Array.from({ length: BOOK_5_ARTICLES }, (_, at) => `5.${at + 1}`).flatMap((number) =>
  SPELLINGS.map((spelling) => ({ number, reference: spelling.replace(/(?<![A-Z])N\b/, number) })),
);
const missed = cited.filter(
  ({ number, reference }) => !index.citedIn(reference)[0]?.citation.startsWith(`Art. ${number} `),
);
console.log(`${law.articles.length} articles. Found by number: ${cited.length - missed.length} of ${cited.length}.`);
for (const { reference } of missed.slice(0, 10)) console.log(`  missed: ${reference}`);

await using embedder = cachedEmbedder();
const sets = parse(readFileSync(new URL('law/questions.yaml', import.meta.url), 'utf8')) as Record<string, string[][]>;
const questions = sets[set] ?? [];
const vectors = await embedder.embed(questions.map(([, , question = '']) => question));

/** Under another act's name, the text gets none of the subjects that ship for Book 5. */
async function embeddedAs(act: string): Promise<HeldText> {
  await embedder.embed(law.articles.flatMap((article) => textsToEmbed(act, article)));
  const articles = law.articles.map(async (article) => ({
    ...article,
    vectors: packVectors(await embedder.embed(textsToEmbed(act, article))),
  }));
  return { text: { ...law.text, act }, articles: await Promise.all(articles) };
}

function measure(held: HeldText, weights = WEIGHTS): Record<string, string> {
  const ranks = questions.map(([language, number, question = ''], at) => {
    const ranked = rankArticles([held], question, vectors[at], weights);
    return { language, rank: ranked.findIndex(({ article }) => article.number === number) + 1 || Infinity };
  });
  const within = (most: number, only?: string): string => {
    const some = ranks.filter(({ language }) => !only || language === only);
    return `${some.filter(({ rank }) => rank <= most).length}/${some.length}`;
  };
  const byLanguage = Object.fromEntries(['nl', 'fr', 'en'].map((language) => [language, within(5, language)]));
  return { first: within(1), 'first five': within(5), ...byLanguage, 'first ten': within(10) };
}

const [whole, bare] = [await embeddedAs(law.text.act), await embeddedAs('another')];
console.table({
  search: measure(whole),
  'without subjects': measure(bare),
  'without subjects or terms of art': measure(bare, { ...WEIGHTS, terms: 0 }),
  'without embeddings': measure(law),
});
