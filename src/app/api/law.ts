import { z } from 'zod';
import { problem } from '../../base/problem.ts';
import type { Services } from '../../bots/services.ts';
import { articleView, LawAddress, LawOptions, type LawText } from '../../domain/law.ts';
import { Language } from '../../texts/language.ts';
import { checkMayChangeLaw } from '../../tools/law/importer.ts';
import { fileOf, Upload } from './bodies.ts';
import { route, type Route } from './route.ts';

type Deps = Pick<Services, 'store' | 'law' | 'lawImporter'>;

const MOST_ARTICLES = 10;
const SEARCH_MS = 60_000;

const text = z.string();
const names = z.partialRecord(Language, text);

const Text: z.ZodType<LawText> = z
  .object({
    id: text,
    act: text,
    title: text,
    names,
    abbreviations: names,
    language: Language,
    source: text,
    date: text.nullable(),
    edition: z.enum(['consolidated', 'original', 'unknown']),
    books: z.array(text),
    wholeBooks: z.array(text),
    isWhole: z.boolean(),
    articleCount: z.int(),
  })
  .meta({ id: 'LawText', description: 'An official text in the law library' });

const Article = z
  .object({
    citation: text,
    act: text,
    article: text,
    paragraph: text.nullable(),
    title: text.nullable(),
    text,
    language: Language,
    date: text.nullable(),
    source: text,
    url: text,
  })
  .meta({ id: 'LawArticle' });

export function lawRoutes({ store, law, lawImporter }: Deps, fallback: Language): Route[] {
  const Query = z.object({ q: text.trim().max(2000).default(''), language: Language.default(fallback) });
  return [
    route({
      method: 'get',
      path: '/law',
      summary: 'The texts in the law library',
      answer: z.object({ texts: z.array(Text) }),
      handle: async () => ({ texts: (await store.laws.all()).map((one) => one.text) }),
    }),
    route({
      method: 'post',
      path: '/law',
      summary: 'Adds or replaces an official text, from `file` or `url`: 403 without a role',
      body: LawOptions.extend({ file: Upload.optional(), url: LawAddress.optional() }),
      accepts: ['multipart/form-data', 'application/json'],
      answer: z.object({ text: Text, replaced: Text.nullable(), leftOut: z.int() }),
      async handle({ person, body: { file, url, ...options } }) {
        checkMayChangeLaw(person);
        const source = file ? await fileOf(file) : url;
        if (!source || (file && url)) throw problem('law.one_source');
        return lawImporter.add(person, source, options);
      },
    }),
    route({
      method: 'post',
      path: '/law/{id}/remove',
      summary: 'Removes a text: 403 without a role',
      answer: z.object({ removed: text }),
      async handle({ person, params }) {
        await lawImporter.remove(person, params.id);
        return { removed: params.id };
      },
    }),
    route({
      method: 'get',
      path: '/law/articles',
      summary: 'The articles that the text `q` cites, as far as the library holds them',
      query: Query,
      answer: z.object({ articles: z.array(Article) }),
      handle: async ({ query }) => ({ articles: (await law.index(query.language)).citedIn(query.q).map(articleView) }),
    }),
    route({
      method: 'get',
      path: '/law/search',
      summary: 'The articles that bear on the question `q`, best first',
      query: Query,
      answer: z.object({ articles: z.array(Article), isPartial: z.boolean().describe('Searched by words alone') }),
      async handle({ query: { q, language } }) {
        if (!q) return { articles: [], isPartial: false };
        const caller = { agent: 'law/search', subject: 'law', channels: [], signal: AbortSignal.timeout(SEARCH_MS) };
        const { articles, isPartial } = await law.search(await law.index(language), q, MOST_ARTICLES, caller);
        return { articles: articles.map(articleView), isPartial };
      },
    }),
  ];
}
