import { isDeepStrictEqual } from 'node:util';
import { tell } from '../../cards/texts/index.ts';
import { explain } from '../base/problem.ts';
import { idFrom, shorten } from '../base/text.ts';
import { argumentsOf, type Registry } from '../tools/registry.ts';
import { Refusal, type Tool, type Waiting } from '../tools/tool.ts';
import { showChange, type Parts } from './flow.ts';
import type { Sitting } from './sitting.ts';
import type { Approval, Call, Result, Run, Step } from './turn.ts';

/** The thread waits meanwhile, so an approval cannot stay open for long. */
const APPROVAL_MS = 3_600_000;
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
  for (const call of open) {
    caller.signal.throwIfAborted();
    const index = step.calls.indexOf(call);
    const at = new Date();
    const outcome = await carryOut(sitting, registry, step, call).catch((error: unknown): Settled => {
      caller.signal.throwIfAborted();
      if (error instanceof Refusal) return { outcome: 'refused', text: error.message };
      return { outcome: 'failed', text: tell('en', explain(error, parts.log.child({ run: step.run }))) };
    });
    if ('tasks' in outcome) {
      waits.push(outcome);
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

async function carryOut(sitting: Sitting, registry: Registry, step: Step, call: Call): Promise<Settled | Waiting> {
  const { run, parts } = sitting;
  const index = step.calls.indexOf(call);
  if (step.isLast) throw new Refusal('No step was left for tools.');
  if (step.isCut && argumentsOf(call) === undefined)
    throw new Refusal('Your call was cut off. Make it shorter, or in parts.');
  const { tool, args } = registry.admit(call, run);
  if (isRepeat(call, sitting.steps, registry))
    throw new Refusal('You made this very call before. Use its result, or answer.');

  const key = keyOf(step, index);
  if (tool.effect === 'write' && !(await isApproved(sitting, tool, args, key))) return { tasks: [] };
  if (tool.effect !== 'read' && !(await parts.store.transcripts.begin(step, index))) {
    return {
      outcome: 'unknown',
      text: 'This call was interrupted. It may or may not have taken effect, and was not repeated.',
    };
  }
  const result = await tool.run(args, run, key);
  return typeof result === 'string' ? { outcome: 'ok', text: result } : result;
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

/** False while the person has yet to decide. */
async function isApproved({ parts, run }: Sitting, tool: Tool, args: unknown, id: string): Promise<boolean> {
  const { approvals } = parts.store;
  const approval =
    (await approvals.get(id)) ?? (await askFor(parts, run, { id, tool: tool.name, arguments: JSON.stringify(args) }));
  const state = approval.state === 'pending' && (await approvals.decide(id, 'expired')) ? 'expired' : approval.state;
  if (state === 'pending' || state === 'allowed') return state === 'allowed';
  throw new Refusal(`The person’s approval was ${state}, so this was not done. Do not try another way.`);
}

/** If the requester has written again already, it is withdrawn at once. Anyone else in the queue is told to wait. */
async function askFor(
  parts: Parts,
  { turn, path, agent }: Run,
  call: Pick<Approval, 'id' | 'tool' | 'arguments'>,
): Promise<Approval> {
  const { approvals, turns } = parts.store;
  const expiresAt = new Date(Date.now() + APPROVAL_MS);
  const approval: Approval = {
    ...call,
    turn: turn.id,
    path,
    agent: agent.label,
    state: 'pending',
    createdAt: new Date(),
    expiresAt,
  };
  await approvals.create(approval);
  const all = await turns.unfinished({ conversation: turn.conversation });
  const isOvertaken = all.some(({ state, requester }) => state === 'queued' && requester.id === turn.requester.id);
  if (isOvertaken) await approvals.cancel(turn.id, path.at(-1) ?? turn.id);
  for (const { id } of all) await showChange(parts, id);
  return isOvertaken ? { ...approval, state: 'cancelled' } : approval;
}
