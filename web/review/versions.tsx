import { History, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { ReviewPage } from '../../src/app/web/pages.ts';
import { amendedIn } from '../../src/domain/markup.ts';
import type { HistoryEntry } from '../../src/domain/review.ts';
import { textIfAny } from '../../src/texts/index.ts';
import { useFetched } from '../api.ts';
import { Modal } from '../parts/modal.tsx';
import { Failure, Pending } from '../parts/states.tsx';
import { formatDateTime } from '../parts/time.tsx';
import { useUser } from '../user.ts';
import { useCorrection } from './editing.ts';
import type { Review } from './types.ts';

/** A review's decisions as the domain takes them: JSON has made their times strings. */
export function decisionsOf({ history }: Review): HistoryEntry[] {
  return history.map((entry) => ({ ...entry, at: new Date(entry.at) }));
}

/** The version on the page, the way to the others, and Undo. */
export function Versions({ review }: { review: Review }): ReactNode {
  const { say } = useUser();
  const [isOpen, setOpen] = useState(false);
  const undo = useCorrection(review, 'undo');
  const { id, version, latest = version } = review;
  if (latest === 1) return <small>{say('card.version', { version })}</small>;
  return (
    <>
      <button className="quiet" title={say('editing.versions')} onClick={() => setOpen(true)}>
        <History /> {say('card.version', { version })}
      </button>
      {review.actions.includes('undo') && (
        <button className="quiet" disabled={undo.isPending} onClick={() => undo.mutate({})}>
          <Undo2 /> {say('button.undo')}
        </button>
      )}
      <Failure error={undo.error} />
      {isOpen && (
        <Modal title={say('editing.versions')} onClose={() => setOpen(false)}>
          <VersionList id={id} shown={version} onOpen={() => setOpen(false)} />
        </Modal>
      )}
    </>
  );
}

export function EarlierVersionNotice({ review: { id, version, latest } }: { review: Review }): ReactNode {
  const { say } = useUser();
  if (!latest) return null;
  return (
    <p className="notice warn earlier">
      <span>
        {say('editing.earlier', { version })} <Link href={`/reviews/${id}`}>{say('editing.latest')}</Link>
      </span>
    </p>
  );
}

function VersionList({ id, shown, onOpen }: { id: string; shown: number; onOpen: () => void }): ReactNode {
  const { say, language, locale } = useUser();
  const { data: review, error } = useFetched<ReviewPage>(`/reviews/${id}/page`);
  if (!review) return <Pending error={error} />;
  const titles = new Map(amendedIn(review).map(({ rule, title }) => [rule, title]));

  const originOf = (version: number): string => {
    const edit = review.edits?.find((one) => one.version === version);
    if (!edit) return say('editing.drafted');
    const { name } = edit.by;
    const fields = edit.fields.flatMap((field) => textIfAny(`field.${field}`, language) ?? []).join(', ');
    const what = edit.undoes
      ? say('editing.undone', { name, version: edit.undoes })
      : say('edited.fields', { name, fields: fields || say('button.strike').toLowerCase() });
    return [what, titles.get(edit.rule ?? ''), formatDateTime(edit.at, locale)].filter(Boolean).join(' · ');
  };
  return (
    <ol className="steps">
      {Array.from({ length: review.version }, (_, index) => review.version - index).map((version) => (
        <li key={version}>
          <Link
            className="strong"
            href={version === review.version ? `/reviews/${id}` : `/reviews/${id}?version=${version}`}
            aria-current={version === shown}
            onClick={onOpen}
          >
            {say('card.version', { version })}
          </Link>
          <small>{originOf(version)}</small>
          {review.history
            .filter((entry) => entry.version === version)
            .map(({ state, by: { name }, at }) => (
              <small key={at}>
                {state !== 'redone' && say(`card.${state}`, { name, at: formatDateTime(at, locale) })}
              </small>
            ))}
        </li>
      ))}
    </ol>
  );
}
