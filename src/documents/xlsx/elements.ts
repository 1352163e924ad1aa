import { SaxesParser } from 'saxes';
import { decodeText } from '../../base/decode-text.ts';

/** Elements and attributes go by their local names: prefixes differ between producers. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  text: string;
}

/**
 * Calls the handler of each named element with that element's tree, which is then dropped. A sheet may hold a million
 * formatted empty cells, and a tree of the whole part would fill the memory.
 */
export function eachElement(
  bytes: Uint8Array | undefined,
  handlers: Record<string, (element: XmlElement) => void>,
): void {
  if (!bytes) return;
  const open: XmlElement[] = [];
  const parser = new SaxesParser({ position: false });
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  parser.on('opentag', (tag) => {
    const name = localName(tag.name);
    if (open.length === 0 && !Object.hasOwn(handlers, name)) return;
    const attributes = Object.fromEntries(
      Object.entries(tag.attributes).map(([key, value]) => [localName(key), value]),
    );
    const element: XmlElement = { name, attributes, children: [], text: '' };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const element = open.pop();
    if (element && open.length === 0) handlers[element.name]?.(element);
  });
  parser.write(decodeText(bytes)).close();
}

export function childNamed(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find((one) => one.name === name);
}

export function isTrue(value: string | undefined): boolean {
  return value === '1' || value === 'true';
}

/** A switch such as `<strike/>` is on unless its value says otherwise. */
export function hasSwitch(parent: XmlElement | undefined, name: string): boolean {
  const element = childNamed(parent, name);
  return !!element && isTrue(element.attributes['val'] ?? '1');
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
