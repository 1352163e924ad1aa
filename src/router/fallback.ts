import { setTimeout as sleep } from 'node:timers/promises';
import { problem } from '../base/problem.ts';
import { addUsage, noUsage, type Caller, type Usage } from '../domain/model.ts';
import { pauseInOutage } from './outage.ts';
import { needsShorterPrompt } from './retry.ts';
import type { Failure, ModelRequest, ModelServer, Sender } from './sender.ts';

interface Candidate<Value> {
  server: ModelServer;
  request: ModelRequest<Value>;
}

/**
 * Tries each candidate in order, and gives the index of the one that answered. If none does and some are only down, it keeps trying
 * those until the outage has lasted too long. `waitMs` is how long that is for a patient caller.
 */
export async function sendWithFallback<Value>(
  sender: Sender,
  candidates: Candidate<Value>[],
  caller: Caller,
  waitMs: number,
): Promise<{ value: Value; usage: Usage; index: number }> {
  let usage = noUsage();
  let since: Date | undefined;
  for (let remaining = candidates; ;) {
    const failed: (Failure & { candidate: Candidate<Value> })[] = [];
    for (const candidate of remaining) {
      const circumstances = { hasFallback: candidate !== remaining.at(-1), outageAttempts: since ? usage.calls : 0 };
      const tried = await sender.send(candidate.server, candidate.request, caller, circumstances);
      usage = addUsage(usage, tried.usage);
      if ('value' in tried) return { value: tried.value, usage, index: candidates.indexOf(candidate) };
      failed.push({ ...tried, candidate });
    }
    // The caller can mend this one, by asking for less.
    if (failed.some(({ fault }) => fault && needsShorterPrompt(fault))) throw problem('model.context');

    since ??= new Date(Math.min(...failed.map(({ firstFailedAt }) => firstFailedAt)));
    const down = [];
    for (const { candidate, fault } of failed) {
      const hasAnswered = waitMs > 0 && (await sender.hasAnswered(candidate.server, caller));
      const patience = { waitMs, isPatient: !!caller.isPatient, hasAnswered };
      const pause = fault ? pauseInOutage(fault, Date.now() - since.getTime(), patience) : null;
      if (pause !== null) down.push({ candidate, pause });
    }
    if (down.length === 0) throw failed.at(-1)?.problem ?? problem('model.unreachable');
    caller.onActivity?.({ kind: 'outage', since });
    await sleep(Math.min(...down.map(({ pause }) => pause)), undefined, { signal: caller.signal });
    remaining = down.map(({ candidate }) => candidate);
  }
}
