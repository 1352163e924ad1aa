import { problem } from '../../base/problem.ts';
import type { File } from '../../domain/document.ts';
import { areaOf, type Point, type Rectangle, type Word } from '../layout/words.ts';
import { checkPages, checkSize } from '../limits.ts';
import { annotationsOf, pinnedFilesOf, type Annotations } from './annotations.ts';
import { drawingOf, type Drawing } from './drawing.ts';
import { signIn, symbolFontNamed } from './symbols.ts';
import { api, bare, bytesFrom, float, free, integer, malloc, memory, OUT, rectangle, stringFrom } from './wasm.ts';

/** A PDF and its pages, as PDFium gives them. */

/** A character, in the page's own coordinates. Its box runs from the font's ascent to its descent. */
export interface Glyph extends Word {
  /** From 0 to 255. Null if it is drawn without ink. */
  shade: number | null;
}

type Style = Pick<Glyph, 'size' | 'angle' | 'shade' | 'font'>;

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

const PASSWORD_ERROR = 4;
const INVISIBLE_MODES = [3, 7];
const STROKE_MODE = 1;
const SOFT_HYPHEN = 0xad;
const GREY = 1;
const MOST_PIXELS = 20e6;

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

  /** The files that it holds, as a portfolio does, and those that are pinned to its pages. */
  attachments(): File[] {
    checkPages(this.pages);
    const handles = Array.from({ length: api.FPDFDoc_GetAttachmentCount(this.#handle) }, (_, index) =>
      api.FPDFDoc_GetAttachment(this.#handle, index),
    );
    for (let index = 0; index < this.pages; index++) {
      // Loading a page parses all of its content, so only those with annotations are loaded.
      if (api.EPDFPage_GetAnnotCountRaw(this.#handle, index) <= 0) continue;
      const page = api.FPDF_LoadPage(this.#handle, index);
      handles.push(...pinnedFilesOf(page));
      api.FPDF_ClosePage(page);
    }
    let size = 0;
    return handles.filter(Boolean).map((handle, index) => {
      const name = stringFrom((...buffer) => api.FPDFAttachment_GetName(handle, ...buffer));
      const bytes = bytesFrom((...buffer) => {
        const length = api.FPDFAttachment_GetFile(handle, ...buffer, OUT) ? integer(0) : 0;
        checkSize(size + length);
        return length;
      });
      size += bytes.length;
      // A portfolio puts the number of a file's folder before its name.
      return { name: name.replace(/^<\d+>|^.*[\\/]/, '') || `(${index + 1})`, bytes };
    });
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

  /** In the order of drawing, and without spaces. */
  glyphs(): Glyph[] {
    const glyphs = this.#glyphs();
    // PDFium sorts text by where it is displayed, which shuffles the lines of a page that lies on its side.
    const ways = Map.groupBy(glyphs, ({ angle }) => (Math.round(angle / 90) + 4) % 4);
    const [[upright] = [this.turns]] = [...ways].toSorted((a, b) => b[1].length - a[1].length);
    if (upright === this.turns) return glyphs;
    api.FPDFPage_SetRotation(this.#handle, upright);
    const ordered = this.#glyphs();
    api.FPDFPage_SetRotation(this.#handle, this.turns);
    return ordered;
  }

  #glyphs(): Glyph[] {
    const text = api.FPDFText_LoadPage(this.#handle);
    const glyphs: Glyph[] = [];
    let style: Style = { size: 0, angle: 0, shade: null };
    let [object, opensWord] = [0, true];
    const symbolFonts = new Map<number | undefined, string | undefined>();
    for (let index = 0, count = api.FPDFText_CountChars(text); index < count; index++) {
      const code = bare.FPDFText_GetUnicode(text, index);
      // PDFium gives a hyphen that ends a line a code of its own.
      const sign =
        code === 2 || code === SOFT_HYPHEN ? '-' : String.fromCodePoint(code > 0 && code <= 0x10_ffff ? code : 0xff_fd);
      if (sign.trim() === '') {
        opensWord = true;
        continue;
      }
      const owner = bare.FPDFText_GetTextObject(text, index);
      if (owner !== object) [object, style] = [owner, styleOf(text, index, owner)];
      bare.FPDFText_GetLooseCharBox(text, index, OUT);
      const box = rectangle();
      bare.FPDFText_GetCharOrigin(text, index, OUT, OUT + 8);
      const origin: Point = [memory.HEAPF64[OUT / 8] ?? 0, memory.HEAPF64[OUT / 8 + 1] ?? 0];
      const { size, angle, shade, font } = style;
      const width = Math.abs(angle % 180) === 90 ? box[3] - box[1] : box[2] - box[0];
      if (font && !symbolFonts.has(font)) symbolFonts.set(font, symbolFontNamed(nameOfFont(font)));
      const symbolFont = symbolFonts.get(font);
      const shown = symbolFont ? signIn(symbolFont, sign) : sign;
      glyphs.push({ text: shown, box, origin, width, size, angle, shade, font, opensWord });
      opensWord = false;
    }
    api.FPDFText_ClosePage(text);
    return glyphs;
  }

  drawing(): Drawing {
    return drawingOf(this.#handle);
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

  annotations(): Annotations {
    return annotationsOf(this.#handle, this.#form);
  }

  [Symbol.dispose](): void {
    api.FPDF_ClosePage(this.#handle);
  }
}

function nameOfFont(font: number): string {
  return bytesFrom((...buffer) => api.FPDFFont_GetBaseFontName(font, ...buffer)).toString('latin1');
}

function styleOf(text: number, index: number, object: number): Style {
  bare.FPDFText_GetMatrix(text, index, OUT);
  const [a, b, c, d] = [float(0), float(1), float(2), float(3)];
  const stated = bare.FPDFText_GetFontSize(text, index);
  const angle = Math.round((Math.atan2(b * Math.sign(stated), a * Math.sign(stated)) * 180) / Math.PI);
  const mode = bare.FPDFTextObj_GetTextRenderMode(object);
  const colourOf = mode === STROKE_MODE ? api.FPDFText_GetStrokeColor : api.FPDFText_GetFillColor;
  colourOf(text, index, OUT, OUT + 4, OUT + 8, OUT + 12);
  const [red = 0, green = 0, blue = 0, alpha = 255] = memory.HEAPU32.subarray(OUT / 4, OUT / 4 + 4);
  const shade = INVISIBLE_MODES.includes(mode) || alpha === 0 ? null : 0.3 * red + 0.59 * green + 0.11 * blue;
  return { size: Math.abs(stated) * Math.hypot(c, d), angle, shade, font: bare.FPDFTextObj_GetFont(object) };
}
