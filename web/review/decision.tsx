import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { confirmationOf, decisionForm } from '../../cards/decisions.ts';
import { validationForm } from '../../cards/validation.ts';
import { REVIEW_ACTIONS, type ReviewAction } from '../../src/domain/review-actions.ts';
import { Format } from '../../src/domain/review.ts';
import { post } from '../api.ts';
import { Failure } from '../parts/states.tsx';
import { useUser } from '../user.ts';
import { Checks, Unamended } from './checks.tsx';
import type { FormRequest } from './form-dialog.tsx';
import { useKeys } from './keys.ts';
import type { Review } from './types.ts';
import { decisionsOf } from './versions.tsx';

interface Props {
  review: Review;
  /** An amendment's editor is open. */
  isEditing: boolean;
  onAsk: (request: FormRequest) => void;
}

/** The server says which buttons there are, and its gate decides. */
export function Decision({ review, isEditing, onAsk }: Props): ReactNode {
  const { id, version, actions } = review;
  const { say, language } = useUser();
  const act = useMutation({ mutationFn: (path: string) => post(path, { version }) });
  const validation = (): Pick<FormRequest, 'form' | 'intro'> => ({
    form: validationForm({}, { version, history: decisionsOf(review) }, review, language),
    intro: (
      <>
        {isEditing && <p className="notice warn">{say('editing.unsaved')}</p>}
        <Checks review={review} />
        <Unamended review={review} />
        <p>{confirmationOf(version, review.rows, say)}</p>
      </>
    ),
  });
  const press = (action: ReviewAction): void => {
    const request = { path: `/reviews/${id}/${action}`, fixed: { version } };
    const form = decisionForm(action, {}, language);
    if (action === 'validate') onAsk({ ...request, ...validation() });
    else if (form) onAsk({ ...request, form });
    else act.mutate(request.path);
  };
  useKeys({ v: () => actions.includes('validate') && press('validate') });

  const buttons = actions.filter((action) => !['export', 'correct', 'undo'].includes(action)).toReversed();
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
