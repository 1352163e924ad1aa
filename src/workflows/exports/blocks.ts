/** What a report is made of. `report-blocks.ts` writes a report in these, and Word and PDF each draw them. */

export interface Span {
  text: string;
  isBold?: boolean;
  ink?: string;
  /** The colour behind the words. */
  highlight?: string;
  change?: 'kept' | 'removed' | 'added';
}

export interface TextBlock {
  type: 'text';
  style: keyof typeof TEXT_STYLES;
  spans: Span[];
  keepsWithNext?: boolean;
  startsPage?: boolean;
}

export interface Cell {
  spans: Span[];
  fill?: string;
}

export interface TableBlock {
  type: 'table';
  /** Each column's share of the page's width. */
  shares: number[];
  /** It is repeated on each page. */
  header?: Cell[];
  rows: Cell[][];
  /** It moves to the next page rather than being split. */
  staysWhole?: boolean;
}

export type Block = TextBlock | TableBlock;

export const NAVY = '1F3352';
export const INK = '1C2433';
export const GREY = '5F6673';
export const PALE = 'EEF2F7';
export const RULE = 'D5D9E0';
export const CHANGE_INKS = { kept: undefined, removed: 'B42318', added: '1E6B3A' };

/** Sizes and spaces are in points. */
export interface TextStyle {
  size: number;
  before?: number;
  after: number;
  ink?: string;
  isBold?: boolean;
  indent?: number;
  fill?: string;
  /** The colour of a line down its left side. */
  bar?: string;
}

export const TEXT_STYLES = {
  title: { size: 24, after: 2, ink: NAVY, isBold: true },
  subtitle: { size: 13, after: 4, ink: NAVY },
  heading: { size: 14, before: 18, after: 6, ink: NAVY, isBold: true },
  subheading: { size: 11.5, before: 16, after: 2, ink: NAVY, isBold: true },
  advice: { size: 14, before: 10, after: 6, ink: NAVY, indent: 10, fill: PALE, bar: NAVY },
  body: { size: 10.5, after: 5 },
  bullet: { size: 10.5, after: 4, indent: 14 },
  remark: { size: 9.5, after: 3, indent: 14 },
  quote: { size: 10, after: 5, ink: '3C4658', indent: 14, bar: 'B8C0CC' },
  small: { size: 9, after: 4, ink: GREY },
  label: { size: 9.5, before: 6, after: 3, ink: NAVY, isBold: true },
  cell: { size: 9.5, after: 0 },
} satisfies Record<string, TextStyle>;

export function textBlock(style: TextBlock['style'], ...spans: (string | Span)[]): TextBlock {
  return {
    type: 'text',
    style,
    spans: spans.map((span) => (typeof span === 'string' ? { text: span } : span)),
    keepsWithNext: style === 'heading' || style === 'subheading' || style === 'label',
  };
}
