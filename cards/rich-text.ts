import type {
  RichTextBlock,
  RichTextLink,
  RichTextText,
  RichTextList,
  RichTextSection,
  TableBlock,
} from '@slack/types';
import type { Span, Table } from '../src/domain/card.ts';
import { asProse, type Rich } from './spans.ts';
import { isPlain } from './tables.ts';

/** Slack's own types lack a list's `offset`, which its reference has. */
type List = RichTextList & { offset?: number };
type Elements = RichTextBlock['elements'];

const DEEPEST_INDENT = 6;

/** Adds a text to a `rich_text` block of Slack's, and returns the block's elements. */
export function appendRich(elements: Elements, block: Rich): Elements {
  const { style, depth, ordinal, spans } = asProse(block);
  const runs = spans
    .filter(({ text }) => text)
    .map((span) => run(style === 'heading' ? { ...span, bold: true } : span));
  const section: RichTextSection = { type: 'rich_text_section', elements: runs };
  const last = elements.at(-1);

  if (style === 'quote') elements.push({ type: 'rich_text_quote', elements: runs });
  else if (style === 'code' || style === 'draft')
    elements.push({
      type: 'rich_text_preformatted',
      elements: spans.map(({ text, url }) => run({ text, ...(url && { url }) })),
    });
  else if (style === 'item') {
    const list = {
      style: ordinal === undefined ? 'bullet' : 'ordered',
      indent: Math.min(depth, DEEPEST_INDENT),
    } as const;
    const goesOn =
      last?.type === 'rich_text_list' &&
      last.style === list.style &&
      last.indent === list.indent &&
      (ordinal === undefined || ordinal === ((last as List).offset ?? 0) + last.elements.length + 1);
    if (goesOn) last.elements.push(section);
    else
      elements.push({ type: 'rich_text_list', ...list, ...(ordinal && { offset: ordinal - 1 }), elements: [section] });
  }
  // Some clients set two sections side by side on one line, so they become one.
  else if (last?.type === 'rich_text_section')
    last.elements.push({ type: 'text', text: block.type === 'prose' ? '\n\n' : '\n' }, ...runs);
  else elements.push(section);
  return elements;
}

/** Slack draws the first row as the header. It refuses a cell without text. */
export function toTableBlock({ rows }: Table): TableBlock {
  const cellOf = (cell: Span[]): TableBlock['rows'][number][number] =>
    isPlain(cell)
      ? { type: 'raw_text', text: cell.map(({ text }) => text).join('') || ' ' }
      : { type: 'rich_text', elements: [{ type: 'rich_text_section', elements: cell.map(run) }] };
  return {
    type: 'table',
    rows: rows.map((row) => row.map(cellOf)),
    column_settings: (rows[0] ?? []).map(() => ({ is_wrapped: true })),
  };
}

function run({ text, url, ...style }: Span): RichTextLink | RichTextText {
  const styled = Object.keys(style).length > 0 && { style };
  return url ? { type: 'link', url, text, ...styled } : { type: 'text', text, ...styled };
}
