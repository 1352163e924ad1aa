import { z } from 'zod';
import { Actor } from '../../base/person.ts';
import { Day } from '../../domain/contract-terms.ts';
import type { ListedContract } from '../../domain/contract.ts';
import { scheduleOf } from '../terms/schedule.ts';
import type { Reminded } from './answer.ts';

/** A reminder as the API and the command line give it. */
export const ReminderJson = z
  .object({
    id: z.string(),
    contract: z.string(),
    file: z.string(),
    counterparty: z.string().nullable(),
    owner: Actor,
    deadline: z
      .object({ kind: z.enum(['notice', 'end', 'review']), day: Day })
      .nullable()
      .describe('Null while it is unknown'),
    confirmed: z.boolean(),
    sent: z.array(
      z.object({ on: Day, reason: z.enum(['due', 'again', 'unanswered', 'passed']), escalated: z.boolean() }),
    ),
    answer: z
      .object({ choice: z.enum(['renew', 'again', 'draft', 'given', 'reopen']), by: Actor, day: Day.nullable() })
      .nullable(),
  })
  .meta({ id: 'Reminder' });
export type ReminderJson = z.infer<typeof ReminderJson>;

export function reminderJson({ reminder, contract }: Reminded<ListedContract>): ReminderJson {
  const { id, deadline, sent, answer } = reminder;
  return {
    id,
    contract: contract.id,
    file: contract.document.name,
    counterparty: contract.counterparty?.name ?? null,
    owner: { id: contract.owner.id, name: contract.owner.name },
    deadline,
    confirmed: !!deadline && scheduleOf(contract.terms, deadline.day).confirmed,
    sent: sent.map(({ on, reason, isEscalated }) => ({ on, reason, escalated: isEscalated })),
    answer: answer && { choice: answer.choice, by: answer.by, day: 'day' in answer ? answer.day : null },
  };
}
