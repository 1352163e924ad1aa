import './document.css';
import { Download, ZoomIn, ZoomOut } from 'lucide-react';
import { lazy, Suspense, use, useState, type ReactNode } from 'react';
import type { ParsedDocument } from '../../src/domain/passage.ts';
import { useFetched } from '../api.ts';
import { Pending } from '../parts/states.tsx';
import { useUser } from '../user.ts';
import type { Edit } from './edit.ts';
import { EditingContext } from './editing.ts';
import { Editor, subjectOf } from './editor.tsx';
import { SelectionBar } from './selection.tsx';
import type { Selecting } from './sentences.ts';
import { TextView } from './text.tsx';
import type { Highlights, QuoteSelection, Review } from './types.ts';

const PdfView = lazy(async () => ({ default: (await import('./pdf.tsx')).PdfView }));

/** A PDF is shown as its text with the changes, or as its own pages. Other formats have only the first. */
export type View = 'marked' | 'original';

interface Props extends Highlights, Selecting {
  review: Review;
  view: View;
  edit: Edit | null;
  onView: (view: View) => void;
  onChoose: (choice: QuoteSelection) => void;
  onCloseEditor: () => void;
}

export function DocumentPane({ review, view, edit, onView, onCloseEditor, ...marking }: Props): ReactNode {
  const { say } = useUser();
  const editing = use(EditingContext);
  const { data: reading, error } = useFetched<ParsedDocument>(`/reviews/${review.id}/reading`, { staleTime: 'static' });
  const [zoom, setZoom] = useState(1);
  const original = `/web/reviews/${review.id}/original`;
  const isPdf = reading?.format === 'pdf';
  const showsPages = isPdf && view === 'original';
  const { quotes, choice, selected, onSelect } = marking;

  const closeEditor = (): void => {
    onCloseEditor();
    document.querySelector<HTMLElement>(`[data-passage="${edit?.amendment.passage}"]`)?.focus({ preventScroll: true });
  };
  const editor = edit && {
    passage: edit.amendment.passage,
    form: <Editor key={subjectOf(edit)} review={review} edit={edit} onClose={closeEditor} />,
  };
  const asText = reading && <TextView review={review} passages={reading.passages} editor={editor} {...marking} />;
  return (
    <section className="document" aria-label={say('export.document')}>
      <div className="toolbar">
        {isPdf && (
          <div className="tabs">
            {(['marked', 'original'] as const).map((one) => (
              <button key={one} aria-pressed={one === view} onClick={() => onView(one)}>
                {say(`editing.${one}`)}
              </button>
            ))}
          </div>
        )}
        <small>
          {showsPages
            ? say('labelled', { label: say('card.pages'), value: reading.pages ?? '' })
            : reading && say(editing ? 'editing.hint' : 'web.as_text')}
        </small>
        {showsPages && (
          <>
            <button
              className="icon"
              aria-label={say('web.zoom_out')}
              disabled={zoom <= 0.5}
              onClick={() => setZoom(zoom - 0.25)}
            >
              <ZoomOut />
            </button>
            <button
              className="icon"
              aria-label={say('web.zoom_in')}
              disabled={zoom >= 3}
              onClick={() => setZoom(zoom + 0.25)}
            >
              <ZoomIn />
            </button>
          </>
        )}
        <a className="icon" href={original} download aria-label={say('web.original')} title={say('web.original')}>
          <Download />
        </a>
      </div>
      <div className="paper" tabIndex={0} lang={reading?.language ?? undefined}>
        {!reading && <Pending error={error} />}
        <Suspense fallback={<Pending />}>
          {showsPages ? (
            <PdfView url={original} reading={reading} zoom={zoom} fallback={asText} quotes={quotes} choice={choice} />
          ) : (
            asText
          )}
        </Suspense>
      </div>
      {editing && reading && selected.length > 0 && (
        <SelectionBar
          key={choice?.rule}
          review={review}
          editing={editing}
          passages={reading.passages}
          selected={selected}
          chosen={choice?.rule}
          onClear={() => onSelect([])}
        />
      )}
    </section>
  );
}
