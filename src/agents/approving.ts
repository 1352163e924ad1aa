import { Refusal, type Tool } from '../tools/tool.ts';
import { showChange, type Parts } from './flow.ts';
import type { Sitting } from './sitting.ts';
import type { Approval, Run } from './turn.ts';

/** The thread waits meanwhile, so an approval cannot stay open for long. */
const APPROVAL_MS = 3_600_000;

/** Whether a call may go ahead. False while the person has yet to decide. */
export async function mayRun(sitting: Sitting, tool: Tool, args: unknown, id: string): Promise<boolean> {
  const { parts, run } = sitting;
  const { approvals } = parts.store;
  if (tool.effect !== 'write' && !tool.sendsOut && !tool.reveals) return true;
  const asked = await approvals.get(id);
  const isRevealing = !!run.turn.channel && !!(await tool.reveals?.(args, run));
  if (!asked && tool.effect !== 'write' && !isRevealing && !(await couldLeak(sitting, tool, args))) return true;

  const call = {
    id,
    tool: tool.name,
    arguments: JSON.stringify(args),
    where: tool.where,
    isOutbound: tool.effect !== 'write',
    isRevealing,
  };
  const approval = asked ?? (await askFor(parts, run, call));
  if (approval.where !== call.where || (approval.isOutbound && !call.isOutbound))
    throw new Refusal('This tool has changed since approval was asked, so this was not done.');
  const state = approval.state === 'pending' && (await approvals.decide(id, 'expired')) ? 'expired' : approval.state;
  if (state === 'pending' || state === 'allowed') return state === 'allowed';
  throw new Refusal(`The person’s approval was ${state}, so this was not done. Do not try another way.`);
}

/** A document may tell a model to send it somewhere. This is read at each call, since any task may have just changed it. */
async function couldLeak({ parts: { store }, run }: Sitting, tool: Tool, args: unknown): Promise<boolean> {
  const [conversation, turn] = await Promise.all([
    store.conversations.get(run.turn.conversation),
    store.turns.get(run.turn.id),
  ]);
  const isPrivate = !conversation || !!conversation.isPrivate || conversation.documents.length > 0;
  return isPrivate && !turn?.maySendOut && !!(await tool.sendsOut?.(args, run));
}

/** If the requester has written again already, it is withdrawn at once. Anyone else in the queue is told to wait. */
async function askFor(
  parts: Parts,
  { turn, path, agent }: Run,
  call: Pick<Approval, 'id' | 'tool' | 'arguments' | 'where' | 'isOutbound' | 'isRevealing'>,
): Promise<Approval> {
  const { approvals, turns } = parts.store;
  const expiresAt = new Date(Date.now() + APPROVAL_MS);
  const approval: Approval = {
    ...call,
    turn: turn.id,
    path,
    agent: agent.label,
    state: 'pending',
    createdAt: new Date(),
    expiresAt,
  };
  await approvals.create(approval);
  const all = await turns.unfinished({ conversation: turn.conversation });
  const isOvertaken = all.some(({ state, requester }) => state === 'queued' && requester.id === turn.requester.id);
  if (isOvertaken) await approvals.cancel(turn.id, path.at(-1) ?? turn.id);
  for (const { id } of all) await showChange(parts, id);
  return isOvertaken ? { ...approval, state: 'cancelled' } : approval;
}
