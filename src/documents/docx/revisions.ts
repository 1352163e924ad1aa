import type { DiffSegment } from '../../domain/word-changes.ts';
import { unpack } from '../archive.ts';
import { textOfRunPart } from './run-text.ts';
import { Styles } from './styles.ts';
import { exclusionReasonOf } from './visibility.ts';
import { ancestor, child, children, parseXml, type Element } from './xml.ts';

type Change = DiffSegment['change'];

const MARKS: Record<string, Change> = { ins: 'added', moveTo: 'added', del: 'removed', moveFrom: 'removed' };

/** A Word file's visible text under its revision marks. A marked paragraph end is a piece without text. */
export function revisionsOf(bytes: Uint8Array): DiffSegment[] {
  const { 'word/styles.xml': stylesPart, ...parts } = unpack(
    bytes,
    /^word\/(?:document\d*|footnotes|endnotes|styles)\.xml$/,
  );
  const styles = new Styles(parseXml(stylesPart));

  const piecesOf = (element: Element, outer: Change, paragraph?: Element): DiffSegment[] => {
    const name = element.localName ?? '';
    const run = paragraph && ancestor(element, 'r');
    const text = run && textOfRunPart(element, styles.ofRun(child(run, 'rPr'), child(paragraph, 'pPr')));
    if (text?.trim() || name === 't' || name === 'delText') return [{ text: text ?? '', change: outer }];
    if (name === 'Fallback' || name.endsWith('Pr')) return [];
    if (name === 'r' && paragraph && exclusionReasonOf(element, paragraph, styles)) return [];
    const own = MARKS[name] ?? markIn(child(element, 'trPr'));
    // Text that one author inserted and another deleted was in neither draft.
    if (own && outer !== 'kept' && own !== outer) return [{ text: '', change: own }];
    const pieces = children(element).flatMap((one) => piecesOf(one, own ?? outer, name === 'p' ? element : paragraph));
    const end = name === 'p' && markIn(child(element, 'pPr', 'rPr'));
    return end ? [...pieces, { text: '', change: end }] : pieces;
  };
  return Object.keys(parts)
    .toSorted()
    .flatMap((name) => parseXml(parts[name]) ?? [])
    .flatMap((root) => piecesOf(root, 'kept'));
}

function markIn(properties: Element | undefined): Change | undefined {
  return children(properties).flatMap(({ localName }) => MARKS[localName ?? ''] ?? [])[0];
}
