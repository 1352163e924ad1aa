import { tidy } from '../base/text.ts';
import { message, type Message } from '../texts/index.ts';
import { opensWithBox } from './alternatives.ts';
import { inParagraph, type Block } from './block.ts';
import { parseLabel } from './label.ts';
import { endsInWholeReference, NumberSequence } from './number-sequence.ts';

/** Ends a sentence, announces a list, or closes one of its items. */
export const CLOSING_PUNCTUATION = /(?:[.:;!?]["”’»)⁰¹²³⁴-⁹]*|[;,] (?:and|or|et|ou|en|of))$/;

const OPEN_REFERENCE =
  /\b(?:(?:sections?|articles?|clauses?|artikel(?:en)?|art\.)|(?:sections|articles) \d[^;:]{0,60},)$/i;

/** A line longer than this was not wrapped by hand: it is a paragraph. */
const WIDEST_WRAP = 130;

/** A word in UTF-8 that was read as Windows-1252, as "dÃ©lai". */
const GARBLED = /\p{L}{0,20}(?:Ã[\u00a0-\u00bf]|â€|â‚¬)\S{0,20}/u;
const LINE_END = /\r\n|[\r\n\f\v\u0085\u2028\u2029]/;

export function readPlainText(text: string): Block[] {
  return paragraphsOf(text.split(LINE_END)).map((paragraph, index) => ({
    kind: 'body',
    text: paragraph,
    locate: inParagraph(index),
  }));
}

/** Warns of a text that mixes encodings, which no one encoding reads right. */
export function garbledTextIn(text: string): Message[] {
  const lines = text.split(LINE_END);
  const at = lines.findIndex((line) => /[Ãâ]/.test(line) && GARBLED.test(line));
  const word = GARBLED.exec(lines[at] ?? '')?.[0];
  return word ? [message('garbled_text', { word, line: at + 1 })] : [];
}

/** Joins the lines of text that may or may not have been wrapped. */
export function paragraphsOf(rawLines: string[]): string[] {
  const lines = rawLines.map((line) => (/^\s*[-=_*]{3,}\s*$/.test(line) ? '' : tidy(line)));
  const width = lines.reduce((widest, line) => (line.length > WIDEST_WRAP ? widest : Math.max(widest, line.length)), 0);
  const paragraphs: string[][] = [];
  const sequence = new NumberSequence();
  lines.forEach((line, index) => {
    const before = lines[index - 1];
    if (!line) return;
    if (before && !startsParagraph(before, line, width) && !sequence.goesOnWith(line, before))
      return void paragraphs.at(-1)?.push(line);
    paragraphs.push([line]);
    sequence.note(line);
  });
  return paragraphs.map((parts) => parts.join(' '));
}

function startsParagraph(before: string, line: string, width: number): boolean {
  const firstWord = line.split(' ', 1)[0] ?? '';
  const endedEarly = before.length + firstWord.length < Math.max(width, 60) * 0.8 || before.length > WIDEST_WRAP;
  return opensParagraph(before, line, endedEarly);
}

/**
 * Whether a line opens a paragraph, given the line before, and whether that one stopped short of the margin.
 * A number alone is not enough: lines also wrap in "thirty / (30) days" and in "see Article / 5.2. The…".
 */
export function opensParagraph(before: string, line: string, endedEarly: boolean): boolean {
  if (opensWithBox(line) && (endedEarly || !line.startsWith('[ '))) return true;
  const label = parseLabel(line);
  if (/\p{L}-$/u.test(before) && !label) return false;
  const isTitle = (label?.style === 'article' || label?.style === 'division') && label.end === line.length;
  const standsOut = /^\p{Lu}{2}/u.test(line) || !/(?:^| )\p{Ll}{1,5}$/u.test(before);
  if (isTitle && standsOut && /^\p{Lu}.*[^.]$/u.test(line)) return true;
  // In "this clause / 8.2 applies" and "this clause / 8.2. The…", the number still belongs to the reference.
  const isNewClause = endsInWholeReference(before) && /^[\d.]+\d ["“«]?\p{Lu}/u.test(line);
  if (label?.style === 'decimal' && OPEN_REFERENCE.test(before) && !isNewClause) return false;
  if (label && label.style !== 'bare')
    return endedEarly || CLOSING_PUNCTUATION.test(before) || label.style === 'bullet';
  return endedEarly && !/^\p{Ll}/u.test(line);
}
