import type { PassageChange } from '../../../domain/markup.ts';
import { parseLabel } from '../../label.ts';
import type { Paragraph } from '../part-reader.ts';
import type { DocxPart } from '../read.ts';
import { ancestor, child, children, type Element } from '../xml.ts';
import type { Comments } from './comments.ts';
import { copyFormatting, usualRun, type ElementWriter } from './element-writer.ts';
import { isSameLabel, labelsAfter, withoutLabel } from './labels.ts';
import type { EditableParagraph } from './line.ts';
import { PassageFinder, type Segment } from './locate.ts';
import { deleteParagraph, splitAtBreaks, unnumberedFormat } from './paragraphs.ts';
import { reword } from './reword.ts';
import { changeRow } from './rows.ts';

/** What opens a paragraph and is not its text: "Payment. ", or the full stop after a heading on the same line. */
const CAPTION = /^(?:\p{Lu}[^.:]{1,60})?[.:]\s+(?=\S)/u;
/** In wording, which has no bold type to tell it by: one or two words, or more with capitals. */
const OWN_CAPTION = /^(?:\S+(?: \S+)?|(?:(?:\p{Lu}\S*|\S{1,3}) ){2,5}\p{Lu}\S*)[.:] \p{Lu}/u;

/** A paragraph that is being amended. */
interface Touched {
  /** Where its text starts, after a typed number and a caption. These go only if all the text goes. */
  textStart: number;
  /** The format of each paragraph that a line break starts. */
  formats: (Element | undefined)[];
}

/** Marks the changes to passages in one part of a Word file. They must come in the document's order. */
export class PartEditor {
  readonly #part: DocxPart;
  readonly #writer: ElementWriter;
  readonly #finder: PassageFinder;
  readonly #touched = new Map<EditableParagraph, Touched>();

  constructor(part: DocxPart, writer: ElementWriter) {
    this.#part = part;
    this.#writer = writer;
    this.#finder = new PassageFinder(part, writer);
  }

