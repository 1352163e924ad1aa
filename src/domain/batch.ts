import type { Message } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';
import type { StoredDocument } from './document.ts';
import type { ReviewRequest, Stage } from './review.ts';
import type { Standing } from './standing.ts';

/** One file, with its review's id. `held` (stored bytes) or `document` is set until the review starts or fails. */
export interface BatchItem {
  id: string;
  name: string;
  held?: string;
  document?: StoredDocument;
  failure?: Message;
}

/** Many documents under one request. Each gets a review of its own. */
export interface Batch {
  id: string;
  name: string;
  request: Omit<ReviewRequest, 'id' | 'document' | 'lane' | 'batch'>;
  /** The channel that the files were sent to. The batch's card may since have moved to another. */
  origin?: string | null | undefined;
  items: BatchItem[];
  lane: string;
  isFilled: boolean;
}

/** A batch's results, with a row for each document and a column for each rule. */
export interface Grid {
  id: string;
  name: string;
  language: Language;
  /** How many documents need no more work from Nemo. */
  done: number;
  /** How many reviews failed or were stopped, and so can be retried. */
  retryable: number;
  /** Whether a review is waiting for a model that does not answer. */
  isModelDown: boolean;
  /** Each book that was applied, with its version. */
  books: string[];
  rules: { id: string; title: string }[];
  documents: {
    id: string;
    name: string;
    state: Stage['state'] | 'waiting' | 'unreadable';
    error?: string;
    cells: Record<string, Standing>;
  }[];
}
