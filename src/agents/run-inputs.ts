import { ownerOf } from '../base/person.ts';
import { Bundle, renumbered } from '../documents/bundle.ts';
import type { LawIndex } from '../domain/law.ts';
import type { Exchange, Run, ToolEvidence, Turn } from '../domain/turn.ts';
import { planReview, type Plan, type PlanDeps } from '../reviews/plan.ts';
import type { Store } from '../store/store.ts';
import { documentsOf } from '../tools/documents.ts';
import type { LawLibrary } from '../workflows/law-library.ts';
import type { LawBriefing } from './law-briefing.ts';
import { firmKnowledgeFor, type FirmKnowledge } from './firm/knowledge.ts';

/** All that a run may know besides its own steps. A task gets its documents, and no history or memory. */
export interface RunInputs {
  bundle: Bundle;
  /** All the conversation's documents. A task's answer is shown in the conversation, so it is checked against all. */
  allDocuments: Bundle;
  /** Newest first. */
  history: Exchange[];
  memories: string[];
  /** Evidence that tools returned, and the firm's. It only checks answers, and enters no prompt from here. */
  toolEvidence: ToolEvidence[];
  /** How the last of its documents would be reviewed. */
  plan: Plan | null;
  firm: FirmKnowledge;
  law: LawIndex;
  /** The articles that bear on the question. They are looked for when a run starts its steps. */
  lawBriefing?: LawBriefing | null;
}

/** More than any model's context holds, so the context alone decides what is left out. */
const LONGEST_HISTORY = 8_000_000;

export async function loadRunInputs(
  run: Pick<Run, 'turn' | 'task'>,
  deps: PlanDeps & { law: LawLibrary },
): Promise<RunInputs> {
  const [{ turn, task }, { store }] = [run, deps];
  const [allDocuments, history, memories, toolEvidence] = await Promise.all([
    bundleOf(turn, store),
    task ? [] : store.turns.before(turn, LONGEST_HISTORY),
    task || turn.channel ? [] : store.memories.of(ownerOf(turn.requester)),
    store.toolEvidence.of(turn.conversation),
  ]);
  const bundle = new Bundle(
    allDocuments.sources.filter(({ ref }) => documentsOf(run).some((given) => given.ref === ref)),
  );
  const [last, previous] = [bundle.sources.at(-1), documentsOf(run).at(-1)?.id];
  // A document that has a review keeps that review's book and side.
  const asked = { requester: turn.requester, channel: turn.channel, context: turn.text, previous };
  const plan = last ? await planReview(deps, last, asked) : null;
  const firm = await firmKnowledgeFor(run, { bundle, history, plan }, deps);
  return {
    law: await deps.law.index(turn.language),
    plan,
    bundle,
    allDocuments,
    history,
    firm,
    toolEvidence: [...toolEvidence, firm.evidence],
    memories: memories.map(({ text }) => text),
  };
}

/** Passage ids are unique across the conversation, so a task's citations are also valid for its parent. */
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
