import { z } from 'zod';
import { Axis, type ModelLocation, type ModelTraits } from '../domain/model.ts';

/** CoeOS's score table. Fields that Nemo does not use are kept, since a CoeOS server may read the same file. */

const Score = z.looseObject({ score: z.number().nullish(), n: z.number().nullish(), verified: z.boolean().nullish() });
const ModelScores = z.looseObject({
  role: z.string().nullish(),
  cost_per_test: z.number().nullish(),
  axes: z.record(z.string(), Score.nullable()).default({}),
});

export const ScoreTable = z.looseObject({
  format: z.literal('tmb-score-table/1', 'must be tmb-score-table/1'),
  axes: z.record(z.string(), z.looseObject({})).default({}),
  models: z.record(z.string(), ModelScores),
});
export type ScoreTable = z.infer<typeof ScoreTable>;

export interface Measurement {
  model: string;
  kind: ModelLocation;
  axis: Axis;
  /** From 0 to 100. */
  score: number;
  n: number;
  suite: string;
  costPerTest: number | null;
  tokensPerSecond: number | null;
}

export function emptyTable(): ScoreTable {
  return { format: 'tmb-score-table/1', axes: {}, models: {} };
}

/** A model's scores. Null if its role is `reference`: it is listed for comparison only, and is never picked. */
export function scoresOfModel(
  { models }: ScoreTable,
  name: string,
): Pick<ModelTraits, 'scores' | 'costPerTest'> | null {
  const row = Object.hasOwn(models, name) ? models[name] : undefined;
  if (row?.role === 'reference') return null;
  const scores = Axis.options.flatMap((axis) => {
    const score = row?.axes[axis]?.score;
    return typeof score === 'number' ? [[axis, score] as const] : [];
  });
  return { scores: Object.fromEntries(scores), costPerTest: row?.cost_per_test ?? undefined };
}

/** A new measurement replaces that model's score on that axis, and nothing else. */
export function withScore(table: ScoreTable, measured: Measurement): ScoreTable {
  const { model, kind, axis, score, n, suite, costPerTest, tokensPerSecond } = measured;
  const before = table.models[model];
  const row = {
    role: 'contender',
    ...before,
    kind,
    cost_per_test: costPerTest ?? before?.cost_per_test ?? null,
    tps_median: tokensPerSecond,
    axes: { ...before?.axes, [axis]: { score, n, verified: true, suite } },
  };
  return {
    ...table,
    axes: { [axis]: { label: axis, description: `nemo eval ${suite}` }, ...table.axes },
    models: { ...table.models, [model]: row },
  };
}
