import { parentPort, workerData } from 'node:worker_threads';
import { refit } from '../../judge/refit.ts';
import type { TrainedJudge, TrainingTask } from './fitting.ts';

async function carryOut(task: TrainingTask): Promise<TrainedJudge> {
  if ('base' in task) return { ...task.base, ...refit(task.base, task.documents) };
  // Imported late, because loading the rule book modules takes longer than a small refit.
  const { fitExamples } = await import('./training-set.ts');
  return fitExamples(task.rules, task.side);
}

parentPort?.postMessage(await carryOut(workerData as TrainingTask));
