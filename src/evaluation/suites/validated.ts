import type { Store } from '../../store/store.ts';
import { contextOf } from '../../workflows/engine.ts';
import type { Gate } from '../../workflows/gate.ts';
import type { Case, ReviewSuite } from '../suite.ts';

/** What the firm's lawyers validated, their corrections included, is the truth. A row that they left open is none. */
export async function validated(store: Store, gate: Gate): Promise<ReviewSuite> {
  const items = (await store.reviews.validated()).map((id) => ({
    id,
    async load(): Promise<Case> {
      const { review, proposal } = await gate.release(id);
      const { ruleBook, language, workflow, document, channel } = review;
      const labels = proposal.rows
        .filter(({ rule, status }) => status !== 'needs_review' && ruleBook.rules.some((one) => one.id === rule))
        .map(({ rule, status, evidence }) => ({ rule, status, evidence: evidence.map(({ quote }) => quote) }));
      const reading = await store.documents.reading(document);
      const channels = [channel, document.origin];
      return { reading, ruleBook, language, workflow, context: contextOf(review), channels, labels };
    },
  }));
  return { name: 'validated', axis: 'legal_complex', credit: 'the firm’s own validators', items };
}
