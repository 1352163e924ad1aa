import type { Passage } from '../../passage.ts';
import { ANNEX } from '../../sources/references.ts';
import type { Body } from '../read.ts';
import type { Paragraph } from '../story.ts';
import { child, children, type Element } from '../xml.ts';
import { formatOf, putAfter, type Pen } from './pen.ts';

/** New clauses go after the last one and before the signatures, where they renumber nothing. */

const CLOSING =
  /^(?:fait |établi |signé|signed|done |executed|in witness|opgemaakt|gedaan|getekend|aldus|pour l|voor de|for and on)/i;

interface Model {
  paragraph: Paragraph;
  passage: Passage;
}

/** Returns each clause's paragraph. */
export function addClauses(body: Body, passages: Passage[], pen: Pen, title: string, clauses: string[]): Element[] {
  const main = mainTermsOf(body, passages);
  const heading = main.findLast(({ passage: { kind, label } }) => kind === 'heading' && label && !/\d\.\d/.test(label));
  const plain = main.filter(
    ({ passage, paragraph }) =>
      passage.kind === 'body' && !passage.clause?.includes('(') && /\d/.test(paragraph.label ?? '0'),
  );
  const like = plain.findLast(({ passage }) => passage.label) ?? plain.at(-1);
  const anchor = main.at(-1)?.paragraph.element ?? body.paragraphs.at(-1)?.element;
  if (!anchor) return [];

  // A number that Word draws goes on by itself. One that is typed is typed on.
  const typed = (model: Model | undefined): string => (model && !model.paragraph.label && model.passage.label) || '';
  const top = heading && Number(/\d+/.exec(heading.passage.label ?? '')?.[0]) + 1;
  const labelOf = (index: number): string =>
    top
      ? typed(like).replace(/\d+(?:\.\d+)*/, `${top}.${index + 1}`)
      : typed(like).replace(/\d+(?=\D*$)/, (last) => String(Number(last) + index + 1));
  const numbered = (label: string, text: string): string => (/\d/.test(label) ? `${label} ${text}` : text);
  const added = clauses.map((text, index) => newParagraph(pen, numbered(labelOf(index), text), like?.paragraph));
  const head =
    heading && newParagraph(pen, numbered(typed(heading).replace(/\d+/, String(top)), title), heading.paragraph);
  insertAfter(anchor, head ? [head, ...added] : added, pen);
  return added;
}

/** The first passage of each paragraph, up to the end of the last numbered clause. */
function mainTermsOf({ part, paragraphs }: Body, passages: Passage[]): Model[] {
  const byIndex = new Map(paragraphs.map((paragraph) => [paragraph.index, paragraph]));
  const all = passages.flatMap((passage): Model[] => {
    const { place, kind } = passage;
    const paragraph = 'paragraph' in place && place.part === part && byIndex.get(place.paragraph);
    const isInFlow = paragraph && !isUnder(paragraph.element, 'txbxContent') && (kind === 'body' || kind === 'heading');
    return isInFlow ? [{ paragraph, passage }] : [];
  });
  const firsts = all.filter(({ paragraph }, at) => paragraph !== all[at - 1]?.paragraph);
  const annex = firsts.findIndex(({ passage }, at) => at > firsts.length / 4 && ANNEX.test(passage.clause ?? ''));
  const terms = annex < 0 ? firsts : firsts.slice(0, annex);
  const last = Math.max(
    0,
    terms.findLastIndex(({ passage }) => passage.label),
  );
  const isPast = ({ passage, paragraph }: Model): boolean =>
    CLOSING.test(passage.text) ||
    (!!terms[last]?.passage.label &&
      (passage.clause !== terms[last].passage.clause || !/[.;:]\s*$/.test(paragraph.text)));
  const end = terms.findIndex((model, at) => at > last && isPast(model));
  return end < 0 ? terms : terms.slice(0, end);
}

function isUnder(element: Element, name: string): boolean {
  const parent = element.parentNode as Element | null;
  return !!parent && (parent.localName === name || isUnder(parent, name));
}

function newParagraph(pen: Pen, text: string, like: Paragraph | undefined): Element {
  const longest = like?.runs.toSorted((a, b) => (b.textContent?.length ?? 0) - (a.textContent?.length ?? 0))[0];
  return pen.make('p', {}, formatOf(like?.element, 'pPr'), pen.signed('ins', pen.run(text, longest)));
}

/**
 * Rejecting a paragraph joins it to the next. Where there is no next, or the anchor ends a section, the anchor's own
 * mark moves to the end, and the marks before it are the inserted ones.
 */
function insertAfter(anchor: Element, added: Element[], pen: Pen): void {
  const siblings = children(anchor.parentNode as Element).filter(
    ({ localName }) => !/^(?:bookmark|comment|perm|proof)/.test(localName ?? ''),
  );
  const own = child(anchor, 'pPr');
  const isFollowed = siblings[siblings.indexOf(anchor) + 1]?.localName === 'p' && !child(own, 'sectPr');
  added.reduce(putAfter, anchor);
  const last = added.at(-1);
  if (isFollowed || !last) return added.forEach((paragraph) => markInserted(paragraph, pen));

  const copy = formatOf(anchor, 'pPr');
  for (const format of children(last, 'pPr')) last.removeChild(format);
  if (own) last.insertBefore(own, last.firstChild);
  if (copy) anchor.insertBefore(copy, anchor.firstChild);
  for (const paragraph of [anchor, ...added.slice(0, -1)]) markInserted(paragraph, pen);
}

function markInserted(paragraph: Element, pen: Pen): void {
  const format = child(paragraph, 'pPr') ?? (paragraph.insertBefore(pen.make('pPr'), paragraph.firstChild) as Element);
  const mark = child(format, 'rPr') ?? (format.appendChild(pen.make('rPr')) as Element);
  mark.insertBefore(pen.signed('ins'), mark.firstChild);
}
