import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ArticleView } from '../../src/domain/law.ts';
import { useFetched } from '../api.ts';
import { useUser } from '../user.ts';

export function ArticleLink({ article }: { article: ArticleView }): ReactNode {
  const { pathname, search } = new URL(article.url);
  return <Link href={pathname + search}>{article.citation}</Link>;
}

/** A link for each article that a rule's source cites and that the library holds. */
export function SourceLinks({ source }: { source: string }): ReactNode {
  const { language } = useUser();
  const { data } = useFetched<{ articles: ArticleView[] }>(
    `/law/articles?${new URLSearchParams({ q: source, language }).toString()}`,
  );
  return data?.articles.map((article) => (
    <div key={article.url}>
      <small>
        <ArticleLink article={article} />
      </small>
    </div>
  ));
}
