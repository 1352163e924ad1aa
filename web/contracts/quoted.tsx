import type { ReactNode } from 'react';
import type { Evidence } from '../../src/domain/finding.ts';

export function Quoted({ evidence }: { evidence: Evidence[] }): ReactNode {
  return (
    <div className="quoted">
      {evidence.map(({ quote, citation }) => (
        <blockquote key={citation + quote}>
          {quote}
          <small>{citation}</small>
        </blockquote>
      ))}
    </div>
  );
}
