import type { Language } from '../base/language.ts';
import type { Reading } from '../documents/passage.ts';
import type { Caller } from '../router/model.ts';
import type { Asker } from '../router/router.ts';
import type { Fitness } from '../store/fitness.ts';
import type { Definition } from './definitions.ts';
import { firstReading } from './first-reading.ts';
import type { StepOutputs } from './proposal.ts';
import type { StepName } from './review.ts';
import type { RuleBook } from './rule-book.ts';
import { Desk, type DeskOptions } from './steps/desk.ts';
import { summariseGlances, takeSecondGlance } from './steps/glance.ts';
import { summariseLocated } from './steps/locate.ts';
import { review } from './steps/review.ts';
import { validate } from './steps/validate.ts';

/** One version's three steps, and what each may see. It knows of no database, so an evaluation runs the very same. */

export interface Work {
  definition: Definition;
  reading: Reading;
  ruleBook: RuleBook;
  language: Language;
  context: string;
  instruction: string;
  router: Asker;
  fitness: Pick<Fitness, 'judges'>;
  caller: Omit<Caller, 'agent'>;
  onProgress?: DeskOptions['onProgress'];
}

/** What a rule adds to a call, in the prompt and the answer. */
const TOKENS_A_RULE = 500;

export async function composeStep(work: Work): Promise<StepOutputs['compose']> {
  const desk = await deskFor('compose', work);
  const { ruleBook, context, instruction } = work;
  const composed = await firstReading(desk, { rules: ruleBook.rules, context, instruction }, work.fitness);
  return { ...composed, author: desk.servedBy, usage: desk.usage };
}

/** Without verdicts there is nothing to review or to validate, so a located table passes through. */
export async function reviewStep(work: Work, composed: StepOutputs['compose']): Promise<StepOutputs['review']> {
  const { table, locateOnly, author } = composed;
  const desk = await deskFor('review', work, author);
  const result = locateOnly
    ? { table, corrections: [], warnings: [] }
    : await (table.shortlist ? takeSecondGlance(desk, table) : review(desk, table));
  return { ...result, usage: desk.usage };
}

export async function validateStep(
  work: Work,
  { table, locateOnly }: StepOutputs['compose'],
  reviewed: StepOutputs['review'],
): Promise<StepOutputs['validate']> {
  const desk = await deskFor('validate', work);
  const summarise = locateOnly ? summariseLocated : table.shortlist && summariseGlances;
  const result = summarise
    ? { table: reviewed.table, corrections: [], warnings: [], summary: summarise(reviewed.table, work.language) }
    : await validate(desk, table, reviewed);
  return { ...result, usage: desk.usage };
}

function deskFor(step: StepName, work: Work, avoid?: string): Promise<Desk> {
  const { definition, reading, language, router, ruleBook, caller, onProgress } = work;
  const need = { axis: ruleBook.axis ?? definition.axes[step], tokens: ruleBook.rules.length * TOKENS_A_RULE, avoid };
  const agent = `${definition.name}/${step}`;
  return Desk.open({ step, definition, reading, language, router, need, caller: { ...caller, agent }, onProgress });
}
