import type { Box, PassageKind } from '../../domain/passage.ts';
import type { Block } from '../block.ts';
import { textFlowsOf } from './columns.ts';
import { Hyphens } from './hyphens.ts';
import { withoutLineNumbers } from './line-numbers.ts';
import { linesOf, type Line } from './lines.ts';
import { isPageNumber, marginsOf } from './margins.ts';
import { closesUp, commonest, lineSpacingOf, paragraphsIn } from './paragraphs.ts';
import { oneNumberAmong } from './renumbering.ts';
import { withRows, type TableRow } from './rows.ts';
import type { Word } from './words.ts';

/** From the words on each page to paragraphs: the body first, so that it runs on across pages, and then the rest. */
export function toBlocks(words: Word[][]): Block[] {
  const pages = withoutLineNumbers(words).map((page, index) => linesOf(page, index + 1));
  const all = pages.flat();
  const margins = marginsOf(pages);
  const size = commonest(all.map((line) => line.size));
  const inside = pages.map((lines) => lines.filter((line) => !margins.has(line)));
  const notes = new Set(inside.flatMap((lines) => footnotesOf(lines, size)));
  const texts = withSectionSigns(textFlowsOf(inside.map((lines) => lines.filter((line) => !notes.has(line)))));

  const hyphens = new Hyphens(texts.flat());
  const leading = lineSpacingOf(texts.flat());
  const resumed = new Set(
    all.filter((_, index) => margins.has(all[index - 1] as Line)).map(({ words: [first] }) => first),
  );
  const flow = (kind: PassageKind, lines: Line[]): Block[] =>
    paragraphsIn(lines, leading, (line) => resumed.has(line.words[0])).map((one) => join(kind, [one], hyphens));

  const withOneNumber = oneNumberAmong(all);
  const body = texts.flatMap((lines, index) => {
    const blocks = runsOf(withRows(lines)).flatMap((run) =>
      'row' in run ? join('table', run.row, hyphens) : flow('body', run.lines.map(withOneNumber)),
    );
    return blocks
      .filter(({ text }) => text)
      .map((block, at) => (index > 0 && at === 0 ? { ...block, restarts: true } : block));
  });
  const running = Map.groupBy(
    all.filter((line) => margins.has(line) && line.text && !isPageNumber(line)),
    ({ text, page }) => text.replace(new RegExp(`\\b${page}\\b`, 'g'), '#'),
  );
  const once = new Map([...running.values()].map((lines) => [lines[0]?.text, lines.slice(0, 1)]));
  return [...body, ...flow('note', [...notes]), ...[...once.values()].map((lines) => join('margin', [lines], hyphens))];
}

/** OCR misreads "§ 1." in Belgian texts as "81.". This restores it, unless the document has a clause 79 or 80. */
function withSectionSigns(texts: Line[][]): Line[][] {
  if (texts.flat().some(({ text }) => /^(?:79|80)\./.test(text))) return texts;
  return texts.map((lines) =>
    lines.map((line) => (line.ocr ? { ...line, text: line.text.replace(/^8 ?(\d)[.,] (?=\p{Lu})/u, '§ $1. ') } : line)),
  );
}

/** Small print at the foot of a page that starts with a footnote's mark. */
function footnotesOf(lines: Line[], bodySize: number): Line[] {
  const start = lines.findLastIndex(({ size }) => size > bodySize * 0.9) + 1;
  return start > 0 && /^(?:\d{1,2}|\*) ?\p{L}/u.test(lines[start]?.text ?? '') ? lines.slice(start) : [];
}

function runsOf(found: (Line | TableRow)[]): ({ row: TableRow } | { lines: Line[] })[] {
  const runs: ReturnType<typeof runsOf> = [];
  for (const one of found) {
    const last = runs.at(-1);
    if (Array.isArray(one)) runs.push({ row: one });
    else if (last && 'lines' in last) last.lines.push(one);
    else runs.push({ lines: [one] });
  }
  return runs;
}

function join(kind: PassageKind, cells: TableRow, hyphens: Hyphens): Block {
  let text = '';
  const spans = cells.flatMap((cell) =>
    cell
      .filter((line) => line.text)
      .map((line, index) => {
        if (index === 0) text &&= `${text} | `;
        else if (!closesUp(line)) text = hyphens.before(text, line.text);
        const start = text.length;
        text += line.text;
        return { start, end: text.length, box: line.box.map(Math.round) as Box };
      }),
  );
  const locate: Block['locate'] = (from, to) => ({
    boxes: spans.filter(({ start, end }) => start < to && end > from).map(({ box }) => box),
  });
  return { kind, text, locate, ocr: cells.flat().some(({ ocr }) => ocr) };
}
