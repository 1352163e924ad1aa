import { readFile } from 'node:fs/promises';
import { init, type PdfiumModule } from '@embedpdf/pdfium';
import { problem } from '../../base/problem.ts';
import type { Rectangle } from '../layout/words.ts';

/** The few calls to PDFium, Chrome's PDF engine, that Nemo needs. Pointers stay in this file. */

/** A character, in the page's own coordinates. */
export interface Glyph {
  text: string;
  /** From the font's ascent to its descent, over the character's advance. */
  box: Rectangle;
  origin: [x: number, y: number];
  size: number;
  /** In whole degrees, anticlockwise. */
  angle: number;
  /** From 0 to 255. Null if it is drawn without ink. */
  shade: number | null;
}

export interface Raster {
  width: number;
  height: number;
  /** A grey byte for each, row by row from the top. */
  pixels: Uint8Array;
  /** The page coordinates of the top left pixel, and the number of pixels per point. */
  left: number;
  top: number;
  scale: number;
}

export interface Field {
  name: string;
  /** True for a box that is ticked. */
  value: string | true;
  box: Rectangle;
  /** `note` is a form field or text typed onto the page. `comment` is any other annotation. */
  kind: 'note' | 'comment';
}

const wasmBinary = await readFile(new URL(import.meta.resolve('@embedpdf/pdfium/pdfium.wasm')));
const api = await init({ wasmBinary } as unknown as PdfiumModule);
api.PDFiumExt_Init();
const { malloc, free } = api.pdfium.wasmExports;
const memory = api.pdfium as unknown as {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  HEAPF32: Float32Array;
  HEAPF64: Float64Array;
};
/** The calls made for each character skip the package's wrappers, which take longer than they do. */
const bare = api.pdfium.wasmExports as unknown as Record<
  `FPDFText_Get${'Unicode' | 'TextObject' | 'LooseCharBox' | 'CharOrigin'}`,
  (...numbers: number[]) => number
>;
/** Where calls leave their results. */
const OUT = malloc(32);

const PASSWORD_ERROR = 4;
const INVISIBLE_MODES = [3, 7];
const STROKE_MODE = 1;
const OBJECT = { path: 2, image: 3, form: 5 };
const ANNOTATION = { freeText: 3, popup: 16, widget: 20, unseenFlags: 2 | 32 };
const FIELD = { radio: 3, typed: [4, 5, 6] };
const SOFT_HYPHEN = 0xad;
const GREY = 1;
const MOST_PIXELS = 20e6;

const float = (index: number): number => memory.HEAPF32[OUT / 4 + index] ?? 0;

function rectangle(): Rectangle {
  return [float(0), Math.min(float(1), float(3)), float(2), Math.max(float(1), float(3))];
}

/** PDFium tells a string's length, and fills a buffer of that length at a second call. */
function stringFrom(call: (buffer: number, length: number) => number): string {
  const length = call(0, 0);
  const buffer = malloc(length + 2);
  call(buffer, length);
  const text = Buffer.from(memory.HEAPU8.subarray(buffer, buffer + Math.max(0, length - 2))).toString('utf16le');
  free(buffer);
  return text;
}

export class Pdf implements Disposable {
  readonly pages: number;
  readonly #cleanup = new DisposableStack();
  readonly #handle: number;
  readonly #form: number;

  constructor(bytes: Uint8Array) {
    const data = this.#cleanup.adopt(malloc(bytes.length), free);
    memory.HEAPU8.set(bytes, data);
    const handle = api.FPDF_LoadMemDocument(data, bytes.length, '');
    if (!handle) throw problem(api.FPDF_GetLastError() === PASSWORD_ERROR ? 'file.password' : 'file.corrupt');
    this.#handle = this.#cleanup.adopt(handle, api.FPDF_CloseDocument);
    const info = this.#cleanup.adopt(api.PDFiumExt_OpenFormFillInfo(), api.PDFiumExt_CloseFormFillInfo);
    const form = api.PDFiumExt_InitFormFillEnvironment(handle, info);
    this.#form = this.#cleanup.adopt(form, api.PDFiumExt_ExitFormFillEnvironment);
    this.pages = api.FPDF_GetPageCount(handle);
  }

