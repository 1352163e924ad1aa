import { isSameParagraph, type Passage } from '../domain/passage.ts';
import type { Block } from './block.ts';
import { parseLabel, type Label } from './label.ts';
import { sentencesOf, type Span } from './sentences.ts';

/** Tick boxes: an alternative that is not ticked is no term of the contract. */

const BOX = /[☐☑☒]/gu;
/** A ticked box, or one that is typed at the start of a line. "(x)" is left out, since it numbers an item. */
const TICK = /[☑☒⊠]|^(?:\[ ?[x✓✔] ?\]|\( [x✓✔] \))/iu;
/** These are also bullets or blanks, so they only count in a document that has a ticked box. */
const TYPED_UNTICKED = /^(?:[□◻❑❏]|\[ ?\]|\( \))/u;
/** A row that has its box at either end, or that gives a subject and then only empty boxes. */
const UNTICKED_ROW = /^☐|^[^|]*(?: \| ☐[^|]*)+$|\| ☐$/u;
/** Shorter alternatives, as in "☒ Yes ☐ No", mean nothing without the words around them. */
const FEWEST_WORDS = 4;

/** Wingdings' empty box, which is also one of Word's bullets. */
export const BOX_OR_BULLET = '\uf0a8';
/** Wingdings' boxes keep these private codes when their font is lost, as in a PDF or a pasted text. */
const WINGDINGS: Record<string, string> = { [BOX_OR_BULLET]: '☐', '\uf0fd': '☒', '\uf0fe': '☑' };
const OPENING_BOX = /^(?:[☐☑☒⊠□◻❑❏]|\[ ?[x✓✔]? ?\]|\( (?:[x✓✔] )?\)) ?/iu;

export function isWingdingsBox(sign: string): boolean {
  return sign in WINGDINGS;
}

/** Gives Wingdings' boxes their Unicode signs. An empty one that opens a paragraph stays a bullet if no box is ticked. */
export function withWingdingsBoxes(blocks: Block[]): Block[] {
  const hasTicks = blocks.some(({ text }) => TICK.test(text) || /[\uf0fd\uf0fe]/.test(text));
  const shown = (sign: string, at: number): string => (at > 0 || hasTicks ? (WINGDINGS[sign] ?? sign) : sign);
  return blocks.map((block) => ({ ...block, text: block.text.replace(/[\uf0a8\uf0fd\uf0fe]/g, shown) }));
}

/** The number in "☐ 2.2 The fee…". It stays in the text with its box, so it ends at 0. */
export function labelAfterBox(text: string): Label | null {
  const box = OPENING_BOX.exec(text)?.[0];
  const label = box ? parseLabel(text.slice(box.length)) : null;
  return label && label.style !== 'bare' && label.style !== 'bullet' ? { ...label, end: 0 } : null;
}

export function opensWithBox(text: string): boolean {
  return text.startsWith('☐') || text.search(TICK) === 0 || TYPED_UNTICKED.test(text);
}

/** Whether a box and its words can stand alone. */
export function isAlternative(text: string): boolean {
  return (text.match(/[\p{L}\d]\S*/gu)?.length ?? 0) >= FEWEST_WORDS;
}

/** A paragraph's sentences. Each alternative that can stand alone is cut from the next, so that it can be left out. */
export function sentencesAndAlternativesOf(text: string): Span[] {
  const boxes = [...text.matchAll(BOX)].map(({ index }) => index);
  const isList =
    boxes.length > 0 &&
    /(?:^|[.:;?] ?)$/.test(text.slice(0, boxes[0])) &&
    boxes.every((start, at) => isAlternative(text.slice(start, boxes[at + 1])));
  const starts = [...new Set([0, ...(isList ? boxes : [])])];
  return starts.flatMap((start, at) =>
    sentencesOf(text.slice(start, starts[at + 1]).trimEnd()).map(([from, to]): Span => [start + from, start + to]),
  );
}

/** Whether the words at this offset belong to an empty box, among alternatives that share one sentence. */
export function isUntickedAt(text: string, offset: number): boolean {
  const cells = text.split('|');
  const counts = cells.map((cell) => cell.match(BOX)?.length ?? 0);
  const before = text.slice(0, offset).split('|');
  const at = before.length - 1;
  if (counts[at] && cells.length > 1) return isUntickedAt(cells[at]?.trimEnd() ?? '', before[at]?.length ?? 0);
  // Alternatives that share a cell, or stand in cells side by side, have no claim on the rest of their row.
  if (cells.length > 1 && counts.some((count, cell) => count + (counts[cell + 1] ?? 0) > 1)) return false;
  const boxes = [...text.matchAll(BOX)];
  // In "30 days ☒ 60 days ☐", each box follows its words.
  const own = /[☐☑☒][.;]?$/u.test(text)
    ? boxes.find(({ index }) => index > offset)
    : boxes.findLast(({ index }) => index < offset);
  return own?.[0] === '☐';
}

/** Marks each unticked alternative, with the rest of its paragraph and the clauses or items that it announces. */
export function withUntickedMarked(passages: Passage[]): Passage[] {
  const hasTicks = passages.some(({ text }) => TICK.test(text));
  const isUnticked = ({ text, kind }: Passage): boolean => {
    if (TICK.test(text)) return false;
    const isEmptyBox = (kind === 'table' ? UNTICKED_ROW : /^☐|☐$/u).test(text);
    return isEmptyBox || (hasTicks && TYPED_UNTICKED.test(text));
  };
  let alternative: { first: Passage; last: Passage } | undefined;
  return passages.map((passage, index) => {
    if (passage.kind !== 'body' && passage.kind !== 'heading' && passage.kind !== 'table') return passage;
    const isPart = !!alternative && belongsTo(passage, alternative, passages[index - 1]);
    const isOwn = isUnticked(passage);
    if (alternative && isPart && isSameParagraph(alternative.last, passage)) alternative.last = passage;
    if (!isPart) alternative = isOwn && opensWithBox(passage.text) ? { first: passage, last: passage } : undefined;
    return isPart || isOwn ? { ...passage, kind: 'unticked' } : passage;
  });
}

/** `first` and `last` are those of the alternative's own paragraph. */
function belongsTo(passage: Passage, { first, last }: Record<'first' | 'last', Passage>, previous?: Passage): boolean {
  if (TICK.test(passage.text)) return false;
  if (previous && isSameParagraph(previous, passage)) return true;
  const isAnnounced = last.text.endsWith(':');
  if (!first.label && !labelAfterBox(first.text))
    return isAnnounced && !opensWithBox(passage.text) && isItemOf(passage);
  const [own, other] = [first, passage].map(({ clause }) => (clause ?? '').replace(/\.$/, ''));
  if (own === other) return isAnnounced || first.kind === 'heading';
  return !!own && !!other?.startsWith(own) && /^[.(, ]/.test(other.slice(own.length));
}

function isItemOf({ label, text }: Passage): boolean {
  return label ? /^\(|^[a-z]|[)°]$/.test(label) : /^\p{Ll}/u.test(text);
}
