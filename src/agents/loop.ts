import { message } from '../../cards/texts/index.ts';
import { Problem, problem } from '../base/problem.ts';
import { idFrom } from '../base/text.ts';
import { jsonSchemaOf } from '../router/attempt.ts';
import { estimateTokens, type Prompt, type Said, type ToolCall } from '../router/model.ts';
import type { Served } from '../router/router.ts';
import type { Registry } from '../tools/registry.ts';
import type { Waiting } from '../tools/tool.ts';
import { settleCalls } from './calls.ts';
import { contextFor } from './context.ts';
import { delegatesOf } from './delegation.ts';
import type { Sitting } from './sitting.ts';
import type { Answer, Step } from './turn.ts';

const LONGEST_ANSWER_TOKENS = 8000;
/** The context that a conversation needs, with its answer, as a multiple of its size. */
const ROOM = 4 / 3;
const MOST_TOOLS = 128;
const MOST_CALLS = 10;
/** After this many steps in a row that came to nothing, the model must answer. */
const PATIENCE = 3;

/** Takes steps until the agent has answered, or must wait for a task or a person. Each is saved before the next. */
export async function converse(sitting: Sitting, registry: Registry): Promise<Answer | Waiting> {
  const { run, steps } = sitting;
  for (;;) {
    const waiting = await settleCalls(sitting, registry);
    if (waiting) return waiting;
    const last = steps.at(-1);
    if (last && isAnswer(last) && !last.isCut) return sitting.voice.answer(answerSoFar(steps));

    const allowance = last?.isLast ? 'none' : await sitting.takeStep();
    if (allowance === 'none') {
      if (!last || !isAnswer(last)) throw problem('run.no_answer');
      await sitting.note(message('undone.cut', { agent: run.agent.label }));
      return sitting.voice.answer(answerSoFar(steps));
    }
    const isStuck = steps.length >= PATIENCE && steps.slice(-PATIENCE).every(isFruitless);
    await think(sitting, registry, allowance === 'last' || isStuck);
  }
}

function isAnswer({ text, calls }: Step): boolean {
  return calls.length === 0 && text.trim() !== '';
}

function isFruitless(step: Step): boolean {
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

async function think(sitting: Sitting, registry: Registry, isLast: boolean): Promise<void> {
  const { run, steps, briefing, parts } = sitting;
  const started = Date.now();
  const available = registry.offeredTo(run);
  const offered = isLast ? [] : available;
  const all = offered.map(({ name, description, parameters, schema }) => ({
    name,
    description,
    schema: schema ?? jsonSchemaOf(parameters, 'input'),
  }));
  const mustConclude = isLast && available.length > 0;
  const axis = run.turn.agentMode ? (run.agent.axis ?? 'agent_exec') : run.agent.axis;
  const situation = { run, briefing, steps, delegates: [], mustConclude };
  const whole = contextFor(situation, Infinity).messages.map(({ content }) => content);
  const need = { axis, own: run.agent.model, tools: all.length > 0, tokens: estimateTokens(whole.join()) * ROOM };
  const model = await parts.router.modelFor(need, sitting.caller);
  const [delegates, briefs] = await Promise.all([
    offered.some(({ name }) => name === 'task') ? delegatesOf(run, parts.roster) : [],
    Promise.all(offered.flatMap((tool) => tool.brief?.(run) ?? [])),
  ]);
  // MCP servers can bring more tools than a context, or a provider, has room for.
  let toolTokens = 0;
  const tools = all.slice(0, MOST_TOOLS).filter((tool) => {
    const tokens = toolTokens + estimateTokens(JSON.stringify(tool));
    if (tokens > model.context / 2) return false;
    toolTokens = tokens;
    return true;
  });
  if (tools.length < all.length)
    await sitting.note(message('note.tools', { agent: run.agent.label, count: all.length - tools.length }));
  if (model.embedded) await sitting.note(message('trial'));
  if (mustConclude && steps.at(-1)?.calls.length)
    await sitting.note(message('undone.steps', { agent: run.agent.label }));

  const before = answerSoFar(steps);
  const onText: Prompt['onText'] = (text) => (sitting.writing = { step: steps.length, text: before + text });
  const ask = async (context: number): Promise<Served<Said>> => {
    const maxTokens = Math.min(Math.floor(context / 4), LONGEST_ANSWER_TOKENS);
    const { messages, passagesRead, hasForgotten } = contextFor(
      { ...situation, delegates, briefs },
      context - maxTokens - toolTokens,
    );
    await sitting.noteUnread(passagesRead);
    if (hasForgotten) await sitting.note(message('note.forgotten'));
    return parts.router.converse({ need, messages, tools, maxTokens, onText }, sitting.caller);
  };

  onText('');
  // Tokens are only estimated here, so a server that finds too many gets one try with half.
  const { value: said, ...served } = await ask(model.context).catch((error: unknown) => {
    if (error instanceof Problem && error.detail.code === 'model.context') return ask(model.context / 2);
    throw error;
  });
  sitting.writing = null;
  const cost = await sitting.account(served);
  if (said.calls.length > MOST_CALLS) await sitting.note(message('undone.steps', { agent: run.agent.label }));
  // At the last step, words count as the answer whatever calls come with them.
  const calls = isLast && said.text.trim() ? [] : withUniqueIds(said.calls.slice(0, MOST_CALLS), steps);
  await sitting.save({
    ...said,
    ...cost,
    calls,
    isLast,
    shown: sitting.voice.answer(said.text).summary,
    ms: Date.now() - started,
  });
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
