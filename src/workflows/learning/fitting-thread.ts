import { parentPort, workerData } from 'node:worker_threads';
import { refit } from '../../judge/refit.ts';
import type { Task, Trained } from './fitting.ts';

async function carryOut(task: Task): Promise<Trained> {
  if ('base' in task) return { ...task.base, ...refit(task.base, task.documents) };
  // Reading rule books takes longer to load than a small refit takes to run.
  const { fitExamples } = await import('./lessons.ts');
  return fitExamples(task.rules, task.side);
}

parentPort?.postMessage(await carryOut(workerData as Task));
