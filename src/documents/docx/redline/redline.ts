import type { Markup, PassageChange } from '../../../domain/markup.ts';
import type { Passage } from '../../../domain/passage.ts';
import { openDocx, type DocxPart } from '../read.ts';
import { acceptAll } from './accept.ts';
import { ClauseWriter } from './additions.ts';
import { PartEditor } from './changes.ts';
import { Comments, COMMENTS_PART } from './comments.ts';
import { deleteNotes, releaseControls } from './dependants.ts';
import { ElementWriter, type RevisionAuthor } from './element-writer.ts';
import { operativeEndOf } from './operative.ts';
import { WordPackage } from './package.ts';

export interface RedlineOptions extends RevisionAuthor {
  passages: Passage[];
  /** The heading over new clauses that bring none. */
  title: string;
  /** Custom document properties to set. */
  properties: Record<string, string>;
  /** Puts a change in words, for a comment at the top, where its passage cannot be marked or cannot carry a comment. */
  describe: (change: PassageChange) => string;
}

/** The file with the markup as tracked changes and comments. Every part without a change keeps its bytes. */
export function redline(bytes: Uint8Array, markup: Markup, options: RedlineOptions): Uint8Array {
  return marked(bytes, markup, options).file.zipped();
}

/** The file as it reads with every change accepted, and the changes that it lacks because they could not be marked. */
export function cleanCopy(
  bytes: Uint8Array,
  markup: Markup,
  options: RedlineOptions,
): { bytes: Uint8Array; unmarked: PassageChange[] } {
  const { file, unmarked } = marked(bytes, markup, options);
  acceptAll(file);
  return {
    bytes: file.zipped(),
    unmarked: unmarked.filter(({ passage, text, after }) => text !== passage.text || after),
  };
}

function marked(
  bytes: Uint8Array,
  { changes, clauses }: Markup,
  options: RedlineOptions,
): { file: WordPackage; unmarked: PassageChange[] } {
  const file = new WordPackage(bytes);
  const { body, others } = openDocx(bytes);
  const writer = new ElementWriter(
    body.root,
    options,
    others.map(({ root }) => root),
  );
  const comments = new Comments(writer);
  const clauseWriter = new ClauseWriter(operativeEndOf(body, options.passages), writer);
  const top = body.paragraphs.filter(({ text }) => text.trim()).slice(0, 1);
  const notes = clauses.flatMap(({ text, comment }) => (text ? [] : comment));
  const unmarked: PassageChange[] = [];
  const changed = new Set<DocxPart>([body]);

  // New clauses come first, so that a paragraph which is added after the last passage lands before them.
  clauseWriter.add(
    clauses.filter(({ text }) => text),
    options.title,
    comments,
  );
  for (const [name, own] of Map.groupBy(changes, ({ passage: { place } }) =>
    'part' in place ? place.part : body.part,
  )) {
    const part = [body, ...others].find((one) => one.part === name && name !== COMMENTS_PART);
    const editor = part && new PartEditor(part, writer);
    for (const change of own) {
      // Word allows no comment in a header or a footer.
      const isMarked = editor?.apply(change, part === body ? comments : undefined);
      if (!isMarked) unmarked.push(change);
      if (!isMarked || (change.comment && part !== body)) notes.push(options.describe(change));
    }
    editor?.splitParagraphs();
    editor?.deleteEmptied();
    if (part) changed.add(part);
  }
  for (const note of notes)
    comments.addOn(
      top.map(({ element }) => element),
      note,
    );

  for (const part of new Set([...changed, ...deleteNotes(body, others, writer)])) {
    releaseControls(part, writer);
    file.write(part.part, part.root);
  }
  comments.writeTo(file, body);
  file.setProperties(options.properties);
  return { file, unmarked };
}
