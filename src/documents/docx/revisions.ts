import { unpack } from '../archive.ts';
import { children, parseXml, type Element } from './xml.ts';

const LEFT_OUT = new Set(['ins', 'moveTo', 'pPr', 'rPr', 'Fallback']);

/** A Word file's text as it would stand with every tracked change rejected. Cells are set apart as in a passage. */
export function textBeforeChanges(bytes: Uint8Array): string {
  const parts = unpack(bytes, /^word\/(?:document\d*|footnotes|endnotes)\.xml$/);
  return Object.values(parts)
    .map((part) => textUnder(parseXml(part)))
    .join('\n');
}

function textUnder(parent: Element | undefined): string {
  const texts = children(parent).map((element) => {
    const name = element.localName ?? '';
    if (name === 't' || name === 'delText') return element.textContent ?? '';
    return name === 'noBreakHyphen' ? '-' : LEFT_OUT.has(name) ? '' : textUnder(element);
  });
  return parent?.localName === 'tr' ? texts.filter(Boolean).join('|') : texts.join('');
}
