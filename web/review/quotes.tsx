import type { ReactNode } from 'react';
import type { Evidence } from '../../src/domain/finding.ts';
import { useUser } from '../user.ts';

interface Props {
  evidence: Evidence[];
  current: string | null | undefined;
  onQuote: (passage: string) => void;
}

/** A list of quotes. Clicking one shows it in the document. */
export function Quotes({ evidence, current, onQuote }: Props): ReactNode {
  const { say } = useUser();
  return evidence.map(({ passage, quote, citation }) => (
    <button
      key={passage}
      className="quote"
      aria-current={passage === current}
      title={say('web.show_quote')}
      onClick={() => onQuote(passage)}
    >
      {quote}
      <small>{citation}</small>
    </button>
  ));
}
