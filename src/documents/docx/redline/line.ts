import { noteMarkIn, type Paragraph } from '../part-reader.ts';
import { ancestor, attribute, child, children, type Element } from '../xml.ts';
import { lookOf, putAfter, usualRun, type ElementWriter } from './element-writer.ts';
import { fieldsAround, spellOut, type Field } from './fields.ts';

/** A run that holds one text, tab or break, or with no text a footnote's mark. */
interface TextRun {
  run: Element;
  text: string;
}

export type Span = [start: number, end: number];

/** Strikes the words between two offsets, which may be none, and adds others behind them. */
export interface Splice {
  from: number;
  to: number;
  text: string;
}

/** New words never go inside these: insertions cannot nest, and the words are not part of the other side's link. */
const SPLIT_AROUND_INSERTIONS = new Set(['ins', 'del', 'moveTo', 'hyperlink', 'smartTag']);

/** One paragraph's visible text, in which words can be struck and added. Offsets stay those of the text as it was. */
export class EditableParagraph {
  readonly source: Paragraph;
  readonly text: string;
  /** The line breaks that were inserted, in order. */
  readonly breaks: Element[] = [];
  readonly #writer: ElementWriter;
  readonly #textRuns: TextRun[];
  readonly #fields: Field[];
  /** The formats that would turn new words into symbols, or raise them. */
  readonly #disguisingLooks: Set<string>;
  readonly #usual: Element | undefined;
  /** What was last put at each offset, so that the next goes behind it. */
  readonly #lastPut = new Map<number, Element>();
  readonly #insertedAt: number[] = [];

