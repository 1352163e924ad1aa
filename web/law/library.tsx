import './law.css';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { lawFactsOf, lawNameOf } from '../../src/domain/law-facts.ts';
import type { ArticleView, LawText } from '../../src/domain/law.ts';
import { useFetched } from '../api.ts';
import { Title } from '../parts/simple-page.tsx';
import { Pending } from '../parts/states.tsx';
import { useUser } from '../user.ts';
import { ArticleLink } from './links.tsx';

export function LibraryPage(): ReactNode {
  const { say } = useUser();
  const [search, setSearch] = useSearchParams();
  const query = search.get('q')?.trim() ?? '';
  return (
    <section className="page law">
      <Title>{say('law.title')}</Title>
      <form role="search" action={(form) => setSearch({ q: form.get('q') as string })}>
        <input
          key={query}
          name="q"
          type="search"
          defaultValue={query}
          maxLength={2000}
          aria-label={say('law.query')}
          placeholder={say('law.query')}
        />
        <button className="button primary">{say('law.search')}</button>
      </form>
      {query ? <Results query={query} /> : <Texts />}
    </section>
  );
}

function Texts(): ReactNode {
  const { say, language } = useUser();
  const { data, error } = useFetched<{ texts: LawText[] }>('/law');
  if (!data) return <Pending error={error} />;
  if (data.texts.length === 0) return <p>{say('law.empty')}</p>;
  return (
    <ul>
      {data.texts.map((text) => (
        <li key={text.id}>
          <Link href={`/law/${text.id}`}>{lawNameOf(text, language)}</Link>
          <small>{lawFactsOf(text, language).join(' · ')}</small>
        </li>
      ))}
    </ul>
  );
}

function Results({ query }: { query: string }): ReactNode {
  const { say, language } = useUser();
  const { data, error } = useFetched<{ articles: ArticleView[]; isPartial: boolean }>(
    `/law/search?${new URLSearchParams({ q: query, language }).toString()}`,
  );
  if (!data) return <Pending error={error} />;
  return (
    <>
      {data.isPartial && <p className="notice">{say('law.by_words')}</p>}
      {data.articles.length === 0 && <p role="status">{say('law.nothing')}</p>}
      <ul>
        {data.articles.map((article) => (
          <li key={article.url}>
            <ArticleLink article={article} />
            <p lang={article.language}>
              {article.title && <b>{article.title}. </b>}
              {article.text}
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}
