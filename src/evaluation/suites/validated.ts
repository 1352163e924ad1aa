import type { Review } from '../../domain/review.ts';
import type { Store } from '../../store/store.ts';
import { workflowNamed, WORKFLOWS } from '../../workflows/definitions.ts';
import { contextOf } from '../../workflows/engine.ts';
import type { Gate } from '../../workflows/gate.ts';
import { precedentsIn } from '../../workflows/learning/precedents.ts';
import type { Case, ReviewSuite } from '../suite.ts';

/** Uses the firm's validated reviews, with the lawyers' edits, as labels. An undecided finding gives no label. */
export async function validated(store: Store, gate: Gate): Promise<ReviewSuite> {
  const items = (await store.reviews.validated()).map((id) => ({
    id,
    async load(): Promise<Case> {
      const { review, proposal, validator } = await gate.release(id);
      const { ruleBook, language, workflow, document, channel, kind, side } = review;
      const source = { ...review, validatedBy: validator };
      const labels = precedentsIn(source, proposal.rows, ruleBook.rules, ruleBook.rules).map((one) => {
        const evidence = one.evidence.map(({ quote }) => quote);
        return { rule: one.rule, status: one.verdict, evidence, weight: one.weight, isJudges: !one.isGraded };
      });
      const reading = await store.documents.reading(document);
      const channels = [channel, document.origin];
      const contract = await contractOf(review, store);
      return {
        reading,
        ruleBook,
        kind,
        side,
        contract,
        language,
        workflow,
        context: contextOf(review, workflowNamed(WORKFLOWS, review.workflow)),
        channels,
        labels,
      };
    },
  }));
  return { name: 'validated', axis: 'legal_complex', credit: 'the firm’s own validators', items, trainsJudge: true };
}

/** Identifies a contract by the hash of its first draft. */
async function contractOf({ previous, document }: Review, store: Store): Promise<string> {
  const earlier = previous ? await store.reviews.get(previous) : null;
  return earlier ? contractOf(earlier, store) : document.sha256;
}
