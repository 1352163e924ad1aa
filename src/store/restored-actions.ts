import type { Db } from 'mongodb';
import { idFrom } from '../base/hash.ts';
import type { Approval } from '../domain/turn.ts';
import { message } from '../texts/index.ts';
import { IN_PROGRESS } from './personal-data/personal-data.ts';
import type { Stored } from './records.ts';
import { Transcripts } from './transcripts.ts';
import { Turns } from './turns.ts';

const UNKNOWN = 'Nemo was restored from a backup. This call may or may not have taken effect, and was not repeated.';

/**
 * An action that was allowed, or still asked about, when a backup was taken may have run since. Each gets the result
 * of a call whose worker died, so that its turn goes on without running it.
 */
export async function settleRestoredActions(db: Db): Promise<void> {
  const [turns, transcripts] = [new Turns(db), new Transcripts(db)];
  const approvals = db.collection<Stored<Approval>>('approvals');
  const unfinished = await db.collection<{ _id: string }>('turns').distinct('_id', IN_PROGRESS.turns);
  const open = approvals.find({ turn: { $in: unfinished }, state: { $in: ['pending', 'allowed'] } });
  for (const { _id: key, turn, path, tool } of await open.toArray()) {
    for (const step of await transcripts.of(path.at(-1) ?? turn)) {
      const index = step.calls.findIndex(({ result }, at) => !result && idFrom(step.run, step.number, at) === key);
      if (index < 0) continue;
      await transcripts.settle(step, index, { outcome: 'unknown', text: UNKNOWN, at: new Date() });
      await turns.add(turn, { notes: message('undone.restored', { tool }) });
    }
    await approvals.updateOne({ _id: key, state: 'pending' }, { $set: { state: 'cancelled' } });
  }
}
