import { Fragment, useEffect, useMemo, useRef, type ReactNode } from 'react';
import type { ParsedDocument, Passage } from '../../src/domain/passage.ts';
import type { Highlights } from './types.ts';

/** A document without pages of its own, as the passages that Nemo read. */
export function TextView({ reading, quotes, choice }: { reading: ParsedDocument } & Highlights): ReactNode {
  const paragraphs = useMemo(() => [...Map.groupBy(reading.passages, paragraphOf)], [reading]);
  const chosen = useRef<HTMLElement>(null);
  useEffect(() => {
    chosen.current?.scrollIntoView({ block: 'center' });
  }, [choice]);

  const marked = ({ id, text }: Passage): ReactNode => {
    const isChosen = id === choice?.passage;
    return quotes.includes(id) ? (
      <mark ref={isChosen ? chosen : null} data-chosen={isChosen}>
        {text}
      </mark>
    ) : (
      text
    );
  };
  return (
    <div className="text">
      {paragraphs.map(([key, passages], index) => (
        <p key={key} data-kind={passages.at(-1)?.kind}>
          {passages[0]?.file !== paragraphs[index - 1]?.[1][0]?.file && <b className="file">{passages[0]?.file}</b>}
          {passages.map((passage) => (
            <Fragment key={passage.id}>
              {passage.label && <b>{passage.label} </b>}
              {marked(passage)}{' '}
            </Fragment>
          ))}
        </p>
      ))}
    </div>
  );
}

function paragraphOf({ id, place, file }: Passage): string {
  return 'boxes' in place ? id : `${file}/${place.part}/${place.paragraph}`;
}
