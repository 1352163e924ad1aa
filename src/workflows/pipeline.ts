import { noUsage } from '../domain/model.ts';
import type { Proposal, StepName, StepUsage } from '../domain/proposal.ts';
import type { StepOutputs } from '../domain/step-output.ts';
import { summaryByCode } from '../domain/summary.ts';
import { translatorFor } from '../texts/index.ts';
import { withChecks } from './amendments/checks.ts';
import { proposalFrom } from './proposal.ts';
import { composeByJudge } from './steps/compose-by-judge.ts';
import { compose } from './steps/compose.ts';
import { crossCheck } from './steps/cross-check.ts';
import type { PipelineInput } from './steps/input.ts';
import { confidentVerdicts, precedentSummariesFor } from './steps/precedent-summaries.ts';
import { review } from './steps/review.ts';
import { StepSession } from './steps/step-session.ts';
import { isMissing } from './steps/table.ts';
import { validate } from './steps/validate.ts';

/**
 * Runs the three steps of one version, and decides what each may see. They use a language model if one is connected,
 * and otherwise the judge and code. It needs no database, so evaluations run the same code.
 */

/** The model name under which the judge appears in usage and reports. */
export const JUDGE = 'judge';
/** What a rule adds to a call, in the prompt and the answer. */
const TOKENS_A_RULE = 500;

export async function composeStep(work: PipelineInput): Promise<StepOutputs['compose']> {
  const started = Date.now();
  if (!(await work.router.isConnected()))
    return { ...(await composeByJudge(work)), byJudge: true, usage: usageByCode('compose', work, started) };

  const session = await openSession('compose', work);
  const { ruleBook, context, instruction } = work;
  const input = { rules: ruleBook.rules, context, instruction, practice: await precedentSummariesFor(work) };
  const [composed, sure] = await Promise.all([compose(session, input), confidentVerdicts(work)]);
  return { ...composed, sure, author: session.servedBy, usage: session.usage };
}

export async function reviewStep(
  work: PipelineInput,
  composed: StepOutputs['compose'],
): Promise<StepOutputs['review']> {
  const started = Date.now();
  if (await isByCode(work, composed)) {
    const { checked, ...result } = crossCheck(work, composed.table);
    return { ...result, usage: { ...usageByCode('review', work, started), checked } };
  }
  const session = await openSession('review', work, composed.author);
  return { ...(await review(session, composed.table)), usage: session.usage };
}

/** Without a model, this step checks nothing: code only writes the summary. */
export async function validateStep(
  work: PipelineInput,
  composed: StepOutputs['compose'],
  reviewed: StepOutputs['review'],
): Promise<StepOutputs['validate']> {
  const started = Date.now();
  if (await isByCode(work, composed)) {
    const { table } = reviewed;
    const rows = table.rows.map((row) => ({ ...row, missing: isMissing(row) }));
    const usage = { ...usageByCode('validate', work, started), checked: 0 };
    return { table, corrections: [], warnings: [], summary: summaryByCode({ rows }, work.language), usage };
  }
  const session = await openSession('validate', work);
  return { ...(await validate(session, composed.table, reviewed)), usage: session.usage };
}

/** Runs a single pass, without the later model steps. The result can be neither validated nor exported. */
export async function singlePassReview(work: PipelineInput): Promise<Proposal & { usage: StepUsage }> {
  const composed = await composeStep(work);
  const unchanged = { table: composed.table, corrections: [], warnings: [], usage: composed.usage };
  const checked = composed.byJudge ? await reviewStep(work, composed) : unchanged;
  const outputs = { compose: composed, review: checked, validate: { ...unchanged, table: checked.table, summary: [] } };
  const proposal = withChecks(proposalFrom(work, work.reading, outputs), work, work.reading);
  return { ...proposal, steps: [composed.usage], usage: composed.usage };
}

async function isByCode({ router }: PipelineInput, { byJudge }: StepOutputs['compose']): Promise<boolean> {
  return !!byJudge || !(await router.isConnected());
}

function usageByCode(name: StepName, { language }: PipelineInput, started: number): StepUsage {
  return { name, ...noUsage(JUDGE), why: translatorFor(language)('why.judge'), ms: Date.now() - started };
}

function openSession(step: StepName, work: PipelineInput, avoid?: string): Promise<StepSession> {
  const { definition, reading, language, router, ruleBook, agent, saved, onProgress } = work;
  const tokens = ruleBook.rules.length * TOKENS_A_RULE;
  const need = agent?.need ?? { axis: ruleBook.axis ?? definition.axes[step], tokens, avoid };
  const caller = { ...work.caller, agent: agent?.name ?? `${definition.name}/${step}` };
  return StepSession.open({
    step,
    definition,
    reading,
    language,
    router,
    need,
    caller,
    prompt: agent?.prompt,
    law: work.law,
    isLast: !!agent || step === 'validate',
    saved,
    onProgress,
  });
}
