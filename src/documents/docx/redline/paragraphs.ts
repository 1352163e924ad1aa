import { XMLSerializer } from '@xmldom/xmldom';
import type { Paragraph } from '../part-reader.ts';
import { child, children, descendants, isOn, type Element } from '../xml.ts';
import { copyFormatting, putAfter, remove, type ElementWriter } from './element-writer.ts';

/** Adds, splits and deletes whole paragraphs. A paragraph's format belongs to the mark at its end. */

/** Word refuses properties that are out of order. These come before the numbering, and those after the indent. */
const BEFORE_NUMBERING = /^(?:pStyle|keepNext|keepLines|pageBreakBefore|framePr|widowControl)$/;
const AFTER_INDENT = /^(?:contextualSpacing|mirrorIndents|suppressOverlap|jc|text\w+|outlineLvl|divId|cnfStyle|rPr)$/;

/** The format of a paragraph that stands under the text of `template`, and takes no number. */
export function unnumberedFormat(template: Paragraph | undefined, writer: ElementWriter): Element | undefined {
  const format = copyFormatting(template?.element, 'pPr');
  if (!format || template?.listIndent === undefined) return format;
  for (const name of ['numPr', 'ind']) remove(child(format, name));
  const numbering = writer.make('numPr', {}, writer.make('ilvl', { val: '0' }), writer.make('numId', { val: '0' }));
  format.insertBefore(numbering, children(format).find((one) => !BEFORE_NUMBERING.test(one.localName ?? '')) ?? null);
  const indent = writer.make('ind', { left: template.listIndent, firstLine: '0' });
  format.insertBefore(indent, children(format).find((one) => AFTER_INDENT.test(one.localName ?? '')) ?? null);
  return format;
}

/** Turns inserted line breaks into paragraph marks. One inside a content control stays a line break. */
export function splitAtBreaks(breaks: { at: Element; format: Element | undefined }[], writer: ElementWriter): void {
  for (const [paragraph, own] of Map.groupBy(breaks, ({ at }) => at.parentNode as Element)) {
    if (paragraph.localName !== 'p') continue;
    const added = own.map(({ at, format }) => {
      const next = writer.make('p', {}, format);
      while (at.nextSibling) next.appendChild(at.nextSibling);
      remove(at);
      return next;
    });
    insertParagraphs(paragraph, added, writer);
  }
}

/**
 * Puts paragraphs after a paragraph or a table. Rejecting a paragraph joins it to the next. So where there is no next,
 * the anchor ends a section, or some of its words moved along, its own mark goes last and the others are the new ones.
 */
export function insertParagraphs(after: Element, added: Element[], writer: ElementWriter): void {
  const holdsOldWords = added.some((paragraph) =>
    descendants(paragraph, 'r').some((run) => !child(run, 'commentReference') && !isInserted(run, writer)),
  );
  const anchor = holdsOldWords ? after : endOfLine(after);
  const own = child(anchor, 'pPr');
  const isFollowed = blockAfter(anchor)?.localName === 'p' && !child(own, 'sectPr');
  added.reduce(putAfter, anchor);
  const last = added.at(-1);
  if (!last || anchor.localName !== 'p' || (isFollowed && !holdsOldWords))
    return added.forEach((paragraph) => markParagraph(paragraph, 'ins', writer));

  const copy = copyFormatting(anchor, 'pPr');
  const format = reformatted(own ?? writer.make('pPr'), child(last, 'pPr'), writer);
  remove(child(last, 'pPr'));
  last.insertBefore(format, last.firstChild);
  if (copy) anchor.insertBefore(copy, anchor.firstChild);
  for (const paragraph of [anchor, ...added.slice(0, -1)]) markParagraph(paragraph, 'ins', writer);
}

/**
 * Deletes the mark of a paragraph that has lost its words, unless it ends a section. Word cannot delete the last mark
 * of a cell or a document, so there the mark before it goes, and the last one takes over that one's format.
 */
export function deleteParagraph(paragraph: Element, writer: ElementWriter): void {
  if (child(paragraph, 'pPr', 'sectPr')) return;
  if (blockAfter(paragraph)) return markParagraph(paragraph, 'del', writer);
  const previous = children(paragraph.parentNode as Element).findLast(
    (one) => one !== paragraph && isBlock(one) && !child(one, 'pPr', 'rPr', 'del'),
  );
  if (previous?.localName !== 'p' || child(previous, 'pPr', 'sectPr')) return;
  const format = reformatted(child(paragraph, 'pPr') ?? writer.make('pPr'), copyFormatting(previous, 'pPr'), writer);
  paragraph.insertBefore(format, paragraph.firstChild);
  markParagraph(previous, 'del', writer);
}

export function isBlock({ localName }: Pick<Element, 'localName'>): boolean {
  return localName === 'p' || localName === 'tbl' || localName === 'sdt';
}

export function markParagraph(paragraph: Element, as: 'ins' | 'del', writer: ElementWriter): void {
  const format =
    child(paragraph, 'pPr') ?? (paragraph.insertBefore(writer.make('pPr'), paragraph.firstChild) as Element);
  const closing = child(format, 'sectPr') ?? child(format, 'pPrChange') ?? null;
  const mark = child(format, 'rPr') ?? (format.insertBefore(writer.make('rPr'), closing) as Element);
  if (child(mark, as)) return;
  mark.insertBefore(writer.revision(as), children(mark).find(({ localName }) => localName !== 'ins') ?? null);
}

export function blockAfter(block: Element): Element | undefined {
  for (let next = block.nextSibling; next; next = next.nextSibling) if (isBlock(next)) return next as Element;
  return undefined;
}

/** A style separator is a hidden mark, which sets a heading and the next paragraph on one line. */
function endOfLine(block: Element): Element {
  const next = isOn(child(block, 'pPr', 'rPr'), 'specVanish') && blockAfter(block);
  return next ? endOfLine(next) : block;
}

function isInserted(run: Element, writer: ElementWriter): boolean {
  const parent = run.parentNode as Element;
  return parent.localName === 'ins' && writer.made(parent);
}

/** Gives a mark another format, as a tracked change. A mark can carry only one, so the other side's comes first. */
function reformatted(own: Element, wanted: Element | undefined, writer: ElementWriter): Element {
  const layoutOf = (format: Element | undefined): Element[] =>
    children(format).filter(({ localName }) => localName !== 'rPr' && localName !== 'sectPr');
  remove(own);
  if (child(own, 'pPrChange') || xmlOf(layoutOf(own)) === xmlOf(layoutOf(wanted))) return own;
  const change = writer.revision('pPrChange', writer.make('pPr', {}, ...layoutOf(own)));
  return writer.make('pPr', {}, ...layoutOf(wanted), ...children(own), change);
}

function xmlOf(elements: Element[]): string {
  return elements.map((element) => new XMLSerializer().serializeToString(element)).join('');
}
