/** In points, from the bottom left corner of the page. */
export type Rectangle = [left: number, bottom: number, right: number, top: number];

/** A word on a page, from its text layer or from OCR. */
export interface Word {
  text: string;
  box: Rectangle;
  /** Where its baseline starts. */
  origin: [x: number, y: number];
  width: number;
  size: number;
  /** The direction of writing, in degrees anticlockwise. */
  angle: number;
  ocr?: true;
}

export function union(a: Rectangle, b: Rectangle): Rectangle {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}

/** Rotates a point into the frame of text written at this angle: how far to the right, and how far down. */
export function toReadingCoordinates([x, y]: [number, number], angle: number): [across: number, down: number] {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return [x * cos + y * sin, x * sin - y * cos];
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}
