import type { Nodes } from 'mdast';
import { tidy } from '../base/text.ts';
import { message } from '../texts/index.ts';
import { inParagraph, pageless, type Block, type ExtractedBlocks } from './block.ts';
import { descendantsOf, labelsOf, parseMarkdown } from './markdown-tree.ts';
import { paragraphsOf } from './plain-text.ts';
import { asSuperscript } from './superscript.ts';

type UnlocatedBlock = Omit<Block, 'locate'>;

const FRONT_MATTER = /^---\r?\n\w+:[^]*?\n---\r?\n/;

export function readMarkdown(text: string): ExtractedBlocks {
  const source = text.replace(FRONT_MATTER, '');
  const tree = parseMarkdown(source);
  return {
    ...pageless(blocksOf(tree, source, 0).map((block, index) => ({ ...block, locate: inParagraph(index) }))),
    warnings: descendantsOf(tree).some(({ type }) => type === 'delete') ? [message('struck_text')] : [],
  };
}

function blocksOf(node: Nodes, source: string, depth: number): UnlocatedBlock[] {
  switch (node.type) {
    case 'heading':
      return [{ kind: 'heading', level: node.depth, text: tidy(textOf(node)) }];
    case 'paragraph':
    case 'code':
    case 'html':
      return paragraphsOf(textOf(node).split(/\r\n|[\r\n]/)).map((text) => ({ kind: 'body', text }));
    case 'tableRow':
      return [{ kind: 'table', text: tidy(node.children.map(textOf).join(' | ')) }];
    case 'footnoteDefinition':
      return [{ kind: 'note', text: tidy(node.children.map(textOf).join(' ')) }];
    case 'list': {
      const labels = labelsOf(node, source);
      return node.children.flatMap((item, index) => {
        const [first, ...rest] = blocksOf(item, source, depth + 1);
        const box = typeof item.checked === 'boolean' ? (item.checked ? '☒ ' : '☐ ') : '';
        return first ? [{ ...first, text: box + first.text, label: labels[index], depth }, ...rest] : [];
      });
    }
    default:
      return 'children' in node ? node.children.flatMap((child) => blocksOf(child, source, depth)) : [];
  }
}

function textOf(node: Nodes): string {
  if (node.type === 'delete') return '';
  if (node.type === 'break') return '\n';
  if (node.type === 'html' && /^<\/?su[bp]>$/i.test(node.value)) return '';
  if (node.type === 'html') return node.value.replace(/<!--[^]*?-->/g, '').replace(/<\/?[a-z]+(?:[\s/][^<>]*)?>/g, ' ');
  if ('value' in node) return node.value;
  const parts: Nodes[] = 'children' in node ? node.children : [];
  const isRaised = (before: Nodes | undefined): boolean => before?.type === 'html' && /^<sup\b/i.test(before.value);
  return parts.map((part, at) => (isRaised(parts[at - 1]) ? asSuperscript(textOf(part)) : textOf(part))).join('');
}
