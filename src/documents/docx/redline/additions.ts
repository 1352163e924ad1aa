import type { Passage } from '../../../domain/passage.ts';
import { ANNEX } from '../../sources/references.ts';
import type { Paragraph } from '../part-reader.ts';
import type { DocxBody } from '../read.ts';
import { child, children, type Element } from '../xml.ts';
import { copyFormatting, putAfter, type ElementWriter } from './element-writer.ts';

/** New clauses go after the last one and before the signatures, where they renumber nothing. */

const SIGNATURE_BLOCK =
  /^(?:fait |établi |signé|signed|done |executed|in witness|opgemaakt|gedaan|getekend|aldus|pour l|voor de|for and on)/i;

interface ClauseParagraph {
  paragraph: Paragraph;
  passage: Passage;
}

/** Returns each clause's paragraph. */
export function addClauses(
  body: DocxBody,
  passages: Passage[],
  writer: ElementWriter,
  title: string,
  clauses: string[],
): Element[] {
  const main = mainTermsOf(body, passages);
  const heading = main.findLast(({ passage: { kind, label } }) => kind === 'heading' && label && !/\d\.\d/.test(label));
  const plain = main.filter(
    ({ passage, paragraph }) =>
      passage.kind === 'body' && !passage.clause?.includes('(') && /\d/.test(paragraph.label ?? '0'),
  );
  const template = plain.findLast(({ passage }) => passage.label) ?? plain.at(-1);
  const anchor = main.at(-1)?.paragraph.element ?? body.paragraphs.at(-1)?.element;
  if (!anchor) return [];

  // Word continues automatic numbering by itself. Where numbers were typed by hand, the next one must be typed too.
  const typed = (candidate: ClauseParagraph | undefined): string =>
    (candidate && !candidate.paragraph.label && candidate.passage.label) || '';
  const top = heading && Number(/\d+/.exec(heading.passage.label ?? '')?.[0]) + 1;
  const labelOf = (index: number): string =>
    top
      ? typed(template).replace(/\d+(?:\.\d+)*/, `${top}.${index + 1}`)
      : typed(template).replace(/\d+(?=\D*$)/, (last) => String(Number(last) + index + 1));
  const numbered = (label: string, text: string): string => (/\d/.test(label) ? `${label} ${text}` : text);
  const added = clauses.map((text, index) => newParagraph(writer, numbered(labelOf(index), text), template?.paragraph));
  const head =
    heading && newParagraph(writer, numbered(typed(heading).replace(/\d+/, String(top)), title), heading.paragraph);
  insertAfter(anchor, head ? [head, ...added] : added, writer);
  return added;
}

/** The first passage of each paragraph, up to the end of the last numbered clause. */
function mainTermsOf({ part, paragraphs }: DocxBody, passages: Passage[]): ClauseParagraph[] {
  const byIndex = new Map(paragraphs.map((paragraph) => [paragraph.index, paragraph]));
  const all = passages.flatMap((passage): ClauseParagraph[] => {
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
  const isPast = ({ passage, paragraph }: ClauseParagraph): boolean =>
    SIGNATURE_BLOCK.test(passage.text) ||
    (!!terms[last]?.passage.label &&
      (passage.clause !== terms[last].passage.clause || !/[.;:]\s*$/.test(paragraph.text)));
  const end = terms.findIndex((candidate, at) => at > last && isPast(candidate));
  return end < 0 ? terms : terms.slice(0, end);
}

function isUnder(element: Element, name: string): boolean {
  const parent = element.parentNode as Element | null;
  return !!parent && (parent.localName === name || isUnder(parent, name));
}

function newParagraph(writer: ElementWriter, text: string, template: Paragraph | undefined): Element {
  const longest = template?.runs.toSorted((a, b) => (b.textContent?.length ?? 0) - (a.textContent?.length ?? 0))[0];
  return writer.make(
    'p',
    {},
    copyFormatting(template?.element, 'pPr'),
    writer.revision('ins', writer.run(text, longest)),
  );
}

/**
 * Rejecting a paragraph joins it to the next. Where there is no next, or the anchor ends a section, the anchor's own
 * mark moves to the end, and the marks before it are the inserted ones.
 */
function insertAfter(anchor: Element, added: Element[], writer: ElementWriter): void {
  const siblings = children(anchor.parentNode as Element).filter(
    ({ localName }) => !/^(?:bookmark|comment|perm|proof)/.test(localName ?? ''),
  );
  const own = child(anchor, 'pPr');
  const isFollowed = siblings[siblings.indexOf(anchor) + 1]?.localName === 'p' && !child(own, 'sectPr');
  added.reduce(putAfter, anchor);
  const last = added.at(-1);
  if (isFollowed || !last) return added.forEach((paragraph) => markInserted(paragraph, writer));

  const copy = copyFormatting(anchor, 'pPr');
  for (const format of children(last, 'pPr')) last.removeChild(format);
  if (own) last.insertBefore(own, last.firstChild);
  if (copy) anchor.insertBefore(copy, anchor.firstChild);
  for (const paragraph of [anchor, ...added.slice(0, -1)]) markInserted(paragraph, writer);
}

function markInserted(paragraph: Element, writer: ElementWriter): void {
  const format =
    child(paragraph, 'pPr') ?? (paragraph.insertBefore(writer.make('pPr'), paragraph.firstChild) as Element);
  const mark = child(format, 'rPr') ?? (format.appendChild(writer.make('rPr')) as Element);
  mark.insertBefore(writer.revision('ins'), mark.firstChild);
}
