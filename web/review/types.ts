import type { ReviewPage } from '../../src/app/web/pages.ts';
import type { Json } from '../api.ts';

export type Review = Json<ReviewPage>;

/** A new object for each choice, so that choosing the same quote again scrolls back to it. */
export interface QuoteSelection {
  rule: string;
  /** Null for the new clauses. */
  passage: string | null | undefined;
}

/** What a view of the document marks: a finding's quotes, and above all the chosen one. */
export interface Highlights {
  quotes: string[];
  choice: QuoteSelection | null;
}
