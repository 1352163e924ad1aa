import { ancestor, attribute, child, descendants, type Element } from '../xml.ts';
import { putAfter, unwrap, type ElementWriter } from './element-writer.ts';

/** Text that cannot be changed in part: Word writes a field anew at each update, and a link keeps its address. */
export interface Field {
  start: number;
  end: number;
  /** The runs that hold no text: its marks and its instruction. */
  code: Element[];
  /** The element after which the text goes on. */
  last: Element;
  isLink: boolean;
}

/** The fields and links that begin and end in the paragraph of these runs, at their offsets in these runs' text. */
export function fieldsAround(textRuns: { run: Element; text: string }[]): Field[] {
  const lengths = new Map(textRuns.map(({ run, text }) => [run, text.length]));
  const fields: Field[] = [];
  const paragraphs = new Set(textRuns.map(({ run }) => ancestor(run, 'p')));
  let [depth, at, start, code] = [0, 0, 0, [] as Element[]];
  for (const run of [...paragraphs].flatMap((paragraph) => descendants(paragraph, 'r'))) {
    if ((run.parentNode as Element).localName === 'del') continue;
    const mark = attribute(child(run, 'fldChar'), 'fldCharType');
    const wrapper = depth === 0 && (ancestor(run, 'hyperlink') ?? ancestor(run, 'fldSimple'));
    if (wrapper && fields.at(-1)?.last !== wrapper)
      fields.push({ start: at, end: at, code: [], last: wrapper, isLink: wrapper.localName === 'hyperlink' });
    if (mark === 'begin' && !ancestor(run, 'hyperlink') && (depth += 1) === 1) [start, code] = [at, []];
    at += lengths.get(run) ?? 0;
    const wrapped = wrapper && fields.at(-1);
    if (wrapped) wrapped.end = at;
    if (!lengths.has(run)) (wrapped ? wrapped.code : depth > 0 ? code : []).push(run);
    if (mark === 'end' && depth > 0 && (depth -= 1) === 0) {
      const isLink = code.some(({ textContent }) => textContent?.includes('HYPERLINK'));
      fields.push({ start, end: at, code, last: run, isLink });
    }
  }
  return fields.filter((field) => field.end > field.start);
}

/** A simple field cannot carry a revision mark, so it is first written out in runs, as Word itself does. */
export function spellOut(field: Field, writer: ElementWriter): void {
  const simple = field.last;
  if (simple.localName !== 'fldSimple') return;
  const mark = (fldCharType: string): Element => writer.make('r', {}, writer.make('fldChar', { fldCharType }));
  const instruction = writer.make('r', {}, writer.text(attribute(simple, 'instr') ?? '', 'instrText'));
  const opening = [mark('begin'), instruction, mark('separate')];
  for (const run of opening) simple.parentNode?.insertBefore(run, simple);
  field.last = putAfter(simple, mark('end'));
  field.code.push(...opening, field.last);
  unwrap(simple);
}
