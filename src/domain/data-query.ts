import { z } from 'zod';
import { tidy } from '../base/text.ts';

export const QUERY_KINDS = ['person', 'conversation', 'naming'] as const;

/**
 * `person` is an e-mail address or an id, and `naming` a name. `conversation` is a link to a message or a page, or the
 * id of a conversation, a review or a turn.
 */
export const DataQuery = z.object({
  about: z.enum(QUERY_KINDS),
  value: z.string().transform(tidy).pipe(z.string().min(3, 'is under 3 characters').max(1000)),
});
export type DataQuery = z.infer<typeof DataQuery>;

export interface AuditedQuery extends DataQuery {
  actor: string;
  /** The ids that the platforms give for the same person. */
  aliases?: string[];
}

export interface FoundData {
  /** How many records, by collection. Those with none are left out. */
  counts: Record<string, number>;
  documents: string[];
}
