import { Check, PenLine, Plus, TextSelect } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { shownAmendment } from '../../src/domain/amendment-text.ts';
import { isOn, type Amendment } from '../../src/domain/amendment.ts';
import type { Amended } from '../../src/domain/markup.ts';
import { Failure } from '../parts/states.tsx';
import { useUser } from '../user.ts';
import { editOf, inputOf, type AmendmentInput } from './edit.ts';
import { EditingContext, useCorrection } from './editing.ts';
import { Pieces } from './pieces.tsx';
import type { Review } from './types.ts';

interface Props {
  review: Review;
  item: Amended;
  fallback?: string | undefined;
  onShow: (passage: string | null) => void;
}

/** The amendments of a finding or a risk, each with its before and after, and the rule's fallback. */
export function Amendments({ review, item, fallback, onShow }: Props): ReactNode {
  const { say } = useUser();
  const editing = use(EditingContext);
  const correction = useCorrection(review);
  const { version } = review;
  const { rule, amendments } = item;
  const correct = (fields: object): void => {
    if (!correction.isPending) correction.mutate({ rule, ...fields });
  };
  const change = (amendment: Amendment, fields: Partial<AmendmentInput>): void =>
    correct({ amendments: amendments.map((one) => ({ ...inputOf(one), ...(one === amendment && fields) })) });

  return (
    <>
      {(editing || amendments.length > 0) && <h3>{say('editing.amendments')}</h3>}
      {amendments.map((amendment, index) => {
        const { label, pieces, notes } = shownAmendment(amendment, say);
        const { off, draftComment } = amendment;
        return (
          <div key={index} className="amendment" role="group" aria-label={label} data-on={isOn(amendment)}>
            <div className="row">
              <button className="where" title={say('web.show_quote')} onClick={() => onShow(amendment.passage)}>
                {label}
              </button>
              {editing && off !== 'statute' && (
                <button
                  role="switch"
                  aria-checked={isOn(amendment)}
                  onClick={() => change(amendment, { off: isOn(amendment) })}
                >
                  {say('editing.on')}
                </button>
              )}
            </div>
            <p className="marked">
              <Pieces pieces={pieces} />
            </p>
            {notes.map((note) => (
              <small key={note}>{note}</small>
            ))}
            {editing && (
              <div className="row">
                <button className="button" onClick={() => editing.open({ version, item, amendment, absorbed: [] })}>
                  <PenLine /> {say('button.edit')}
                </button>
                {off === 'statute' && (
                  <button className="button" onClick={() => change(amendment, { off: false })}>
                    {say('editing.confirm_statute')}
                  </button>
                )}
                {draftComment && (
                  <button className="button" onClick={() => change(amendment, { comment: draftComment })}>
                    <Check /> {say('editing.approve')}
                  </button>
                )}
              </div>
            )}
          </div>
        );
      })}
      {editing && (
        <p className="row">
          <button className="button" onClick={() => editing.showText({ rule, passage: item.evidence[0]?.passage })}>
            <TextSelect /> {say('editing.in_document')}
          </button>
          <button className="button" onClick={() => editing.open(editOf(version, item, 'insert', []))}>
            <Plus /> {say('redline.new_clause')}
          </button>
        </p>
      )}
      {fallback && (
        <>
          <h3>{say('fallback')}</h3>
          <p className="wording">{fallback}</p>
          {editing && !amendments.some((one) => isOn(one) && one.text.trim() === fallback) && (
            <p>
              <button className="button" onClick={() => correct({ fallback: true })}>
                {say('editing.fallback')}
              </button>
            </p>
          )}
        </>
      )}
      <Failure error={correction.error} />
    </>
  );
}
