import { useMutation } from '@tanstack/react-query';
import { createElement, type ReactNode } from 'react';
import { sectionsOf } from '../../src/domain/sections.ts';
import { post } from '../api.ts';
import { Failure } from '../parts/states.tsx';
import { useUser } from '../user.ts';
import { Quotes } from './quotes.tsx';
import type { Review } from './types.ts';

interface Props {
  review: Review;
  current: string | undefined;
  onQuote: (passage: string) => void;
}

const TAGS = { kept: 'span', removed: 'del', added: 'ins' };

/** The sections below the findings: risks, drafting flaws, changes and key terms. */
export function Sections({ review, ...choosing }: Props): ReactNode {
  const { language, say } = useUser();
  const strike = useMutation({
    mutationFn: (item: string) => post(`/reviews/${review.id}/correct`, { version: review.version, strike: item }),
  });
  return sectionsOf(review, language).map(({ name, title, items }) => (
    <details key={name} className="section" open={name === 'risks' || name === 'changes'}>
      <summary>
        {title} ({items.length})
      </summary>
      <Failure error={strike.error} />
      {items.map(({ lead, text, evidence, pieces }, index) => (
        <div key={index} className="detail">
          <p>
            <b>{lead}</b>
            {pieces?.map(({ text: words, change }, at) => createElement(TAGS[change], { key: at }, words)) ?? text}
          </p>
          <Quotes evidence={evidence} {...choosing} />
          {review.actions.includes('correct') && (name === 'risks' || name === 'terms') && (
            <p>
              <button className="button" onClick={() => strike.mutate(`${name}/${index}`)}>
                {say('button.strike')}
              </button>
            </p>
          )}
        </div>
      ))}
    </details>
  ));
}
