import { escapeMarkdown } from '../documents/sources/markdown.ts';
import type { Draft, Turn } from '../domain/turn.ts';
import type { Store } from '../store/store.ts';
import { message, translateMessage, type Message } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';
import { workspaceOf } from '../tools/confidentiality.ts';
import type { AnswerChecker } from './answer-checker.ts';
import { toolCallKey } from './calls.ts';

/** Builds the reply, notes and files that the person receives, whether a turn finishes, fails or is stopped. */

export function withNotes(text: string, notes: Message[], language: Language): string {
  return [text, ...notes.map((note) => `⚠️ ${escapeMarkdown(translateMessage(language, note))}`)].join('\n\n');
}

/** The files as they are sent, and the notes that count what the source check struck from them. */
export async function filesWritten(
  store: Store,
  turn: Turn,
  checker: AnswerChecker,
): Promise<{ files: Draft[]; notes: Message[] }> {
  const checked = (await draftsAt(turn.written, turn, store)).map((draft) => checker.checkFile(draft));
  return { files: checked.map(({ draft }) => draft), notes: checked.flatMap(({ notes }) => notes) };
}

/** As the model wrote them. A file that was deleted since is left out. */
export async function draftsAt(paths: string[], turn: Turn, { workspaces }: Store): Promise<Draft[]> {
  const contents = await Promise.all(paths.map((path) => workspaces.read(workspaceOf(turn), path)));
  return paths.flatMap((path, index) => (contents[index] ? { path, markdown: contents[index] } : []));
}

/** Returns the partial answer that is on screen, if any, followed by the reason why it was interrupted. */
export async function afterDraft({ transcripts }: Store, { id, draft }: Turn, why: string): Promise<string> {
  // Words that came with a tool call stay on screen as a message of their own.
  const isOnlyDraft = draft?.text && !(await transcripts.of(id))[draft.step]?.calls.length;
  return isOnlyDraft ? `${draft.text} …\n\n${why}` : why;
}

/** Returns a warning for each approved action under this run that has no result yet: stopping cannot undo it. */
export async function actionsInFlight(
  { approvals, transcripts }: Store,
  turn: string,
  run: string,
): Promise<Message[]> {
  const allowed = (await approvals.of(turn)).filter(
    ({ state, path, isOutbound, where }) => state === 'allowed' && path.includes(run) && (!isOutbound || where),
  );
  const notes: Message[] = [];
  for (const { id, path, tool } of allowed) {
    const steps = await transcripts.of(path.at(-1) ?? turn);
    const isOpen = steps.some((step) =>
      step.calls.some(({ result }, index) => !result && toolCallKey(step, index) === id),
    );
    if (isOpen) notes.push(message('undone.action', { tool }));
  }
  return notes;
}
