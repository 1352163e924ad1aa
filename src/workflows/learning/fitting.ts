import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { sha256 } from '../../base/hash.ts';
import { moduleBeside } from '../../base/package-file.ts';
import type { Side } from '../../domain/document.ts';
import type { Rule } from '../../domain/rule-book.ts';
import type { Judge } from '../../judge/judge.ts';
import type { LabelledDocument } from '../../judge/training-data.ts';
import { VersionedCache } from './versioned-cache.ts';

export type TrainingTask =
  { rules: Rule[]; side: Side | undefined } | { base: TrainedJudge; documents: LabelledDocument[] };

export interface TrainedJudge extends Judge {
  dependsOnSide: boolean;
}

export const CACHED_BOOKS = 8;
const fromExamples = new VersionedCache<TrainedJudge>(CACHED_BOOKS);
/** A fit takes a whole core and its own memory, so only one runs at a time. */
const inTurn = pLimit(1);

export function keyOf(rules: Rule[], side: Side | undefined): string {
  return sha256(JSON.stringify([rules, side]));
}

export async function train(
  rules: Rule[],
  side: Side | undefined,
  documents: LabelledDocument[],
): Promise<TrainedJudge> {
  const base = await fromExamples.get(keyOf(rules, side), '', () => inThread({ rules, side }));
  return documents.length > 0 ? inThread({ base, documents }) : base;
}

/** In a thread of its own, so that the process goes on answering. */
function inThread(task: TrainingTask): Promise<TrainedJudge> {
  return inTurn(async () => {
    const thread = new Worker(moduleBeside(import.meta.url, 'fitting-thread'), {
      workerData: task,
      resourceLimits: { maxYoungGenerationSizeMb: 16 },
    });
    const [trained] = (await once(thread, 'message')) as [TrainedJudge];
    return trained;
  });
}
