import { MessageSquare, PenLine } from 'lucide-react';
import { Fragment, use, useEffect, useMemo, useRef, type ReactNode } from 'react';
import { isOn } from '../../src/domain/amendment.ts';
import { amendedIn } from '../../src/domain/markup.ts';
import { contractTermsOf, type Passage } from '../../src/domain/passage.ts';
import { wordChanges } from '../../src/domain/word-changes.ts';
import { useUser } from '../user.ts';
import { paragraphsOf } from './edit.ts';
import { EditingContext } from './editing.ts';
import { Pieces } from './pieces.tsx';
import { useSentenceSelection, type Selecting } from './sentences.ts';
import type { Highlights, QuoteSelection, Review } from './types.ts';

interface Props extends Highlights, Selecting {
  review: Review;
  passages: Passage[];
  /** The open editor, and the passage that it goes under. Null is the end of the document. */
  editor: { passage: string | null; form: ReactNode } | null;
  onChoose: (choice: QuoteSelection) => void;
}

/** The passages that Nemo read, with all that goes to the other side marked in place. */
export function TextView({ review, passages, quotes, choice, editor, onChoose, ...selecting }: Props): ReactNode {
  const { say } = useUser();
  const editing = use(EditingContext);
  const { markup, version } = review;
  const paragraphs = useMemo(() => paragraphsOf(passages), [passages]);
  const selectable = useMemo(() => new Set(contractTermsOf(passages).map(({ id }) => id)), [passages]);
  const changes = useMemo(
    () =>
      new Map(
        markup.changes.map((one) => [one.passage.id, { ...one, pieces: wordChanges(one.passage.text, one.text) }]),
      ),
    [markup],
  );
  const sentences = useSentenceSelection(selecting, choice?.passage ?? selectable.values().next().value);
  const chosen = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!document.querySelector('.editor:focus-within')) chosen.current?.scrollIntoView({ block: 'center' });
  }, [choice]);

  const sentence = ({ id, text, label }: Passage): ReactNode => {
    const change = changes.get(id);
    const isChosen = id === choice?.passage;
    const words = change ? <Pieces pieces={change.pieces} /> : text;
    return (
      <Fragment key={id}>
        {label && <b>{label} </b>}
        <span
          ref={isChosen ? chosen : null}
          data-passage={id}
          {...(editing && selectable.has(id) && sentences.attributesOf(id))}
        >
          {quotes.includes(id) ? <mark data-chosen={isChosen}>{words}</mark> : words}
        </span>{' '}
        {change?.after && <ins>{change.after} </ins>}
      </Fragment>
    );
  };

  const amendments = amendedIn(review).flatMap((item) =>
    item.amendments.filter(isOn).map((amendment) => ({ item, amendment })),
  );
  /** Under a paragraph: the findings that change it, the comments for the other side, and the editor. */
  const margin = (ids: (string | null)[], comments: (string | undefined)[]): ReactNode => {
    const own = amendments.filter(({ amendment }) => ids.includes(amendment.passage));
    const tags = own.filter(({ item }, at) => own.findIndex((one) => one.item === item) === at);
    const notes = comments.filter(Boolean);
    return (
      <>
        {tags.length + notes.length > 0 && (
          <div className="margin">
            {tags.map(({ item, amendment }) => (
              <button
                key={item.rule}
                aria-current={item.rule === choice?.rule}
                onClick={() =>
                  editing
                    ? editing.open({ version, item, amendment, absorbed: [] })
                    : onChoose({ rule: item.rule, passage: amendment.passage })
                }
              >
                {editing && <PenLine role="img" aria-label={say('button.edit')} />} {item.title}
              </button>
            ))}
            {notes.map((note, at) => (
              <small key={at}>
                <MessageSquare role="img" aria-label={say('edited.comment')} /> {note}
              </small>
            ))}
          </div>
        )}
        {editor && ids.includes(editor.passage) && editor.form}
      </>
    );
  };

  return (
    <div className="text" onClick={editing ? sentences.onClick : undefined}>
      {paragraphs.map((paragraph, index) => {
        const ids = paragraph.map(({ id }) => id);
        const file = paragraph[0]?.file;
        return (
          <Fragment key={ids[0]}>
            <p data-kind={paragraph.at(-1)?.kind} data-changed={ids.some((id) => changes.has(id))}>
              {file !== paragraphs[index - 1]?.[0]?.file && <b className="file">{file}</b>}
              {paragraph.map(sentence)}
            </p>
            {margin(
              ids,
              ids.map((id) => changes.get(id)?.comment),
            )}
          </Fragment>
        );
      })}
      <section ref={choice?.passage === null ? chosen : null}>
        {markup.clauses.some(({ text }) => text) && <h3>{say('redline.additions')}</h3>}
        {markup.clauses
          .filter(({ text }) => text)
          .map(({ text }) => (
            <p key={text} data-changed>
              <ins>{text}</ins>
            </p>
          ))}
        {margin(
          [null],
          markup.clauses.map(({ comment }) => comment),
        )}
      </section>
    </div>
  );
}
