import { parse } from 'yaml';
import { z } from 'zod';
import { Language } from '../base/language.ts';
import { readPackageFile } from '../base/package-file.ts';
import { Problem } from '../base/problem.ts';
import { toPassages } from '../documents/passages.ts';
import { readPlainText } from '../documents/plain-text.ts';
import type { Fitness } from '../store/fitness.ts';
import { CONTRACT_REVIEW, shippedRules } from './definitions.ts';
import { Status } from './review.ts';
import { compose } from './steps/compose.ts';
import { Desk, type DeskOptions } from './steps/desk.ts';

const Case = z.object({ language: Language, rule: z.string(), expected: Status, clause: z.string() });
export type Case = z.infer<typeof Case>;

type Candidate = Pick<DeskOptions, 'router' | 'model' | 'caller' | 'onProgress'>;

/** Of 24. A model that always gives the same answer gets 9. */
export const PASS_MARK = 21;

export function clearCases(): Case[] {
  return z.array(Case).parse(parse(readPackageFile('rules/clear-cases.yaml')));
}

/** Puts one clause and one rule to Compose, exactly as a review would. */
export async function judgeCase(candidate: Candidate, { language, rule, clause }: Case): Promise<Status | 'invalid'> {
  const passages = toPassages(readPlainText(clause));
  const reading = {
    format: 'text' as const,
    language,
    passages,
    pages: null,
    unreadPages: [],
    withheld: [],
    reader: 'built-in' as const,
    warnings: [],
  };
  const desk = new Desk({ ...candidate, step: 'compose', definition: CONTRACT_REVIEW, reading, language });
  const rules = shippedRules(CONTRACT_REVIEW).rules.filter(({ id }) => id === rule);
  try {
    const { table } = await compose(desk, { rules, context: '', instruction: '', shortlist: null });
    return table.rows[0]?.status ?? 'invalid';
  } catch (error) {
    const isOwnFault = error instanceof Problem && ['model.invalid', 'model.cut_off'].includes(error.detail.code);
    if (isOwnFault) return 'invalid';
    throw error;
  }
}

/** Whether a model may give verdicts. One that was never measured sits the cases, once. */
export async function mayJudge({ router, model, caller, onProgress }: Candidate, fitness: Fitness): Promise<boolean> {
  if (model.judges !== 'unknown') return model.judges;
  return fitness.judges(model.name, () => passesClearCases({ router, model, caller, onProgress }));
}

/** Stops as soon as the model can no longer pass. */
async function passesClearCases(candidate: Candidate): Promise<boolean> {
  const cases = clearCases();
  let wrong = 0;
  for (const [index, one] of cases.entries()) {
    await candidate.onProgress?.(index, cases.length);
    if ((await judgeCase(candidate, one)) !== one.expected) wrong += 1;
    if (cases.length - wrong < PASS_MARK) return false;
  }
  return true;
}
