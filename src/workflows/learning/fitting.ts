import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { moduleBeside } from '../../base/package-file.ts';
import type { Side } from '../../documents/profile/kinds.ts';
import type { Judge } from '../../judge/judge.ts';
import type { RuledDocument } from '../../judge/lesson.ts';
import type { Rule } from '../rule-book.ts';

export interface Syllabus {
  rules: Rule[];
  side: Side | undefined;
  documents: RuledDocument[];
}

export interface Trained extends Judge {
  dependsOnSide: boolean;
}

/** A fit takes a whole core and its own memory, so only one runs at a time. */
const inTurn = pLimit(1);

/** Fits a judge in a thread of its own, so that the process goes on answering. */
export function fitInThread(syllabus: Syllabus): Promise<Trained> {
  return inTurn(async () => {
    const thread = new Worker(moduleBeside(import.meta.url, 'fitting-thread'), {
      workerData: syllabus,
      resourceLimits: { maxYoungGenerationSizeMb: 16 },
    });
    const [trained] = (await once(thread, 'message')) as [Trained];
    return trained;
  });
}
