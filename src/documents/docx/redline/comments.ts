import { XMLSerializer } from '@xmldom/xmldom';
import { attribute, children, parseXml, type Element } from '../xml.ts';
import { ElementWriter, type RevisionAuthor } from './element-writer.ts';

export type Parts = Record<string, Uint8Array>;

const PART = 'word/comments.xml';
const TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml';
const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/comments';
const RELATIONS = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>';

export function serialized(root: Element): Uint8Array {
  return Buffer.from(
    `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${new XMLSerializer().serializeToString(root)}`,
  );
}

/** Adds comments to a Word file, and keeps those that it already has. */
export class Comments {
  readonly root: Element;
  readonly #revisionAuthor: RevisionAuthor;
  #isChanged = false;

  constructor(parts: Parts, body: Element, revisionAuthor: RevisionAuthor) {
    this.root = xmlOf(parts[PART], `<w:comments xmlns:w="${body.namespaceURI}"/>`);
    this.#revisionAuthor = revisionAuthor;
  }

  /** Adds a comment, and returns the markers to put before and after the words that it is about. */
  add(text: string, body: ElementWriter): { start: Element; end: Element[] } {
    const id = body.nextId();
    const writer = new ElementWriter(this.root, this.#revisionAuthor);
    const comment = writer.revision('comment', writer.make('p', {}, writer.run(text, undefined)));
    writer.set(comment, 'id', id);
    this.root.appendChild(comment);
    this.#isChanged = true;
    const reference = body.make('r', {}, body.make('commentReference', { id }));
    return { start: body.make('commentRangeStart', { id }), end: [body.make('commentRangeEnd', { id }), reference] };
  }

  /** The parts of the ZIP file that the new comments change. */
  changedParts(parts: Parts, body: string): Parts {
    if (!this.#isChanged) return {};
    const relations = body.replace(/[^/]+$/, '_rels/$&.rels');
    const listed = (path: string, empty: string, name: string, key: string, entry: Record<string, string>): Parts => {
      const root = xmlOf(parts[path], empty);
      const element = root.ownerDocument?.createElementNS(
        root.namespaceURI,
        root.prefix ? `${root.prefix}:${name}` : name,
      );
      if (!element || children(root).some((one) => attribute(one, key) === entry[key])) return {};
      for (const pair of Object.entries(entry)) element.setAttribute(...pair);
      root.appendChild(element);
      return { [path]: serialized(root) };
    };
    return {
      [PART]: serialized(this.root),
      ...listed('[Content_Types].xml', '<Types/>', 'Override', 'PartName', { PartName: `/${PART}`, ContentType: TYPE }),
      ...listed(relations, RELATIONS, 'Relationship', 'Type', {
        Id: 'rIdComments',
        Type: RELATION,
        Target: 'comments.xml',
      }),
    };
  }
}

function xmlOf(part: Uint8Array | undefined, empty: string): Element {
  const root = parseXml(part ?? Buffer.from(empty));
  if (!root) throw new Error('A part has no root.');
  return root;
}
