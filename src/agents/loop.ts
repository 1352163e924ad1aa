import { idFrom } from '../base/hash.ts';
import { problem, Problem } from '../base/problem.ts';
import { mendingRequest } from '../documents/sources/mending.ts';
import { estimateTokens, type ChatPrompt, type Model, type ModelReply, type ToolCall } from '../domain/model.ts';
import type { Answer, Step } from '../domain/turn.ts';
import { jsonSchemaOf } from '../router/attempt.ts';
import type { RoutedResult } from '../router/router.ts';
import { withinContext } from '../router/within-context.ts';
import { message } from '../texts/index.ts';
import type { ToolRegistry } from '../tools/registry.ts';
import type { Waiting } from '../tools/tool.ts';
import { executeToolCalls } from './calls.ts';
import { contextFor, fixedTokensOf } from './context.ts';
import { delegatesOf } from './delegation.ts';
import { draftsAt } from './ending.ts';
import { correctionMending } from './firm/ending.ts';
import type { RunSession } from './run-session.ts';

const LONGEST_ANSWER_TOKENS = 8000;
/** In a small context, tools must leave this much for their own results, or the model would call them again. */
const LEAST_RESULT_TOKENS = 600;
/** The context that a conversation needs, with its answer, as a multiple of its size. */
const CONTEXT_HEADROOM = 4 / 3;
const MOST_TOOLS = 128;
const MOST_CALLS = 10;
/** After this many steps in a row with no answer and no successful tool call, the model must answer. */
const MOST_FAILED_STEPS = 3;

/** Takes steps until the agent has answered, or must wait for a task or a person. Each is saved before the next. */
export async function runAgentLoop(session: RunSession, registry: ToolRegistry): Promise<Answer | Waiting> {
  const { run, steps } = session;
  for (;;) {
    const waiting = await executeToolCalls(session, registry);
    if (waiting) return waiting;
    const last = steps.at(-1);
    if (last && isAnswer(last) && !last.isCut) return checked(session, answerSoFar(steps));

    const stepsLeft = last?.isLast ? 'none' : await session.takeStep();
    // An answer with marks in it is better than none, if the model cannot mend it.
    const unmended = unmendedAnswer(steps);
    if (stepsLeft === 'none') {
      if (unmended) return checked(session, unmended);
      if (!last || !isAnswer(last)) throw problem('run.no_answer');
      await session.note(message('undone.cut', { agent: run.agent.label }));
      return checked(session, answerSoFar(steps));
    }
    const isStuck = steps.length >= MOST_FAILED_STEPS && steps.slice(-MOST_FAILED_STEPS).every(isFailedStep);
    try {
      await callModel(session, registry, stepsLeft === 'last' || isStuck || !!unmended);
    } catch (error) {
      if (unmended && error instanceof Problem) return checked(session, unmended);
      throw error;
    }
  }
}

async function checked(session: RunSession, answer: string): Promise<Answer> {
  return session.checker.checkAnswer(answer, await recentFiles(session));
}

/** The text of the files that this turn and the one before it wrote. */
async function recentFiles({ run: { turn }, parts: { store }, steps, briefing }: RunSession): Promise<string[]> {
  const own = steps.some(({ calls }) => calls.length > 0) ? (await store.turns.get(turn.id))?.written : [];
  const paths = new Set([...(own ?? []), ...(briefing.history[0]?.written ?? [])]);
  return (await draftsAt([...paths], turn, store)).map(({ markdown }) => markdown);
}

/** What to tell the model if its answer fails the source check. It then gets one last step, with no tools. */
async function mendingFor(session: RunSession, answer: string): Promise<Pick<Step, 'mending'>> {
  const faults = session.checker.faultsInAnswer(answer, await recentFiles(session));
  const requests = [faults.length > 0 && mendingRequest(faults, 'answer'), correctionMending(session, answer)];
  return requests.some(Boolean) ? { mending: requests.filter(Boolean).join('\n\n') } : {};
}

/** The answer that the model was asked to mend, if any. */
function unmendedAnswer(steps: Step[]): string | null {
  const at = steps.findIndex(({ mending }) => mending);
  return at < 0 ? null : answerSoFar(steps.slice(0, at)) + (steps[at]?.text ?? '');
}

function isAnswer({ text, calls, mending }: Step): boolean {
  return calls.length === 0 && text.trim() !== '' && !mending;
}

function isFailedStep(step: Step): boolean {
  return !isAnswer(step) && step.calls.every(({ result }) => result?.outcome !== 'ok');
}

/** An answer that was cut off goes on in the next step. */
function answerSoFar(steps: Step[]): string {
  const start = steps.findLastIndex((step) => !isAnswer(step)) + 1;
  return steps
    .slice(start)
    .map(({ text }) => text)
    .join('');
}

