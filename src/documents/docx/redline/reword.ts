import { wordChanges } from '../../../domain/word-changes.ts';
import type { Splice } from './line.ts';
import { gapBefore, type Segment } from './locate.ts';

/** Marks the words in which `wording` differs from these segments, read as one text. */
export function reword(segments: Segment[], wording: string): void {
  let old = '';
  const placed = segments.map(({ line, span }, at) => {
    old += gapBefore(line.source, segments[at - 1]?.line.source);
    const start = old.length;
    old += line.text.slice(...span).replaceAll('\n', ' ');
    return { line, span, start, end: old.length };
  });
  const splices = splicesBetween(old, wording);
  for (const [index, { line, span, start, end }] of placed.entries()) {
    const next = placed[index + 1]?.start ?? Infinity;
    const inLine = (offset: number): number => span[0] + Math.min(Math.max(offset, start), end) - start;
    const own = splices
      .map(({ from, to, text }) => ({ from: inLine(from), to: inLine(to), text: start <= to && to < next ? text : '' }))
      .filter(({ from, to, text }) => from < to || text);
    line.splice(own, span);
  }
}

function splicesBetween(old: string, wording: string): Splice[] {
  const splices: Splice[] = [];
  let at = 0;
  for (const { text, change } of wordChanges(old, wording)) {
    const last = splices.at(-1);
    if (change === 'added' && last?.to === at) last.text += text;
    else if (change === 'added') splices.push({ from: at, to: at, text });
    else if (change === 'removed') splices.push({ from: at, to: at + text.length, text: '' });
    if (change !== 'added') at += text.length;
  }
  return splices;
}
