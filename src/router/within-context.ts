import { Problem } from '../base/problem.ts';
import type { Model } from '../domain/model.ts';
import { SMALLEST_CONTEXT } from './cut-detector.ts';

export function isContextProblem(error: unknown): boolean {
  return error instanceof Problem && error.detail.code === 'model.context';
}

/**
 * Runs `ask`, which fits its prompts to a context. While a prompt proves cut or too long, or leaves no room for its
 * answer, it runs it again with a smaller context: the one that the router has learnt meanwhile, or else half.
 */
export async function withinContext<Result>(
  first: number,
  currentModel: () => Promise<Pick<Model, 'context'>>,
  ask: (context: number) => Promise<Result>,
): Promise<Result> {
  for (let context = first; ;) {
    try {
      return await ask(context);
    } catch (error) {
      if (!isContextProblem(error) || context <= SMALLEST_CONTEXT) throw error;
      const { context: learnt } = await currentModel();
      context = learnt < context ? learnt : Math.max(Math.floor(context / 2), SMALLEST_CONTEXT);
    }
  }
}
