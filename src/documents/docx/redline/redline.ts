import { zipSync } from 'fflate';
import type { Passage } from '../../../domain/passage.ts';
import { unpack } from '../../archive.ts';
import { normalizeForComparison } from '../../differences.ts';
import type { Paragraph } from '../part-reader.ts';
import { openDocx, type DocxBody } from '../read.ts';
import { children } from '../xml.ts';
import { addClauses } from './additions.ts';
import { Comments, serialized } from './comments.ts';
import { ElementWriter, type RevisionAuthor } from './element-writer.ts';
import { EditableParagraph, type Span } from './line.ts';

/** All that the other side gets to see of a finding. With nothing to replace or to follow, it is a new clause. */
export interface Amendment {
  replaces: Passage[];
  /** The passage that the wording follows, or that a comment alone is about. */
  follows: Passage | null;
  wording: string;
  comment: string;
}

export interface RedlineOptions extends RevisionAuthor {
  passages: Passage[];
  /** The heading over the new clauses. */
  title: string;
  /** The comment on wording that could not be put in its place, as in a table's row, and so became a new clause. */
  misplaced: (passages: Passage[]) => string;
}

interface PassageLocation {
  line: EditableParagraph;
  span: Span;
}

/** The file with each amendment as tracked changes. Every other part keeps its bytes. */
export function redline(bytes: Uint8Array, amendments: Amendment[], options: RedlineOptions): Uint8Array {
  const parts = unpack(bytes, /[^/]$/);
  const { body } = openDocx(bytes);
  const comments = new Comments(parts, body.root, options);
  const writer = new ElementWriter(body.root, options, [comments.root]);
  const find = finderIn(body, writer);

  const additions: Pick<Amendment, 'wording' | 'comment'>[] = [];
  for (const { replaces, follows, wording, comment } of amendments) {
    const targets = follows ? [follows] : replaces;
    const places = targets.map(find).filter((place) => place !== null);
    const [first, ...rest] = mergeAdjacent(places);
    if (!first || places.length < targets.length) {
      const note = targets.length > 0 ? options.misplaced(targets) : '';
      additions.push({ wording, comment: [note, comment].filter(Boolean).join(' ') });
      continue;
    }
    const { line, span } = first;
    if (comment) {
      const { start, end } = comments.add(comment, writer);
      line.putBefore(span[0], start);
      for (const element of end.toReversed()) line.putBefore(span[1], element);
    }
    if (!follows) line.replace(span, wording);
    else if (wording) line.insert(span[1], ` ${wording}`);
    for (const other of rest) other.line.replace(other.span, '');
  }

  const clauses = additions.filter(({ wording }) => wording);
  const added =
    clauses.length > 0
      ? addClauses(
          body,
          options.passages,
          writer,
          options.title,
          clauses.map(({ wording }) => wording),
        )
      : [];
  for (const addition of additions.filter(({ comment }) => comment)) {
    const paragraph = added[clauses.indexOf(addition)] ?? body.paragraphs[0]?.element;
    const { start, end } = comments.add(addition.comment, writer);
    paragraph?.insertBefore(start, children(paragraph).find(({ localName }) => localName !== 'pPr') ?? null);
    for (const element of end) paragraph?.appendChild(element);
  }
  return zipSync({ ...parts, [body.part]: serialized(body.root), ...comments.changedParts(parts, body.part) });
}

/** Finds a passage in the matching paragraph nearest its recorded one, as Docling may number paragraphs differently. */
function finderIn({ part, paragraphs }: DocxBody, writer: ElementWriter): (passage: Passage) => PassageLocation | null {
  const lines = new Map<Paragraph, EditableParagraph>();
  return ({ text, place }) => {
    const own = 'paragraph' in place ? place : { part, paragraph: 0, start: 0 };
    const sought = normalizeForComparison(text);
    const [paragraph] = paragraphs
      .filter((one) => (own.part ?? part) === part && normalizeForComparison(one.text).includes(sought))
      .toSorted((a, b) => Math.abs(a.index - own.paragraph) - Math.abs(b.index - own.paragraph));
    if (!paragraph) return null;
    const line = lines.get(paragraph) ?? new EditableParagraph(paragraph.runs, writer);
    lines.set(paragraph, line);
    const span = line.find(text, own.start);
    return span && { line, span };
  };
}

/** Sentences that follow each other are changed as one text, so that the words which they share with the wording stay. */
function mergeAdjacent(places: PassageLocation[]): PassageLocation[] {
  return places.reduce<PassageLocation[]>((all, place) => {
    const last = all.at(-1);
    const isNext =
      last?.line === place.line &&
      last.span[1] <= place.span[0] &&
      !place.line.text.slice(last.span[1], place.span[0]).trim();
    return isNext ? all.with(-1, { line: last.line, span: [last.span[0], place.span[1]] }) : [...all, place];
  }, []);
}
