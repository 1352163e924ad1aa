import type { DocxPart } from '../read.ts';
import { children, type Element } from '../xml.ts';
import type { ElementWriter } from './element-writer.ts';
import type { WordPackage } from './package.ts';

export const COMMENTS_PART = 'word/comments.xml';

/** Adds comments to a Word file, and keeps those that it already has. */
export class Comments {
  readonly #writer: ElementWriter;
  readonly #added: Element[] = [];

  constructor(writer: ElementWriter) {
    this.#writer = writer;
  }

  /** Adds a comment, and returns the markers to put before and after the words that it is about. */
  add(text: string): { start: Element; end: Element[] } {
    const writer = this.#writer;
    const id = writer.nextId();
    const lines = text.split('\n').map((line) => writer.make('p', {}, writer.run(line, undefined)));
    const comment = writer.revision('comment', ...lines);
    writer.set(comment, 'id', id);
    this.#added.push(comment);
    const reference = writer.make('r', {}, writer.make('commentReference', { id }));
    return {
      start: writer.make('commentRangeStart', { id }),
      end: [writer.make('commentRangeEnd', { id }), reference],
    };
  }

  /** Adds a comment on whole paragraphs. */
  addOn(paragraphs: Element[], text: string): void {
    const [first] = paragraphs;
    if (!first || !text) return;
    const { start, end } = this.add(text);
    first.insertBefore(start, children(first).find(({ localName }) => localName !== 'pPr') ?? null);
    for (const element of end) paragraphs.at(-1)?.appendChild(element);
  }

  writeTo(file: WordPackage, body: DocxPart): void {
    if (this.#added.length === 0) return;
    const root = file.read(COMMENTS_PART, `<w:comments xmlns:w="${body.root.namespaceURI}"/>`);
    for (const comment of this.#added) root.appendChild(comment);
    file.write(COMMENTS_PART, root);
    file.register(COMMENTS_PART, body.part, 'comments', 'wordprocessingml.comments');
  }
}
