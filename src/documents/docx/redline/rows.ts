import type { PassageChange } from '../../../domain/markup.ts';
import { within } from '../part-reader.ts';
import { ancestor, child, children, descendants, type Element } from '../xml.ts';
import { copyFormatting, putAfter, remove, usualRun, type ElementWriter } from './element-writer.ts';
import type { Segment } from './locate.ts';
import { markParagraph } from './paragraphs.ts';
import { reword } from './reword.ts';

/** Amends a table's row, whose passage and wording set the cells apart with a bar. */
export function changeRow(segments: Segment[], { passage, text, after }: PassageChange, writer: ElementWriter): void {
  const cells = Map.groupBy(segments, ({ line }) => ancestor(line.source.element, 'tc'));
  const last = segments.at(-1);
  const row = ancestor(last?.line.source.element, 'tr');
  if (!last || !row) return;
  const isRow = (line: string): boolean => cellsOf(line).length === cells.size;
  const [first = '', ...more] = text.split('\n');
  const [own, rowsInText] = isRow(first) && more.every(isRow) ? [first, more] : [text, []];
  const following = after.split('\n').filter(Boolean);
  const added = following.filter((line) => !isRow(line));

  if (own !== passage.text) rewordCells([...cells.values()], own);
  const opening = after.startsWith('\n') ? '\n' : ' ';
  if (added.length > 0) last.line.insert(last.span[1], (own ? opening : '') + added.join('\n'));
  [...rowsInText, ...following.filter(isRow)].map((line) => newRow(row, cells, line, writer)).reduce(putAfter, row);
  if (descendants(row, 't').every(({ textContent }) => !textContent?.trim())) {
    for (const run of descendants(row, 'r')) if (!child(run, 'commentReference')) writer.delete(run);
    markRow(row, 'del', writer);
  }
}

function cellsOf(wording: string): string[] {
  return wording.split('|').map((cell) => cell.trim());
}

function rewordCells(cells: Segment[][], wording: string): void {
  const wanted = cellsOf(wording);
  const [caption = [], value = []] = cells;
  if (wanted.length >= cells.length) {
    const surplus = wanted.splice(cells.length - 1).join(' | ');
    return cells.forEach((cell, at) => reword(cell, wanted[at] ?? surplus));
  }
  if (cells.length > 2 || !wording) return reword(cells.flat(), wording);
  // One text for a caption and its value is the new value.
  const name = caption.map(({ line, span }) => line.text.slice(...span).trim()).join(' ');
  reword(value, wording.replace(new RegExp(`^${RegExp.escape(name)} ?[:–-] `), ''));
}

/** A row like `template`, with the wording in the cells in which that one has text. */
function newRow(
  template: Element,
  filled: Map<Element | undefined, Segment[]>,
  wording: string,
  writer: ElementWriter,
): Element {
  const texts = cellsOf(wording);
  const cells = within(template, 'tc').map((cell) => {
    const source = filled.get(cell)?.[0]?.line.source;
    const words = source && writer.revision('ins', writer.run(texts.shift() ?? '', usualRun(source.runs)));
    const paragraph = writer.make('p', {}, copyFormatting(source?.element, 'pPr'), words);
    return writer.make('tc', {}, layoutOf(cell, 'tcPr'), paragraph);
  });
  const row = writer.make('tr', {}, layoutOf(template, 'trPr'), ...cells);
  markRow(row, 'ins', writer);
  return row;
}

function layoutOf(element: Element, name: 'trPr' | 'tcPr'): Element | undefined {
  const layout = child(element, name)?.cloneNode(true) as Element | undefined;
  children(layout)
    .filter(({ localName }) => /^(?:ins|del|cell(?:Ins|Del|Merge)|tblHeader|\w+Change)$/.test(localName ?? ''))
    .forEach(remove);
  return layout;
}

function markRow(row: Element, as: 'ins' | 'del', writer: ElementWriter): void {
  const content = children(row).find(({ localName }) => localName !== 'tblPrEx') ?? null;
  const layout = child(row, 'trPr') ?? (row.insertBefore(writer.make('trPr'), content) as Element);
  layout.insertBefore(writer.revision(as), child(layout, 'trPrChange') ?? null);
  for (const paragraph of descendants(row, 'p')) markParagraph(paragraph, as, writer);
}
