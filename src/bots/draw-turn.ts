import { draftMessages, inMessages, replyMessages, shownGroups } from '../../cards/answer.ts';
import { approvalMessages } from '../../cards/approval.ts';
import { noticeCard, type Keyed } from '../../cards/card.ts';
import { taskMessages } from '../../cards/task.ts';
import { message, speaking } from '../../cards/texts/index.ts';
import { awaitingApproval } from '../agents/flow.ts';
import type { Turn } from '../agents/turn.ts';
import { filesOf, stateOf } from '../agents/view.ts';
import { idFrom } from '../base/text.ts';
import { toCardProse as format } from '../documents/prose.ts';
import type { Store } from '../store/store.ts';
import { findingsOf } from '../workflows/standing.ts';
import { send } from './chat.ts';
import type { Round } from './round.ts';

export async function drawTurn(round: Round): Promise<void> {
  const { store } = round.chat;
  const turn = await store.turns.get(round.delivery.subject);
  if (!turn) return;
  // Until it has been drawn as ended, no crash can lose one of its changes.
  round.staysDue = !turn.endedAt;

  const messages = await messagesOf(turn, store);
  const changed = round.changed(messages);
  const { place } = round.delivery;
  // People join conversations, so this is asked anew at each change.
  if (changed.length > 0 && !place.isDirect && (await isConfidential(turn, store))) await round.keepFromOutsiders();
  await round.show(messages, round.delivery.place === place ? changed : messages);
  if (turn.endedAt && turn.channel) await round.carryOver(turn.documents);

  for (const { key, name, make } of filesOf(turn, store)) {
    const cause = await round.upload(key, make);
    if (!cause) continue;
    const content = { type: 'notice', message: message('draft.undelivered', { name, cause }) } as const;
    await send(round.chat, { ...round.delivery, id: idFrom(turn.id, key), language: turn.language, content });
  }
}

/** Plain chat may stay among outsiders. What a document or a tool gave may not. */
async function isConfidential(turn: Turn, { turns }: Store): Promise<boolean> {
  return (
    !turn.command && (turn.documents.length > 0 || turn.agentMode || (await turns.hasUsedTools(turn.conversation)))
  );
}

/** In the order in which things happened. A draft has the key of what it will become. */
async function messagesOf(turn: Turn, store: Store): Promise<Keyed[]> {
  const { id, draft, reply } = turn;
  if (turn.state === 'queued') {
    const holding = await awaitingApproval(store, turn.conversation);
    const card = holding && noticeCard(speaking(turn.language)('turn.held', { name: holding.requester.name }));
    return card ? [{ key: 'held', card, isProgress: false }] : [];
  }
  const [tasks, approvals, steps] = turn.agentMode
    ? await Promise.all([store.tasks.of(id), store.approvals.of(id), store.transcripts.of(id)])
    : [[], [], []];
  const remarks = steps.filter(({ calls, shown }) => calls.length > 0 && shown.text);
  const now = new Date();

  const earlier = [
    ...remarks.map(({ shown, endedAt }, index) => ({
      at: endedAt,
      messages: inMessages(`say-${index}`, shownGroups(shown, format), [], false),
    })),
    ...tasks.map((task) => {
      const outcome = task.answer?.outcome;
      const findings = outcome?.type === 'table' ? findingsOf(outcome.proposal.rows) : null;
      const isWeighedLater =
        !!task.pleaded &&
        tasks.every(({ call, state }) => call !== task.call || state === 'done' || state === 'running');
      const parent = tasks.find((other) => other.id === task.path.at(-2))?.agent.label;
      return {
        at: task.createdAt,
        messages: taskMessages({
          turn,
          task,
          state: stateOf(task, approvals),
          parent,
          findings,
          isWeighedLater,
          now,
          format,
        }),
      };
    }),
    ...approvals.map((approval) => ({ at: approval.createdAt, messages: approvalMessages(turn, approval) })),
  ].toSorted((a, b) => a.at.getTime() - b.at.getTime());

  const key = `say-${remarks.length}`;
  const isWriting = draft && !steps[draft.step]?.calls.length;
  const last = reply
    ? replyMessages(key, turn, reply, format)
    : isWriting
      ? draftMessages(key, turn, draft.text, format)
      : [];
  return [...earlier.flatMap(({ messages }) => messages), ...last];
}