async function callModel(session: RunSession, registry: ToolRegistry, isLast: boolean): Promise<void> {
  const { run, steps, briefing: runInputs, parts } = session;
  const started = Date.now();
  const available = registry.offeredTo(run);
  const offered = isLast ? [] : available;
  const all = offered.map(({ name, description, parameters, schema }) => ({
    name,
    description,
    schema: schema ?? jsonSchemaOf(parameters, 'input'),
  }));
  const mustConclude = isLast && available.length > 0 && !steps.at(-1)?.mending;
  const axis = run.turn.agentMode ? (run.agent.axis ?? 'agent_exec') : run.agent.axis;
  const contextInput = { run, briefing: runInputs, steps, delegates: [], mustConclude, hasTools: available.length > 0 };
  const whole = contextFor(contextInput, Infinity).messages.map(({ content }) => content);
  const need = {
    axis,
    own: run.agent.model,
    tools: all.length > 0,
    tokens: estimateTokens(whole.join()) * CONTEXT_HEADROOM,
  };
  const currentModel = (): Promise<Model> => parts.router.modelFor(need, session.caller);
  const model = await currentModel();
  const [delegates, toolPrompts] = await Promise.all([
    offered.some(({ name }) => name === 'task') ? delegatesOf(run, parts.roster) : [],
    Promise.all(offered.flatMap((tool) => tool.systemPrompt?.(run) ?? [])),
  ]);
  if (model.embedded) await session.note(message('trial'));
  if (mustConclude && steps.at(-1)?.calls.length)
    await session.note(message('undone.steps', { agent: run.agent.label }));

  const before = answerSoFar(steps);
  const onText: ChatPrompt['onText'] = (text) => (session.partialAnswer = { step: steps.length, text: before + text });
  const ask = async (context: number): Promise<RoutedResult<ModelReply>> => {
    const input = { ...contextInput, delegates, toolPrompts };
    const maxTokens = Math.min(Math.floor(context / 4), LONGEST_ANSWER_TOKENS);
    const spare = context - maxTokens - fixedTokensOf(input);
    const { tools, toolTokens } = toolsWithin(all, Math.min(context / 2, spare - LEAST_RESULT_TOKENS));
    const { messages, passagesRead, hasForgotten } = contextFor(input, context - maxTokens - toolTokens);
    await session.noteUnread(passagesRead);
    if (hasForgotten) await session.note(message('note.forgotten'));
    const answered = await parts.router.converse({ need, messages, tools, maxTokens, onText }, session.caller);
    if (tools.length < all.length)
      await session.note(message('note.tools', { agent: run.agent.label, count: all.length - tools.length }));
    return answered;
  };

  onText('');
  const { value: modelReply, ...served } = await withinContext(model.context, currentModel, ask);
  session.partialAnswer = null;
  const cost = await session.reportModelUse(served);
  if (modelReply.calls.length > MOST_CALLS) await session.note(message('undone.steps', { agent: run.agent.label }));
  // At the last step, words count as the answer whatever calls come with them.
  const calls = isLast && modelReply.text.trim() ? [] : withUniqueIds(modelReply.calls.slice(0, MOST_CALLS), steps);
  const mayMend = !isLast && !model.embedded && !modelReply.isCut && calls.length === 0;
  await session.save({
    ...modelReply,
    ...cost,
    ...(mayMend && (await mendingFor(session, before + modelReply.text))),
    calls,
    isLast,
    shown: session.checker.checkAnswer(modelReply.text).summary,
    ms: Date.now() - started,
  });
}

/** MCP servers can bring more tools than a context, or a provider, has room for. */
function toolsWithin(all: ChatPrompt['tools'], room: number): { tools: ChatPrompt['tools']; toolTokens: number } {
  let toolTokens = 0;
  const tools = all.slice(0, MOST_TOOLS).filter((tool) => {
    const tokens = toolTokens + estimateTokens(JSON.stringify(tool));
    if (tokens > room) return false;
    toolTokens = tokens;
    return true;
  });
  return { tools, toolTokens };
}

/** Results are matched to calls by id, and some models leave it out, or use one twice. Mistral wants nine characters. */
function withUniqueIds(calls: ToolCall[], steps: Step[]): ToolCall[] {
  const used = new Set(steps.flatMap((step) => step.calls.map(({ id }) => id)));
  return calls.map((call, index) => {
    const id = /^[\w-]{1,40}$/.test(call.id) && !used.has(call.id) ? call.id : idFrom(steps.length, index).slice(0, 9);
    used.add(id);
    return { ...call, id };
  });
}
