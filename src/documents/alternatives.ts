import { isSameParagraph, type Passage } from '../domain/passage.ts';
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
  if (!first.label) return isAnnounced && !opensWithBox(passage.text) && isItemOf(passage);
  const [own, other] = [first, passage].map(({ clause }) => (clause ?? '').replace(/\.$/, ''));
  if (own === other) return isAnnounced || first.kind === 'heading';
  return !!own && !!other?.startsWith(own) && /^[.(, ]/.test(other.slice(own.length));
}

function isItemOf({ label, text }: Passage): boolean {
  return label ? /^\(|^[a-z]|[)°]$/.test(label) : /^\p{Ll}/u.test(text);
}
