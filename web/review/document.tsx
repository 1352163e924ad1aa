import './document.css';
import { Download, ZoomIn, ZoomOut } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { ParsedDocument } from '../../src/domain/passage.ts';
import { useFetched } from '../api.ts';
import { Pending } from '../parts/states.tsx';
import { useUser } from '../user.ts';
import { TextView } from './text.tsx';
import type { Highlights } from './types.ts';

const PdfView = lazy(async () => ({ default: (await import('./pdf.tsx')).PdfView }));

export function DocumentPane({ id, ...marking }: { id: string } & Highlights): ReactNode {
  const { say } = useUser();
  const { data: reading, error } = useFetched<ParsedDocument>(`/reviews/${id}/reading`, { staleTime: 'static' });
  const [zoom, setZoom] = useState(1);
  const original = `/web/reviews/${id}/original`;
  const isPdf = reading?.format === 'pdf';
  const asText = reading && <TextView reading={reading} {...marking} />;
  return (
    <section className="document" aria-label={say('export.document')}>
      <div className="toolbar">
        <small>
          {reading &&
            (isPdf ? say('labelled', { label: say('card.pages'), value: reading.pages ?? '' }) : say('web.as_text'))}
        </small>
        {isPdf && (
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
          {isPdf ? <PdfView url={original} reading={reading} zoom={zoom} fallback={asText} {...marking} /> : asText}
        </Suspense>
      </div>
    </section>
  );
}
