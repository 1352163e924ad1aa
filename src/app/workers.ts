import { endAbandoned } from '../agents/abandoned.ts';
import { atMost } from '../base/stop.ts';
import type { Chat } from '../bots/chat.ts';
import { deliver } from '../bots/courier.ts';
import { dismissDeparted, sweepDepartures } from '../bots/departures.ts';
import { handle, sweepInbox } from '../bots/dispatch.ts';
import { sweepQueue } from '../bots/queue.ts';
import { redraw } from '../queue/redraw.ts';
import type { Nemo } from './wiring.ts';

const SWEEP_EVERY_MS = 5000;

/** Each kind of work has its own queue, so that neither a click nor a chat ever waits behind a review. */
export function startWorkers({ runner, settings }: Nemo, chat: Chat): AsyncDisposable {
  const { jobs, engine, knowledge, batches, log } = chat;
  jobs.work('step', { concurrency: 4 }, (job, { signal }) => engine.runStep(job, signal));
  jobs.work('batch', { concurrency: 2 }, ({ id }, { signal }) => batches.fill(id, signal));
  jobs.work('embedding', { concurrency: 1 }, ({ id }, { signal }) => knowledge.embed(id, signal));
  runner.work(settings.NEMO_CONCURRENCY);
  jobs.work('event', { concurrency: 8 }, ({ id }, run) => handle(chat, id, run));
  jobs.work('delivery', { concurrency: 32 }, ({ id }) => deliver(chat, id));
  jobs.work('departures', { concurrency: 1 }, ({ platform }) => dismissDeparted(chat, platform));

  // MongoDB is the truth: whatever it shows as unfinished gets a job, even after Redis has been wiped.
  const sweep = (): Promise<unknown> =>
    Promise.all([
      engine.sweep(),
      runner.sweep(),
      knowledge.sweep(),
      batches.sweep(),
      endAbandoned(chat),
      sweepQueue(chat),
      sweepInbox(chat),
      sweepDepartures(chat),
      redraw(chat),
    ]).catch((error: unknown) => log.warn({ err: error }, 'a sweep failed'));
  let sweeping = sweep();
  // One sweep serves all workers, or its cost would grow with their number.
  const sweepInTurn = async (): Promise<unknown> =>
    (await jobs.pace.take([{ name: 'sweep', most: 1, ms: SWEEP_EVERY_MS * 0.8 }]).catch(() => 0)) || sweep();
  const timer = setInterval(() => {
    knowledge.forgetIdle();
    sweeping = sweeping.then(sweepInTurn);
  }, SWEEP_EVERY_MS);

  return {
    async [Symbol.asyncDispose]() {
      clearInterval(timer);
      await jobs.stopWorking(settings.NEMO_DRAIN * 1000);
      await atMost(2000, sweeping);
    },
  };
}
