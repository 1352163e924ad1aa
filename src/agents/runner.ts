import { setTimeout as sleep } from 'node:timers/promises';
import { isUndone, message, speaking, tell, type Message } from '../../cards/texts/index.ts';
import { explain } from '../base/problem.ts';
import { unlessStopped } from '../base/stop.ts';
import { SHARED, type Attempt } from '../queue/jobs.ts';
import type { ToolCall } from '../router/model.ts';
import { isOutage } from '../store/records.ts';
import type { Registry } from '../tools/registry.ts';
import type { Waiting } from '../tools/tool.ts';
import type { Toolbox } from '../tools/toolbox.ts';
import { settleCalls } from './calls.ts';
import { afterDraft, filesWritten, withNotes } from './ending.ts';
import { endTurn, showChange, showProgress, startNext, wake, type Parts } from './flow.ts';
import { opine } from './legal.ts';
import { converse } from './loop.ts';
import { RollCall, runningAmong } from './roll-call.ts';
import { Sitting } from './sitting.ts';
import type { Answer, Run, TaskEnding } from './turn.ts';

interface RunJob {
  turn: string;
  id: string;
}

/** How often a worker looks whether its run was stopped, and shows what the model has written. */
const TICK_MS = 500;

/** Works on runs. A job starts from what is stored, so it may be repeated, and resumed on any worker. */
export class Runner {
  readonly #parts: Parts;
  readonly #toolbox: Toolbox;
  readonly #rollCall: RollCall;

  constructor(parts: Parts, toolbox: Toolbox) {
    this.#parts = parts;
    this.#toolbox = toolbox;
    this.#rollCall = new RollCall(parts.store);
  }

  work(concurrency: number, lane = SHARED): void {
    const after = (job: RunJob): Promise<void> => this.#wakeIfFree(job);
    this.#parts.jobs.work('run', { concurrency, lane, after }, (job, attempt) => this.#process(job, attempt));
  }

