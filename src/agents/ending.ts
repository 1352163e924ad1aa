import { message, tell, type Message } from '../../cards/texts/index.ts';
import type { Language } from '../base/language.ts';
import { escapeMarkdown } from '../documents/sources/markdown.ts';
import type { Store } from '../store/store.ts';
import type { Draft } from '../tools/files/draft.ts';
import { workspaceOf } from '../tools/reach.ts';
import { keyOf } from './calls.ts';
import type { Turn } from './turn.ts';
import type { Voice } from './voice.ts';

/** What a person keeps of a turn, however it ends. */

export function withNotes(text: string, notes: Message[], language: Language): string {
  return [text, ...notes.map((note) => `⚠️ ${escapeMarkdown(tell(language, note))}`)].join('\n\n');
}

export async function filesWritten({ workspaces }: Store, turn: Turn, voice: Voice): Promise<Draft[]> {
  const files: Draft[] = [];
  for (const path of turn.written) {
    const content = await workspaces.read(workspaceOf(turn), path);
    if (content) files.push(voice.file({ path, markdown: content }));
  }
  return files;
}

/** The unfinished answer that is on screen, and then why it ends there. */
export async function afterDraft({ transcripts }: Store, { id, draft }: Turn, why: string): Promise<string> {
  // Words that came with a tool call stay on screen as a message of their own.
  const isOnlyDraft = draft?.text && !(await transcripts.of(id))[draft.step]?.calls.length;
  return isOnlyDraft ? `${draft.text} …\n\n${why}` : why;
}

/** A note for each allowed action under this run that has no result, since stopping cannot call one back. */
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
    const isOpen = steps.some((step) => step.calls.some(({ result }, index) => !result && keyOf(step, index) === id));
    if (isOpen) notes.push(message('undone.action', { tool }));
  }
  return notes;
}
