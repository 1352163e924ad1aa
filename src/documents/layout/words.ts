import { tidy } from '../../base/text.ts';

export type Point = [x: number, y: number];

/** In points, from the bottom left corner of the page. */
export type Rectangle = [left: number, bottom: number, right: number, top: number];

/** A rectangle as a reader sees it, with `bottom` greater than `top`. */
export type Extent = Record<'left' | 'right' | 'top' | 'bottom', number>;

/** A word on a page, from its text layer or from OCR. */
export interface Word {
  /** As printed. */
  text: string;
  /** As it reads with the page's strikes, insertions and filled-in values. It is empty if all of it is struck. */
  amended?: string | undefined;
  /** No space is left between it and the text before it, once what is struck between them is gone. */
  closesUp?: true | undefined;
  /** On a single character: a space comes before it. */
  opensWord?: boolean;
  box: Rectangle;
  /** Where its baseline starts. */
  origin: Point;
  width: number;
  size: number;
  /** The direction of writing, in degrees anticlockwise. */
  angle: number;
  /** Equal for words in the same font. */
  font?: number | undefined;
  ocr?: true | undefined;
}

export function union(a: Rectangle, b: Rectangle): Rectangle {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}

export function boxAround(points: Point[]): Rectangle {
  return points.reduce<Rectangle>(
    (box, [x, y]) => union(box, [x, y, x, y]),
    [Infinity, Infinity, -Infinity, -Infinity],
  );
}

export function areaOf([left, bottom, right, top]: Rectangle): number {
  return (right - left) * (top - bottom);
}

/** Rotates a point into the frame of text written at this angle: how far to the right, and how far down. */
export function toReadingCoordinates([x, y]: Point, angle: number): [across: number, down: number] {
  if (angle === 0) return [x, -y];
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return [x * cos + y * sin, x * sin - y * cos];
}

/** A box as the reader of text at this angle sees it. */
export function extentOf(box: Rectangle, angle: number): Extent {
  const [across, down] = toReadingCoordinates([(box[0] + box[2]) / 2, (box[1] + box[3]) / 2], angle);
  const sides = [box[2] - box[0], box[3] - box[1]];
  const [width = 0, height = 0] = Math.round(angle / 90) % 2 === 0 ? sides : sides.toReversed();
  return { left: across - width / 2, right: across + width / 2, top: down - height / 2, bottom: down + height / 2 };
}

/** The angle at which most of the text is written. */
export function mainDirection(words: Word[]): number {
  if (words.every(({ angle }) => angle === 0)) return 0;
  const lengths = new Map<number, number>();
  for (const { angle, text } of words) lengths.set(angle, (lengths.get(angle) ?? 0) + text.length);
  return [...lengths].toSorted((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** The words as amended, with a space before each that does not touch the one before it. */
export function amendedTextOf(
  words: Pick<Word, 'text' | 'amended' | 'closesUp'>[],
  touches: (index: number) => boolean = () => false,
): string {
  let result = '';
  let isApart = false;
  words.forEach(({ text, amended = text, closesUp }, index) => {
    isApart ||= !touches(index);
    if (!amended) return;
    result += isApart && !closesUp ? ` ${amended}` : amended;
    isApart = false;
  });
  return tidy(result);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}
