import { LIMITS } from '../domain/agent.ts';
import type { Caller, Usage } from '../domain/model.ts';
import { ProgressTracker } from '../domain/progress.ts';
import type { Run, Step, Task, ToolEvidence } from '../domain/turn.ts';
import type { RoutedResult } from '../router/router.ts';
import { message, translateMessage, type Message } from '../texts/index.ts';
import { channelsOf } from '../tools/confidentiality.ts';
import { AnswerChecker } from './answer-checker.ts';
import { showProgress, type Parts } from './flow.ts';
import { lawBriefingFor } from './law-briefing.ts';
import { loadRunInputs, type RunInputs } from './run-inputs.ts';

/** The state of a run while one worker executes it. It is all loaded from the store, so any worker can take over. */
export class RunSession {
  readonly parts: Parts;
  readonly run: Run;
  readonly briefing: RunInputs;
  readonly steps: Step[];
  readonly caller: Caller;
  checker: AnswerChecker;
  /** What the model is writing now, unchecked. */
  partialAnswer: { step: number; text: string } | null = null;
  /** That of the step under way. */
  progress = new ProgressTracker();
  #marked: Promise<void> | undefined;

  private constructor(parts: Parts, run: Run, runInputs: RunInputs, steps: Step[], signal: AbortSignal) {
    this.parts = parts;
    this.run = run;
    this.briefing = runInputs;
    this.steps = steps;
    this.checker = new AnswerChecker(run.turn, runInputs);
    this.caller = {
      agent: run.agent.name,
      subject: run.turn.id,
      channels: channelsOf(run.turn),
      signal,
      onActivity: (activity) => this.progress.update({ activity }),
    };
  }

  static async open(parts: Parts, run: Run, signal: AbortSignal): Promise<RunSession> {
    const [runInputs, steps] = await Promise.all([loadRunInputs(run, parts), parts.store.transcripts.of(run.id)]);
    const session = new RunSession(parts, run, runInputs, steps, signal);
    if (runInputs.memories.length > 0 || runInputs.firm.isPrivate) await session.markPrivate();
    return session;
  }

  /** Finds the articles that bear on the question, for the model to read and for its answer to cite. */
  async lookUpLaw(): Promise<void> {
    const briefing = await lawBriefingFor(this.run, this.briefing.history, this.parts.law, this.caller);
    this.briefing.lawBriefing = briefing;
    const found = briefing?.articles.flatMap(({ passages }) => passages);
    if (found) await this.addToolEvidence(`${this.run.id}/law`, { found });
  }

  /** From here on, the conversation holds something that must not leave without approval. */
  async markPrivate(): Promise<void> {
    await (this.#marked ??= this.parts.store.conversations.change(this.run.turn.conversation, { isPrivate: true }));
  }

  /** Stores a tool's evidence, so that this answer and later ones in the conversation may cite it. */
  async addToolEvidence(call: string, toolEvidence: ToolEvidence): Promise<void> {
    await this.parts.store.toolEvidence.add(call, this.run.turn.conversation, toolEvidence);
    this.briefing.toolEvidence.push(toolEvidence);
    this.checker = new AnswerChecker(this.run.turn, this.briefing);
  }

  /** Reserves the next step within the limits. The turn's last step is kept for the primary agent's answer. */
  async takeStep(): Promise<'more' | 'last' | 'none'> {
    const { id, turn, task, agent } = this.run;
    const number = this.steps.length;
    const most = LIMITS.steps - (task ? 1 : 0);
    const taken =
      number < agent.steps ? await this.parts.store.turns.takeStep(turn.id, { run: id, number }, most) : null;
    if (taken === null) return 'none';
    if (number > 0) await this.showActivity({ step: number + 1, tools: [] });
    return taken >= most || number + 1 >= agent.steps ? 'last' : 'more';
  }

  async save(step: Omit<Step, 'run' | 'number' | 'endedAt'>): Promise<void> {
    this.caller.signal.throwIfAborted();
    this.progress = new ProgressTracker();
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
  async showActivity(activity: Task['activity']): Promise<void> {
    if (!this.run.task) return;
    await this.parts.store.tasks.setActivity(this.run.id, activity);
    await showProgress(this.parts, this.run.turn.id);
  }

  async note(notes: Message): Promise<void> {
    await this.parts.store.turns.add(this.run.turn.id, { notes });
  }

  /** Adds a note for each model that failed, and returns the usage and routing reason of the one that answered. */
  async reportModelUse({
    usage,
    routed,
  }: Omit<RoutedResult<unknown>, 'value'>): Promise<Omit<Usage, 'calls'> & { why: string }> {
    for (const warning of routed.warnings) await this.note(warning);
    const { calls: _, ...spent } = usage;
    return { ...spent, why: translateMessage(this.run.turn.language, routed.why) };
  }

  /** Tells the reader of whatever part of the documents the model did not see. */
  async noteUnread(passagesRead: number): Promise<void> {
    const { passages, sources } = this.briefing.bundle;
    const hasOlder = !this.run.task && sources.length < this.run.turn.documents.length;
    if (passagesRead < passages.length || hasOlder) await this.note(message('note.excerpt'));
    const unread = sources
      .flatMap(({ reading }) => reading.warnings)
      .filter(({ code }) => /^(?:unread_|hidden_text|addresses_ai|marked_up|unclear_marks)/.test(code));
    for (const warning of unread) await this.note(warning);
  }
}
