import { SPELLED_COUNTER, valueOfSpelled, withCounterInFigures } from './spelled-counters.ts';

/** Recognises the number at the start of a paragraph. */

export interface Label {
  /** As printed. */
  text: string;
  /** `article` and `division` start with a word. An `item` only means something under its parent. */
  style: 'article' | 'division' | 'decimal' | 'integer' | 'bare' | 'item' | 'bullet';
  /** Where the paragraph's own text starts. */
  end: number;
}

const ARTICLE = 'article|artikel|art\\.?|section|clause';
const DIVISION =
  'chapitre|chapter|hoofdstuk|titre|titel|partie|part|deel|afdeling|annexe?|bijlage|schedule|exhibit|appendix';
const ORDINAL = `(?:\\d{1,3}(?:[./]\\d{1,2})*(?:er| ?bis| ?ter)?|${SPELLED_COUNTER}|[IVXL]+|[A-Z])`;
/** What may follow a number that a word announces. "Article 5 of the Act applies" is a sentence. */
const THEN_TITLE = /^(?:\s*[-–—:]\s*|\s+(?=[\p{Lu}"“«(§]|\p{L}+$)|\s*$)/u;
const UNIT = '(?:%|€|\\$|eur|usd|mill|days?\\b|jours?\\b|dagen\\b|months?\\b|mois\\b|maand|times\\b|fois\\b|keer\\b)';

const FORMS: [Label['style'], RegExp, RegExp][] = [
  ['article', new RegExp(`^(?:${ARTICLE})(?: |(?<=\\.))${ORDINAL}(?![\\p{L}\\d])[.)]?`, 'iu'), THEN_TITLE],
  ['division', new RegExp(`^(?:${DIVISION}) ${ORDINAL}(?![\\p{L}\\d])\\.?`, 'iu'), THEN_TITLE],
  ['decimal', /^[1-9]\d{0,2}(?:\.\d{1,2})+[.)]?/, new RegExp(`^(?:\\s+(?!${UNIT})(?:[-–—] )?|(?=[\\p{Lu}"“])|$)`, 'u')],
  ['integer', /^[1-9]\d{0,2}\./, /^(?:\s+(?:[-–—] )?|(?=[\p{Lu}"“])|$)/u],
  ['division', /^(?:I{2,3}|IV|VI{1,3}|IX|X[IVX]+)\./, /^(?:\s+|$)/],
  ['item', /^\((?:\d{1,2}|[a-zA-Z]|([a-z])\1|[ivxl]{2,6})\)/, /^(?:\s+|(?=\p{Lu})|$)/u],
  ['item', /^(?:(?:[a-zA-Z]|[ivxl]{2,6})[.)]|\d{1,2}[)°]|§ ?\d{1,2}(?:er)?\.?)/, /^(?:\s+|$)/],
  ['bare', /^[1-9]\d?/, /^\s+(?:[-–—] )?(?=\p{Lu})/u],
  ['bullet', /^(?:[•◦▪■●·‣\uf000-\uf0ff]|[-–*](?= ))/u, /^\s*/],
];

export function parseLabel(paragraph: string): Label | null {
  for (const [style, number, separator] of FORMS) {
    const text = number.exec(paragraph)?.[0];
    const gap = text && separator.exec(paragraph.slice(text.length))?.[0];
    if (text && gap !== undefined) return { text, style, end: text.length + gap.length };
  }
  return null;
}

/** The style of a number that the format draws. "1st" or "First" is only taken for a number there. */
export function styleOfDrawn(label: string, depth = 0): Label['style'] {
  const isSpelled = valueOfSpelled(label.replace(/^\(|[.)]$/g, '')) !== undefined;
  return parseLabel(`${label} A`)?.style ?? (isSpelled && depth > 0 ? 'item' : 'division');
}

/** The label without its brackets, dots and leading word: `a`, `iv`, `7`. */
export function counterOf(label: string): string {
  return /([\p{L}\d]+)(?:\.\d+)*[^\p{L}\d]*$/u.exec(withCounterInFigures(label))?.[1] ?? '';
}

const ROMAN = Object.entries({ m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40 }).concat(
  Object.entries({ x: 10, ix: 9, v: 5, iv: 4, i: 1 }),
);

/** Parses the attribute that gives a list's first number. Word's own numbering stops at 32,767. */
export function parseListStart(attribute: string | null | undefined): number | undefined {
  return /^\s*\d+\s*$/.test(attribute ?? '') && Number(attribute) <= 32_767 ? Number(attribute) : undefined;
}

export function toRoman(value: number): string {
  const numeral = ROMAN.find(([, worth]) => worth <= value);
  return numeral ? numeral[0] + toRoman(value - numeral[1]) : '';
}

/** As Word counts: a to z, then aa, bb. */
export function toLetters(value: number): string {
  return String.fromCharCode(97 + ((value - 1) % 26)).repeat(Math.max(0, Math.ceil(value / 26)));
}
