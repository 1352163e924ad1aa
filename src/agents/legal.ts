import type { z } from 'zod';
import { countText, speaking } from '../../cards/texts/index.ts';
import { inLanguage } from '../base/language.ts';
import { readPackageFile } from '../base/package-file.ts';
import { problem } from '../base/problem.ts';
import { fill } from '../base/text.ts';
import { estimateTokens, type Need } from '../router/model.ts';
import { CONTRACT_REVIEW, shippedRules } from '../workflows/definitions.ts';
import { sideOf } from '../workflows/learning/precedents.ts';
import { singleReading } from '../workflows/pipeline.ts';
import { findingsOf } from '../workflows/standing.ts';
import { TEMPERATURE } from '../workflows/steps/desk.ts';
import { asData, jsonLines, LANGUAGE_NAMES } from '../workflows/steps/prompts.ts';
import type { Agent } from './agent.ts';
import { contextFor } from './context.ts';
import { Pleading, pleadingFrom, SHAPES, Synthesis, synthesisFrom, topicsOf, type Court } from './pleadings.ts';
import type { Sitting } from './sitting.ts';
import type { Answer, Step } from './turn.ts';

const PLEADING = readPackageFile('prompts/runs/pleading.md').trim();
const ANSWER_TOKENS = 1500;

interface Given {
  answer: Answer;
  spent: Pick<Step, 'model' | 'why' | 'inputTokens' | 'outputTokens' | 'cost'>;
}

/** A legal agent's whole run: one step under a schema, with no tools. */
export async function opine(sitting: Sitting, output: Exclude<Agent['output'], 'text'>): Promise<Answer> {
  const saved = sitting.steps[0]?.answer;
  if (saved) return saved;
  if ((await sitting.takeStep()) === 'none') throw problem('run.no_answer');

  const started = Date.now();
  const { answer, spent } = await (output === 'table' ? tabulate(sitting) : plead(sitting, output));
  const step = { text: answer.report, shown: answer.summary, calls: [], isCut: false, isLast: true, answer };
  await sitting.save({ ...step, ...spent, ms: Date.now() - started });
  return answer;
}

function needOf({ run: { agent } }: Sitting): Need {
  return { axis: agent.axis ?? 'legal_complex', own: agent.model, structured: true };
}

/** The workflow's own first step, under the agent's prompt. */
async function tabulate(sitting: Sitting): Promise<Given> {
  const { run, parts, caller, briefing } = sitting;
  const reading = briefing.bundle.sources.at(-1)?.reading;
  if (!reading) throw problem('run.no_document');
  const { language } = run.turn;
  const definition = CONTRACT_REVIEW;
  const ruleBook = shippedRules(definition);
  const { usage, ...proposal } = await singleReading({
    definition,
    reading,
    ruleBook,
    language,
    context: '',
    // The instruction is a model's, so it vouches for no source: it goes in as an instruction, and not as the context.
    instruction: run.task?.instruction ?? run.turn.text,
    router: parts.router,
    teaching: { judge: () => parts.school.judgeFor(ruleBook.rules, sideOf({})), precedents: () => Promise.resolve([]) },
    caller,
    agent: { name: caller.agent, prompt: run.agent.prompt, need: needOf(sitting) },
  });

  const say = speaking(language);
  const counts = findingsOf(proposal.rows).counts.map((count) => countText(count, say));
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

async function plead(sitting: Sitting, side: keyof typeof SHAPES): Promise<Given> {
  const { run, parts, caller, briefing, voice } = sitting;
  const { bundle } = briefing;
  if (bundle.sources.length === 0) throw problem('run.no_document');
  const tokens = estimateTokens(bundle.passages.map(({ text }) => text).join()) + 3 * ANSWER_TOKENS;
  const need = { ...needOf(sitting), tokens };
  const model = await parts.router.modelFor(need, caller);
  if (model.embedded) throw problem('run.unfit', { model: model.name });

  const { language } = run.turn;
  const topics = topicsOf(run.task?.pleaded ?? []);
  const earlier = topics.map(({ title, evidence, defence, attack }, index) => {
    return { topic: index + 1, title, passages: evidence.map(({ passage }) => passage), defence, attack };
  });
  const request = fill(PLEADING, {
    request: asData(run.task?.instruction ?? run.turn.text),
    rules: jsonLines(
      shippedRules(CONTRACT_REVIEW).rules.map(({ requirement }) => ({ rule: inLanguage(requirement, language) })),
    ),
    earlier: earlier.length > 0 ? `\nPleaded so far:\n${jsonLines(earlier)}\n` : '',
    language: LANGUAGE_NAMES[language],
    shape: SHAPES[side],
  });
  const situation = { run, briefing, steps: [], delegates: [], mustConclude: false, request };
  const { messages, passagesRead } = contextFor(situation, model.context - ANSWER_TOKENS);
  await sitting.noteUnread(passagesRead);

  const ask = async <Said>(schema: z.ZodType<Said>, read: (said: Said, court: Court) => Answer): Promise<Given> => {
    const question = { need, name: side, messages, schema };
    const { value, promptWasCut, ...served } = await parts.router.ask(
      { ...question, temperature: TEMPERATURE, answerTokens: ANSWER_TOKENS },
      caller,
    );
    const sawAll = passagesRead === bundle.passages.length && !bundle.hasUnreadPages && !promptWasCut;
    return {
      answer: read(value, { voice, bundle, say: speaking(language), sawAll }),
      spent: await sitting.account(served),
    };
  };
  return side === 'synthesis'
    ? ask(Synthesis, (said, court) => synthesisFrom(topics, said, court))
    : ask(Pleading, (said, court) => pleadingFrom(side, said, court));
}
