import { useMutation } from '@tanstack/react-query';
import { Check, Download } from 'lucide-react';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { post } from '../api.ts';
import { Modal } from '../parts/modal.tsx';
import { Failure } from '../parts/states.tsx';
import { useReader } from '../reader.ts';
import { useKeys } from './keys.ts';
import type { Review } from './types.ts';

type Verb = 'validate' | 'refuse' | 'redo';

const FIELDS = { validate: null, refuse: 'reason', redo: 'instruction' } as const;

/** The buttons only offer: the gate on the server decides. */
export function Decision({ review: { id, state, version, mayDecide } }: { review: Review }): ReactNode {
  const { say } = useReader();
  const [asking, ask] = useState<Verb | null>(null);
  const decide = useMutation({
    mutationFn: ([verb, fields]: [Verb | 'retry', object]) => post(`/reviews/${id}/${verb}`, { ...fields, version }),
    onSuccess: () => ask(null),
  });
  const isOpen = mayDecide && state === 'proposed';
  useKeys({ v: () => isOpen && ask('validate') });

  const field = asking && FIELDS[asking];
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (asking) decide.mutate([asking, Object.fromEntries(new FormData(event.currentTarget))]);
  };
  const close = (): void => {
    ask(null);
    decide.reset();
  };
  return (
    <div className="row">
      {!asking && <Failure error={decide.error} />}
      {state === 'failed' && (
        <button className="button primary" onClick={() => decide.mutate(['retry', {}])}>
          {say('button.retry')}
        </button>
      )}
      {(isOpen || (mayDecide && state === 'refused')) && (
        <button className="button" onClick={() => ask('redo')}>
          {say('button.redo')}
        </button>
      )}
      {isOpen && (
        <button className="button danger" onClick={() => ask('refuse')}>
          {say('button.refuse')}
        </button>
      )}
      {isOpen && (
        <button className="button primary" onClick={() => ask('validate')}>
          <Check /> {say('button.validate')}
        </button>
      )}
      {state === 'validated' &&
        (['docx', 'xlsx', 'json'] as const).map((format) => (
          <a
            key={format}
            className={format === 'docx' ? 'button primary' : 'button'}
            href={`/web/reviews/${id}/export?format=${format}`}
            download
          >
            <Download /> {say(`button.${format}`)}
          </a>
        ))}
      {asking && (
        <Modal title={say(`button.${asking}`)} onClose={close}>
          <form onSubmit={submit}>
            {field ? (
              <label>
                {say(`form.${field}`)}
                <textarea
                  name={field}
                  required
                  maxLength={2000}
                  rows={4}
                  onBlur={({ target }) => (target.value = target.value.trim())}
                />
              </label>
            ) : (
              <p>{say('confirm.validate', { version })}</p>
            )}
            <Failure error={decide.error} />
            <button className="button primary" disabled={decide.isPending}>
              {say(`button.${asking}`)}
            </button>
          </form>
        </Modal>
      )}
    </div>
  );
}
