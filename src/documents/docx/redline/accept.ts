import { noteMarkIn } from '../part-reader.ts';
import { ancestor, attribute, children, descendants, type Element } from '../xml.ts';
import { remove, unwrap } from './element-writer.ts';
import type { WordPackage } from './package.ts';
import { blockAfter, isBlock } from './paragraphs.ts';

const TEXT_PARTS = /^word\/(?:document|header|footer|footnotes|endnotes)\d*\.xml$/;
const COMMENT_PARTS = /(?:^|\/)comments\w*\.xml(?:\.rels)?$/;
/** What only records a revision or a comment. */
const RECORDS =
  /^(?:\w+PrChange|tblGridChange|tblPrExChange|numberingChange|cellIns|(?:move|customXml|comment)\w*Range(?:Start|End))$/;

/** Accepts every tracked change, whoever made it, and removes the comments. */
export function acceptAll(file: WordPackage): void {
  const parts = file.names(TEXT_PARTS).map((name) => ({ name, root: file.read(name) }));
  const notes = (): string[] =>
    parts
      .flatMap(({ root }) => descendants(root, 'r').flatMap((run) => noteMarkIn(run) ?? []))
      .map((mark) => `${mark.localName} ${attribute(mark, 'id')}`);
  const before = new Set(notes());
  for (const { root } of parts) acceptIn(root);
  const deleted = before.difference(new Set(notes()));
  for (const { name, root } of parts) {
    for (const note of children(root))
      if (deleted.has(`${note.localName}Reference ${attribute(note, 'id')}`)) remove(note);
    file.write(name, root);
  }
  file.drop(COMMENT_PARTS);
}

function acceptIn(root: Element): void {
  const named = (...names: string[]): Element[] => names.flatMap((name) => descendants(root, name));
  const deletions = named('del', 'moveFrom');
  const under = (name: string): Element[] => deletions.filter(({ parentNode }) => parentNode?.localName === name);
  const rows = under('trPr').map((mark) => ancestor(mark, 'tr'));
  const joined = under('rPr').flatMap((mark) => ancestor(ancestor(mark, 'pPr'), 'p') ?? []);
  const controls = named('sdt').filter((one) => one.previousSibling?.localName === 'customXmlDelRangeStart');

  [...rows, ...deletions, ...named('cellDel').map((mark) => ancestor(mark, 'tc'))].forEach(remove);
  named('ins', 'moveTo').forEach(unwrap);
  for (const reference of named('commentReference')) remove(ancestor(reference, 'r'));
  named('*')
    .filter(({ localName }) => RECORDS.test(localName ?? ''))
    .forEach(remove);
  for (const wrapper of [...controls, ...named('hyperlink', 'fldSimple')])
    if (descendants(wrapper, 'r').length === 0) remove(wrapper);
  for (const table of named('tbl')) if (descendants(table, 'tr').length === 0) remove(table);
  joined.forEach(joinToNext);
}

/** With no paragraph to join, an empty one goes, unless it is the last that its cell or part has. */
function joinToNext(paragraph: Element): void {
  const next = blockAfter(paragraph);
  const content = children(paragraph).filter(({ localName }) => localName !== 'pPr');
  if (next?.localName === 'p') {
    const first = children(next).find(({ localName }) => localName !== 'pPr') ?? null;
    for (const part of content) next.insertBefore(part, first);
    return remove(paragraph);
  }
  const siblings = children(paragraph.parentNode as Element);
  const isSpare = siblings.slice(0, siblings.indexOf(paragraph)).findLast(isBlock)?.localName === 'p';
  if (!isSpare || descendants(paragraph, 'r').length > 0) return;
  for (const bookmark of content) paragraph.parentNode?.insertBefore(bookmark, paragraph);
  remove(paragraph);
}
