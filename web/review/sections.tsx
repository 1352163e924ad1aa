import { use, type ReactNode } from 'react';
import { amendedIn } from '../../src/domain/markup.ts';
import { sectionsOf } from '../../src/domain/sections.ts';
import { useUser } from '../user.ts';
import { Amendments } from './amendments.tsx';
import { EditingContext } from './editing.ts';
import { Pieces } from './pieces.tsx';
import { Quotes } from './quotes.tsx';
import { StrikeButton } from './strike.tsx';
import type { QuoteSelection, Review } from './types.ts';

interface Props {
  review: Review;
  current: QuoteSelection['passage'];
  onShow: (choice: QuoteSelection) => void;
}

/** The sections below the findings: risks, drafting flaws, changes and key terms. */
export function Sections({ review, current, onShow }: Props): ReactNode {
  const { language, say } = useUser();
  const editing = use(EditingContext);
  const amended = amendedIn(review);
  return sectionsOf(review, language).map(({ name, title, items }) => (
    <details key={name} className="section" open={name === 'risks' || name === 'changes'}>
      <summary>
        {title} ({items.length})
      </summary>
      {items.map(({ lead, text, evidence, pieces }, index) => {
        const id = `${name}/${index}`;
        const risk = amended.find(({ rule }) => rule === id);
        const show = (passage: QuoteSelection['passage']): void => onShow({ rule: id, passage });
        return (
          <div key={index} className="detail">
            <p>
              <b>{lead}</b>
              {pieces ? <Pieces pieces={pieces} /> : text}
            </p>
            <Quotes evidence={evidence} current={current} onQuote={show} />
            {editing && (name === 'risks' || name === 'terms') && (
              <div className="row">
                <StrikeButton review={review} item={id} label={say('button.strike')} />
              </div>
            )}
            {risk && <Amendments review={review} item={risk} onShow={show} />}
          </div>
        );
      })}
    </details>
  ));
}
