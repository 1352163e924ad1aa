import { format, isDateFormat } from 'numfmt';
import type { Cell } from '../../domain/cell.ts';
import { childNamed, eachElement, hasSwitch, isTrue, type XmlElement } from './elements.ts';

interface Style {
  pattern: string;
  isStruck: boolean;
  isBold: boolean;
}

/** A run with no font of its own has the cell's. */
interface Run {
  text: string;
  isStruck: boolean | undefined;
}

/** What the cells of every sheet refer to. */
export interface SharedParts {
  styles: Style[];
  strings: Run[][];
  isFrom1904: boolean;
}

const PLAIN: Style = { pattern: 'General', isStruck: false, isBold: false };
const DAYS_FROM_1900_TO_1904 = 1462;
const DAY = 'yyyy-mm-dd';

/** The formats that a file names by number alone. A short date follows the reader's settings, so it is given as ISO. */
const BUILT_IN: Record<string, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: DAY,
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: `${DAY} h:mm`,
  37: '#,##0 ;(#,##0)',
  38: '#,##0 ;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
};

export function stylesIn(part: Uint8Array | undefined): Style[] {
  const patterns = new Map<string | undefined, string | undefined>(Object.entries(BUILT_IN));
  let fonts: XmlElement[] = [];
  let formats: XmlElement[] = [];
  eachElement(part, {
    numFmts: ({ children }) =>
      children.forEach(({ attributes: one }) => patterns.set(one['numFmtId'], one['formatCode'])),
    fonts: ({ children }) => (fonts = children),
    cellXfs: ({ children }) => (formats = children),
  });
  return formats.map(({ attributes }) => {
    const font = fonts[Number(attributes['fontId'] ?? 0)];
    const pattern = patterns.get(attributes['numFmtId']) || PLAIN.pattern;
    return { pattern, isStruck: hasSwitch(font, 'strike'), isBold: hasSwitch(font, 'b') };
  });
}

export function stringsIn(part: Uint8Array | undefined): Run[][] {
  const strings: Run[][] = [];
  eachElement(part, { si: (item) => strings.push(runsOf(item)) });
  return strings;
}

/** Reads a `<c>` element. A formula gives the value that was last calculated, or else itself. */
export function cellOf(element: XmlElement, { styles, strings, isFrom1904 }: SharedParts): Cell {
  const { t: type = 'n', s: styleIndex = '0' } = element.attributes;
  const style = styles[Number(styleIndex)] ?? PLAIN;
  const [value, formula] = [childNamed(element, 'v')?.text ?? '', childNamed(element, 'f')?.text];
  const plain = (text: string): Cell => cellFrom([{ text, isStruck: undefined }], style);
  if (type === 'inlineStr') return cellFrom(runsOf(childNamed(element, 'is')), style);
  if (value === '') return formula && type !== 'str' ? { ...plain(`=${formula}`), isUncalculated: true } : plain('');
  if (type === 's') return cellFrom(strings[Number(value)] ?? [], style);
  if (type === 'b') return plain(isTrue(value) ? 'TRUE' : 'FALSE');
  if (type === 'd') return { ...plain(value.replace(/T00:00.*/, '')), date: value.slice(0, 10) };
  const number = Number(value);
  if (type !== 'n' || !Number.isFinite(number)) return plain(unescaped(value));

  const shown = (pattern: string, of: number): string => format(pattern, of, { throws: false, invalid: value }).trim();
  if (!isDateFormat(style.pattern)) return { ...plain(shown(style.pattern, number)), number };
  const serial = number + (isFrom1904 && /[dy]/i.test(style.pattern) ? DAYS_FROM_1900_TO_1904 : 0);
  return { ...plain(shown(style.pattern, serial)), date: shown(DAY, serial) };
}

function cellFrom(runs: Run[], style: Style): Cell {
  const textOf = (isStruck: boolean): string =>
    runs.flatMap((run) => ((run.isStruck ?? style.isStruck) === isStruck ? run.text : [])).join('');
  const struck = textOf(true).trim();
  return { text: textOf(false), ...(struck && { struck }), ...(style.isBold && { isBold: true }) };
}

function runsOf(item: XmlElement | undefined): Run[] {
  return (item?.children ?? []).flatMap((part): Run[] => {
    if (part.name === 't') return [{ text: unescaped(part.text), isStruck: undefined }];
    if (part.name !== 'r') return [];
    const font = childNamed(part, 'rPr');
    return [{ text: unescaped(childNamed(part, 't')?.text ?? ''), isStruck: font && hasSwitch(font, 'strike') }];
  });
}

/** Excel writes a character that XML cannot hold as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
