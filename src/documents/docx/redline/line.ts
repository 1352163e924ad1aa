import { squeezed, wordChanges } from '../../differences.ts';
import { CHARACTERS } from '../story.ts';
import { children, type Element } from '../xml.ts';
import { putAfter, type Pen } from './pen.ts';

/** A run that holds one text, tab or break. */
interface Atom {
  run: Element;
  text: string;
}

export type Span = [start: number, end: number];

/** One paragraph's visible text, in which words can be struck and added. Offsets stay those of the text as it was. */
export class Line {
  readonly text: string;
  readonly #pen: Pen;
  readonly #atoms: Atom[];

  constructor(runs: Element[], pen: Pen) {
    this.#pen = pen;
    this.#atoms = runs.flatMap((run) => this.#apart(run)).filter(({ text }) => text);
    this.text = this.#atoms.map(({ text }) => text).join('');
  }

  /** Where these words stand, whatever the spacing. Of several places, the nearest to `near`. */
  find(words: string, near: number): Span | null {
    const [starts, ends]: [number[], number[]] = [[], []];
    let plain = '';
    for (const { 0: sign, index } of this.text.matchAll(/\P{M}\p{M}*/gu)) {
      plain += squeezed(sign);
      while (starts.length < plain.length) {
        starts.push(index);
        ends.push(index + sign.length);
      }
    }
    const sought = squeezed(words);
    const found: Span[] = [];
    for (let at = plain.indexOf(sought); sought && at >= 0; at = plain.indexOf(sought, at + 1))
      found.push([starts[at] ?? 0, ends[at + sought.length - 1] ?? 0]);
    return found.toSorted((a, b) => Math.abs(a[0] - near) - Math.abs(b[0] - near))[0] ?? null;
  }

  replace([start, end]: Span, wording: string): void {
    let at = start;
    for (const { text, change } of wordChanges(this.text.slice(start, end), wording)) {
      if (change === 'added') this.insert(at, text);
      if (change === 'removed') for (const atom of this.#between(at, at + text.length)) this.#strike(atom);
      if (change !== 'added') at += text.length;
    }
  }

  insert(offset: number, text: string): void {
    const before = this.#between(0, offset).at(-1);
    const like = before ?? this.#atoms[0];
    if (!like) return;
    const insertion = this.#pen.signed('ins', this.#pen.run(text, like.run));
    if (before) putAfter(this.#outermost(before.run), insertion);
    else this.putBefore(0, insertion);
  }

  putBefore(offset: number, element: Element): void {
    const before = this.#between(0, offset).at(-1);
    const [first] = this.#atoms;
    if (before) putAfter(this.#outermost(before.run), element);
    else if (first) {
      let outer = first.run;
      while (isRevision(outer.parentNode as Element)) outer = outer.parentNode as Element;
      outer.parentNode?.insertBefore(element, outer);
    }
  }

  #apart(run: Element): Atom[] {
    const [first, ...rest] = children(run).filter(({ localName }) => localName !== 'rPr');
    let last = run;
    const runs = rest.map((part) => {
      last = putAfter(last, this.#pen.shellOf(run));
      last.appendChild(part);
      return { run: last, part };
    });
    return [{ run, part: first }, ...runs].map(({ run: own, part }) => ({
      run: own,
      text: part?.localName === 't' ? (part.textContent ?? '') : (CHARACTERS[part?.localName ?? ''] ?? ''),
    }));
  }

  /** The atoms from one offset to another, cut to fit. */
  #between(start: number, end: number): Atom[] {
    const [from, to] = [this.#cutAt(start), this.#cutAt(end)];
    return this.#atoms.slice(from, to);
  }

  /** Returns the index of the atom that starts there. */
  #cutAt(offset: number): number {
    let start = 0;
    for (const [index, atom] of this.#atoms.entries()) {
      const inside = offset - start;
      if (inside <= 0) return index;
      start += atom.text.length;
      if (inside >= atom.text.length) continue;
      const tail = { run: putAfter(atom.run, this.#pen.shellOf(atom.run)), text: atom.text.slice(inside) };
      tail.run.appendChild(this.#pen.text(tail.text));
      atom.text = atom.text.slice(0, inside);
      this.#retext(atom, 't');
      this.#atoms.splice(index + 1, 0, tail);
      return index + 1;
    }
    return this.#atoms.length;
  }

  #retext({ run, text }: Atom, name: 't' | 'delText'): void {
    for (const old of children(run, 't')) run.replaceChild(this.#pen.text(text, name), old);
  }

  /** Inside someone else's insertion, a deletion nests, as it does in Word. */
  #strike(atom: Atom): void {
    this.#retext(atom, 'delText');
    putAfter(atom.run, this.#pen.signed('del')).appendChild(atom.run);
  }

  /** The element after which something can stand right behind this run. An insertion cannot nest, so one around it is split. */
  #outermost(run: Element): Element {
    let outer = run;
    for (let parent = outer.parentNode as Element; isRevision(parent); parent = outer.parentNode as Element) {
      if (outer.nextSibling) {
        const rest = putAfter(parent, this.#pen.shellOf(parent));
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
