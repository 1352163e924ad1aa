import './law.css';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { ArticlePage as Page } from '../../src/app/web/law.ts';
import { editionText, lawNameOf } from '../../src/domain/law-facts.ts';
import { articlePath } from '../../src/domain/law.ts';
import { inLanguage } from '../../src/texts/language.ts';
import { useFetched } from '../api.ts';
import { Title } from '../parts/simple-page.tsx';
import { Pending } from '../parts/states.tsx';
import { useUser } from '../user.ts';

/** What a citation opens: the whole article, with the cited paragraph marked. */
export function ArticlePage({ id }: { id: string }): ReactNode {
  const { say, language } = useUser();
  const [search] = useSearchParams();
  const [asked, cited] = [search.get('article'), search.get('paragraph')];
  const { data, error } = useFetched<Page>(`/law/${id}/page${asked ? `?article=${encodeURIComponent(asked)}` : ''}`);
  if (!data) return <Pending error={error} />;

  const { text, article, previous, next, others } = data;
  return (
    <article className="page law">
      <p>
        <Link href="/law">{say('law.title')}</Link> › {lawNameOf(text, language)}
      </p>
      <Title>{`Art. ${article.number} ${inLanguage(text.names, language)}`}</Title>
      <p>
        <span className="badge">{editionText(text, language)}</span>{' '}
        {article.isRepealed && <span className="badge bad">{say('law.repealed')}</span>}
      </p>
      {text.edition !== 'consolidated' && <p className="notice warn">{say('law.may_be_outdated')}</p>}
      <section className="panel official" lang={text.language}>
        <small>{article.heading}</small>
        {article.title && <h2>{article.title}</h2>}
        {article.paragraphs.map(({ number, text: words }, at) => (
          <p key={at}>{cited && number === cited ? <mark>{words}</mark> : words}</p>
        ))}
      </section>
      <p className="links">
        {previous && <Link href={articlePath(id, previous)}>‹ Art. {previous}</Link>}
        {next && <Link href={articlePath(id, next)}>Art. {next} ›</Link>}
        {others.map((other) => (
          <Link key={other.id} href={articlePath(other.id, article.number, cited)}>
            {other.language.toUpperCase()}, {editionText(other, language)}
          </Link>
        ))}
      </p>
      <small>
        {say('law.source')}:{' '}
        {/^https?:\/\//.test(text.source) ? (
          <a href={text.source} rel="noreferrer">
            {text.source}
          </a>
        ) : (
          text.source
        )}
      </small>
    </article>
  );
}
