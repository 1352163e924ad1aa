import { message } from '../../cards/texts/index.ts';
import type { Fitness } from '../store/fitness.ts';
import { mayJudge } from './clear-cases.ts';
import { proposalFrom, type StepOutputs } from './proposal.ts';
import type { Proposal } from './review.ts';
import type { RuleBook } from './rule-book.ts';
import { compose, type ComposeInput } from './steps/compose.ts';
import type { Desk } from './steps/desk.ts';
import { glance } from './steps/glance.ts';
import { locate } from './steps/locate.ts';

/** Compose, in the form that the model is fit for: over the whole document, over a shortlist, or by search alone. */
export async function firstReading(
  desk: Desk,
  { rules, context, instruction }: ComposeInput,
  fitness: Pick<Fitness, 'judges'>,
): Promise<Omit<StepOutputs['compose'], 'usage'>> {
  const { embedded } = desk.model;
  if (embedded) desk.warnings.push(message('trial'));
  if (!(await mayJudge(desk, fitness))) return { ...(await locate(desk, rules, context)), locateOnly: true };
  const composed = await (embedded ? glance(desk, rules, context) : compose(desk, { rules, context, instruction }));
  return { ...composed, locateOnly: false };
}

/** The table after one reading, with no second reader. It is no review, so it can be neither validated nor exported. */
export async function singleReading(
  desk: Desk,
  { ruleBook, instruction }: { ruleBook: RuleBook; instruction: string },
  fitness: Pick<Fitness, 'judges'>,
): Promise<Proposal> {
  const composed = await firstReading(desk, { rules: ruleBook.rules, context: '', instruction }, fitness);
  const { usage } = desk;
  const unchanged = { table: composed.table, corrections: [], warnings: [], usage };
  const outputs = { compose: { ...composed, usage }, review: unchanged, validate: { ...unchanged, summary: [] } };
  return { ...proposalFrom({ language: desk.language, ruleBook }, desk.reading, outputs), steps: [usage] };
}
