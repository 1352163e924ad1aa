import { zipSync } from 'fflate';
import { unpack } from '../../archive.ts';
import { squeezed } from '../../differences.ts';
import type { Passage } from '../../passage.ts';
import { openDocx, type Body } from '../read.ts';
import type { Paragraph } from '../story.ts';
import { children } from '../xml.ts';
import { addClauses } from './additions.ts';
import { Comments, serialized } from './comments.ts';
import { Line, type Span } from './line.ts';
import { Pen, type Signature } from './pen.ts';

/** All that the other side gets to see of a finding. With nothing to replace or to follow, it is a new clause. */
export interface Amendment {
  replaces: Passage[];
  /** The passage that the wording follows, or that a comment alone is about. */
  follows: Passage | null;
  wording: string;
  comment: string;
}

export interface Redlining extends Signature {
  passages: Passage[];
  /** The heading over the new clauses. */
  title: string;
  /** The comment on wording that could not be put in its place, as in a table's row, and so became a new clause. */
  misplaced: (passages: Passage[]) => string;
}

interface Found {
  line: Line;
  span: Span;
}

/** The file with each amendment as tracked changes. Every other part keeps its bytes. */
export function redline(bytes: Uint8Array, amendments: Amendment[], redlining: Redlining): Uint8Array {
  const parts = unpack(bytes, /[^/]$/);
  const { body } = openDocx(bytes);
  const comments = new Comments(parts, body.root, redlining);
  const pen = new Pen(body.root, redlining, [comments.root]);
  const find = finderIn(body, pen);

  const additions: Pick<Amendment, 'wording' | 'comment'>[] = [];
  for (const { replaces, follows, wording, comment } of amendments) {
    const targets = follows ? [follows] : replaces;
    const places = targets.map(find).filter((place) => place !== null);
    const [first, ...rest] = joined(places);
    if (!first || places.length < targets.length) {
      const note = targets.length > 0 ? redlining.misplaced(targets) : '';
      additions.push({ wording, comment: [note, comment].filter(Boolean).join(' ') });
      continue;
    }
    const { line, span } = first;
    if (comment) {
      const { start, end } = comments.add(comment, pen);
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
          redlining.passages,
          pen,
          redlining.title,
          clauses.map(({ wording }) => wording),
        )
      : [];
  for (const addition of additions.filter(({ comment }) => comment)) {
    const paragraph = added[clauses.indexOf(addition)] ?? body.paragraphs[0]?.element;
    const { start, end } = comments.add(addition.comment, pen);
    paragraph?.insertBefore(start, children(paragraph).find(({ localName }) => localName !== 'pPr') ?? null);
    for (const element of end) paragraph?.appendChild(element);
  }
  return zipSync({ ...parts, [body.part]: serialized(body.root), ...comments.changedParts(parts, body.part) });
}

/** A passage is sought in the paragraph that it names, and else in any: another reader may have counted otherwise. */
function finderIn({ part, paragraphs }: Body, pen: Pen): (passage: Passage) => Found | null {
  const lines = new Map<Paragraph, Line>();
  return ({ text, place }) => {
    const own = 'paragraph' in place ? place : { part, paragraph: 0, start: 0 };
    const sought = squeezed(text);
    const [paragraph] = paragraphs
      .filter((one) => (own.part ?? part) === part && squeezed(one.text).includes(sought))
      .toSorted((a, b) => Math.abs(a.index - own.paragraph) - Math.abs(b.index - own.paragraph));
    if (!paragraph) return null;
    const line = lines.get(paragraph) ?? new Line(paragraph.runs, pen);
    lines.set(paragraph, line);
    const span = line.find(text, own.start);
    return span && { line, span };
  };
}

/** Sentences that follow each other are changed as one text, so that the words which they share with the wording stay. */
function joined(places: Found[]): Found[] {
  return places.reduce<Found[]>((all, place) => {
    const last = all.at(-1);
    const isNext =
      last?.line === place.line &&
      last.span[1] <= place.span[0] &&
      !place.line.text.slice(last.span[1], place.span[0]).trim();
    return isNext ? all.with(-1, { line: last.line, span: [last.span[0], place.span[1]] }) : [...all, place];
  }, []);
}
