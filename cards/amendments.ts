import { shownAmendment } from '../src/domain/amendment-text.ts';
import type { Amendment } from '../src/domain/amendment.ts';
import type { Block, Span } from '../src/domain/card.ts';
import type { DiffSegment } from '../src/domain/word-changes.ts';
import type { Say } from '../src/texts/index.ts';

/** With more marks than this, a sentence is hard to read, so it is also shown as it will stand. */
const MOST_READABLE_MARKS = 4;

/** An amendment as a redline shows it: what goes is struck through, and what comes is bold. */
export function amendmentBlocks(amendment: Amendment, say: Say): Block[] {
  const { label, pieces, notes } = shownAmendment(amendment, say);
  const isHardToRead = pieces.filter(({ change }) => change !== 'kept').length > MOST_READABLE_MARKS;
  const lead = say('labelled', { label: say('amendment.result'), value: '' });
  return [
    { type: 'text', lead: `${amendment.off ? '⏸️' : '✍️'} ${label}`, text: '' },
    { type: 'prose', style: 'quote', depth: 0, spans: markedSpans(pieces) },
    ...(isHardToRead ? [{ type: 'text', lead, text: amendment.text } as const] : []),
    ...notes.map((text): Block => ({ type: 'note', text })),
  ];
}

export function markedSpans(pieces: DiffSegment[]): Span[] {
  return pieces.map(({ text, change }) => ({ text, strike: change === 'removed', bold: change === 'added' }));
}
