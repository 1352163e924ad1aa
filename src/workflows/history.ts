import { isDeepStrictEqual } from 'node:util';
import { speaking } from '../../cards/texts/index.ts';
import { evidenceFrom, expandCitations, type Evidence } from '../documents/citation.ts';
import type { Store } from '../store/store.ts';
import { STEPS, type Review, type StepName } from './review.ts';
import type { Severity } from './rule-book.ts';
import type { Standing } from './standing.ts';
import { isMissing } from './steps/table.ts';

export interface Stand {
  step: StepName;
  standing: Standing;
  severity: Severity;
  reason: string;
  evidence: Evidence[];
}

/** For each rule, its row as Compose left it, and after each later step that changed it. */
export type History = { rule: string; stands: Stand[] }[];

export async function historyOf(review: Review, { reviews, documents }: Store): Promise<History> {
  const say = speaking(review.language);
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
        .map((row): Stand => ({
          step,
          standing: isMissing(row) ? 'missing' : row.status,
          severity: row.severity,
          reason: expandCitations(row.reason, (id) => evidenceOf([id])[0]?.citation),
          evidence: evidenceOf(row.passages),
        })),
    );
    return {
      rule,
      stands: all.filter((stand, index) => !isDeepStrictEqual({ ...all[index - 1], step: stand.step }, stand)),
    };
  });
}
