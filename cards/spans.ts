import type { Prose, TextBlock } from '../src/domain/card.ts';

export type Rich = Exclude<TextBlock, { type: 'note' }> | Prose;

/** Any text block as styled spans, which is all that a renderer need draw. */
export function asProse(block: Rich): Omit<Prose, 'type'> {
  switch (block.type) {
    case 'prose':
      return block;
    case 'quote':
      return { style: 'quote', depth: 0, spans: [{ text: block.text }, { text: ` — ${block.source}`, italic: true }] };
    case 'bullet':
      return { style: 'item', depth: 0, spans: [{ text: block.text }] };
    default:
      return { style: 'paragraph', depth: 0, spans: [{ text: block.lead ?? '', bold: true }, { text: block.text }] };
  }
}
