import type { ReactNode } from 'react';
import { sectionsOf } from '../../cards/sections.ts';
import { useReader } from '../reader.ts';
import { Quotes } from './quotes.tsx';
import type { Review } from './types.ts';

interface Props {
  review: Review;
  current: string | undefined;
  onQuote: (passage: string) => void;
}

/** What stands below the table. */
export function Sections({ review, ...choosing }: Props): ReactNode {
  const { language } = useReader();
  return sectionsOf(review, language).map(({ name, title, items }) => (
    <details key={name} className="section" open={name === 'risks'}>
      <summary>
        {title} ({items.length})
      </summary>
      {items.map(({ lead, text, evidence }, index) => (
        <div key={index} className="detail">
          <p>
            <b>{lead}</b>
            {text}
          </p>
          <Quotes evidence={evidence} {...choosing} />
        </div>
      ))}
    </details>
  ));
}
