import { isDeepStrictEqual } from 'node:util';
import { evidenceFrom, expandCitations } from '../documents/citation.ts';
import type { Evidence, Severity } from '../domain/finding.ts';
import { STEPS, type StepName } from '../domain/proposal.ts';
import type { Review } from '../domain/review.ts';
import type { Standing } from '../domain/standing.ts';
import type { Store } from '../store/store.ts';
import { translatorFor } from '../texts/index.ts';
import { isMissing } from './steps/table.ts';

export interface FindingSnapshot {
  step: StepName;
  standing: Standing;
  severity: Severity;
  reason: string;
  evidence: Evidence[];
}

/** For each rule, its row as Compose left it, and after each later step that changed it. */
export type History = { rule: string; stands: FindingSnapshot[] }[];

export async function historyOf(review: Review, { reviews, documents }: Store): Promise<History> {
  const say = translatorFor(review.language);
  const [{ passages }, outputs] = await Promise.all([
    documents.reading(review.document),
    Promise.all(
      STEPS.map(async (step) => ({
        step,
        ...(await reviews.output({ id: review.id, version: review.drafted ?? review.version }, step)),
      })),
    ),
  ]);
  const byId = new Map(passages.map((passage) => [passage.id, passage]));
  const evidenceOf = (ids: string[]): Evidence[] =>
    ids.flatMap((id) => byId.get(id) ?? []).map((one) => evidenceFrom(one, say));

  return review.ruleBook.rules.map(({ id: rule }) => {
    const all = outputs.flatMap(({ step, table }) =>
      table.rows
        .filter((row) => row.rule === rule)
        .map((row): FindingSnapshot => ({
          step,
          standing: isMissing(row) ? 'missing' : row.status,
          severity: row.severity,
          reason: expandCitations(row.reason, (id) => evidenceOf([id])[0]?.citation),
          evidence: evidenceOf(row.passages),
        })),
    );
    return {
      rule,
      stands: all.filter((snapshot, index) => !isDeepStrictEqual({ ...all[index - 1], step: snapshot.step }, snapshot)),
    };
  });
}
