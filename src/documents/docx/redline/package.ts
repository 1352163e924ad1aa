import { XMLSerializer } from '@xmldom/xmldom';
import { zipSync } from 'fflate';
import { unpack } from '../../archive.ts';
import { attribute, children, parseXml, type Element } from '../xml.ts';
import { remove } from './element-writer.ts';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const TYPES = '[Content_Types].xml';
const RELATIONS = `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"/>`;
const PROPERTIES = 'docProps/custom.xml';
/** The id that Office gives to the set of user-defined properties. */
const CUSTOM_SET = '{D5CDD505-2E9C-101B-9397-08002B2CF9AE}';

/** The parts of a Word file. One that is not written keeps its bytes. */
export class WordPackage {
  readonly #parts: Map<string, Uint8Array>;

  constructor(bytes: Uint8Array) {
    this.#parts = new Map(Object.entries(unpack(bytes, /[^/]$/)));
  }

  names(pattern: RegExp): string[] {
    return [...this.#parts.keys()].filter((name) => pattern.test(name));
  }

  /** `empty` stands in for a part that the file lacks. */
  read(name: string, empty = '<empty/>'): Element {
    const root = parseXml(this.#parts.get(name) ?? Buffer.from(empty));
    if (!root) throw new Error('A part has no root.');
    return root;
  }

  write(name: string, root: Element): void {
    const xml = new XMLSerializer().serializeToString(root);
    this.#parts.set(name, Buffer.from(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${xml}`));
  }

  /** Lists a part in the package, unless it is listed. `owner` is the part that refers to it, or empty for the file. */
  register(name: string, owner: string, relation: string, contentType: string): void {
    const list = (path: string, element: string, key: string, entry: Record<string, string>): void => {
      const root = this.read(path, RELATIONS);
      if (children(root).some((one) => attribute(one, key) === entry[key])) return;
      append(root, element, entry);
      this.write(path, root);
    };
    const type = `application/vnd.openxmlformats-officedocument.${contentType}+xml`;
    list(TYPES, 'Override', 'PartName', { PartName: `/${name}`, ContentType: type });
    list(owner.replace(/[^/]*$/, '_rels/$&.rels'), 'Relationship', 'Type', {
      Id: `rId-${relation}`,
      Type: `${SCHEMAS}/officeDocument/2006/relationships/${relation}`,
      Target: name.slice(owner.lastIndexOf('/') + 1),
    });
  }

  /** Removes the parts whose path ends in `pattern`, and every mention of them. */
  drop(pattern: RegExp): void {
    for (const name of this.names(pattern)) this.#parts.delete(name);
    for (const name of [TYPES, ...this.names(/\.rels$/)]) {
      const root = this.read(name);
      const mentions = children(root)
        .filter((one) => !attribute(one, 'TargetMode'))
        .filter((one) => pattern.test(attribute(one, 'PartName') ?? attribute(one, 'Target') ?? ''));
      mentions.forEach(remove);
      if (mentions.length > 0) this.write(name, root);
    }
  }

  /** Sets custom document properties, beside those that the file has. */
  setProperties(properties: Record<string, string>): void {
    const root = this.read(PROPERTIES, `<Properties xmlns="${SCHEMAS}/officeDocument/2006/custom-properties"/>`);
    for (const [name, value] of Object.entries(properties)) {
      remove(children(root).find((one) => attribute(one, 'name') === name));
      const pid = Math.max(1, ...children(root).map((one) => Number(attribute(one, 'pid')) || 0)) + 1;
      const property = append(root, 'property', { fmtid: CUSTOM_SET, pid: String(pid), name });
      const text = root.ownerDocument?.createElementNS(`${SCHEMAS}/officeDocument/2006/docPropsVTypes`, 'vt:lpwstr');
      if (text) property.appendChild(text).textContent = value;
    }
    this.write(PROPERTIES, root);
    this.register(PROPERTIES, '', 'custom-properties', 'custom-properties');
  }

  zipped(): Uint8Array {
    return zipSync(Object.fromEntries(this.#parts));
  }
}

function append(root: Element, name: string, attributes: Record<string, string>): Element {
  const element = root.ownerDocument?.createElementNS(root.namespaceURI, root.prefix ? `${root.prefix}:${name}` : name);
  if (!element) throw new Error('A part has no document.');
  for (const pair of Object.entries(attributes)) element.setAttribute(...pair);
  root.appendChild(element);
  return element;
}
