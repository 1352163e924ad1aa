import { problem } from '../base/problem.ts';
import type { Redact } from '../base/secrets.ts';
import type { Result, Task, Turn } from '../domain/turn.ts';
import { unapprovedIn, type Unapproved } from '../domain/unapproved.ts';
import type { Store } from '../store/store.ts';
import { translateMessage } from '../texts/index.ts';
import { toolCallKey } from './calls.ts';

/** A run's whole transcript, with the tasks that it started. Outside programs get it as it is. */
export interface Trace {
  id: string;
  agent: string;
  label: string;
  state: Turn['state'];
  /** Set if it ended without an action that it asked approval for. */
  unapproved?: Unapproved | undefined;
  instruction: string;
  failure: string | null;
  startedAt: Date;
  endedAt: Date | null;
  steps: {
    number: number;
    /** When the model had answered, and its calls began. */
    endedAt: Date;
    model: string;
    why: string;
    /** In dollars. Null where the price is not known. */
    cost: number | null;
    inputTokens: number;
    outputTokens: number;
    ms: number;
    /** After the source check. A call's arguments and result are as they were. */
    text: string;
    calls: {
      tool: string;
      arguments: string;
      outcome: Result['outcome'] | 'pending';
      result: string;
      ms: number | null;
      tasks: Trace[];
    }[];
  }[];
}

/** Returns the trace of a task, or of the whole turn if `run` is the turn's id. */
export async function traceOf(store: Store, turn: Turn, run: string, redact: Redact): Promise<Trace> {
  const [tasks, approvals] = await Promise.all([store.tasks.of(turn.id), store.approvals.of(turn.id)]);

  async function build(task: Task | null): Promise<Trace> {
    const { id, agent, state, createdAt: startedAt, endedAt } = task ?? turn;
    const steps = (await store.transcripts.of(id)).map(async (step) => {
      const calls = step.calls.map(async ({ name, arguments: args, result }, index) => ({
        tool: redact(name),
        arguments: redact(args),
        outcome: result?.outcome ?? ('pending' as const),
        result: redact(result?.text ?? ''),
        ms: result ? result.at.getTime() - step.endedAt.getTime() : null,
        tasks: await Promise.all(tasks.filter(({ call }) => call === toolCallKey(step, index)).map(build)),
      }));
      const { model, why = '', cost = null, inputTokens, outputTokens, ms } = step;
      return {
        number: step.number + 1,
        endedAt: step.endedAt,
        model,
        why,
        cost,
        inputTokens,
        outputTokens,
        ms,
        text: redact(step.shown.text),
        calls: await Promise.all(calls),
      };
    });
    return {
      id,
      agent: agent?.name ?? '',
      label: agent?.label ?? '',
      state,
      unapproved: unapprovedIn({ id, state }, approvals),
      instruction: redact(task?.instruction ?? turn.text),
      failure: task?.failure ? translateMessage(turn.language, task.failure) : null,
      startedAt,
      endedAt,
      steps: await Promise.all(steps),
    };
  }

  const task = tasks.find(({ id }) => id === run) ?? null;
  if (!task && run !== turn.id) throw problem('turn.not_found');
  return build(task);
}
