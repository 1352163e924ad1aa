import type { Block, Button, Prose, Span, Target } from '../src/domain/card.ts';
import type { Say } from '../src/texts/index.ts';
import { markupWeightOf, tableInPieces } from './tables.ts';

/** Slack refuses a message of about 13,000 characters, whatever its blocks. This leaves room for the frame. */
const PAGE_WEIGHT = 7500;
/** A block's own markup. It also keeps a page under Slack's 50 blocks. */
const BLOCK_WEIGHT = 200;
const SPAN_WEIGHT = 50;
const LONGEST_TEXT = 1900;

/** Fills pages with groups of blocks. A group stays together if it can, and no text is ever dropped. */
export function paginate(groups: Block[][]): Block[][] {
  const pages: Block[][] = [];
  let room = 0;
  for (const group of groups.map((blocks) => blocks.flatMap(inPieces))) {
    const total = group.reduce((sum, block) => sum + weightOf(block), 0);
    if (total > room && total <= PAGE_WEIGHT) room = 0;
    for (const block of group) {
      if (weightOf(block) > room) {
        pages.push([]);
        room = PAGE_WEIGHT;
      }
      pages.at(-1)?.push(block);
      // Slack takes one table in a message, and some of its clients draw that table last.
      room = block.type === 'table' ? 0 : room - weightOf(block);
    }
  }
  return pages;
}

/** As much as a form can show, which has no pages. It says so if there is more. */
export function firstPage(blocks: Block[], say: Say): Block[] {
  const [first = [], ...rest] = paginate([blocks]);
  return rest.length > 0 ? [...first, { type: 'note', text: say('form.continued') }] : first;
}

/** The page's number and the buttons that turn it. Nothing if there is only one. */
export function pager(
  action:
    | 'review.page'
    | 'task.trace'
    | 'settings.show'
    | 'rules.show'
    | 'rules.preview'
    | 'learning.show'
    | 'examples.show'
    | 'contract.page'
    | 'batch.page',
  target: Target,
  page: number,
  pages: number,
  say: Say,
  next = say('button.next'),
): Block[] {
  if (pages <= 1) return [];
  const turn = (way: 'previous' | 'next', to: number): Button[] =>
    to >= 0 && to < pages
      ? [
          {
            action: `${action}.${way}`,
            label: way === 'next' ? next : say('button.previous'),
            target: { ...target, page: to },
          },
        ]
      : [];
  return [
    { type: 'note', text: say('card.page', { page: page + 1, pages }) },
    { type: 'buttons', buttons: [...turn('previous', page - 1), ...turn('next', page + 1)] },
  ];
}

function weightOf(block: Block): number {
  const spans = block.type === 'prose' ? block.spans.length * SPAN_WEIGHT : 0;
  return BLOCK_WEIGHT + JSON.stringify(block).length + (block.type === 'table' ? markupWeightOf(block.rows) : spans);
}

function inPieces(block: Block): Block[] {
  if (block.type === 'prose') return proseInPieces(block);
  if (block.type === 'table') {
    const pieces = tableInPieces(block, (piece) => weightOf(piece) <= PAGE_WEIGHT);
    return pieces.flatMap((piece): Block[] => (piece.type === 'prose' ? proseInPieces(piece) : [piece]));
  }
  if (!('text' in block)) return [block];
  const [first = '', ...rest] = piecesOf(block.text);
  const type = block.type === 'note' ? 'note' : 'text';
  return [{ ...block, text: first }, ...rest.map((text): Block => ({ type, text: text.trimStart() }))];
}

function proseInPieces(block: Prose): Prose[] {
  const pieces: Prose[] = [{ ...block, spans: [] }];
  for (const span of block.spans.flatMap((whole) => piecesOf(whole.text).map((text): Span => ({ ...whole, text })))) {
    const spans = pieces.at(-1)?.spans ?? [];
    if (spans.length === 0 || weightOf({ ...block, spans: [...spans, span] }) < PAGE_WEIGHT / 3) spans.push(span);
    else pieces.push({ ...block, style: block.style === 'item' ? 'paragraph' : block.style, spans: [span] });
  }
  return pieces;
}

/** Cuts at a space where there is one, and never inside a character. */
function piecesOf(text: string): string[] {
  if (text.length <= LONGEST_TEXT) return [text];
  const space = text.lastIndexOf(' ', LONGEST_TEXT);
  const at = space > LONGEST_TEXT / 2 ? space : LONGEST_TEXT - Number(!text.slice(0, LONGEST_TEXT).isWellFormed());
  return [text.slice(0, at), ...piecesOf(text.slice(at))];
}