  /** Null if it is damaged. */
  page(number: number): Page | null {
    const handle = api.FPDF_LoadPage(this.#handle, number - 1);
    return handle ? new Page(handle, this.#form) : null;
  }

  [Symbol.dispose](): void {
    this.#cleanup.dispose();
  }
}

export class Page implements Disposable {
  readonly box: Rectangle;
  /** The quarter turns, clockwise, that a viewer gives it. */
  readonly turns: number;
  readonly #handle: number;
  readonly #form: number;

  constructor(handle: number, form: number) {
    this.#handle = handle;
    this.#form = form;
    api.FPDF_GetPageBoundingBox(handle, OUT);
    this.box = rectangle();
    this.turns = api.FPDFPage_GetRotation(handle);
  }

  /** In the order of drawing, with null between words. */
  glyphs(): (Glyph | null)[] {
    const glyphs = this.#glyphs();
    // PDFium sorts text by where it is displayed, which shuffles the lines of a page that lies on its side.
    const ways = Map.groupBy(
      glyphs.filter((glyph) => !!glyph),
      ({ angle }) => (Math.round(angle / 90) + 4) % 4,
    );
    const [[upright] = [this.turns]] = [...ways].toSorted((a, b) => b[1].length - a[1].length);
    if (upright === this.turns) return glyphs;
    api.FPDFPage_SetRotation(this.#handle, upright);
    const ordered = this.#glyphs();
    api.FPDFPage_SetRotation(this.#handle, this.turns);
    return ordered;
  }

  #glyphs(): (Glyph | null)[] {
    const text = api.FPDFText_LoadPage(this.#handle);
    let [object, style] = [0, { size: 0, angle: 0, shade: null as number | null }];
    const glyphs = Array.from({ length: api.FPDFText_CountChars(text) }, (_, index): Glyph | null => {
      const code = bare.FPDFText_GetUnicode(text, index);
      // PDFium gives a hyphen that ends a line a code of its own.
      const sign =
        code === 2 || code === SOFT_HYPHEN ? '-' : String.fromCodePoint(code > 0 && code <= 0x10_ffff ? code : 0xff_fd);
      if (sign.trim() === '') return null;
      const owner = bare.FPDFText_GetTextObject(text, index);
      if (owner !== object) [object, style] = [owner, styleOf(text, index, owner)];
      bare.FPDFText_GetLooseCharBox(text, index, OUT);
      const box = rectangle();
      bare.FPDFText_GetCharOrigin(text, index, OUT, OUT + 8);
      const origin: Glyph['origin'] = [memory.HEAPF64[OUT / 8] ?? 0, memory.HEAPF64[OUT / 8 + 1] ?? 0];
      return { text: sign, box, origin, size: style.size, angle: style.angle, shade: style.shade };
    });
    api.FPDFText_ClosePage(text);
    return glyphs;
  }

  /** The share of the page that pictures cover, and how many paths it draws. */
  drawing(): { covered: number; paths: number } {
    const found = { covered: 0, paths: 0 };
    const objects = Array.from({ length: api.FPDFPage_CountObjects(this.#handle) }, (_, index) =>
      api.FPDFPage_GetObject(this.#handle, index),
    );
    for (const object of objects) {
      const types = typesIn(object);
      found.paths += types.filter((type) => type === OBJECT.path).length;
      if (!types.includes(OBJECT.image)) continue;
      api.FPDFPageObj_GetBounds(object, OUT, OUT + 4, OUT + 8, OUT + 12);
      found.covered += areaOf(rectangle()) / areaOf(this.box);
    }
    return found;
  }

  /** Renders the page in grey, without the rotation that a viewer would apply. */
  render(wanted: number): Raster {
    const [left, bottom, right, top] = this.box;
    const scale = Math.min(wanted, Math.sqrt(MOST_PIXELS / areaOf(this.box)));
    // With a multiple of 4, rows need no padding.
    const [width, height] = [
      Math.ceil(((right - left) * scale) / 4) * 4,
      Math.max(1, Math.round((top - bottom) * scale)),
    ];
    const bitmap = api.FPDFBitmap_CreateEx(width, height, GREY, 0, 0);
    api.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xff_ff_ff_ff);
    const turn = (4 - this.turns) % 4;
    api.FPDF_RenderPageBitmap(bitmap, this.#handle, 0, 0, Math.round((right - left) * scale), height, turn, 0);
    const start = api.FPDFBitmap_GetBuffer(bitmap);
    const pixels = memory.HEAPU8.slice(start, start + width * height);
    api.FPDFBitmap_Destroy(bitmap);
    return { width, height, pixels, left, top, scale };
  }

  fields(): Field[] {
    return Array.from({ length: api.FPDFPage_GetAnnotCount(this.#handle) }, (_, index) => {
      const annotation = api.FPDFPage_GetAnnot(this.#handle, index);
      const field = this.#fieldOf(annotation);
      api.FPDFPage_CloseAnnot(annotation);
      return field;
    }).filter((field) => field !== null);
  }

  #fieldOf(annotation: number): Field | null {
    const subtype = api.FPDFAnnot_GetSubtype(annotation);
    if (subtype === ANNOTATION.popup || api.FPDFAnnot_GetFlags(annotation) & ANNOTATION.unseenFlags) return null;
    api.FPDFAnnot_GetRect(annotation, OUT);
    const box = rectangle();
    if (subtype !== ANNOTATION.widget) {
      const value = stringFrom((...buffer) => api.FPDFAnnot_GetStringValue(annotation, 'Contents', ...buffer));
      return value ? { name: '', value, box, kind: subtype === ANNOTATION.freeText ? 'note' : 'comment' } : null;
    }
    const form = this.#form;
    const type = api.FPDFAnnot_GetFormFieldType(form, annotation);
    const name = stringFrom((...buffer) => api.FPDFAnnot_GetFormFieldName(form, annotation, ...buffer));
    const state = stringFrom((...buffer) => api.FPDFAnnot_GetStringValue(annotation, 'AS', ...buffer));
    const value = FIELD.typed.includes(type)
      ? stringFrom((...buffer) => api.FPDFAnnot_GetFormFieldValue(form, annotation, ...buffer))
      : !['', 'Off'].includes(state) && (type === FIELD.radio ? state : true);
    return value ? { name, value, box, kind: 'note' } : null;
  }

  [Symbol.dispose](): void {
    api.FPDF_ClosePage(this.#handle);
  }
}

function styleOf(text: number, index: number, object: number): Pick<Glyph, 'size' | 'angle' | 'shade'> {
  api.FPDFText_GetMatrix(text, index, OUT);
  const [a, b, c, d] = [float(0), float(1), float(2), float(3)];
  const stated = api.FPDFText_GetFontSize(text, index);
  const angle = Math.round((Math.atan2(b * Math.sign(stated), a * Math.sign(stated)) * 180) / Math.PI);
  const mode = api.FPDFTextObj_GetTextRenderMode(object);
  const colourOf = mode === STROKE_MODE ? api.FPDFText_GetStrokeColor : api.FPDFText_GetFillColor;
  colourOf(text, index, OUT, OUT + 4, OUT + 8, OUT + 12);
  const [red = 0, green = 0, blue = 0, alpha = 255] = memory.HEAPU32.subarray(OUT / 4, OUT / 4 + 4);
  const shade = INVISIBLE_MODES.includes(mode) || alpha === 0 ? null : 0.3 * red + 0.59 * green + 0.11 * blue;
  return { size: Math.abs(stated) * Math.hypot(c, d), angle, shade };
}

function typesIn(object: number): number[] {
  const type = api.FPDFPageObj_GetType(object);
  if (type !== OBJECT.form) return [type];
  return Array.from({ length: api.FPDFFormObj_CountObjects(object) }, (_, index) =>
    typesIn(api.FPDFFormObj_GetObject(object, index)),
  ).flat();
}

function areaOf([left, bottom, right, top]: Rectangle): number {
  return (right - left) * (top - bottom);
}
