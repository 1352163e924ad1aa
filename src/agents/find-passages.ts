import { unlessStopped } from '../base/stop.ts';
import { passagesFor } from '../documents/question-search.ts';
import type { Embed } from '../documents/search.ts';
import type { Passage } from '../domain/passage.ts';
import { SHARED_LANE } from '../queue/jobs.ts';
import { message } from '../texts/index.ts';
import type { RunSession } from './run-session.ts';

/** The embedding model may still be on its way, or the document very long. */
const LONGEST_WAIT_MS = 15_000;

/** Searches the conversation's documents for the person's message. Without embeddings it goes by words, and says so. */
export async function findPassages(session: RunSession, most: number): Promise<Passage[]> {
  const { run, parts, briefing } = session;
  // Its activity would be shown as that of a model that answers.
  const { onActivity: _, ...caller } = session.caller;
  // A command shows a download's progress, and would end the download by ending itself, so it waits.
  const limits = run.turn.lane === SHARED_LANE ? [AbortSignal.timeout(LONGEST_WAIT_MS)] : [];
  const signal = AbortSignal.any([caller.signal, ...limits]);
  const embed: Embed = async (texts) => {
    try {
      return (await unlessStopped(parts.router.embed(texts, { ...caller, signal }), signal)).vectors;
    } catch (error) {
      caller.signal.throwIfAborted();
      parts.log.warn({ err: error, run: run.id }, 'a question was searched for by its words alone');
      await session.note(message('search.by_words'));
      return [];
    }
  };
  return (await passagesFor(run.turn.text, briefing.bundle.passages, embed)).slice(0, most);
}
