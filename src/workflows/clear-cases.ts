import { parse } from 'yaml';
import { z } from 'zod';
import { Language } from '../base/language.ts';
import { readPackageFile } from '../base/package-file.ts';
import { readingOf } from '../documents/typed.ts';
import type { Fitness } from '../store/fitness.ts';
import { CONTRACT_REVIEW, shippedRules } from './definitions.ts';
import { Status } from './review.ts';
import { Desk, type DeskOptions } from './steps/desk.ts';
import { glance, takeSecondGlance } from './steps/glance.ts';

const Case = z.object({ language: Language, rule: z.string(), expected: Status, clause: z.string() });
export type Case = z.infer<typeof Case>;

type Candidate = Pick<DeskOptions, 'router' | 'caller' | 'onProgress'>;

/** Of 24. A model that always gives the same answer gets 9. */
export const PASS_MARK = 21;

export function clearCases(): Case[] {
  return z.array(Case).parse(parse(readPackageFile('rules/clear-cases.yaml')));
}

/** Puts one clause and one rule to the embedded model, exactly as a review would. */
export async function judgeCase(
  { router, caller }: Candidate,
  { language, rule, clause }: Case,
): Promise<Status | undefined> {
  const reading = readingOf(clause, language);
  const need = { axis: CONTRACT_REVIEW.axes.compose };
  const desk = await Desk.open({
    router,
    caller,
    need,
    step: 'compose',
    definition: CONTRACT_REVIEW,
    reading,
    language,
  });
  const rules = shippedRules(CONTRACT_REVIEW).rules.filter(({ id }) => id === rule);
  const { table } = await glance(desk, rules, '');
  return (await takeSecondGlance(desk, table)).table.rows[0]?.status;
}

/** Whether a model may give verdicts. One that was never measured sits the cases, once. */
export async function mayJudge(
  { model, options }: Pick<Desk, 'model'> & { options: Candidate },
  fitness: Pick<Fitness, 'judges'>,
): Promise<boolean> {
  return model.judges === 'unknown' ? fitness.judges(model.name, () => passesClearCases(options)) : model.judges;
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
