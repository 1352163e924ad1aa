import type { Nodes, PhrasingContent } from 'mdast';
import type { Prose, Span, Table } from '../domain/card.ts';
import { labelsOf, parseMarkdown } from './markdown-tree.ts';

export type ProseBlock = Prose | Table;

/** The source check puts this before each paragraph of a block quotation that is the AI's own wording. */
export const OWN_WORDING_SIGN = '✎';
/** A code block with no language, or one of these, holds drafted wording and not a program. */
const WORDING_LANGUAGES = new Set(['text', 'txt', 'plaintext', 'markdown', 'md', 'email']);

type BlockStyle = Pick<Prose, 'style' | 'depth' | 'ordinal'>;

/** A model's Markdown as styled text, for a card or a Word file. Nothing in it is dropped, and HTML stays text. */
export function toProse(markdown: string): ProseBlock[] {
  return blocksOf(parseMarkdown(markdown), markdown, { style: 'paragraph', depth: 0 });
}

function blocksOf(node: Nodes, source: string, blockStyle: BlockStyle): ProseBlock[] {
  const prose = (spans: Span[], own: Partial<BlockStyle> = {}): ProseBlock[] =>
    spans.some(({ text }) => text.trim()) ? [{ type: 'prose', ...blockStyle, ...own, spans }] : [];
  const asDraft: Partial<BlockStyle> = blockStyle.style === 'item' ? {} : { style: 'draft' };

  switch (node.type) {
    case 'paragraph':
      return isOwnWording(node) ? prose(withoutSign(spansOf(node.children)), asDraft) : prose(spansOf(node.children));
    case 'heading':
      if (isOwnWording(node)) return prose(withoutSign(spansOf(node.children, { bold: true })), asDraft);
      return prose(spansOf(node.children), { style: 'heading', depth: node.depth - 1 });
    case 'code':
      return prose([{ text: node.value }], { style: WORDING_LANGUAGES.has(node.lang ?? 'text') ? 'draft' : 'code' });
    case 'html':
      return prose([{ text: node.value }]);
    case 'definition':
      return prose([{ text: `[${node.label}]: ${node.url}` }]);
    case 'table': {
      const length = Math.max(...node.children.map(({ children }) => children.length));
      const rows = node.children.map(({ children }) =>
        Array.from({ length }, (_, at) => spansOf(children[at]?.children ?? [])),
      );
      return [{ type: 'table', rows }];
    }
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

function isOwnWording({ children: [first] }: { children: PhrasingContent[] }): boolean {
  return first?.type === 'text' && first.value.startsWith(`${OWN_WORDING_SIGN} `);
}

function withoutSign([first, ...rest]: Span[]): Span[] {
  return [{ ...first, text: first?.text.slice(`${OWN_WORDING_SIGN} `.length) ?? '' }, ...rest].filter(
    ({ text }) => text,
  );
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
