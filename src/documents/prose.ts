import type { Nodes, PhrasingContent } from 'mdast';
import type { Prose, Span } from '../domain/card.ts';
import { labelsOf, parseMarkdown } from './markdown-tree.ts';

export type ProseBlock = Prose | { type: 'table'; rows: Span[][][] };

type BlockStyle = Pick<Prose, 'style' | 'depth' | 'ordinal'>;

/** A model's Markdown as styled text, for a card or a Word file. Nothing in it is dropped, and HTML stays text. */
export function toProse(markdown: string): ProseBlock[] {
  return blocksOf(parseMarkdown(markdown), markdown, { style: 'paragraph', depth: 0 });
}

function blocksOf(node: Nodes, source: string, blockStyle: BlockStyle): ProseBlock[] {
  const prose = (spans: Span[], own: Partial<BlockStyle> = {}): ProseBlock[] =>
    spans.some(({ text }) => text.trim()) ? [{ type: 'prose', ...blockStyle, ...own, spans }] : [];

  switch (node.type) {
    case 'paragraph':
      return prose(spansOf(node.children));
    case 'heading':
      return prose(spansOf(node.children), { style: 'heading', depth: node.depth - 1 });
    case 'code':
      return prose([{ text: node.value }], { style: 'code' });
    case 'html':
      return prose([{ text: node.value }]);
    case 'definition':
      return prose([{ text: `[${node.label}]: ${node.url}` }]);
    case 'table':
      return [{ type: 'table', rows: node.children.map((row) => row.children.map((cell) => spansOf(cell.children))) }];
    case 'blockquote':
      return node.children.flatMap((child) => blocksOf(child, source, { style: 'quote', depth: 0 }));
    case 'list': {
      const labels = labelsOf(node, source);
      return node.children.flatMap((item, index) => {
        const ordinal = node.ordered ? Number.parseInt(labels[index] ?? '1') : undefined;
        const [first, ...rest] = item.children;
        if (typeof item.checked === 'boolean' && first?.type === 'paragraph')
          first.children.unshift({ type: 'text', value: item.checked ? '☑ ' : '☐ ' });
        const inside = { style: 'paragraph', depth: blockStyle.depth + 1 } as const;
        const opening = first ? blocksOf(first, source, { style: 'item', depth: blockStyle.depth, ordinal }) : [];
        return [...opening, ...rest.flatMap((child) => blocksOf(child, source, inside))];
      });
    }
    default:
      return 'children' in node ? node.children.flatMap((child) => blocksOf(child, source, blockStyle)) : [];
  }
}

function spansOf(nodes: PhrasingContent[], style: Omit<Span, 'text'> = {}): Span[] {
  const linked = (url: string): Omit<Span, 'text'> =>
    /^(?:https?:\/\/|mailto:)\S{1,1000}$/i.test(url) ? { ...style, url } : style;
  return nodes
    .flatMap((node): Span[] => {
      switch (node.type) {
        case 'strong':
          return spansOf(node.children, { ...style, bold: true });
        case 'emphasis':
          return spansOf(node.children, { ...style, italic: true });
        case 'delete':
          return spansOf(node.children, { ...style, strike: true });
        case 'inlineCode':
          return [{ ...style, code: true, text: node.value }];
        case 'link':
          return linked(node.url).url
            ? spansOf(node.children, linked(node.url))
            : [...spansOf(node.children, style), { text: ` (${node.url})` }];
        // A picture is never fetched: its address could carry a document's text away.
        case 'image':
          return [{ ...linked(node.url), text: node.alt || node.url }];
        case 'break':
          return [{ text: '\n' }];
        default:
          return 'children' in node
            ? spansOf(node.children, style)
            : [{ ...style, text: 'value' in node ? node.value : `[${node.label}]` }];
      }
    })
    .filter(({ text }) => text);
}

/** For a card, which has no room for columns: each row of a table becomes an item, with its cells named. */
export function toCardProse(markdown: string): Prose[] {
  return toProse(markdown).flatMap((block): Prose[] => {
    if (block.type === 'prose') return [block];
    const [header = [], ...rows] = block.rows;
    const named = (cell: Span[], column: number): Span[] => {
      const name = (header[column] ?? []).map(({ text }) => text).join('');
      return [{ text: column > 0 ? ' · ' : '' }, { text: name && `${name}: `, bold: true }, ...cell];
    };
    return (rows.length > 0 ? rows : [header.map(() => [])])
      .map((cells) => cells.flatMap(named).filter(({ text }) => text))
      .filter(({ length }) => length > 0)
      .map((spans) => ({ type: 'prose', style: 'item', depth: 0, spans }));
  });
}
