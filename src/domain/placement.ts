import type { DraftAmendment } from './amendment.ts';
import type { Finding, Placement } from './finding.ts';
import { isSameParagraph, type Passage } from './passage.ts';

/** Turns one wording and its placement among a finding's quotes into amendments. Without a quote, it is a new clause. */
export function placeWording(
  text: string,
  placement: Placement,
  { evidence, missing }: Pick<Finding, 'evidence' | 'missing'>,
  passages: Passage[],
): DraftAmendment[] {
  if (!text) return [];
  const quoted = (missing ? [] : evidence).flatMap(
    ({ passage }) => passages.find(({ id, kind }) => id === passage && kind !== 'heading') ?? [],
  );
  const [first] = quoted;
  if (!first || placement === 'after') return [{ passage: first?.id ?? null, action: 'insert', text }];
  const replaced = placement === 'all' ? quoted : paragraphOf(first, passages).filter((one) => quoted.includes(one));
  return passages
    .filter((passage) => replaced.includes(passage))
    .map(({ id: passage }, index) =>
      index === 0 ? { passage, action: 'replace', text } : { passage, action: 'delete', text: '' },
    );
}

/** In a PDF, the whole clause. */
function paragraphOf(first: Passage, passages: Passage[]): Passage[] {
  if ('paragraph' in first.place) return passages.filter((passage) => isSameParagraph(first, passage));
  return first.clause ? passages.filter(({ clause, file }) => clause === first.clause && file === first.file) : [first];
}
