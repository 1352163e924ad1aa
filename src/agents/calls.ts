import { isDeepStrictEqual } from 'node:util';
import { idFrom } from '../base/hash.ts';
import { explain } from '../base/problem.ts';
import { unlessStopped } from '../base/stop.ts';
import { shorten } from '../base/text.ts';
import type { Call, Result, Step } from '../domain/turn.ts';
import { translateMessage } from '../texts/index.ts';
import { argumentsOf, type ToolRegistry } from '../tools/registry.ts';
import { Refusal, type Tool, type ToolOutput, type Waiting } from '../tools/tool.ts';
import { mayRun } from './approving.ts';
import type { RunSession } from './run-session.ts';

const TIMEOUT_MS = 60_000;
const LONGEST_RESULT = 12_000;

type CallResult = Omit<Result, 'at'>;

export function toolCallKey({ run, number }: Step, call: number): string {
  return idFrom(run, number, call);
}

/** Runs the last step's unfinished tool calls. Returns null once all have a result; a failure counts as one. */
export async function executeToolCalls(session: RunSession, registry: ToolRegistry): Promise<Waiting | null> {
  const { parts, steps, caller } = session;
  const step = steps.at(-1);
  const open = step?.calls.filter(({ result }) => !result) ?? [];
  if (!step || open.length === 0) return null;
  const known = open.map(({ name }) => name).filter((name) => registry.effectOf(name));
  const activity = { step: steps.length, tools: [...new Set(known)] };
  if (!isDeepStrictEqual(activity, session.run.task?.activity)) await session.showActivity(activity);

  const waits: Waiting[] = [];
  // Later calls may depend on a change that awaits approval, so they must wait for it.
  let isBehindApproval = false;
  for (const call of open) {
    caller.signal.throwIfAborted();
    const index = step.calls.indexOf(call);
    const at = new Date();
    const outcome: CallResult | Waiting = await executeToolCall(session, registry, step, call, isBehindApproval).catch(
      (error: unknown): CallResult => {
        caller.signal.throwIfAborted();
        if (error instanceof Refusal) return { outcome: 'refused', text: error.message };
        return { outcome: 'failed', text: translateMessage('en', explain(error, parts.log.child({ run: step.run }))) };
      },
    );
    if ('tasks' in outcome) {
      waits.push(outcome);
      isBehindApproval ||= outcome.tasks.length === 0 && registry.effectOf(call.name) !== 'read';
      continue;
    }
    const isLong = outcome.text.length > LONGEST_RESULT;
    const text = isLong ? `${shorten(outcome.text, LONGEST_RESULT)}\n[Cut: the result was too long.]` : outcome.text;
    call.result = { ...outcome, text, at: new Date() };
    const { agent, subject } = caller;
    const error = outcome.outcome === 'ok' ? null : outcome.outcome;
    await Promise.all([
      parts.store.transcripts.settle(step, index, call.result),
      parts.store.calls.record({ at, kind: 'tool', agent, subject, ms: Date.now() - at.getTime(), error }),
    ]);
  }
  return waits.length > 0 ? { tasks: waits.flatMap(({ tasks }) => tasks) } : null;
}

async function executeToolCall(
  session: RunSession,
  registry: ToolRegistry,
  step: Step,
  call: Call,
  isBehindApproval: boolean,
): Promise<CallResult | Waiting> {
  const { run, parts } = session;
  const index = step.calls.indexOf(call);
  if (step.isLast) throw new Refusal('No step was left for tools.');
  if (step.isCut && argumentsOf(call) === undefined)
    throw new Refusal('Your call was cut off. Make it shorter, or in parts.');
  const { tool, args } = registry.validateCall(call, run);
  if (isRepeat(call, session.steps, registry))
    throw new Refusal('You made this very call before. Use its result, or answer.');

  const key = toolCallKey(step, index);
  if (!(await mayRun(session, tool, args, key)) || isBehindApproval) return { tasks: [] };
  if (tool.effect !== 'read' && !(await parts.store.transcripts.begin(step, index))) {
    return {
      outcome: 'unknown',
      text: 'This call was interrupted. It may or may not have taken effect, and was not repeated.',
    };
  }
  if (!tool.isPublic) await session.markPrivate();
  const result = await runWithTimeout(session, tool, args, key);
  if ('tasks' in result) return result;
  const { toolEvidence, isPrivate, outcome = 'ok', ...output } = result;
  if (isPrivate) await session.markPrivate();
  if (toolEvidence) await session.addToolEvidence(key, toolEvidence);
  return { outcome, ...output };
}

async function runWithTimeout(
  session: RunSession,
  tool: Tool,
  args: unknown,
  key: string,
): Promise<ToolOutput | Waiting> {
  const { run, caller, checker } = session;
  const { timeoutMs = TIMEOUT_MS } = tool;
  const deadline = AbortSignal.timeout(timeoutMs);
  const signal = AbortSignal.any([caller.signal, deadline]);
  try {
    const result = await unlessStopped(
      tool.run(args, {
        ...run,
        key,
        signal,
        checkFile: (draft) => checker.checkFile(draft),
        note: (note) => session.note(note),
      }),
      signal,
    );
    return typeof result === 'string' ? { text: result } : result;
  } catch (error) {
    if (!deadline.aborted) throw error;
    const text = `This call was given up after ${timeoutMs / 1000} s.`;
    return tool.effect === 'write'
      ? { outcome: 'unknown', text: `${text} It may or may not have taken effect.` }
      : { outcome: 'failed', text };
  }
}

/** An identical call is allowed again only if something has changed since. A `write` call is never repeated. */
function isRepeat(call: Call, steps: Step[], registry: ToolRegistry): boolean {
  const all = steps.flatMap(({ calls }) => calls);
  const earlier = all.slice(0, all.indexOf(call));
  const same = earlier.findLastIndex(
    (one) => one.name === call.name && isDeepStrictEqual(argumentsOf(one), argumentsOf(call)),
  );
  const hasChanged = earlier
    .slice(same + 1)
    .some(({ name, result }) => result?.outcome === 'ok' && registry.effectOf(name) !== 'read');
  return same >= 0 && (registry.effectOf(call.name) === 'write' || !hasChanged);
}
