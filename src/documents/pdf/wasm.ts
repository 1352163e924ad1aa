import { readFile } from 'node:fs/promises';
import { init, type PdfiumModule } from '@embedpdf/pdfium';
import type { Point, Rectangle } from '../layout/words.ts';

/** PDFium, Chrome's PDF engine, and its memory. Only `pdfium.ts`, `annotations.ts` and `drawing.ts` hold pointers. */

const wasmBinary = await readFile(new URL(import.meta.resolve('@embedpdf/pdfium/pdfium.wasm')));
export const api = await init({ wasmBinary } as unknown as PdfiumModule);
api.PDFiumExt_Init();
export const { malloc, free } = api.pdfium.wasmExports;
export const memory = api.pdfium as unknown as {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  HEAPF32: Float32Array;
  HEAPF64: Float64Array;
};
/** The calls made for each character or object skip the package's wrappers, which take longer than they do. */
export const bare = api.pdfium.wasmExports as unknown as Record<
  | `FPDFText_Get${'Unicode' | 'TextObject' | 'LooseCharBox' | 'CharOrigin' | 'Matrix' | 'FontSize'}`
  | `FPDFTextObj_Get${'Font' | 'TextRenderMode'}`
  | `FPDFPathSegment_Get${'Point' | 'Type'}`
  | 'FPDFPath_GetPathSegment'
  | 'FPDFPage_GetObject'
  | 'FPDFPageObj_GetType',
  (...numbers: number[]) => number
>;
/** Where calls leave their results. */
export const OUT = malloc(32);

export const float = (index: number): number => memory.HEAPF32[OUT / 4 + index] ?? 0;

export const integer = (index: number): number => memory.HEAPU32[OUT / 4 + index] ?? 0;

export const point = (index: number): Point => [float(2 * index), float(2 * index + 1)];

export function rectangle(): Rectangle {
  return [float(0), Math.min(float(1), float(3)), float(2), Math.max(float(1), float(3))];
}

/** PDFium tells a value's length, and fills a buffer of that length at a second call. */
export function bytesFrom(call: (buffer: number, length: number) => number): Buffer {
  const length = call(0, 0);
  const buffer = malloc(length + 2);
  call(buffer, length);
  const bytes = Buffer.from(memory.HEAPU8.subarray(buffer, buffer + length));
  free(buffer);
  return bytes;
}

export function stringFrom(call: (buffer: number, length: number) => number): string {
  return bytesFrom(call).subarray(0, -2).toString('utf16le');
}
