import type { Log } from '../base/log.ts';
import type { Turn, TurnEnding } from '../domain/turn.ts';
import type { Jobs } from '../queue/jobs.ts';
import { redraw } from '../queue/redraw.ts';
import type { PlanDeps } from '../reviews/plan.ts';
import type { Router } from '../router/router.ts';
import type { Store } from '../store/store.ts';
import type { LawLibrary } from '../workflows/law-library.ts';
import type { JudgeTrainer } from '../workflows/learning/judge-trainer.ts';
import type { Roster } from './roster.ts';
import type { TrialModel } from './trial-model.ts';

/** After a stored change, these functions redraw cards and queue jobs. The next sweep repairs a crash in between. */

export interface Parts extends PlanDeps {
  jobs: Jobs;
  router: Router;
  roster: Roster;
  law: LawLibrary;
  judgeTrainer: JudgeTrainer;
  trialModel: TrialModel;
  log: Log;
}

/** A task's changes come in bursts. A short delay lets one card edit show the whole burst. */
const BURST_MS = 200;

export function showProgress(parts: Parts, turn: string): Promise<void> {
  return showChange(parts, turn, BURST_MS);
}

export async function showChange(parts: Parts, turn: string, delayMs = 0): Promise<void> {
  await parts.store.deliveries.outdate(turn);
  await redraw(parts, turn, delayMs);
}

/** A run has at most one job, so no two workers have it at once. */
export function enqueueRun(
  { jobs }: Parts,
  { id: turn, lane }: Pick<Turn, 'id' | 'lane'>,
  run: string = turn,
): Promise<void> {
  return jobs.add('run', { turn, id: run }, { lane, once: true });
}

export async function startNext(parts: Parts, conversation: string): Promise<string | null> {
  const next = await parts.store.turns.startNext(conversation);
  if (next) await enqueueRun(parts, next);
  return next?.id ?? null;
}

export async function endTurn(parts: Parts, { id, conversation }: Turn, ending: TurnEnding): Promise<void> {
  await parts.store.turns.end(id, ending);
  await showChange(parts, id);
  await startNext(parts, conversation);
}

/** The running turn that keeps a conversation waiting for someone's approval, if one does. */
export async function awaitingApproval(
  { turns, approvals }: Store,
  conversation: string,
): Promise<Pick<Turn, 'id' | 'requester'> | null> {
  const running = (await turns.unfinished({ conversation })).find(({ state }) => state === 'running');
  return running && (await approvals.of(running.id)).some(({ state }) => state === 'pending') ? running : null;
}
