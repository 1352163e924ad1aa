import type { z } from 'zod';
import { readPackageFile } from '../base/package-file.ts';
import { problem } from '../base/problem.ts';
import { fill } from '../base/text.ts';
import { annexesLast, mergeDocuments } from '../documents/multi-file.ts';
import type { Agent } from '../domain/agent.ts';
import { addUsage, estimateTokens, type Model, type ModelRequirements } from '../domain/model.ts';
import { countText, rankFindings } from '../domain/standing.ts';
import type { TranslationRequest } from '../domain/translation.ts';
import type { Answer, Step } from '../domain/turn.ts';
import { planReview, rulesOf, type Plan } from '../reviews/plan.ts';
import type { RoutedResult } from '../router/router.ts';
import { withinContext } from '../router/within-context.ts';
import { translatorFor } from '../texts/index.ts';
import { inLanguage } from '../texts/language.ts';
import { documentsOf } from '../tools/documents.ts';
import { contextOf } from '../workflows/engine.ts';
import { sideOf } from '../workflows/learning/precedents.ts';
import { singlePassReview } from '../workflows/pipeline.ts';
import { askWithMending } from '../workflows/steps/mending.ts';
import { asData, jsonLines, LANGUAGE_NAMES } from '../workflows/steps/prompts.ts';
import { TEMPERATURE } from '../workflows/steps/step-session.ts';
import { contextFor } from './context.ts';
import {
  ANSWER_FORMATS,
  Attack,
  attackFrom,
  Defence,
  defenceFrom,
  Synthesis,
  synthesisFrom,
  topicsLeftOut,
  topicsOf,
  type PleadingContext,
} from './pleadings.ts';
import type { RunSession } from './run-session.ts';
import { runningAmong } from './stop-watcher.ts';
import { runTranslation } from './translation-run.ts';

const PLEADING = readPackageFile('prompts/runs/pleading.md').trim();
const ANSWER_TOKENS = 1500;
/** Room to answer, or to rule on, one topic that was pleaded before. */
const TOKENS_A_TOPIC = 150;

interface StructuredResult {
  answer: Answer;
  spent: Pick<Step, 'model' | 'why' | 'inputTokens' | 'outputTokens' | 'cost'>;
}

/** A legal agent's whole run, or a translation: one step under a schema, with no tools. */
export async function runStructuredAgent(
  session: RunSession,
  work: Exclude<Agent['output'], 'text'> | TranslationRequest,
): Promise<Answer> {
  const saved = session.steps[0]?.answer;
  if (saved) return saved;
  if ((await session.takeStep()) === 'none') throw problem('run.no_answer');

  const started = Date.now();
  const { answer, spent } = await resultOf(session, work);
  const step = { text: answer.report, shown: answer.summary, calls: [], isCut: false, isLast: true, answer };
  await session.save({ ...step, ...spent, ms: Date.now() - started });
  await session.parts.store.windows.delete(session.run.id);
  return answer;
}

async function resultOf(
  session: RunSession,
  work: Parameters<typeof runStructuredAgent>[1],
): Promise<StructuredResult> {
  if (work === 'table') return runReviewTable(session);
  if (typeof work === 'string') return runArenaSide(session, work);
  const translated = await runTranslation(session, work);
  return { answer: translated.value, spent: await session.reportModelUse(translated) };
}

function needOf({ run: { agent } }: RunSession): ModelRequirements {
  return { axis: agent.axis ?? 'legal_complex', own: agent.model, structured: true };
}

/** Runs the first step of the contract review workflow, with this agent's prompt. */
async function runReviewTable(session: RunSession): Promise<StructuredResult> {
  const { run, parts, caller, briefing: runInputs } = session;
  const reading = runInputs.bundle.sources.at(-1)?.reading;
  const { plan } = runInputs;
  if (!reading || !plan) throw problem('run.no_document');
  const { language } = run.turn;
  const ruleBook = rulesOf(plan);
  const { usage, ...proposal } = await singlePassReview({
    ...plan,
    reading,
    ruleBook,
    language,
    context: contextOf({ ...plan, context: '', language }, plan.definition),
    // Sources named in `context` count as verified. A model wrote this text, so it must not be passed there.
    instruction: run.task?.instruction ?? run.turn.text,
    router: parts.router,
    law: runInputs.law,
    learning: {
      judge: () => parts.judgeTrainer.judgeFor(ruleBook.rules, sideOf(plan)),
      precedents: () => Promise.resolve([]),
    },
    caller,
    saved: parts.store.windows.of(
      run.id,
      'compose',
      async () => (await runningAmong(parts.store, [run.path])).size === run.path.length,
    ),
    onProgress: (done, total) => session.progress.update({ done, total }),
    agent: { name: caller.agent, prompt: run.agent.prompt, need: needOf(session) },
  });

  const say = translatorFor(language);
  const counts = rankFindings(proposal.rows).counts.map((count) => countText(count, say));
  const text = `${counts.join(' · ')}\n\n${say('table.unvalidated')} ${say('proposal')}`;
  const rows = proposal.rows.map(({ rule, title, status, severity, missing, evidence, reason }) => {
    return { rule, title, status, severity, missing, passages: evidence.map(({ passage }) => passage), reason };
  });
  const report = JSON.stringify({ notice: text, rows });
  const { name: _, calls: __, ...spent } = usage;
  return {
    answer: { summary: { text, evidence: [] }, report, outcome: { type: 'table', proposal } },
    spent,
  };
}

