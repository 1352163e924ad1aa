import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Standing } from '../../src/domain/standing.ts';
import type { ReviewSummary } from '../../src/workflows/view.ts';
import { useFetched, type Json } from '../api.ts';
import { Title } from '../parts/simple-page.tsx';
import { Pending } from '../parts/states.tsx';
import { Table, type Column } from '../parts/table.tsx';
import { Age, DateTime } from '../parts/time.tsx';
import { useUser } from '../user.ts';
import { Counts, StateBadge } from './badges.tsx';

interface Listing {
  reviews: ReviewSummary[];
  hasMore: boolean;
}

export function useReviews(isWaiting: boolean, page: number): UseQueryResult<Json<Listing>> {
  return useFetched<Listing>(`/reviews?waiting=${isWaiting}&page=${page}`, {
    refetchInterval: 5000,
    placeholderData: keepPreviousData,
  });
}

export function ReviewList(): ReactNode {
  const { say, roles } = useUser();
  const [{ isWaiting, page }, show] = useState({ isWaiting: true, page: 0 });
  const { data, error, dataUpdatedAt } = useReviews(isWaiting, page);
  const columns: Column<Json<ReviewSummary>>[] = [
    [
      say('export.document'),
      ({ id, document }) => (
        <Link className="strong" href={`/reviews/${id}`}>
          {document}
        </Link>
      ),
    ],
    [
      say('export.findings'),
      ({ counts }) => (
        <Counts
          counts={(Object.entries(counts) as [Standing, number][]).filter(
            ([standing]) => standing !== 'non_applicable',
          )}
        />
      ),
    ],
    [say('web.requester'), ({ requester }) => requester.name],
    [
      say('export.status'),
      (review) => (
        <div>
          <StateBadge {...review} />
          <small>
            {review.decidedBy?.name ??
              (review.claimedBy && say('card.claimed', review.claimedBy)) ??
              (review.state === 'proposed' && roles.includes(review.validator) && say('web.your_turn'))}
          </small>
        </div>
      ),
    ],
    isWaiting
      ? [say('web.waiting_for'), ({ since }) => <Age since={since} now={dataUpdatedAt} />, 'figure']
      : [say('web.when'), ({ since }) => <DateTime at={since} />, 'figure'],
  ];

  return (
    <div className="page">
      <header>
        <Title>{say('web.reviews')}</Title>
        <div className="tabs">
          {[true, false].map((one) => (
            <button
              key={String(one)}
              aria-pressed={one === isWaiting}
              onClick={() => show({ isWaiting: one, page: 0 })}
            >
              {say(one ? 'web.waiting' : 'web.others')}
            </button>
          ))}
        </div>
      </header>
      {data ? (
        <section className="panel">
          <Table
            label={say('web.reviews')}
            columns={columns}
            rows={data.reviews}
            empty={say(isWaiting ? 'web.none_waiting' : 'web.none_other')}
          />
        </section>
      ) : (
        <Pending error={error} />
      )}
      <div className="row">
        {page > 0 && (
          <button className="button" onClick={() => show({ isWaiting, page: page - 1 })}>
            {say('button.previous')}
          </button>
        )}
        {data?.hasMore && (
          <button className="button" onClick={() => show({ isWaiting, page: page + 1 })}>
            {say('button.next')}
          </button>
        )}
      </div>
    </div>
  );
}
