import { isDeepStrictEqual } from 'node:util';
import { tell } from '../../cards/texts/index.ts';
import { explain } from '../base/problem.ts';
import { unlessStopped } from '../base/stop.ts';
import { idFrom, shorten } from '../base/text.ts';
import { argumentsOf, type Registry } from '../tools/registry.ts';
import { Refusal, type Output, type Tool, type Waiting } from '../tools/tool.ts';
import { mayRun } from './approving.ts';
import type { Sitting } from './sitting.ts';
import type { Call, Result, Step } from './turn.ts';

const TIMEOUT_MS = 60_000;
const LONGEST_RESULT = 12_000;

type Settled = Omit<Result, 'at'>;

export function keyOf({ run, number }: Step, call: number): string {
  return idFrom(run, number, call);
}

/** Gives each call of the last step its result. Null once all have one. A tool's failure is a result too. */
export async function settleCalls(sitting: Sitting, registry: Registry): Promise<Waiting | null> {
  const { parts, steps, caller } = sitting;
  const step = steps.at(-1);
  const open = step?.calls.filter(({ result }) => !result) ?? [];
  if (!step || open.length === 0) return null;
  const known = open.map(({ name }) => name).filter((name) => registry.effectOf(name));
  const activity = { step: steps.length, tools: [...new Set(known)] };
  if (!isDeepStrictEqual(activity, sitting.run.task?.activity)) await sitting.report(activity);

  const waits: Waiting[] = [];
  // What follows a change that awaits approval may build on it, and so keeps its place.
  let isHeld = false;
  for (const call of open) {
    caller.signal.throwIfAborted();
    const index = step.calls.indexOf(call);
    const at = new Date();
    const outcome: Settled | Waiting = await carryOut(sitting, registry, step, call, isHeld).catch(
      (error: unknown): Settled => {
        caller.signal.throwIfAborted();
        if (error instanceof Refusal) return { outcome: 'refused', text: error.message };
        return { outcome: 'failed', text: tell('en', explain(error, parts.log.child({ run: step.run }))) };
      },
    );
    if ('tasks' in outcome) {
      waits.push(outcome);
      isHeld ||= outcome.tasks.length === 0 && registry.effectOf(call.name) !== 'read';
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

async function carryOut(
  sitting: Sitting,
  registry: Registry,
  step: Step,
  call: Call,
  isHeld: boolean,
): Promise<Settled | Waiting> {
  const { run, parts } = sitting;
  const index = step.calls.indexOf(call);
  if (step.isLast) throw new Refusal('No step was left for tools.');
  if (step.isCut && argumentsOf(call) === undefined)
    throw new Refusal('Your call was cut off. Make it shorter, or in parts.');
  const { tool, args } = registry.admit(call, run);
  if (isRepeat(call, sitting.steps, registry))
    throw new Refusal('You made this very call before. Use its result, or answer.');

  const key = keyOf(step, index);
  if (!(await mayRun(sitting, tool, args, key)) || isHeld) return { tasks: [] };
  if (tool.effect !== 'read' && !(await parts.store.transcripts.begin(step, index))) {
    return {
      outcome: 'unknown',
      text: 'This call was interrupted. It may or may not have taken effect, and was not repeated.',
    };
  }
  if (!tool.isPublic) await sitting.markPrivate();
  const result = await runInTime(sitting, tool, args, key);
  if ('tasks' in result) return result;
  const { gleaning, isPrivate, outcome = 'ok', ...said } = result;
  if (isPrivate) await sitting.markPrivate();
  if (gleaning) await sitting.glean(key, gleaning);
  return { outcome, ...said };
}

async function runInTime(
  { run, caller, voice }: Sitting,
  tool: Tool,
  args: unknown,
  key: string,
): Promise<Output | Waiting> {
  const { timeoutMs = TIMEOUT_MS } = tool;
  const deadline = AbortSignal.timeout(timeoutMs);
  const signal = AbortSignal.any([caller.signal, deadline]);
  try {
    const result = await unlessStopped(
      tool.run(args, { ...run, key, signal, checked: (draft) => voice.file(draft) }),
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

/** Asking again makes sense only if something has been changed since. A call that needs approval is asked once. */
function isRepeat(call: Call, steps: Step[], registry: Registry): boolean {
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
