import { parse } from 'yaml';
import { z } from 'zod';
import { readPackageFile } from '../../base/package-file.ts';
import type { ChatMessage } from '../../router/model.ts';
import type { Desk } from './desk.ts';
import { ANSWERS, lookOf, type Look } from './odds.ts';
import { prompt } from './prompts.ts';

/** How questions are put to a small model. Its server skips what a prompt's start shares with the one before. */

const Question = z.object({ excerpts: z.array(z.string()), statement: z.string() });
const Examples = z.array(Question.extend({ answer: z.string() }));

export type Question = z.infer<typeof Question>;

/** Answers in the order given, but asks in that of the excerpts, so that rules on one clause have it read once. */
export async function lookAtEach<Asked extends Question>(desk: Desk, questions: Asked[]): Promise<[Asked, Look][]> {
  const start = opening();
  const queue = [...questions.entries()].toSorted(([, a], [, b]) => textOf(a).localeCompare(textOf(b), 'en'));
  const answered: [Asked, Look][] = [];
  for (const [done, [at, question]] of queue.entries()) {
    await desk.options.onProgress?.(done, queue.length);
    const messages: ChatMessage[] = [...start, { role: 'user', content: textOf(question) }];
    answered[at] = [question, lookOf(await desk.poll({ messages, words: [...ANSWERS] }))];
  }
  return answered;
}

function opening(): ChatMessage[] {
  const examples = Examples.parse(parse(readPackageFile('prompts/review/glance-examples.yaml')));
  const shown = examples.flatMap((example): ChatMessage[] => [
    { role: 'user', content: textOf(example) },
    { role: 'assistant', content: example.answer },
  ]);
  return [{ role: 'system', content: prompt('glance') }, ...shown];
}

function textOf({ excerpts, statement }: Question): string {
  const lines = excerpts.map((line) => `- ${line}`).join('\n');
  return `Excerpts:\n${lines}\n\nStatement: ${statement}\n\nIs the statement true, false, or unknown?`;
}
