import type { ReactNode } from 'react';
import type { DraftValues } from '../drafts.ts';
import { useUser } from '../user.ts';

/** Says that a form shows a draft, and not what is stored. */
export function RestoredDraftNotice({ typed, onDiscard }: { typed: DraftValues; onDiscard: () => void }): ReactNode {
  const { say } = useUser();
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
