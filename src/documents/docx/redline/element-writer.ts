import { attribute, child, children, type Element } from '../xml.ts';

export interface RevisionAuthor {
  author: string;
  date: Date;
}

/** What in a paragraph's or a run's properties belongs to that one alone, and must not be copied to new text. */
const UNCOPIED_PROPERTIES = new Set([
  'sectPr',
  'pPrChange',
  'rPrChange',
  'ins',
  'del',
  'moveFrom',
  'moveTo',
  'pageBreakBefore',
  'vanish',
  'specVanish',
]);

const DELETED_AS = [
  ['t', 'delText'],
  ['instrText', 'delInstrText'],
] as const;

/** Makes the XML elements of a Word file, with the prefix of `root`. Revisions get an author and a date. */
export class ElementWriter {
  readonly #root: Element;
  readonly #revisionAuthor: RevisionAuthor;
  readonly #revisions = new Set<Element>();
  #lastId: number;

  /** New ids continue from the highest one in this part and in `others`. */
  constructor(root: Element, revisionAuthor: RevisionAuthor, others: Element[] = []) {
    this.#root = root;
    this.#revisionAuthor = revisionAuthor;
    const all = [root, ...others].flatMap((part) => [...part.getElementsByTagName('*')]);
    this.#lastId = all.reduce((most, element) => {
      const id = element.namespaceURI === root.namespaceURI ? Number(attribute(element, 'id')) : 0;
      return id > most && id < 1e9 ? id : most;
    }, 0);
  }

  make(name: string, attributes: Record<string, string> = {}, ...content: (Element | undefined)[]): Element {
    const element = this.#root.ownerDocument?.createElementNS(this.#root.namespaceURI, this.#named(name));
    if (!element) throw new Error('A part has no document.');
    for (const [key, value] of Object.entries(attributes)) this.set(element, key, value);
    for (const part of content) if (part) element.appendChild(part);
    return element;
  }

  set(element: Element, name: string, value: string): void {
    element.setAttributeNS(this.#root.namespaceURI, this.#named(name), value);
  }

  nextId(): string {
    return String((this.#lastId += 1));
  }

  revision(name: string, ...content: Element[]): Element {
    const { author, date } = this.#revisionAuthor;
    const attributes = { id: this.nextId(), author, date: date.toISOString().replace(/\.\d+Z/, 'Z') };
    const revision = this.make(name, attributes, ...content);
    this.#revisions.add(revision);
    return revision;
  }

  text(text: string, name: 't' | 'instrText' | 'delText' | 'delInstrText' = 't'): Element {
    const element = this.make(name);
    element.setAttributeNS('http://www.w3.org/XML/1998/namespace', 'xml:space', 'preserve');
    element.textContent = text;
    return element;
  }

  /** New text in the format of an existing run. */
  run(text: string, template: Element | undefined): Element {
    const parts = text
      .split(/(\t)/)
      .flatMap((part) => (part === '\t' ? this.make('tab') : part ? this.text(part) : []));
    return this.make('r', {}, copyFormatting(template, 'rPr'), ...parts);
  }

  /** Marks a run as deleted. Inside someone else's insertion, a deletion nests, as it does in Word. */
  delete(run: Element): void {
    if ((run.parentNode as Element).localName === 'del') return;
    for (const [live, deleted] of DELETED_AS)
      for (const old of children(run, live)) run.replaceChild(this.text(old.textContent ?? '', deleted), old);
    putAfter(run, this.revision('del')).appendChild(run);
  }

  /** Whether this writer made the revision. */
  made(revision: Element): boolean {
    return this.#revisions.has(revision);
  }

  /** A copy without its content. Each revision in it gets an id of its own. */
  emptyCopyOf(element: Element): Element {
    const shell = element.cloneNode(false) as Element;
    const format = child(element, 'rPr')?.cloneNode(true) as Element | undefined;
    if (format) shell.appendChild(format);
    for (const part of [shell, ...children(format)])
      if (attribute(part, 'author') !== undefined) this.set(part, 'id', this.nextId());
    return shell;
  }

  #named(name: string): string {
    return `${this.#root.prefix ?? 'w'}:${name}`;
  }
}

export function copyFormatting(element: Element | undefined, name: 'pPr' | 'rPr'): Element | undefined {
  const format = child(element, name)?.cloneNode(true) as Element | undefined;
  for (const holder of [format, child(format, 'rPr')])
    for (const part of children(holder)) if (UNCOPIED_PROPERTIES.has(part.localName ?? '')) holder?.removeChild(part);
  return format;
}

export function putAfter(anchor: Element, element: Element): Element {
  anchor.parentNode?.insertBefore(element, anchor.nextSibling);
  return element;
}

export function remove(element: Element | undefined): void {
  element?.parentNode?.removeChild(element);
}

/** Puts an element's content in its place. */
export function unwrap(element: Element): void {
  while (element.firstChild) element.parentNode?.insertBefore(element.firstChild, element);
  remove(element);
}

/** Of some runs, one in the format that most of their text has. */
export function usualRun(runs: Element[]): Element | undefined {
  const lengthOf = (same: Element[]): number => same.reduce((sum, run) => sum + (run.textContent?.length ?? 0), 0);
  return [...Map.groupBy(runs, lookOf).values()].toSorted((a, b) => lengthOf(b) - lengthOf(a))[0]?.[0];
}

/** Equal for runs that look the same. */
export function lookOf(run: Element): string {
  return children(child(run, 'rPr'))
    .filter(({ localName }) => !/^(?:lang|noProof|rPrChange|rtl|\w+Cs)$/.test(localName ?? ''))
    .map((part) => [part.localName, ...[...part.attributes].map(({ value }) => value)].join())
    .join(' ');
}
