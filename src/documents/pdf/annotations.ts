import { boxAround, type Point, type Rectangle } from '../layout/words.ts';
import { straightened, type Stroke } from './drawing.ts';
import { api, bytesFrom, float, OUT, point, rectangle, stringFrom } from './wasm.ts';

/** Something that a person wrote on a page, or filled in. */
export interface Note {
  /** A `caret` inserts its text. A `box` is a check box or a radio button, whose text is empty unless it is ticked. */
  type: 'field' | 'box' | 'typed' | 'stamp' | 'caret' | 'comment';
  /** A form field's name. */
  name: string;
  text: string;
  box: Rectangle;
}

export interface Annotations {
  notes: Note[];
  /** The areas whose text is struck out. */
  strikeOuts: Rectangle[];
  /** Straight lines, drawn with a pen or a line tool. */
  lines: Stroke[];
}

const SUBTYPE = { line: 4, polyline: 8, strikeOut: 12, ink: 15, popup: 16, attachment: 17, widget: 20 };
const NOTE_TYPES: Record<number, Note['type']> = { 3: 'typed', 13: 'stamp', 14: 'caret' };
const FIELD = { checkBox: 2, radio: 3, typed: [4, 5, 6] };
const UNSEEN_FLAGS = 2 | 32;
export const TICKED = '☒';

export function annotationsOf(page: number, form: number): Annotations {
  const found: Annotations = { notes: [], strikeOuts: [], lines: [] };
  forEachAnnotation(page, (annotation, subtype) => {
    if (subtype === SUBTYPE.popup || api.FPDFAnnot_GetFlags(annotation) & UNSEEN_FLAGS) return;
    api.FPDFAnnot_GetRect(annotation, OUT);
    const box = boxAround([point(0), point(1)]);
    const note = subtype === SUBTYPE.widget ? fieldOf(annotation, form) : remarkOf(annotation, subtype);
    if (note) found.notes.push({ ...note, box });
    // A mark that cannot be seen must not take words out of a contract.
    if (api.FPDFAnnot_GetNumberValue(annotation, 'CA', OUT) && float(0) < 0.1) return;
    if (subtype === SUBTYPE.strikeOut) found.strikeOuts.push(...areasOf(annotation));
    const traces = tracesOf(annotation, subtype);
    found.lines.push(...traces.flatMap((trace) => straightened(trace, penWidthOf(annotation))));
  });
  return found;
}

/** PDFium's handles of the files that are pinned to a page. */
export function pinnedFilesOf(page: number): number[] {
  const files: number[] = [];
  forEachAnnotation(page, (annotation, subtype) => {
    if (subtype === SUBTYPE.attachment) files.push(api.FPDFAnnot_GetFileAttachment(annotation));
  });
  return files;
}

function forEachAnnotation(page: number, visit: (annotation: number, subtype: number) => void): void {
  for (let index = 0, count = api.FPDFPage_GetAnnotCount(page); index < count; index++) {
    const annotation = api.FPDFPage_GetAnnot(page, index);
    visit(annotation, api.FPDFAnnot_GetSubtype(annotation));
    api.FPDFPage_CloseAnnot(annotation);
  }
}

function remarkOf(annotation: number, subtype: number): Omit<Note, 'box'> | null {
  const text = entryOf(annotation, 'Contents') || entryOf(annotation, 'RC').replace(/<[^<>]*>/g, '');
  return text.trim() ? { type: NOTE_TYPES[subtype] ?? 'comment', name: '', text } : null;
}

function fieldOf(annotation: number, form: number): Omit<Note, 'box'> | null {
  const type = api.FPDFAnnot_GetFormFieldType(form, annotation);
  const name = stringFrom((...buffer) => api.FPDFAnnot_GetFormFieldName(form, annotation, ...buffer));
  if (type === FIELD.checkBox || type === FIELD.radio) {
    const state = entryOf(annotation, 'AS').replace(/^Off$/, '');
    return { type: 'box', name, text: state && (type === FIELD.radio ? state : TICKED) };
  }
  if (!FIELD.typed.includes(type)) return null;
  const value = stringFrom((...buffer) => api.FPDFAnnot_GetFormFieldValue(form, annotation, ...buffer));
  // A list stores a code for its choice, and shows a label.
  const options = Array.from({ length: api.FPDFAnnot_GetOptionCount(form, annotation) }, (_, index) => index);
  const labels = options
    .filter((index) => api.FPDFAnnot_IsOptionSelected(form, annotation, index))
    .map((index) => stringFrom((...buffer) => api.FPDFAnnot_GetOptionLabel(form, annotation, index, ...buffer)));
  const text = labels.join(', ') || value;
  return text.trim() ? { type: 'field', name, text } : null;
}

/** One area for each line of text that is marked. */
function areasOf(annotation: number): Rectangle[] {
  const areas = Array.from({ length: api.FPDFAnnot_CountAttachmentPoints(annotation) }, (_, index) => {
    api.FPDFAnnot_GetAttachmentPoints(annotation, index, OUT);
    return boxAround([0, 1, 2, 3].map(point));
  });
  api.FPDFAnnot_GetRect(annotation, OUT);
  return areas.length > 0 ? areas : [rectangle()];
}

function tracesOf(annotation: number, subtype: number): Point[][] {
  if (subtype === SUBTYPE.line) return api.FPDFAnnot_GetLine(annotation, OUT, OUT + 8) ? [[point(0), point(1)]] : [];
  if (subtype === SUBTYPE.polyline)
    return [pointsFrom((...buffer) => api.FPDFAnnot_GetVertices(annotation, ...buffer))];
  if (subtype !== SUBTYPE.ink) return [];
  return Array.from({ length: api.FPDFAnnot_GetInkListCount(annotation) }, (_, index) =>
    pointsFrom((...buffer) => api.FPDFAnnot_GetInkListPath(annotation, index, ...buffer)),
  );
}

/** These calls count in points, each of two floats. */
function pointsFrom(call: (buffer: number, count: number) => number): Point[] {
  const bytes = bytesFrom((buffer, length) => call(buffer, length / 8) * 8);
  return Array.from({ length: bytes.length / 8 }, (_, at) => [
    bytes.readFloatLE(at * 8),
    bytes.readFloatLE(at * 8 + 4),
  ]);
}

function penWidthOf(annotation: number): number {
  const width = api.FPDFAnnot_GetBorder(annotation, OUT, OUT + 4, OUT + 8) ? float(2) : 0;
  // The newer border style, which has a width of its own, overrules the border.
  api.EPDFAnnot_GetBorderStyle(annotation, OUT);
  return api.FPDFAnnot_HasKey(annotation, 'BS') ? float(0) : width;
}

function entryOf(annotation: number, key: string): string {
  return stringFrom((...buffer) => api.FPDFAnnot_GetStringValue(annotation, key, ...buffer));
}
