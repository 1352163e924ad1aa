import { parentPort, workerData } from 'node:worker_threads';
import type { Message } from '../../cards/texts/index.ts';
import { Problem } from '../base/problem.ts';
import { parse, type File } from './parse.ts';
import type { Fetched } from './web-page.ts';

export type Parsed<Value> = { value: Value } | { problem: Message };

const given = workerData as File | Fetched;
const work: Promise<unknown> = 'url' in given ? (await import('./web-page.ts')).textOf(given) : parse(given);
const parsed: Parsed<unknown> = await work.then(
  (value) => ({ value }),
  (error: unknown) => {
    if (error instanceof Problem) return { problem: error.detail };
    throw error;
  },
);
parentPort?.postMessage(parsed, []);