  /** Returns false, and changes nothing, if the passage is not found. */
  apply(change: PassageChange, comments: Comments | undefined): boolean {
    const segments = this.#finder.find(change.passage);
    const [first, last] = [segments[0], segments.at(-1)];
    if (!first || !last) return false;
    const markers = change.comment ? comments?.add(change.comment) : undefined;
    if (markers) first.line.put(first.span[0], markers.start);
    for (const { line } of segments) this.#stateOf(line);
    if (first === last) this.#change(first, change);
    else changeRow(segments, change, this.#writer);
    for (const element of markers?.end ?? []) last.line.put(last.span[1], element);
    return true;
  }

  /** Starts the new paragraphs. */
  splitParagraphs(): void {
    for (const [{ breaks, source }, { formats }] of this.#touched) {
      const formatted = breaks.map((at, index) => ({
        at,
        format: formats[index] ?? unnumberedFormat(source, this.#writer),
      }));
      splitAtBreaks(formatted, this.#writer);
    }
  }

  /** Deletes each paragraph that has lost all its text, with its number and caption. */
  deleteEmptied(): void {
    for (const [line, { textStart }] of this.#touched) {
      if (line.hasWords(textStart, line.text.length)) continue;
      line.splice([{ from: 0, to: line.text.length, text: '' }], [0, line.text.length]);
      // Word's note of where a page last ended has a run of its own, which would pass to the next paragraph.
      for (const run of children(line.source.element, 'r'))
        if (child(run, 'lastRenderedPageBreak')) this.#writer.delete(run);
      deleteParagraph(line.source.element, this.#writer);
    }
  }

  #stateOf(line: EditableParagraph): Touched {
    const state = this.#touched.get(line) ?? { textStart: 0, formats: [] };
    this.#touched.set(line, state);
    return state;
  }

  #change({ line, span: [from, end] }: Segment, change: PassageChange): void {
    const { passage } = change;
    const state = this.#stateOf(line);
    const isHeading = passage.kind === 'heading';
    const [written, following] = change.text ? [change.text, change.after] : [change.after.trim(), ''];
    const wording = isSameLabel(parseLabel(written)?.text, passage.label) ? withoutLabel(written) : written;

    const opensParagraph = !withoutLabel(`${line.text.slice(0, from).trimStart()}A`)
      .slice(0, -1)
      .trim();
    const start = from + (opensParagraph ? keptCaption(line, from, end, wording).length : 0);
    if (opensParagraph) state.textStart = start;
    if (!wording) return strikeSentence(line, start, end, state.textStart);

    // Words that follow a heading are not part of it.
    const opening = following.startsWith('\n') || !following ? '' : isHeading ? '\n' : ' ';
    const body = isHeading ? this.#paragraphAfter(line.source) : undefined;
    const [text = '', after = ''] = this.#inParagraphs([wording, opening + following], line, body);
    if (written !== passage.text) reword([{ line, span: [start, end] }], text);
    line.insert(end, after, body && usualRun(body.plainRuns));

    const gap = /^\s*(?=\S)/.exec(line.text.slice(end))?.[0];
    if (gap === undefined || !(text + after).includes('\n')) return;
    // The rest of the old paragraph does not run on from the last new one.
    state.formats.push(unnumberedFormat(line.source, this.#writer));
    line.strike(end, end + gap.length);
    line.insert(end + gap.length, '\n');
  }

  /**
   * Chooses the format of each line after the first. It takes no number, so that nothing is renumbered, unless it opens
   * with the one that Word would draw next, or follows a bullet. That typed number is then taken out of the text.
   */
  #inParagraphs(texts: string[], line: EditableParagraph, body: Paragraph | undefined): string[] {
    const { source } = line;
    const isBullet = source.listIndent !== undefined && !source.label;
    let label = source.label;
    return texts.map((text) =>
      text.replace(/(?<=\n).+/g, (words) => {
        const typed = parseLabel(words);
        const next = labelsAfter(label ?? '').find((one) => isSameLabel(one, typed?.text));
        const isSibling = !!next || (isBullet && (!typed || typed.style === 'bullet'));
        label = next ?? label;
        const format = isSibling
          ? copyFormatting(source.element, 'pPr')
          : unnumberedFormat(body ?? source, this.#writer);
        this.#stateOf(line).formats.push(format ?? this.#writer.make('pPr'));
        return isSibling ? withoutLabel(words) : words;
      }),
    );
  }

  #paragraphAfter(heading: Paragraph): Paragraph | undefined {
    const cell = ancestor(heading.element, 'tc');
    return this.#part.paragraphs.find(
      ({ index, text, element }) => index > heading.index && /[.;:]\s*$/.test(text) && ancestor(element, 'tc') === cell,
    );
  }
}

/** The caption that opens a passage, unless the wording brings one. */
function keptCaption(line: EditableParagraph, start: number, end: number, wording: string): string {
  const caption = CAPTION.exec(line.text.slice(start, end))?.[0] ?? '';
  const name = caption.trim();
  if (!name || wording.startsWith(name)) return '';
  const isKept = name.length === 1 || (!hasCaption(wording, name) && line.standsOut(start, start + name.length - 1));
  return isKept ? caption : '';
}

function hasCaption(wording: string, old: string): boolean {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const [own, before] = [wordsOf(CAPTION.exec(wording)?.[0] ?? ''), wordsOf(old)];
  const isReworded = own.length <= before.length + 1 && own.some((word) => word.length > 3 && before.includes(word));
  return isReworded || OWN_CAPTION.test(wording);
}

/** With the space before it, or after it if no word is left before it. */
function strikeSentence(line: EditableParagraph, start: number, end: number, textStart: number): void {
  const span: [number, number] =
    start > textStart && line.hasWords(textStart, start)
      ? [line.text.slice(0, start).trimEnd().length, end]
      : [start, line.text.length - line.text.slice(end).trimStart().length];
  line.splice([{ from: span[0], to: span[1], text: '' }], span);
}
