import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { DOMParser, onErrorStopParsing, type Element } from '@xmldom/xmldom';

export type { Element };

/** Elements and attributes go by their local names: prefixes and namespaces differ between producers. */

export function parseXml(bytes: Uint8Array | undefined): Element | undefined {
  if (!bytes) return undefined;
  const parser = new DOMParser({ onError: onErrorStopParsing, locator: false });
  return parser.parseFromString(legacyHookDecode(bytes, 'utf-8'), 'text/xml').documentElement ?? undefined;
}

export function children(parent: Element | undefined, name?: string): Element[] {
  const found: Element[] = [];
  for (let node = parent?.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === node.ELEMENT_NODE && (!name || node.localName === name)) found.push(node as Element);
  }
  return found;
}

export function child(parent: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce<Element | undefined>((element, name) => children(element, name)[0], parent);
}

export function descendants(parent: Element | undefined, name: string): Element[] {
  return [...(parent?.getElementsByTagNameNS('*', name) ?? [])];
}

/** The nearest element of this name that holds `element`. */
export function ancestor(element: Element | undefined, name: string): Element | undefined {
  const parent = (element?.parentNode ?? undefined) as Element | undefined;
  return !parent || parent.localName === name ? parent : ancestor(parent, name);
}

export function attribute(element: Element | undefined, name: string): string | undefined {
  return [...(element?.attributes ?? [])].find(({ localName }) => localName === name)?.value;
}

export function valueAt(parent: Element | undefined, ...path: string[]): string | undefined {
  return attribute(child(parent, ...path), 'val');
}

/** A switch such as `<w:strike/>` is on unless its value says otherwise. */
export function isOn(parent: Element | undefined, name: string): boolean {
  return !!child(parent, name) && !['0', 'false', 'off'].includes(valueAt(parent, name) ?? '');
}
