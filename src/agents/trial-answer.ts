import { readPackageFile } from '../base/package-file.ts';
import { problem } from '../base/problem.ts';
import { fill } from '../base/text.ts';
import type { Passage } from '../domain/passage.ts';
import type { Answer, Step } from '../domain/turn.ts';
import { message, translatorFor } from '../texts/index.ts';
import { LANGUAGE_NAMES } from '../workflows/steps/prompts.ts';
import { findPassages } from './find-passages.ts';
import type { RunSession } from './run-session.ts';

const PROMPT = readPackageFile('prompts/runs/trial.md').trim();
const MOST_PASSAGES = 4;
const ANSWER_TOKENS = 400;

/**
 * The embedded model's answer to a question about a document. Given an agent's whole prompt, a model this small
 * loses the document among its instructions. So it gets only the question and the passages that a search found,
 * and those are quoted under its answer. Returns null for a turn that needs the agent's tools or instructions.
 */
export async function answerByTrialModel(session: RunSession): Promise<Answer | null> {
  const { run, steps, briefing, checker } = session;
  const { bundle } = briefing;
  if (run.turn.agentMode || run.turn.isHeld || bundle.sources.length === 0) return null;

  const found = await findPassages(session, MOST_PASSAGES);
  // A request such as "sum it up" names no subject, and a document's opening says most about it.
  const passages = found.length > 0 ? found : bundle.passages.slice(0, MOST_PASSAGES * 2);
  await session.note(message('trial'));
  await session.noteUnread(passages.length);
  const { text, isCut } = steps[0] ?? (await callModel(session, passages));
  if (isCut) await session.note(message('undone.cut', { agent: run.agent.label }));

  const { summary, report } = checker.checkAnswer(text);
  const ids = [...found.map(({ id }) => id), ...summary.evidence.map(({ passage }) => passage)];
  return { summary: { ...summary, evidence: bundle.evidence(ids, translatorFor(run.turn.language)) }, report };
}

async function callModel(session: RunSession, passages: Passage[]): Promise<Pick<Step, 'text' | 'isCut'>> {
  const { run, parts, caller, checker } = session;
  if ((await session.takeStep()) === 'none') throw problem('run.no_answer');
  const started = Date.now();
  const content = fill(PROMPT, {
    passages: passages.map(({ text }) => text).join('\n\n'),
    question: run.turn.text,
    language: LANGUAGE_NAMES[run.turn.language],
  });
  const onText = (text: string): void => void (session.partialAnswer = { step: 0, text });
  onText('');
  const { value: reply, ...served } = await parts.router.converse(
    {
      need: { axis: run.agent.axis },
      messages: [{ role: 'user', content }],
      tools: [],
      maxTokens: ANSWER_TOKENS,
      onText,
    },
    caller,
  );
  session.partialAnswer = null;
  await session.save({
    ...reply,
    ...(await session.reportModelUse(served)),
    calls: [],
    isLast: true,
    shown: checker.checkAnswer(reply.text).summary,
    ms: Date.now() - started,
  });
  return reply;
}