  /** Queues again whatever is unfinished and has nothing to wait for. This is also how an approval comes to expire. */
  async sweep(): Promise<void> {
    const { turns, tasks } = this.#parts.store;
    const unfinished = await turns.unfinished({ lane: SHARED });
    const running = unfinished.filter(({ state }) => state === 'running');
    const busy = new Set(running.map(({ conversation }) => conversation));
    for (const { conversation } of unfinished) if (!busy.has(conversation)) await startNext(this.#parts, conversation);
    const runs = [...running.map(({ id }) => ({ turn: id, id })), ...(await tasks.running(SHARED))];
    const all = runs.map(({ turn, id }) => ({ turn, id }));
    for (const job of await this.#parts.jobs.lacking('run', all)) await this.#wakeIfFree(job);
  }

  /** True if the run is left waiting. */
  async #process(job: RunJob, { signal, waitFor }: Attempt<RunJob>): Promise<boolean> {
    const run = await this.#load(job);
    if (!run) return false;
    const stopped = new AbortController();
    const sitting = await Sitting.open(this.#parts, run, AbortSignal.any([signal, stopped.signal]));
    const watching = this.#watch(sitting, stopped);

    let outcome: TaskEnding | Waiting | null;
    try {
      const result = await this.#advance(sitting);
      outcome = 'tasks' in result ? result : { state: 'done', answer: result };
    } catch (error) {
      signal.throwIfAborted();
      if (isOutage(error)) throw error;
      outcome = stopped.signal.aborted
        ? null
        : { state: 'failed', failure: explain(error, this.#parts.log.child({ run: run.id })) };
    } finally {
      stopped.abort();
      await watching;
    }

    if (outcome && 'tasks' in outcome) {
      if (outcome.tasks.length === 0) return true;
      await showProgress(this.#parts, job.turn);
      await waitFor(outcome.tasks.map((id) => ({ turn: job.turn, id })));
      return true;
    }
    if (outcome) await this.#end(sitting, outcome);
    return false;
  }

  async #advance(sitting: Sitting): Promise<Answer | Waiting> {
    const { turn, task, agent } = sitting.run;
    const opening = task ? null : turn.opening;
    if (!opening && agent.output !== 'text') return opine(sitting, agent.output);
    const registry = await this.#toolbox.open(sitting.run, sitting.caller.signal);
    return opening ? this.#press(sitting, registry, opening) : converse(sitting, registry);
  }

  /** A button's turn makes its one call by code, and asks no model what to do. */
  async #press(sitting: Sitting, registry: Registry, call: ToolCall): Promise<Answer | Waiting> {
    const free = { model: '', inputTokens: 0, outputTokens: 0, ms: 0, isCut: false, isLast: false };
    if (sitting.steps.length === 0)
      await sitting.save({ ...free, text: '', shown: { text: '', evidence: [] }, calls: [call] });
    const waiting = await settleCalls(sitting, registry);
    const isDone = sitting.steps[0]?.calls[0]?.result?.outcome === 'ok';
    const text = speaking(sitting.run.turn.language)(
      isDone ? 'arena.done' : sitting.run.turn.isHeld ? 'note.held' : 'arena.undone',
    );
    return waiting ?? { summary: { text, evidence: [] }, report: text };
  }

  /** Null if the run has ended. One whose ancestor was stopped while it was being created stops here. */
  async #load({ turn: turnId, id }: RunJob): Promise<Run | null> {
    const { turns, tasks, approvals } = this.#parts.store;
    const [turn, task] = await Promise.all([turns.get(turnId), id === turnId ? null : tasks.get(id)]);
    if (!turn?.agent || (task ?? turn).state !== 'running') return null;
    if (!task)
      return id === turnId ? { id, path: [id], agent: turn.agent, isReadOnly: turn.agent.readOnly, turn, task } : null;

    const run = { id, path: task.path, agent: task.agent, isReadOnly: task.isReadOnly, turn, task };
    if ((await runningAmong(this.#parts.store, [run.path])).size === run.path.length) return run;
    await Promise.all([tasks.cancel(turnId, id), approvals.cancel(turnId, id)]);
    await showChange(this.#parts, turnId);
    return null;
  }

  /** Stop is a change in MongoDB, so it reaches a run on whichever worker. */
  async #watch(sitting: Sitting, stopped: AbortController): Promise<void> {
    const { run } = sitting;
    let shown: Sitting['writing'] = null;
    for (let tick = 0; await sleep(TICK_MS, true, { signal: stopped.signal }).catch(() => false); tick += 1) {
      try {
        if (!(await unlessStopped(this.#rollCall.areRunning(run.path), stopped.signal))) return stopped.abort();
        const { writing } = sitting;
        if (run.task || !writing || writing === shown || (tick === 0 && !writing.text)) continue;
        shown = writing;
        await this.#parts.store.turns.setDraft(run.turn.id, {
          step: writing.step,
          text: sitting.voice.draft(writing.text),
        });
        await showChange(this.#parts, run.turn.id);
      } catch (error) {
        if (!stopped.signal.aborted) this.#parts.log.warn({ err: error, run: run.id }, 'a run could not be watched');
      }
    }
  }

  /** Also run after a job: what it waited for may have ended just as it did, when no other could be added. */
  async #wakeIfFree(job: RunJob): Promise<void> {
    const run = await this.#load(job);
    if (!run) return;
    const { tasks, approvals } = this.#parts.store;
    const [children, asked] = await Promise.all([tasks.of(job.turn), approvals.of(job.turn)]);
    const isWaiting =
      children.some(({ state, path }) => state === 'running' && path.at(-2) === run.id) ||
      asked.some(
        ({ state, path, expiresAt }) => state === 'pending' && expiresAt > new Date() && path.at(-1) === run.id,
      );
    if (!isWaiting) await wake(this.#parts, run.turn, run.id);
  }

  async #end(sitting: Sitting, ending: TaskEnding): Promise<void> {
    const { turn, task } = sitting.run;
    if (!task) return this.#answer(sitting, ending);
    await this.#parts.store.tasks.end(task.id, ending);
    await Promise.all([wake(this.#parts, turn, task.path.at(-2)), showProgress(this.#parts, turn.id)]);
  }

  /** Whatever the model said, or failed to say, code adds what was left undone. */
  async #answer({ run, voice, steps }: Sitting, ending: TaskEnding): Promise<void> {
    const { store } = this.#parts;
    const { turns, tasks } = store;
    const turn = (await turns.get(run.turn.id)) ?? run.turn;
    const tree = steps.some(({ calls }) => calls.length > 0) ? await tasks.of(turn.id) : [];
    const undone: Message[] = [
      ...tree
        .filter(({ state }) => state !== 'done')
        .map(({ agent, description }) => message('undone.task', { agent: agent.label, description })),
      ...turn.notes.filter(isUndone),
    ];
    const said =
      ending.state === 'done'
        ? ending.answer.summary
        : { text: await afterDraft(store, turn, tell(turn.language, ending.failure)), evidence: [] };
    const text = withNotes(said.text, undone, turn.language);
    const files = await filesWritten(store, turn, voice);
    const isLimit = ending.state === 'failed' && ending.failure.code === 'run.no_answer';
    await endTurn(this.#parts, turn, { state: isLimit ? 'done' : ending.state, reply: { ...said, text }, files });
  }
}