  constructor(source: Paragraph, writer: ElementWriter) {
    this.source = source;
    this.#writer = writer;
    const disguising = source.runs.filter((run) => !source.plainRuns.includes(run) && !noteMarkIn(run));
    this.#disguisingLooks = new Set(disguising.map(lookOf));
    this.#textRuns = source.runs.flatMap((run) => this.#splitRun(run)).filter((one) => one.text || noteMarkIn(one.run));
    this.text = this.#textRuns.map(({ text }) => text).join('');
    this.#fields = fieldsAround(this.#textRuns);
    this.#usual = usualRun(
      this.#textRuns.map(({ run }) => run).filter((run) => this.#isPlain(run) && !ancestor(run, 'hyperlink')),
    );
  }

  /** Applies splices that come in order. A field or link that one of them touches is deleted whole, if `within` holds it. */
  splice(splices: Splice[], [start, end]: Span): void {
    const struck = this.#fields
      .filter((field) => start <= field.start && field.end <= end)
      .filter((field) => splices.some(({ from, to }) => from < field.end && to > field.start));
    for (const field of struck) spellOut(field, this.#writer);
    for (const { from, to, text } of widened(splices, struck, this.text)) {
      const template = this.#templateFor(from, to);
      this.strike(from, to);
      this.insert(to, text, template);
    }
    for (const run of struck.flatMap(({ code }) => code)) this.#writer.delete(run);
  }

  insert(offset: number, text: string, template = this.#usual): void {
    const writer = this.#writer;
    for (const part of text.split(/(\n)/).filter(Boolean)) {
      const run = part === '\n' ? writer.make('r', {}, writer.make('br')) : writer.run(part, template);
      const insertion = writer.revision('ins', run);
      if (part === '\n') this.breaks.push(insertion);
      this.put(offset, insertion);
      this.#insertedAt.push(offset);
    }
  }

  /** A footnote's mark goes with the word before it. A page break stays. */
  strike(start: number, end: number): void {
    for (const { run } of this.#between(start, end))
      if (attribute(child(run, 'br'), 'type') !== 'page') this.#writer.delete(run);
  }

  /** Puts an element at an offset: behind a field, a link or a footnote's mark that ends there. */
  put(offset: number, element: Element): void {
    const field = this.#fields.find(({ end }) => end === offset);
    const before = this.#textRuns[this.#cutAt(offset) - 1]?.run;
    const anchor = this.#lastPut.get(offset) ?? (field && !(before && noteMarkIn(before)) ? field.last : before);
    this.#lastPut.set(offset, element);
    if (anchor) return void putAfter(this.#outermost(anchor), element);
    const paragraph = ancestor(this.#textRuns[0]?.run, 'p');
    paragraph?.insertBefore(element, children(paragraph).find(({ localName }) => localName !== 'pPr') ?? null);
  }

  /** Whether any word between two offsets still stands, or was added. */
  hasWords(start: number, end: number): boolean {
    const stands = ({ run, text }: TextRun): boolean => !!text.trim() && !ancestor(run, 'del');
    return this.#insertedAt.some((at) => start <= at && at <= end) || this.#between(start, end).some(stands);
  }

  /** Whether these words are set off from those that follow them, as by bold type. */
  standsOut(start: number, end: number): boolean {
    const own = usualRun(this.#between(start, end).map(({ run }) => run));
    const rest = usualRun(this.#between(end, this.text.length).map(({ run }) => run));
    return !!own && !!rest && lookOf(own) !== lookOf(rest);
  }

  /** New words look like those that they replace or stand between, where these agree, and else like the paragraph. */
  #templateFor(from: number, to: number): Element | undefined {
    const [start, end] = from < to ? [from, to] : [from - 1, to + 1];
    if (start < 0 || this.#fields.some((one) => one.isLink && one.start < end && start < one.end)) return this.#usual;
    const runs = this.#between(start, end).flatMap(({ run, text }) => (text ? run : []));
    return new Set(runs.map(lookOf)).size === 1 && runs.every((run) => this.#isPlain(run)) ? runs[0] : this.#usual;
  }

  #isPlain(run: Element): boolean {
    return !this.#disguisingLooks.has(lookOf(run));
  }

  #splitRun(run: Element): TextRun[] {
    const [first, ...rest] = children(run).filter(({ localName }) => localName !== 'rPr');
    let last = run;
    const runs = rest.map((part) => {
      last = putAfter(last, this.#writer.emptyCopyOf(run));
      last.appendChild(part);
      return { run: last, text: this.source.shown.get(part) ?? '' };
    });
    return [{ run, text: (first && this.source.shown.get(first)) ?? '' }, ...runs];
  }

  /** The text runs between two offsets. A run that straddles either offset is split. */
  #between(start: number, end: number): TextRun[] {
    const [from, to] = [this.#cutAt(start), this.#cutAt(end)];
    return this.#textRuns.slice(from, to);
  }

  /** Splits the text run at this offset if needed, and returns the index of the run whose text starts there. */
  #cutAt(offset: number): number {
    let start = 0;
    for (const [index, textRun] of this.#textRuns.entries()) {
      const inside = offset - start;
      if (inside < 0 || (inside === 0 && textRun.text)) return index;
      start += textRun.text.length;
      const old = child(textRun.run, 't') ?? child(textRun.run, 'delText');
      if (inside >= textRun.text.length || !old) continue;
      const name = old.localName === 't' ? 't' : 'delText';
      const tail = {
        run: putAfter(textRun.run, this.#writer.emptyCopyOf(textRun.run)),
        text: textRun.text.slice(inside),
      };
      textRun.text = textRun.text.slice(0, inside);
      // The file keeps its own signs, which a symbol font or a superscript shows as others, one for one.
      const [stored, cut] = [Array.from(old.textContent ?? ''), Array.from(textRun.text).length];
      tail.run.appendChild(this.#writer.text(stored.slice(cut).join(''), name));
      textRun.run.replaceChild(this.#writer.text(stored.slice(0, cut).join(''), name), old);
      this.#textRuns.splice(index + 1, 0, tail);
      return index + 1;
    }
    return this.#textRuns.length;
  }

  /** Returns the element to insert after, to land right behind this one, and outside a content control that ends there. */
  #outermost(element: Element): Element {
    const parent = element.parentNode as Element;
    const rest = children(parent).slice(children(parent).indexOf(element) + 1);
    if (parent.localName === 'sdtContent' && rest.length === 0) return this.#outermost(parent.parentNode as Element);
    if (!SPLIT_AROUND_INSERTIONS.has(parent.localName ?? '')) return element;
    if (rest.length > 0) {
      const tail = putAfter(parent, this.#writer.emptyCopyOf(parent));
      for (const part of rest) tail.appendChild(part);
    }
    return this.#outermost(parent);
  }
}

/** Widens splices to the whole of these fields. The words of a field that were to stay are typed again. */
function widened(splices: Splice[], fields: Field[], text: string): Splice[] {
  const around = (at: number): Field | undefined => fields.find(({ start, end }) => start < at && at < end);
  const all: Splice[] = [];
  for (const splice of splices) {
    const last = all.at(-1);
    const from = around(splice.from)?.start ?? splice.from;
    if (last && from < last.to) {
      last.text += text.slice(last.to, splice.from) + splice.text;
      last.to = splice.to;
    } else all.push({ from, to: splice.to, text: text.slice(from, splice.from) + splice.text });
  }
  return all.map(({ from, to, text: added }) => {
    const end = around(to)?.end ?? to;
    return { from, to: end, text: added + text.slice(to, end) };
  });
}
