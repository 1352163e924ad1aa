import type { ReactNode } from 'react';
import { Failure } from '../parts/states.tsx';
import { useCorrection } from './editing.ts';
import type { Review } from './types.ts';

/** Takes out a risk, a key term or an added finding. It asks nothing, since Undo brings it back. */
export function StrikeButton({ review, item, label }: { review: Review; item: string; label: string }): ReactNode {
  const correction = useCorrection(review);
  return (
    <>
      <button
        className="button danger"
        disabled={correction.isPending}
        onClick={() => correction.mutate({ strike: item })}
      >
        {label}
      </button>
      <Failure error={correction.error} />
    </>
  );
}
