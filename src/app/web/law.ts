import { z } from 'zod';
import { problem } from '../../base/problem.ts';
import type { Services } from '../../bots/services.ts';
import type { Article, LawText } from '../../domain/law.ts';
import { route, type Route } from '../api/route.ts';

export interface ArticlePage {
  text: LawText;
  article: Article;
  /** The numbers of the articles on either side. */
  previous: string | null;
  next: string | null;
  /** The other texts that hold this article, as in another language. */
  others: LawText[];
}

export function lawPageRoutes({ law }: Pick<Services, 'law'>): Route[] {
  return [
    route({
      method: 'get',
      path: '/law/{id}/page',
      summary: 'An article of a text, by default its first',
      query: z.object({ article: z.string().max(40).optional() }),
      async handle({ params, query }): Promise<ArticlePage> {
        const { texts } = await law.index('en');
        const { text, articles = [] } = texts.find((one) => one.text.id === params.id) ?? {};
        const at = query.article ? articles.findIndex(({ number }) => number === query.article) : 0;
        const held = articles[at];
        if (!text || !held) throw problem('law.not_found', { name: `art. ${query.article ?? 1}` });
        const { vectors: _, ...article } = held;
        const others = texts.filter(
          (one) =>
            one.text !== text && one.text.act === text.act && one.articles.some(({ number }) => number === held.number),
        );
        return {
          text,
          article,
          previous: articles[at - 1]?.number ?? null,
          next: articles[at + 1]?.number ?? null,
          others: others.map((one) => one.text),
        };
      },
    }),
  ];
}