/** A side that skips a topic is asked once more, and the answer that leaves fewer out is kept. */
async function runArenaSide(session: RunSession, side: keyof typeof ANSWER_FORMATS): Promise<StructuredResult> {
  const { run, parts, caller, briefing: runInputs, checker } = session;
  const { bundle } = runInputs;
  const plan = await arenaPlanOf(session);
  const tokens = estimateTokens(bundle.passages.map(({ text }) => text).join()) + 3 * ANSWER_TOKENS;
  const need = { ...needOf(session), tokens };
  const currentModel = (): Promise<Model> => parts.router.modelFor(need, caller);
  const model = await currentModel();
  if (model.embedded) throw problem('run.unfit', { model: model.name });

  const { language } = run.turn;
  const pleaded = run.task?.pleaded ?? [];
  const topics = topicsOf(pleaded);
  const earlier = topics.map(({ title, evidence, defence, attack }, index) => {
    const passages = evidence.map(({ passage }) => passage);
    return { topic: index + 1, title, passages, defence, ...(side === 'synthesis' && { attack }) };
  });
  const request = fill(PLEADING, {
    request: asData(run.task?.instruction ?? run.turn.text),
    rules: jsonLines(rulesOf(plan).rules.map(({ requirement }) => ({ rule: inLanguage(requirement, language) }))),
    earlier: side === 'defence' ? '' : `\nPleaded so far:\n${jsonLines(earlier)}\n`,
    language: LANGUAGE_NAMES[language],
    shape: ANSWER_FORMATS[side],
  });

  const ask = async <Said>(
    schema: z.ZodType<Said>,
    read: (modelAnswer: Said, pleadingContext: PleadingContext) => Answer,
    reminder: string,
  ): Promise<RoutedResult<Answer>> => {
    const contextInput = { run, briefing: runInputs, steps: [], delegates: [], mustConclude: false };
    const { value, passagesRead, ...served } = await withinContext(model.context, currentModel, async (context) => {
      const answerTokens = ANSWER_TOKENS + Math.min(topics.length * TOKENS_A_TOPIC, Math.floor(context / 10));
      const shown = contextFor({ ...contextInput, request: request + reminder }, context - answerTokens);
      const question = { need, name: side, messages: shown.messages, schema, temperature: TEMPERATURE, answerTokens };
      const answered = await askWithMending(
        question,
        (one) => parts.router.ask(one, caller),
        (prose) => checker.checkLine(prose).faults,
      );
      return { ...answered, passagesRead: shown.passagesRead };
    });
    await session.noteUnread(passagesRead);
    const sawAll = passagesRead === bundle.passages.length && !bundle.hasUnreadPages;
    return { ...served, value: read(value, { checker, bundle, say: translatorFor(language), sawAll }) };
  };
  const plead = (reminder = ''): Promise<RoutedResult<Answer>> => {
    if (side === 'defence') return ask(Defence, defenceFrom, reminder);
    if (side === 'attack') return ask(Attack, (said, context) => attackFrom(topics, said, context), reminder);
    return ask(Synthesis, (said, context) => synthesisFrom(topics, said, context), reminder);
  };

  const first = await plead();
  const skipped = topicsLeftOut(pleaded, first.value);
  if (skipped.length === 0) return { answer: first.value, spent: await session.reportModelUse(first) };
  const second = await plead(
    `\n\nAn earlier answer left out these topics: ${skipped.join(', ')}. Deal with every topic.`,
  );
  const { value: answer } = topicsLeftOut(pleaded, second.value).length < skipped.length ? second : first;
  return { answer, spent: await session.reportModelUse({ ...second, usage: addUsage(first.usage, second.usage) }) };
}

/** Several files are planned as the one contract that they make, so that an annex does not pick the rule book. */
async function arenaPlanOf({ run: { turn, task }, parts, briefing: { bundle, plan } }: RunSession): Promise<Plan> {
  if (!plan) throw problem('run.no_document');
  const [main, ...annexes] = annexesLast(bundle.sources);
  if (!task || !main || annexes.length === 0) return plan;
  const { requester, channel } = turn;
  const previous = documentsOf({ turn, task }).find(({ partOf }) => partOf)?.partOf;
  const contract = { name: main.name, reading: mergeDocuments([main, ...annexes]) };
  return planReview(parts, contract, { requester, channel, context: task.instruction, previous });
}
