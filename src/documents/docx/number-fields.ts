import { parseListStart } from '../label.ts';
import { formatNumber } from './number-formats.ts';
import type { Numbering } from './numbering.ts';
import type { Styles } from './styles.ts';
import { attribute, child, children, descendants, type Element } from './xml.ts';

/** A field that numbers a clause. Word works it out as it draws the page, and seldom stores the result. */
export interface NumberField {
  instruction: string;
  /** The part of a run that stands for its number. Undefined if the file has the number as text. */
  part: Element | undefined;
}

const NUMBERS_A_CLAUSE = /^\s*(?:AUTONUM(?:LGL|OUT)?|LISTNUM)\b/i;
const NOT_IN_LINE = new Set(['pPr', 'del', 'moveFrom']);

/** The first number at each level of the lists that are built into Word. */
const OUTLINE = ['I.', 'A.', '1.', 'a)', '(1)', '(a)', '(i)', '(a)', '(i)'];
const NUMBERS = ['1)', 'a)', 'i)', '(1)', '(a)', '(i)', '1.', 'a.', 'i.'];
const FORMAT_OF_FIRST: Record<string, string> = {
  I: 'upperRoman',
  A: 'upperLetter',
  i: 'lowerRoman',
  a: 'lowerLetter',
};
const FORMAT_SWITCHES: [RegExp, string][] = [
  [/^roman$/, 'lowerRoman'],
  [/^roman$/i, 'upperRoman'],
  [/^alphabetic$/, 'lowerLetter'],
  [/^alphabetic$/i, 'upperLetter'],
  [/^cardtext$/i, 'cardinalText'],
  [/^ordtext$/i, 'ordinalText'],
  [/^ordinal$/i, 'ordinal'],
];
/** Text that is no heading is counted below the nine levels of headings. */
const BODY_DEPTH = 9;

/** The AUTONUM and LISTNUM fields of a paragraph, in order. */
export function numberFieldsIn(paragraph: Element): NumberField[] {
  const found: NumberField[] = [];
  const open: { instruction: string; hasResult: boolean }[] = [];
  const visit = (element: Element): void => {
    const name = element.localName ?? '';
    const instruction = name === 'fldSimple' ? (attribute(element, 'instr') ?? '') : '';
    if (NUMBERS_A_CLAUSE.test(instruction)) found.push({ instruction, part: emptyTextIn(element) });
    if (name !== 'r') return NOT_IN_LINE.has(name) ? undefined : children(element).forEach(visit);
    for (const part of children(element)) {
      const field = open.at(-1);
      const mark = part.localName === 'fldChar' && attribute(part, 'fldCharType');
      if (mark === 'begin') open.push({ instruction: '', hasResult: false });
      if (field && part.localName === 'instrText') field.instruction += part.textContent;
      if (field && part.localName === 't' && part.textContent) field.hasResult = true;
      if (mark === 'end' && open.pop() && field && NUMBERS_A_CLAUSE.test(field.instruction))
        found.push({ instruction: field.instruction, part: field.hasResult ? undefined : part });
    }
  };
  visit(paragraph);
  return found;
}

/** A simple field without a result gets an empty run, so that the redline has one to strike. */
function emptyTextIn(field: Element): Element | undefined {
  if (descendants(field, 't').some(({ textContent }) => textContent)) return undefined;
  const add = (parent: Element, name: string): Element => {
    const added = field.ownerDocument?.createElementNS(field.namespaceURI, field.tagName.replace('fldSimple', name));
    return child(parent, name) ?? (parent.appendChild(added as Element) as Element);
  };
  return add(add(field, 'r'), 't');
}

/** Works out the numbers of fields (ECMA-376, 17.16.5). They must be given in order. */
export class FieldNumbers {
  readonly #numbering: Numbering;
  readonly #styles: Styles;
  /** The count at each level, for each kind of field and each built-in list. */
  readonly #counts = new Map<string, (number | undefined)[]>();

  constructor(numbering: Numbering, styles: Styles) {
    this.#styles = styles;
    this.#numbering = numbering;
  }

  /** `depth` is that of the field's paragraph, if this is in a list. */
  next(instruction: string, properties: Element | undefined, depth: number | undefined): string {
    const kind = /\w+/.exec(instruction)?.[0].toUpperCase() ?? '';
    if (kind === 'LISTNUM') return this.#nextInList(instruction, properties, depth);
    const heading = this.#styles.headingLevel(properties);
    const counts = this.#count(kind, heading ? heading - 1 : BODY_DEPTH);
    if (kind === 'AUTONUMLGL') return legalNumber(counts, instruction);
    if (kind === 'AUTONUMOUT') return numberLike(OUTLINE[(heading ?? counts.length) - 1], counts);
    const format = FORMAT_SWITCHES.find(([word]) => word.test(switchOf(instruction, '\\*') ?? ''))?.[1];
    const number = formatNumber(counts.at(-1) ?? 1, format, this.#styles.language(properties));
    return number + (switchOf(instruction, 's') || '.');
  }

  #nextInList(instruction: string, properties: Element | undefined, outer: number | undefined): string {
    const name = /^\s*\w+\s([^\\]*)/.exec(instruction)?.[1]?.replaceAll('"', '').trim() || undefined;
    const [level, start] = ['l', 's'].map((letter) => parseListStart(switchOf(instruction, letter)));
    const depth = level ? Math.min(level, 9) - 1 : outer === undefined || name ? undefined : outer + 1;
    const own = this.#numbering.nextInList({ name, depth, start }, properties);
    if (own !== undefined) return own;
    const counts = this.#count(name ?? 'NumberDefault', depth ?? 0, start);
    if (name === 'LegalDefault') return legalNumber(counts, instruction);
    return numberLike((name === 'OutlineDefault' ? OUTLINE : NUMBERS)[depth ?? 0], counts);
  }

  /** Counts one more at a depth, which restarts those below it, and returns the counts down to there. */
  #count(series: string, depth: number, start?: number): number[] {
    const counts = (this.#counts.get(series) ?? []).slice(0, depth + 1);
    counts[depth] = start ?? (counts[depth] ?? 0) + 1;
    this.#counts.set(series, counts);
    return counts.filter((count) => count !== undefined);
  }
}

/** The value of a switch such as `\l 2`. It is empty for a switch that takes none. */
function switchOf(instruction: string, letter: string): string | undefined {
  return new RegExp(`\\\\${letter}\\s*"?([^\\s"\\\\]*)`, 'i').exec(instruction)?.[1];
}

function legalNumber(counts: number[], instruction: string): string {
  return counts.join('.') + (switchOf(instruction, 'e') === undefined ? '.' : '');
}

/** The last of the counts, written like the first number of its level. */
function numberLike(first: string | undefined, counts: number[]): string {
  return (first ?? '1.').replace(/\w/, (one) => formatNumber(counts.at(-1) ?? 1, FORMAT_OF_FIRST[one], 'en'));
}
