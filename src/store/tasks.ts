import type { Collection, Db, Filter } from 'mongodb';
import type { Progress } from '../domain/progress.ts';
import type { Task, TaskEnding } from '../domain/turn.ts';
import type { Calls } from './calls.ts';
import { fromStored, NON_DURABLE, toStored, unlessDuplicate, type Stored } from './records.ts';

type Outline = Pick<Task, 'id' | 'turn' | 'state' | 'createdAt' | 'endedAt'> & { agent: { name: string } };

const OUTLINE = { turn: 1, state: 1, createdAt: 1, endedAt: 1, 'agent.name': 1 };

/** A task ends once: every change is conditional on its running. */
export class Tasks {
  readonly #tasks: Collection<Stored<Task>>;
  readonly #calls: Calls;

  constructor(db: Db, calls: Calls) {
    this.#calls = calls;
    this.#tasks = db.collection('tasks');
  }

  create(task: Task): Promise<boolean> {
    return unlessDuplicate(this.#tasks.insertOne(toStored(task)));
  }

  async get(id: string): Promise<Task | null> {
    const task = await this.#tasks.findOne({ _id: id });
    return task && fromStored(task);
  }

  /** A turn's whole tree, oldest first. */
  of(turn: string): Promise<Task[]> {
    return this.#tasks.find({ turn }).sort({ createdAt: 1 }).map(fromStored).toArray();
  }

  /** It does nothing once that step has gone on to its tools. */
  async setProgress(id: string, step: number, progress: Progress): Promise<void> {
    const filter = { _id: id, state: 'running', 'activity.step': step, 'activity.tools': { $size: 0 } } as const;
    await this.#tasks.updateOne(filter, { $set: { 'activity.progress': progress } }, NON_DURABLE);
  }

  async setActivity(id: string, activity: Task['activity']): Promise<void> {
    await this.#tasks.updateOne({ _id: id, state: 'running' }, { $set: { activity } }, NON_DURABLE);
  }

  /** Without their text. */
  latest(since: Date, limit: number): Promise<Outline[]> {
    return this.#tasks
      .find({ createdAt: { $gte: since } }, { projection: OUTLINE, sort: { createdAt: -1 }, limit })
      .map(fromStored)
      .toArray();
  }

  async end(id: string, ending: TaskEnding): Promise<void> {
    await this.#endOne({ _id: id }, ending);
  }

  /** Stops a run and its descendants, from the top down, so that no parent goes on without its child. */
  async cancel(turn: string, run: string): Promise<void> {
    while (await this.#endOne({ turn, path: run }, { state: 'cancelled' }));
  }

  runningAmong(ids: string[]): Promise<string[]> {
    return this.#tasks.distinct('_id', { _id: { $in: ids }, state: 'running' });
  }

  running(lane: string): Promise<Pick<Task, 'id' | 'turn'>[]> {
    return this.#tasks
      .find({ state: 'running', lane }, { projection: { turn: 1 } })
      .map(fromStored)
      .toArray();
  }

  async #endOne(which: Filter<Stored<Task>>, ending: TaskEnding | { state: 'cancelled' }): Promise<boolean> {
    const endedAt = new Date();
    const task = await this.#tasks.findOneAndUpdate(
      { ...which, state: 'running' },
      { $set: { ...ending, endedAt } },
      { projection: OUTLINE, sort: { createdAt: 1 } },
    );
    if (!task) return false;
    await this.#calls.record({
      at: task.createdAt,
      kind: 'task',
      agent: task.agent.name,
      subject: task.turn,
      ms: endedAt.getTime() - task.createdAt.getTime(),
      error: ending.state === 'failed' ? ending.failure.code : null,
    });
    return true;
  }
}
