import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { moduleBeside } from '../../base/package-file.ts';
import { sha256 } from '../../base/text.ts';
import type { Side } from '../../documents/profile/kinds.ts';
import type { Judge } from '../../judge/judge.ts';
import type { RuledDocument } from '../../judge/lesson.ts';
import type { Rule } from '../rule-book.ts';
import { Latest } from './latest.ts';

export type Task = { rules: Rule[]; side: Side | undefined } | { base: Trained; documents: RuledDocument[] };

export interface Trained extends Judge {
  dependsOnSide: boolean;
}

export const KEPT_BOOKS = 8;
const fromExamples = new Latest<Trained>(KEPT_BOOKS);
/** A fit takes a whole core and its own memory, so only one runs at a time. */
const inTurn = pLimit(1);

export function keyOf(rules: Rule[], side: Side | undefined): string {
  return sha256(JSON.stringify([rules, side]));
}

export async function train(rules: Rule[], side: Side | undefined, documents: RuledDocument[]): Promise<Trained> {
  const base = await fromExamples.get(keyOf(rules, side), '', () => inThread({ rules, side }));
  return documents.length > 0 ? inThread({ base, documents }) : base;
}

/** In a thread of its own, so that the process goes on answering. */
function inThread(task: Task): Promise<Trained> {
  return inTurn(async () => {
    const thread = new Worker(moduleBeside(import.meta.url, 'fitting-thread'), {
      workerData: task,
      resourceLimits: { maxYoungGenerationSizeMb: 16 },
    });
    const [trained] = (await once(thread, 'message')) as [Trained];
    return trained;
  });
}
