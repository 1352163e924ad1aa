import { worstFirst } from '../domain/arena.ts';
import { DOCX, type Exported } from '../domain/document.ts';
import type { Evidence, Finding } from '../domain/finding.ts';
import { progressLine } from '../domain/progress.ts';
import type { ProposedCorrection } from '../domain/proposed-correction.ts';
import type { Approval, EndState, Task, Topic, Turn } from '../domain/turn.ts';
import { unapprovedIn, type Unapproved } from '../domain/unapproved.ts';
import type { Store } from '../store/store.ts';
import { translateMessage, translatorFor } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';
import { draftFileName, exportWithAiNotice } from '../tools/files/draft.ts';
import { noticeOf, type Notice } from '../workflows/view.ts';
import { translationBytes, translationView, type TranslationView } from './translation-view.ts';

export type State = 'running' | 'waiting_approval' | EndState;

/** A turn as outside programs get it. Fields may be added, never renamed. */
export interface TurnView {
  id: string;
  conversation: string;
  state: State;
  language: Language;
  agentMode: boolean;
  /** Markdown. While the turn runs, what has been written so far. */
  reply: string;
  /** While a call takes long: what the model is doing, in a sentence. */
  progress?: string;
  evidence: Evidence[];
  notice: string;
  warnings: Notice[];
  steps: number;
  tasks: {
    id: string;
    parent: string | null;
    agent: string;
    depth: number;
    description: string;
    state: State;
    /** Set if it ended without an action that it asked approval for. */
    unapproved?: Unapproved | undefined;
    summary: string;
    progress?: string;
    rows?: Finding[];
    topics?: Topic[];
    translation?: TranslationView;
  }[];
  approvals: (Pick<Approval, 'id' | 'tool' | 'state' | 'expiresAt' | 'where'> & { arguments: unknown })[];
  files: { name: string }[];
  corrections: ProposedCorrection[];
  documents: { id: string; name: string }[];
}

/** Prefixes the id of a conversation that a program named, so that it cannot collide with a chat thread's id. */
export const NAMED_CONVERSATION_PREFIX = 'named:';

export function stateOf({ id, state }: Pick<Turn | Task, 'id' | 'state'>, approvals: Approval[]): State {
  if (state !== 'running' && state !== 'queued') return state;
  return approvals.some((approval) => approval.state === 'pending' && approval.path.includes(id))
    ? 'waiting_approval'
    : 'running';
}

/** What goes with the answer: the files that were written, then the pictures and the translations. */
export function filesOf(
  turn: Turn,
  { documents, tasks }: Store,
): { key: string; name: string; make: () => Promise<Exported> }[] {
  const drafts = turn.files.map((draft) => ({
    key: draft.path,
    name: draftFileName(draft),
    make: () => exportWithAiNotice(draft, turn.language),
  }));
  const pictures = (turn.pictures ?? []).map(({ name, type, held }) => ({
    key: held,
    name,
    make: async () => ({ name, type, bytes: (await documents.readTemporary(turn.id, held)) ?? new Uint8Array() }),
  }));
  const translations = (turn.translations ?? []).map(({ task, name }) => ({
    key: task,
    name,
    make: async () => ({ name, type: DOCX, bytes: await translationBytes(await tasks.get(task), turn.language) }),
  }));
  return [...drafts, ...(turn.endedAt ? [...pictures, ...translations] : [])];
}

export async function turnView(store: Store, turn: Turn): Promise<TurnView> {
  const { id, language, agentMode, steps } = turn;
  const [tasks, approvals] = await Promise.all([store.tasks.of(id), store.approvals.of(id)]);
  // A draft stays stored after its step has gone on to its tools.
  const { draft } = turn;
  const progress = draft?.progress && !(await store.transcripts.of(id))[draft.step] ? draft.progress : null;
  return {
    id,
    conversation: turn.conversation.replace(NAMED_CONVERSATION_PREFIX, ''),
    state: stateOf(turn, approvals),
    language,
    agentMode,
    reply: turn.reply?.text ?? turn.draft?.text ?? '',
    ...(progress && { progress: progressLine(progress, language) }),
    evidence: turn.reply?.evidence ?? [],
    notice: translatorFor(language)('intro'),
    warnings: turn.notes.map((note) => noticeOf(note, language)),
    steps,
    tasks: tasks.map((task) => {
      const { path, answer, failure, activity } = task;
      return {
        id: task.id,
        parent: path.slice(1).at(-2) ?? null,
        agent: task.agent.name,
        depth: path.length - 1,
        description: task.description,
        state: stateOf(task, approvals),
        unapproved: unapprovedIn(task, approvals),
        summary: answer?.summary.text ?? (failure ? translateMessage(language, failure) : ''),
        ...(task.state === 'running' && activity.progress && { progress: progressLine(activity.progress, language) }),
        ...(answer?.outcome?.type === 'table' && { rows: answer.outcome.proposal.rows }),
        ...(answer?.outcome?.type === 'translation' && {
          translation: translationView(answer.outcome.translation, language),
        }),
        ...(answer?.outcome?.type === 'synthesis' && { topics: worstFirst(answer.outcome.topics) }),
      };
    }),
    approvals: approvals.map((one) => ({
      id: one.id,
      tool: one.tool,
      state: one.state,
      expiresAt: one.expiresAt,
      where: one.where,
      arguments: JSON.parse(one.arguments) as unknown,
    })),
    files: filesOf(turn, store).map(({ name }) => ({ name })),
    corrections: turn.corrections ?? [],
    documents: turn.documents.map((document) => ({ id: document.id, name: document.name })),
  };
}
