import { attribute, child, type Element } from '../xml.ts';

/** Text that Word computes, such as a cross-reference. It writes that text anew at each update. */
export interface Field {
  start: number;
  end: number;
  /** The runs that hold no text: its marks and its instruction. */
  code: Element[];
  /** The element after which the text goes on. */
  last: Element;
}

/** The fields that begin and end in the paragraph of these runs, at their offsets in these runs' text. */
export function fieldsAround(textRuns: { run: Element; text: string }[]): Field[] {
  let paragraph = textRuns[0]?.run;
  while (paragraph && paragraph.localName !== 'p') paragraph = (paragraph.parentNode as Element | null) ?? undefined;
  const lengths = new Map(textRuns.map(({ run, text }) => [run, text.length]));
  const fields: Field[] = [];
  let [depth, at, start, code] = [0, 0, 0, [] as Element[]];
  for (const run of paragraph?.getElementsByTagNameNS('*', 'r') ?? []) {
    if ((run.parentNode as Element).localName === 'del') continue;
    const mark = attribute(child(run, 'fldChar'), 'fldCharType');
    if (mark === 'begin' && (depth += 1) === 1) [start, code] = [at, []];
    at += lengths.get(run) ?? 0;
    if (depth > 0 && !lengths.has(run)) code.push(run);
    if (mark === 'end' && depth > 0 && (depth -= 1) === 0) fields.push({ start, end: at, code, last: run });
  }
  return fields.filter((field) => field.end > field.start);
}
