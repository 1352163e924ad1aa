/** A cell of a spreadsheet or of a table. */
export interface Cell {
  /** What the cell shows, without any words that are struck through. */
  text: string;
  /** The words that are struck through, if there are any. */
  struck?: string;
  /** The number behind the text, which may be rounded or a percentage: 1.5 for "150%". */
  number?: number;
  /** The day behind the text, as YYYY-MM-DD. */
  date?: string;
  isBold?: boolean;
  /** The text is a formula whose value the file does not hold. */
  isUncalculated?: boolean;
  /** Set where the cell only repeats the first cell of a merged range, which is to its left or straight above it. */
  mergedWith?: 'left' | 'above';
}
