import 'react-pdf/dist/Page/TextLayer.css';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import { useCallback, useEffect, useLayoutEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { Document, Page, pdfjs } from 'react-pdf';
import type { Box, ParsedDocument, Passage } from '../../src/domain/passage.ts';
import { Pending } from '../parts/states.tsx';
import { marksOf, type Mark, type Viewport } from './marks.ts';
import type { Highlights } from './types.ts';

pdfjs.GlobalWorkerOptions.workerSrc = new URL('pdfjs-dist/legacy/build/pdf.worker.min.mjs', import.meta.url).href;

const OPTIONS = {
  cMapUrl: '/assets/pdf/cmaps/',
  standardFontDataUrl: '/assets/pdf/standard_fonts/',
  wasmUrl: '/assets/pdf/wasm/',
  verbosity: 0,
};
const WIDEST = 880;

/** The real pages. Their links, forms and scripts are left out. `fallback` is for a file that the browser cannot draw. */
export function PdfView({
  url,
  reading,
  zoom,
  fallback,
  quotes,
  choice,
}: { url: string; reading: ParsedDocument; zoom: number; fallback: ReactNode } & Highlights): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(0);
  const [viewports, setViewports] = useState<Viewport[]>([]);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(Math.floor(entry?.contentRect.width ?? 0)));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const width = Math.min(room, WIDEST) * zoom;
  useKeepScrollPosition(frame, width);

  const quoted = reading.passages.filter(({ id }) => quotes.includes(id));
  return (
    <div ref={frame}>
      <Document
        file={url}
        options={OPTIONS}
        suspense={false}
        loading={<Pending />}
        error={fallback}
        onLoadSuccess={(pdf) => void viewportsOf(pdf).then(setViewports)}
      >
        {room > 0 &&
          viewports.map((viewport, index) => (
            <PdfPage key={index} number={index + 1} viewport={viewport} width={width} quoted={quoted} choice={choice} />
          ))}
      </Document>
    </div>
  );
}

/** What was in the middle of the screen stays there when the pages change size. */
function useKeepScrollPosition(frame: RefObject<HTMLElement | null>, width: number): void {
  const middle = useRef<number | null>(null);
  useLayoutEffect(() => {
    const paper = frame.current?.closest('.paper');
    if (!paper) return undefined;
    if (middle.current !== null)
      paper.scrollTo(
        (paper.scrollWidth - paper.clientWidth) / 2,
        middle.current * paper.scrollHeight - paper.clientHeight / 2,
      );
    const remember = (): void =>
      void (middle.current = (paper.scrollTop + paper.clientHeight / 2) / paper.scrollHeight);
    paper.addEventListener('scroll', remember);
    return () => paper.removeEventListener('scroll', remember);
  }, [frame, width]);
}

/** Every page has its true size from the start, or a quote would slide away as the pages above it are drawn. */
function viewportsOf(pdf: PDFDocumentProxy): Promise<Viewport[]> {
  const pages = Array.from({ length: pdf.numPages }, (_, index) => pdf.getPage(index + 1).catch(() => pdf.getPage(1)));
  return Promise.all(pages.map(async (page) => (await page).getViewport({ scale: 1 })));
}

interface PdfPageProps extends Pick<Highlights, 'choice'> {
  number: number;
  viewport: Viewport;
  width: number;
  quoted: Passage[];
}

/** A page is drawn only while it is near the screen, or holds the chosen quote. */
function PdfPage({ number, viewport, width, quoted, choice }: PdfPageProps): ReactNode {
  const pageElement = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(false);
  const [drawings, setDrawings] = useState(0);
  const [marks, setMarks] = useState<(Mark & { passage: string })[]>([]);
  const onDrawn = useCallback(() => setDrawings((count) => count + 1), []);
  const isTarget = quoted.some(({ id, page }) => id === choice?.passage && page === number);
  const scrolledFor = useRef<unknown>(null);

  useEffect(() => {
    const root = pageElement.current?.closest('.paper');
    const observer = new IntersectionObserver((entries) => setNear(!!entries.at(-1)?.isIntersecting), {
      root,
      rootMargin: '100%',
    });
    if (pageElement.current) observer.observe(pageElement.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const layer = pageElement.current?.querySelector<HTMLElement>('.textLayer:has(.endOfContent)');
    const own = ({ place }: Passage): Box[] =>
      'boxes' in place ? place.boxes.filter(([page]) => page === number) : [];
    const found = layer
      ? quoted.flatMap((passage) =>
          marksOf(layer, viewport, own(passage), passage.text).map((mark) => ({ ...mark, passage: passage.id })),
        )
      : [];
    setMarks((before) => (found.length + before.length > 0 ? found : before));
  }, [quoted, number, viewport, drawings]);

  useEffect(() => {
    const mark = pageElement.current?.querySelector('mark[data-chosen=true]');
    if (!isTarget || !mark || scrolledFor.current === choice) return;
    scrolledFor.current = choice;
    mark.scrollIntoView({ block: 'center', inline: 'nearest' });
  });

  return (
    <div
      ref={pageElement}
      className="leaf"
      data-page={number}
      style={{ width, height: (width * viewport.height) / viewport.width, marginBottom: width / 50 }}
    >
      {(isNear || isTarget) && (
        <Page
          pageNumber={number}
          width={width}
          loading=""
          suspense={false}
          renderAnnotationLayer={false}
          onRenderTextLayerSuccess={onDrawn}
        />
      )}
      {marks.map(({ passage, ...style }, index) => (
        <mark key={index} data-chosen={passage === choice?.passage} style={style} />
      ))}
    </div>
  );
}
