import type { Passage } from '../../../domain/passage.ts';
import { normalizeForComparison } from '../../differences.ts';
import type { Paragraph } from '../part-reader.ts';
import type { DocxPart } from '../read.ts';
import { ancestor, type Element } from '../xml.ts';
import type { ElementWriter } from './element-writer.ts';
import { EditableParagraph, type Span } from './line.ts';

/** The words of a passage that stand in one paragraph. A table's row has several. */
export interface Segment {
  line: EditableParagraph;
  span: Span;
}

/** Finds passages in the XML of one part. */
export class PassageFinder {
  readonly #paragraphs: Paragraph[];
  readonly #writer: ElementWriter;
  readonly #lines = new Map<Paragraph, EditableParagraph>();

  constructor({ paragraphs }: DocxPart, writer: ElementWriter) {
    this.#paragraphs = paragraphs.filter(({ text }) => text.trim());
    this.#writer = writer;
  }

  /** Takes the matching paragraph or row nearest the recorded one, as Docling may number paragraphs differently. */
  find({ text, place, kind }: Passage): Segment[] {
    const own = 'paragraph' in place ? place : { paragraph: 0, start: 0 };
    const inRows = this.#paragraphs.filter(({ element }) => ancestor(element, 'tr'));
    const candidates = [
      ...(kind === 'body' || kind === 'heading' ? [] : Map.groupBy(inRows, ({ element }) => rowOf(element)).values()),
      ...this.#paragraphs.map((paragraph) => [paragraph]),
    ];
    const distanceOf = ([first]: Paragraph[]): number => Math.abs((first?.index ?? 0) - own.paragraph);
    const sought = normalizeForComparison(text);
    const found = candidates
      .toSorted((a, b) => distanceOf(a) - distanceOf(b))
      .find((some) =>
        normalizeForComparison(some.map((one, at) => gapBefore(one, some[at - 1]) + one.text).join('')).includes(
          sought,
        ),
      );

    let joined = '';
    const placed = (found ?? []).map((paragraph, at) => {
      const line = this.#lineOf(paragraph);
      joined += gapBefore(paragraph, found?.[at - 1]) + line.text;
      return { line, offset: joined.length - line.text.length };
    });
    const [start, end] = spanOf(sought, joined, own.start) ?? [0, 0];
    return placed
      .map(({ line, offset }): Segment => ({
        line,
        span: [Math.max(0, start - offset), Math.min(line.text.length, end - offset)],
      }))
      .filter(({ span }) => span[0] < span[1]);
  }

  #lineOf(paragraph: Paragraph): EditableParagraph {
    const line = this.#lines.get(paragraph) ?? new EditableParagraph(paragraph, this.#writer);
    this.#lines.set(paragraph, line);
    return line;
  }
}

/** What a row's passage has between two of its paragraphs. */
export function gapBefore(paragraph: Paragraph, previous: Paragraph | undefined): string {
  if (!previous) return '';
  return ancestor(paragraph.element, 'tc') === ancestor(previous.element, 'tc') ? ' ' : ' | ';
}

function rowOf(element: Element): Element | undefined {
  return ancestor(element, 'tr');
}

/** Where normalised words stand in a text, whatever its spacing. Of several places, the nearest to `near`. */
function spanOf(sought: string, text: string, near: number): Span | undefined {
  const [starts, ends]: [number[], number[]] = [[], []];
  let plain = '';
  for (const { 0: sign, index } of text.matchAll(/\P{M}\p{M}*/gu)) {
    plain += normalizeForComparison(sign);
    while (starts.length < plain.length) {
      starts.push(index);
      ends.push(index + sign.length);
    }
  }
  const found: Span[] = [];
  for (let at = plain.indexOf(sought); sought && at >= 0; at = plain.indexOf(sought, at + 1))
    found.push([starts[at] ?? 0, ends[at + sought.length - 1] ?? 0]);
  return found.toSorted((a, b) => Math.abs(a[0] - near) - Math.abs(b[0] - near))[0];
}
