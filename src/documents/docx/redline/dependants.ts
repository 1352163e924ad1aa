import { noteMarkIn } from '../part-reader.ts';
import type { DocxPart } from '../read.ts';
import { ancestor, attribute, child, children, descendants, type Element } from '../xml.ts';
import { putAfter, remove, type ElementWriter } from './element-writer.ts';
import { markParagraph } from './paragraphs.ts';

/** What must follow the words that were changed: their footnotes, and the content controls around them. */

/** Deletes the notes whose marks were deleted, and returns the parts that this changed. */
export function deleteNotes(body: DocxPart, others: DocxPart[], writer: ElementWriter): DocxPart[] {
  const marks = descendants(body.root, 'del')
    .filter((deletion) => writer.made(deletion))
    .flatMap((deletion) => children(deletion).flatMap((run) => noteMarkIn(run) ?? []));
  return others.filter(({ root }) => {
    const notes = children(root).filter((note) =>
      marks.some(
        (mark) => mark.localName === `${note.localName}Reference` && attribute(mark, 'id') === attribute(note, 'id'),
      ),
    );
    for (const run of notes.flatMap((note) => descendants(note, 'r'))) writer.delete(run);
    for (const paragraph of notes.flatMap((note) => descendants(note, 'p'))) markParagraph(paragraph, 'del', writer);
    return notes.length > 0;
  });
}

/**
 * Word fills a bound control from its stored value on opening, which would undo the change, so the binding goes.
 * A control inside a paragraph that has lost its words is deleted too, or it would show its prompt.
 */
export function releaseControls({ root }: DocxPart, writer: ElementWriter): void {
  for (const control of descendants(root, 'sdt')) {
    const content = child(control, 'sdtContent');
    const changes = [...descendants(content, 'ins'), ...descendants(content, 'del')];
    if (!content || !changes.some((change) => writer.made(change))) continue;
    children(child(control, 'sdtPr'), 'dataBinding').forEach(remove);
    if (!ancestor(control, 'p') || descendants(content, 't').length > 0) continue;
    const [opening, closing] = [deletedRange(writer), deletedRange(writer)];
    control.parentNode?.insertBefore(opening.start, control);
    content.insertBefore(opening.end, content.firstChild);
    content.appendChild(closing.start);
    putAfter(control, closing.end);
  }
}

/** Word tracks the deletion of a control by a range around each of its two tags. */
function deletedRange(writer: ElementWriter): { start: Element; end: Element } {
  const start = writer.revision('customXmlDelRangeStart');
  return { start, end: writer.make('customXmlDelRangeEnd', { id: attribute(start, 'id') ?? '' }) };
}
