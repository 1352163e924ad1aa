import { isAlternative, opensWithBox } from '../alternatives.ts';
import type { Block } from '../block.ts';
import { LONGEST_ROW } from '../limits.ts';

/** A table's row as one block, or as its paragraphs where the table only lays out clauses or alternatives. */
export function rowOf(cells: Block[][]): Block[] {
  const blocks = cells.flat();
  const text = cells.map(textOf).join(' | ');
  const boxed = blocks.filter((block) => block.text.length > 1 && opensWithBox(block.text));
  const hasTick = /[☑☒]/u.test(text);
  const hasAlternatives = boxed.length > 0 && (!hasTick || boxed.every((block) => isAlternative(block.text)));
  const isLayout =
    cells.length < 2 ||
    text.length > LONGEST_ROW ||
    hasAlternatives ||
    blocks.some(({ label, kind }) => label || kind === 'unticked');
  if (!isLayout) return blocks.slice(0, 1).map(({ locate }) => ({ kind: 'table', text, locate }));
  // A box in a cell of its own stands for the whole row.
  const isUnticked = !hasTick && cells.some((cell) => textOf(cell) === '☐');
  return isUnticked ? blocks.map((block) => ({ ...block, kind: 'unticked' })) : blocks;
}

export function textOf(blocks: Block[]): string {
  return blocks.map(({ text }) => text).join(' ');
}
