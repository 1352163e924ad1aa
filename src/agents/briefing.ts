import { ownerOf } from '../base/person.ts';
import { Bundle, renumbered } from '../documents/bundle.ts';
import type { Store } from '../store/store.ts';
import { documentsOf } from '../tools/documents.ts';
import type { Gleaning } from '../tools/tool.ts';
import type { Exchange, Run, Turn } from './turn.ts';

/** All that a run may know besides its own steps. A task gets its documents, and no history or memory. */
export interface Briefing {
  bundle: Bundle;
  /** All the conversation's documents. People read a task's words beside them, so those are checked against all. */
  record: Bundle;
  /** Newest first. */
  history: Exchange[];
  memories: string[];
  /** What tools have brought. It is only checked against: no model reads it from here. */
  gleanings: Gleaning[];
}

/** More than any model's context holds, so the context alone decides what is left out. */
const LONGEST_HISTORY = 8_000_000;

export async function briefingFor(run: Pick<Run, 'turn' | 'task'>, store: Store): Promise<Briefing> {
  const { turn, task } = run;
  const [record, history, memories, gleanings] = await Promise.all([
    bundleOf(turn, store),
    task ? [] : store.turns.before(turn, LONGEST_HISTORY),
    task || turn.channel ? [] : store.memories.of(ownerOf(turn.requester)),
    store.gleanings.of(turn.conversation),
  ]);
  const bundle = new Bundle(record.sources.filter(({ ref }) => documentsOf(run).some((given) => given.ref === ref)));
  return { bundle, record, history, gleanings, memories: memories.map(({ text }) => text) };
}

/** A passage has one id in the whole conversation, so a task's citations hold for its parent. */
async function bundleOf(turn: Turn, store: Store): Promise<Bundle> {
  const all = turn.documents;
  const sources = documentsOf({ turn, task: null }).map(async (document) => {
    const earlier = all.slice(
      0,
      all.findIndex(({ id }) => id === document.id),
    );
    const before = earlier.reduce((sum, { passages }) => sum + passages, 0);
    return {
      ref: document.ref,
      name: document.name,
      reading: renumbered(await store.documents.reading(document), before),
    };
  });
  return new Bundle(await Promise.all(sources));
}
