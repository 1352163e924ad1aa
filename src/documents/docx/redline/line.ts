import { wordChanges } from '../../../domain/word-changes.ts';
import { normalizeForComparison } from '../../differences.ts';
import { CHARACTERS } from '../part-reader.ts';
import { children, type Element } from '../xml.ts';
import { putAfter, type ElementWriter } from './element-writer.ts';
import { fieldsAround, type Field } from './fields.ts';

/** A run that holds one text, tab or break. */
interface TextRun {
  run: Element;
  text: string;
}

const DELETED_AS = [
  ['t', 'delText'],
  ['instrText', 'delInstrText'],
] as const;

export type Span = [start: number, end: number];

/** One paragraph's visible text, in which words can be struck and added. Offsets stay those of the text as it was. */
export class EditableParagraph {
  readonly text: string;
  readonly #writer: ElementWriter;
  readonly #textRuns: TextRun[];
  readonly #fields: Field[];

  constructor(runs: Element[], writer: ElementWriter) {
    this.#writer = writer;
    this.#textRuns = runs.flatMap((run) => this.#splitRun(run)).filter(({ text }) => text);
    this.text = this.#textRuns.map(({ text }) => text).join('');
    this.#fields = fieldsAround(this.#textRuns);
  }

  /** Where these words stand, whatever the spacing. Of several places, the nearest to `near`. */
  find(words: string, near: number): Span | null {
    const [starts, ends]: [number[], number[]] = [[], []];
    let plain = '';
    for (const { 0: sign, index } of this.text.matchAll(/\P{M}\p{M}*/gu)) {
      plain += normalizeForComparison(sign);
      while (starts.length < plain.length) {
        starts.push(index);
        ends.push(index + sign.length);
      }
    }
    const sought = normalizeForComparison(words);
    const found: Span[] = [];
    for (let at = plain.indexOf(sought); sought && at >= 0; at = plain.indexOf(sought, at + 1))
      found.push([starts[at] ?? 0, ends[at + sought.length - 1] ?? 0]);
    return found.toSorted((a, b) => Math.abs(a[0] - near) - Math.abs(b[0] - near))[0] ?? null;
  }

  replace([start, end]: Span, wording: string): void {
    let at = start;
    const pieces = wordChanges(this.text.slice(start, end), wording).map((piece) => ({
      ...piece,
      from: at,
      to: (at += piece.change === 'added' ? 0 : piece.text.length),
    }));
    // Word would undo a change inside a field, so the whole field is deleted and its kept words are inserted as text.
    const struck = this.#fields
      .filter((field) => start <= field.start && field.end <= end)
      .filter((field) =>
        pieces.some(({ change, from, to }) => change !== 'kept' && from < field.end && to > field.start),
      );
    for (const { text, change, from, to } of pieces) {
      if (change === 'added') this.insert(from, text, struck);
      if (change === 'removed') this.#strike(from, to);
      for (const field of change === 'kept' ? struck : []) {
        const [first, last] = [Math.max(from, field.start), Math.min(to, field.end)];
        if (first >= last) continue;
        this.#strike(first, last);
        this.insert(last, this.text.slice(first, last), struck);
      }
    }
    for (const run of struck.flatMap(({ code }) => code)) this.#delete(run);
  }

  /** At the end of a field, and anywhere in one that is `struck`, the text goes behind that field. */
  insert(offset: number, text: string, struck: Field[] = []): void {
    const before = this.#between(0, offset).at(-1);
    const template = before ?? this.#textRuns[0];
    if (!template) return;
    const insertion = this.#writer.revision('ins', this.#writer.run(text, template.run));
    const field = this.#fields.find(
      (one) => offset === one.end || (struck.includes(one) && one.start < offset && offset < one.end),
    );
    if (field) field.last = putAfter(this.#outermost(field.last), insertion);
    else if (before) putAfter(this.#outermost(before.run), insertion);
    else this.putBefore(0, insertion);
  }

  putBefore(offset: number, element: Element): void {
    const before = this.#between(0, offset).at(-1);
    const [first] = this.#textRuns;
    if (before) putAfter(this.#outermost(before.run), element);
    else if (first) {
      let outer = first.run;
      while (isRevision(outer.parentNode as Element)) outer = outer.parentNode as Element;
      outer.parentNode?.insertBefore(element, outer);
    }
  }

  #splitRun(run: Element): TextRun[] {
    const [first, ...rest] = children(run).filter(({ localName }) => localName !== 'rPr');
    let last = run;
    const runs = rest.map((part) => {
      last = putAfter(last, this.#writer.emptyCopyOf(run));
      last.appendChild(part);
      return { run: last, part };
    });
    return [{ run, part: first }, ...runs].map(({ run: own, part }) => ({
      run: own,
      text: part?.localName === 't' ? (part.textContent ?? '') : (CHARACTERS[part?.localName ?? ''] ?? ''),
    }));
  }

  /** The text runs between two offsets. A run that straddles either offset is split. */
  #between(start: number, end: number): TextRun[] {
    const [from, to] = [this.#cutAt(start), this.#cutAt(end)];
    return this.#textRuns.slice(from, to);
  }

  /** Splits the text run at this offset if needed, and returns the index of the run that starts there. */
  #cutAt(offset: number): number {
    let start = 0;
    for (const [index, textRun] of this.#textRuns.entries()) {
      const inside = offset - start;
      if (inside <= 0) return index;
      start += textRun.text.length;
      if (inside >= textRun.text.length) continue;
      const tail = {
        run: putAfter(textRun.run, this.#writer.emptyCopyOf(textRun.run)),
        text: textRun.text.slice(inside),
      };
      tail.run.appendChild(this.#writer.text(tail.text));
      textRun.text = textRun.text.slice(0, inside);
      for (const old of children(textRun.run, 't')) textRun.run.replaceChild(this.#writer.text(textRun.text), old);
      this.#textRuns.splice(index + 1, 0, tail);
      return index + 1;
    }
    return this.#textRuns.length;
  }

  #strike(start: number, end: number): void {
    for (const { run } of this.#between(start, end)) this.#delete(run);
  }

  /** Inside someone else's insertion, a deletion nests, as it does in Word. */
  #delete(run: Element): void {
    for (const [live, deleted] of DELETED_AS)
      for (const old of children(run, live)) run.replaceChild(this.#writer.text(old.textContent ?? '', deleted), old);
    putAfter(run, this.#writer.revision('del')).appendChild(run);
  }

  /** Returns the element to insert after, to land right behind this run. Insertions cannot nest, so one is split. */
  #outermost(run: Element): Element {
    let outer = run;
    for (let parent = outer.parentNode as Element; isRevision(parent); parent = outer.parentNode as Element) {
      if (outer.nextSibling) {
        const rest = putAfter(parent, this.#writer.emptyCopyOf(parent));
        while (outer.nextSibling) rest.appendChild(outer.nextSibling);
      }
      outer = parent;
    }
    return outer;
  }
}

function isRevision(element: Element | null): boolean {
  return ['ins', 'del', 'moveTo'].includes(element?.localName ?? '');
}
