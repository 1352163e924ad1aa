import type { Approval, Task, Turn } from './turn.ts';

export const UNAPPROVED = ['denied', 'expired'] as const;
export type Unapproved = (typeof UNAPPROVED)[number];

/** Why a run that came to its answer is not shown as done: an action of its own, or of a task below it, was not allowed. */
export function unapprovedIn(
  { id, state }: Pick<Turn | Task, 'id' | 'state'>,
  approvals: Approval[],
): Unapproved | undefined {
  const own = state === 'done' ? approvals.filter(({ path }) => path.includes(id)) : [];
  return UNAPPROVED.find((why) => own.some((approval) => approval.state === why));
}
