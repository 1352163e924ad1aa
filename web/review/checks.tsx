import type { ReactNode } from 'react';
import { checkLines, unamendedTitles } from '../../src/domain/amendment-text.ts';
import { useUser } from '../user.ts';
import type { Review } from './types.ts';

/** What code found in the amended document. */
export function Checks({ review }: { review: Review }): ReactNode {
  const { say, language } = useUser();
  return <Cautions title={say('editing.checks')} lines={checkLines(review, language)} />;
}

/** The open findings and the risks of which the other side would hear nothing. */
export function Unamended({ review }: { review: Review }): ReactNode {
  return <Cautions title={useUser().say('editing.unamended')} lines={unamendedTitles(review)} />;
}

function Cautions({ title, lines }: { title: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <div className="notice warn checks">
      <b>{title}</b>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
