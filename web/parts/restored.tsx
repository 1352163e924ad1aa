import type { ReactNode } from 'react';
import type { Typed } from '../drafts.ts';
import { useReader } from '../reader.ts';

/** Says that a form shows a draft, and not what is stored. */
export function Restored({ typed, onDiscard }: { typed: Typed; onDiscard: () => void }): ReactNode {
  const { say } = useReader();
  if (Object.keys(typed).length === 0) return null;
  return (
    <p className="notice restored">
      <span>{say('web.draft')}</span>
      <button type="button" className="button" onClick={onDiscard}>
        {say('web.discard')}
      </button>
    </p>
  );
}
