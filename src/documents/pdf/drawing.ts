import { areaOf, boxAround, type Point, type Rectangle } from '../layout/words.ts';
import { api, bare, float, integer, OUT, point, rectangle } from './wasm.ts';

/** A straight line, however it was drawn. It may be a strike, an underline, a blank or a table's rule. */
export interface Stroke {
  from: Point;
  to: Point;
  thickness: number;
}

/** What a page holds besides text. */
export interface Drawing {
  /** The area that pictures cover, in square points. */
  pictured: number;
  paths: number;
  strokes: Stroke[];
}

type Transform = (point: Point) => Point;

const OBJECT = { path: 2, image: 3, form: 5 };
const MOVE = 2;
/** The points of a rectangle, whose last is its first. */
const CLOSED_RECTANGLE = 5;
/** A filled shape up to this thick, in points, is a line. Word draws its strikes and rules that way. */
const THICKEST = 3;
/** How far a line that was drawn by hand may stray from straight, in points. */
const WOBBLE = 3;
/** A page with more paths than this is a plan or outlined text, and the rest are not searched for lines. */
const MOST_PATHS = 10_000;

export function drawingOf(page: number): Drawing {
  const drawing: Drawing = { pictured: 0, paths: 0, strokes: [] };
  for (let index = 0, count = api.FPDFPage_CountObjects(page); index < count; index++) {
    const object = bare.FPDFPage_GetObject(page, index);
    if (collect(object, (same) => same, drawing)) drawing.pictured += areaOf(boundsOf(object));
  }
  return drawing;
}

/** Adds an object's paths and lines to the drawing, and says whether it holds a picture. */
function collect(object: number, toPage: Transform, drawing: Drawing): boolean {
  const type = bare.FPDFPageObj_GetType(object);
  if (type === OBJECT.form) {
    const inner = transformOf(object, toPage);
    return Array.from({ length: api.FPDFFormObj_CountObjects(object) }, (_, index) =>
      collect(api.FPDFFormObj_GetObject(object, index), inner, drawing),
    ).includes(true);
  }
  if (type === OBJECT.image) {
    // Printer drivers draw a line as a picture of one pixel.
    const [left, bottom, right, top] = boundsOf(object);
    drawing.strokes.push(...barOf([toPage([left, bottom]), toPage([right, top])]));
  }
  if (type === OBJECT.path && ++drawing.paths <= MOST_PATHS)
    for (const stroke of strokesOf(object, transformOf(object, toPage))) drawing.strokes.push(stroke);
  return type === OBJECT.image;
}

function strokesOf(path: number, toPage: Transform): Stroke[] {
  const shapes: Point[][] = [];
  for (let index = 0, count = api.FPDFPath_CountSegments(path); index < count; index++) {
    const segment = bare.FPDFPath_GetPathSegment(path, index);
    if (bare.FPDFPathSegment_GetType(segment) === MOVE) shapes.push([]);
    bare.FPDFPathSegment_GetPoint(segment, OUT, OUT + 4);
    shapes.at(-1)?.push(toPage(point(0)));
  }
  api.FPDFPath_GetDrawMode(path, OUT, OUT + 4);
  if (!integer(1)) return shapes.flatMap(barOf);
  api.FPDFPageObj_GetStrokeWidth(path, OUT);
  const thickness = distance(toPage([0, 0]), toPage([0, float(0)]));
  return shapes.flatMap((shape) => {
    // A thin rectangle with an outline is a level line, and not its own diagonal.
    const [bar] = shape.length === CLOSED_RECTANGLE ? barOf(shape) : [];
    return bar ? { ...bar, thickness: thickness + bar.thickness } : straightened(shape, thickness);
  });
}

/** The line from end to end of a trace, if it is nearly straight. A box or a signature gives none. */
export function straightened(trace: Point[], thickness: number): Stroke[] {
  const farthestFrom = (start: Point): Point =>
    trace.reduce((far, one) => (distance(start, one) > distance(start, far) ? one : far), start);
  const to = farthestFrom(trace[0] ?? [0, 0]);
  const from = farthestFrom(to);
  const [dx, dy, length] = [to[0] - from[0], to[1] - from[1], distance(from, to)];
  const isNear = ([x, y]: Point): boolean => Math.abs((x - from[0]) * dy - (y - from[1]) * dx) < WOBBLE * length;
  return length > 0 && trace.every(isNear) ? [{ from, to, thickness }] : [];
}

/** The line through the middle of a thin shape. */
function barOf(corners: Point[]): Stroke[] {
  const [left, bottom, right, top] = boxAround(corners);
  const [width, height, x, y] = [right - left, top - bottom, (left + right) / 2, (bottom + top) / 2];
  if (height <= THICKEST && width > height * 2) return [{ from: [left, y], to: [right, y], thickness: height }];
  return width <= THICKEST && height > width * 2 ? [{ from: [x, bottom], to: [x, top], thickness: width }] : [];
}

function transformOf(object: number, outer: Transform): Transform {
  api.FPDFPageObj_GetMatrix(object, OUT);
  const [[a, b], [c, d], [e, f]] = [point(0), point(1), point(2)];
  return ([x, y]) => outer([a * x + c * y + e, b * x + d * y + f]);
}

function boundsOf(object: number): Rectangle {
  api.FPDFPageObj_GetBounds(object, OUT, OUT + 4, OUT + 8, OUT + 12);
  return rectangle();
}

function distance(a: Point, b: Point): number {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}
