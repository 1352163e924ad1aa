import { ListPlus, PenLine, Plus, Quote, Strikethrough, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { amendedIn } from '../../src/domain/markup.ts';
import type { Passage } from '../../src/domain/passage.ts';
import { Failure } from '../parts/states.tsx';
import { useUser } from '../user.ts';
import { editOf, isOneRun, isRisk, withDeletions } from './edit.ts';
import { useCorrection, type Editing } from './editing.ts';
import type { Review } from './types.ts';

interface Props {
  review: Review;
  editing: Editing;
  passages: Passage[];
  selected: string[];
  /** The finding that is open beside the document. */
  chosen: string | undefined;
  onClear: () => void;
}

/** What can be done with the selected sentences, and for which finding. */
export function SelectionBar({ review, editing, passages, selected, chosen, onClear }: Props): ReactNode {
  const { say } = useUser();
  const correction = useCorrection(review);
  const [picked, pick] = useState<string | null>(null);
  const items = amendedIn(review);
  const targets = passages.filter(({ id }) => selected.includes(id));
  const ids = targets.map(({ id }) => id);
  const isSelected = ({ passage }: { passage: string | null }): boolean => !!passage && ids.includes(passage);
  const likely =
    items.find(({ rule }) => rule === chosen) ??
    items.find(({ amendments }) => amendments.some(isSelected)) ??
    items.find(({ evidence }) => evidence.some(isSelected));
  const item = picked === null ? likely : items.find(({ rule }) => rule === picked);

  const correct = (fields: object): void => correction.mutate({ rule: item?.rule, ...fields }, { onSuccess: onClear });
  const write = (action: 'replace' | 'insert'): void => {
    onClear();
    if (item) editing.open(editOf(review.version, item, action, targets));
  };
  const quotes = item?.evidence.map(({ passage }) => passage) ?? [];
  const isQuoted = ids.every((id) => quotes.includes(id));
  const evidence = isQuoted ? quotes.filter((id) => !ids.includes(id)) : [...new Set([...quotes, ...ids])];
  const canReword = isOneRun(targets, passages);
  return (
    <fieldset className="selection" aria-label={say('editing.amendments')} disabled={correction.isPending}>
      <div className="row">
        <b role="status">{say('editing.selected', { count: ids.length })}</b>
        <button className="icon" aria-label={say('editing.clear')} onClick={onClear}>
          <X />
        </button>
      </div>
      <label>
        {say('editing.for')}
        <select value={item?.rule ?? ''} onChange={({ target }) => pick(target.value)}>
          <option value="">{say('editing.new_finding')}</option>
          {items.map(({ rule, title }) => (
            <option key={rule} value={rule}>
              {title}
            </option>
          ))}
        </select>
      </label>
      {item ? (
        <div className="row">
          <button className="button primary" disabled={!canReword} onClick={() => write('replace')}>
            <PenLine /> {say('editing.replace')}
          </button>
          <button className="button" onClick={() => correct({ amendments: withDeletions(item.amendments, ids) })}>
            <Strikethrough /> {say('editing.delete')}
          </button>
          <button className="button" onClick={() => write('insert')}>
            <ListPlus /> {say('editing.insert')}
          </button>
          {!isRisk(item) && (
            <button className="button" onClick={() => correct({ evidence })}>
              <Quote /> {say(isQuoted ? 'editing.unquote' : 'editing.quote')}
            </button>
          )}
        </div>
      ) : (
        <div className="row">
          <button className="button primary" onClick={() => editing.addFinding(ids)}>
            <Plus /> {say('button.add_finding')}
          </button>
        </div>
      )}
      {item && !canReword && <small>{say('editing.one_paragraph')}</small>}
      <Failure error={correction.error} />
    </fieldset>
  );
}
