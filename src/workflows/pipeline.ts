import { speaking } from '../../cards/texts/index.ts';
import type { Language } from '../base/language.ts';
import type { Reading } from '../documents/passage.ts';
import type { Side } from '../documents/profile/kinds.ts';
import { noUsage, type Caller, type Need } from '../router/model.ts';
import type { Asker } from '../router/router.ts';
import type { Definition } from './definitions.ts';
import type { Trained } from './learning/fitting.ts';
import type { Precedent } from './learning/precedents.ts';
import { proposalFrom, type StepOutputs } from './proposal.ts';
import type { Proposal, StepName, StepUsage } from './review.ts';
import type { RuleBook } from './rule-book.ts';
import { summaryByCode } from './standing.ts';
import { compose } from './steps/compose.ts';
import { crossCheck } from './steps/cross-check.ts';
import { Desk, type DeskOptions } from './steps/desk.ts';
import { practiceFor, sureVerdicts } from './steps/house-practice.ts';
import { composeByJudge } from './steps/judged.ts';
import { review } from './steps/review.ts';
import { isMissing } from './steps/table.ts';
import { validate } from './steps/validate.ts';

/**
 * One version's three steps, and what each may see: by a language model if one is connected, and by the judge and
 * code if not. It knows of no database, so an evaluation runs the very same.
 */

export interface Work {
  definition: Definition;
  reading: Reading;
  ruleBook: RuleBook;
  side?: Side | undefined;
  language: Language;
  context: string;
  instruction: string;
  router: Asker;
  /** It reaches Compose alone. */
  teaching: Teaching;
  caller: Omit<Caller, 'agent'>;
  /** The agent that this runs under, outside a workflow. */
  agent?: { name: string; prompt: string; need: Need };
  onProgress?: DeskOptions['onProgress'];
}

export interface Teaching {
  judge(): Promise<Trained>;
  /** Only those that a model may be shown for this review. */
  precedents(): Promise<Precedent[]>;
}

/** The name under which the judge stands among the models. */
export const JUDGE = 'judge';
/** What a rule adds to a call, in the prompt and the answer. */
const TOKENS_A_RULE = 500;

export async function composeStep(work: Work): Promise<StepOutputs['compose']> {
  const started = Date.now();
  if (!(await work.router.isConnected()))
    return { ...(await composeByJudge(work)), byJudge: true, usage: usageByCode('compose', work, started) };

  const desk = await deskFor('compose', work);
  const { ruleBook, context, instruction } = work;
  const input = { rules: ruleBook.rules, context, instruction, practice: await practiceFor(work) };
  const [composed, sure] = await Promise.all([compose(desk, input), sureVerdicts(work)]);
  return { ...composed, sure, author: desk.servedBy, usage: desk.usage };
}

export async function reviewStep(work: Work, composed: StepOutputs['compose']): Promise<StepOutputs['review']> {
  const started = Date.now();
  if (await isByCode(work, composed)) {
    const { checked, ...result } = crossCheck(work, composed.table);
    return { ...result, usage: { ...usageByCode('review', work, started), checked } };
  }
  const desk = await deskFor('review', work, composed.author);
  return { ...(await review(desk, composed.table)), usage: desk.usage };
}

/** Without a model, this step checks nothing: code only names the open rows. */
export async function validateStep(
  work: Work,
  composed: StepOutputs['compose'],
  reviewed: StepOutputs['review'],
): Promise<StepOutputs['validate']> {
  const started = Date.now();
  if (await isByCode(work, composed)) {
    const { table } = reviewed;
    const rows = table.rows.map((row) => ({ ...row, missing: isMissing(row) }));
    const usage = { ...usageByCode('validate', work, started), checked: 0 };
    return { table, corrections: [], warnings: [], summary: summaryByCode(rows, work.language), usage };
  }
  const desk = await deskFor('validate', work);
  return { ...(await validate(desk, composed.table, reviewed)), usage: desk.usage };
}

/** The table after one reading by a model. It is no review, so it can be neither validated nor exported. */
export async function singleReading(work: Work): Promise<Proposal & { usage: StepUsage }> {
  const composed = await composeStep(work);
  const unchanged = { table: composed.table, corrections: [], warnings: [], usage: composed.usage };
  const checked = composed.byJudge ? await reviewStep(work, composed) : unchanged;
  const outputs = { compose: composed, review: checked, validate: { ...unchanged, table: checked.table, summary: [] } };
  return { ...proposalFrom(work, work.reading, outputs), steps: [composed.usage], usage: composed.usage };
}

async function isByCode({ router }: Work, { byJudge }: StepOutputs['compose']): Promise<boolean> {
  return !!byJudge || !(await router.isConnected());
}

function usageByCode(name: StepName, { language }: Work, started: number): StepUsage {
  return { name, ...noUsage(JUDGE), why: speaking(language)('why.judge'), ms: Date.now() - started };
}

function deskFor(step: StepName, work: Work, avoid?: string): Promise<Desk> {
  const { definition, reading, language, router, ruleBook, agent, onProgress } = work;
  const tokens = ruleBook.rules.length * TOKENS_A_RULE;
  const need = agent?.need ?? { axis: ruleBook.axis ?? definition.axes[step], tokens, avoid };
  const caller = { ...work.caller, agent: agent?.name ?? `${definition.name}/${step}` };
  return Desk.open({ step, definition, reading, language, router, need, caller, prompt: agent?.prompt, onProgress });
}
