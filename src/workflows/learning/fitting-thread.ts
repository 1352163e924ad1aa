import { parentPort, workerData } from 'node:worker_threads';
import { fit } from '../../judge/fit.ts';
import type { Syllabus, Trained } from './fitting.ts';
import { backgroundFor, dependsOnSide, lessonOf } from './lessons.ts';

const { rules, side, documents } = workerData as Syllabus;
const lessons = rules.map((rule) => lessonOf(rule, side));
const hasExamples = lessons.some(({ examples }) => examples.length > 0);
const background = hasExamples ? backgroundFor(rules) : { texts: [], headings: [] };
parentPort?.postMessage({
  ...fit({ lessons, background, documents }),
  dependsOnSide: rules.some(dependsOnSide),
} satisfies Trained);
