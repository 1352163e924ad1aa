import { message, tell, type Message } from '../../cards/texts/index.ts';
import type { Caller, Usage } from '../router/model.ts';
import type { Served } from '../router/router.ts';
import { channelsOf } from '../tools/reach.ts';
import type { Gleaning } from '../tools/tool.ts';
import { LIMITS } from './agent.ts';
import { briefingFor, type Briefing } from './briefing.ts';
import { showProgress, type Parts } from './flow.ts';
import type { Run, Step, Task } from './turn.ts';
import { Voice } from './voice.ts';

/** A run while one worker has it. All of it is loaded from the store, so any worker can take over. */
export class Sitting {
  readonly parts: Parts;
  readonly run: Run;
  readonly briefing: Briefing;
  readonly steps: Step[];
  readonly caller: Caller;
  voice: Voice;
  /** What the model is writing now, unchecked. */
  writing: { step: number; text: string } | null = null;
  #marked: Promise<void> | undefined;

  private constructor(parts: Parts, run: Run, briefing: Briefing, steps: Step[], signal: AbortSignal) {
    this.parts = parts;
    this.run = run;
    this.briefing = briefing;
    this.steps = steps;
    this.voice = new Voice(run.turn, briefing);
    this.caller = { agent: run.agent.name, subject: run.turn.id, channels: channelsOf(run.turn), signal };
  }

  static async open(parts: Parts, run: Run, signal: AbortSignal): Promise<Sitting> {
    const [briefing, steps] = await Promise.all([briefingFor(run, parts.store), parts.store.transcripts.of(run.id)]);
    const sitting = new Sitting(parts, run, briefing, steps, signal);
    if (briefing.memories.length > 0) await sitting.markPrivate();
    return sitting;
  }

  /** From here on, the conversation holds something that must not leave without approval. */
  async markPrivate(): Promise<void> {
    await (this.#marked ??= this.parts.store.conversations.change(this.run.turn.conversation, { isPrivate: true }));
  }

  /** Lets this run's answer, and every later one in the conversation, rest on what a tool brought. */
  async glean(call: string, gleaning: Gleaning): Promise<void> {
    await this.parts.store.gleanings.add(call, this.run.turn.conversation, gleaning);
    this.briefing.gleanings.push(gleaning);
    this.voice = new Voice(this.run.turn, this.briefing);
  }

  /** Counts the next step. The turn's very last is kept for the primary agent's answer. */
  async takeStep(): Promise<'more' | 'last' | 'none'> {
    const { id, turn, task, agent } = this.run;
    const number = this.steps.length;
    const most = LIMITS.steps - (task ? 1 : 0);
    const taken =
      number < agent.steps ? await this.parts.store.turns.takeStep(turn.id, { run: id, number }, most) : null;
    if (taken === null) return 'none';
    if (number > 0) await this.report({ step: number + 1, tools: [] });
    return taken >= most || number + 1 >= agent.steps ? 'last' : 'more';
  }

  async save(step: Omit<Step, 'run' | 'number' | 'endedAt'>): Promise<void> {
    this.caller.signal.throwIfAborted();
    this.steps.push(
      await this.parts.store.transcripts.add({
        ...step,
        run: this.run.id,
        number: this.steps.length,
        endedAt: new Date(),
      }),
    );
  }

  /** Puts on a task's card what it is busy with. */
  async report(activity: Task['activity']): Promise<void> {
    if (!this.run.task) return;
    await this.parts.store.tasks.setActivity(this.run.id, activity);
    await showProgress(this.parts, this.run.turn.id);
  }

  async note(notes: Message): Promise<void> {
    await this.parts.store.turns.add(this.run.turn.id, { notes });
  }

  /** Tells the reader of each model that failed, and returns what the step's record says of the one that served. */
  async account({ usage, routed }: Omit<Served<unknown>, 'value'>): Promise<Omit<Usage, 'calls'> & { why: string }> {
    for (const warning of routed.warnings) await this.note(warning);
    const { calls: _, ...spent } = usage;
    return { ...spent, why: tell(this.run.turn.language, routed.why) };
  }

  /** Tells the reader of whatever part of the documents the model did not see. */
  async noteUnread(passagesRead: number): Promise<void> {
    const { passages, sources } = this.briefing.bundle;
    const hasOlder = !this.run.task && sources.length < this.run.turn.documents.length;
    if (passagesRead < passages.length || hasOlder) await this.note(message('note.excerpt'));
    const unread = sources
      .flatMap(({ reading }) => reading.warnings)
      .filter(({ code }) => /^(?:unread_|hidden_text|addresses_ai)/.test(code));
    for (const warning of unread) await this.note(warning);
  }
}
