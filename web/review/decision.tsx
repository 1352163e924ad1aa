import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { adviceForm, confirmationOf, decisionForm } from '../../cards/decisions.ts';
import { REVIEW_ACTIONS, type ReviewAction } from '../../src/domain/review-actions.ts';
import { Format } from '../../src/domain/review.ts';
import { post } from '../api.ts';
import { Failure } from '../parts/states.tsx';
import { useUser } from '../user.ts';
import type { FormRequest } from './form-dialog.tsx';
import { useKeys } from './keys.ts';
import type { Review } from './types.ts';

/** The server says which buttons there are, and its gate decides. */
export function Decision({ review, onAsk }: { review: Review; onAsk: (request: FormRequest) => void }): ReactNode {
  const { id, version, actions } = review;
  const { say, language } = useUser();
  const act = useMutation({ mutationFn: (path: string) => post(path, { version }) });
  const press = (action: ReviewAction): void => {
    const path = `/reviews/${id}/${action}`;
    const form =
      action === 'validate'
        ? adviceForm({}, confirmationOf(version, review.rows, say), language)
        : decisionForm(action, {}, language);
    if (form) onAsk({ form, path, fixed: { version } });
    else act.mutate(path);
  };
  useKeys({ v: () => actions.includes('validate') && press('validate') });

  const buttons = actions.filter((action) => action !== 'export' && action !== 'correct').toReversed();
  return (
    <div className="row">
      <Failure error={act.error} />
      {buttons.map((action) => (
        <button key={action} className={`button ${REVIEW_ACTIONS[action].style ?? ''}`} onClick={() => press(action)}>
          {say(`button.${action}`)}
        </button>
      ))}
      {actions.includes('export') &&
        Format.options.map((format) => (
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
