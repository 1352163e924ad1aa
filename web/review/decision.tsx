import { useMutation } from '@tanstack/react-query';
import { Check, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Form } from '../../cards/card.ts';
import { adviceForm, confirmationOf } from '../../cards/correction.ts';
import { decisionForm } from '../../cards/forms.ts';
import { FORMATS } from '../../cards/review.ts';
import { post } from '../api.ts';
import { Failure } from '../parts/states.tsx';
import { useReader } from '../reader.ts';
import type { Question } from './asking.tsx';
import { useKeys } from './keys.ts';
import type { Review } from './types.ts';

/** The buttons only offer: the gate on the server decides. */
export function Decision({ review, onAsk }: { review: Review; onAsk: (question: Question) => void }): ReactNode {
  const { id, state, version, mayDecide, claimedBy } = review;
  const { say, language } = useReader();
  const act = useMutation({
    mutationFn: (verb: 'stop' | 'retry' | 'claim' | 'hand') => post(`/reviews/${id}/${verb}`, { release: !!claimedBy }),
  });
  const ask = (verb: string, form: Form): void => onAsk({ form, path: `/reviews/${id}/${verb}`, fixed: { version } });
  const validate = (): void => ask('validate', adviceForm({}, confirmationOf(version, review.rows, say), language));
  const isOpen = mayDecide && state === 'proposed';
  useKeys({ v: () => isOpen && validate() });

  return (
    <div className="row">
      <Failure error={act.error} />
      {state === 'running' && (
        <button className="button danger" onClick={() => act.mutate('stop')}>
          {say('button.stop')}
        </button>
      )}
      {state === 'failed' && (
        <button className="button primary" onClick={() => act.mutate('retry')}>
          {say('button.retry')}
        </button>
      )}
      {isOpen && (
        <button className="button" onClick={() => act.mutate('claim')}>
          {say(claimedBy ? 'button.release' : 'button.claim')}
        </button>
      )}
      {isOpen && review.validator === 'hr' && (
        <button className="button" onClick={() => act.mutate('hand')}>
          {say('button.hand')}
        </button>
      )}
      {(isOpen || (mayDecide && state === 'refused')) && (
        <button className="button" onClick={() => ask('redo', decisionForm('redo', {}, language))}>
          {say('button.redo')}
        </button>
      )}
      {isOpen && (
        <button className="button danger" onClick={() => ask('refuse', decisionForm('refuse', {}, language))}>
          {say('button.refuse')}
        </button>
      )}
      {isOpen && (
        <button className="button primary" onClick={validate}>
          <Check /> {say('button.validate')}
        </button>
      )}
      {state === 'validated' &&
        FORMATS.map((format) => (
          <a
            key={format}
            className={format === 'docx' ? 'button primary' : 'button'}
            href={`/web/reviews/${id}/export?format=${format}`}
            download
          >
            <Download /> {say(`button.${format}`)}
          </a>
        ))}
    </div>
  );
}
