import { z } from 'zod';
import type { Person } from '../base/person.ts';
import { RequiredRemark } from '../domain/remark.ts';
import { mayValidate, REVIEW_ACTIONS, type ReviewAction } from '../domain/review-actions.ts';
import { Advice, RedlineAuthor, type Review } from '../domain/review.ts';
import type { UserLimiter } from '../queue/user-limiter.ts';
import type { Gate } from '../workflows/gate.ts';
import { LawyerEditInput } from '../workflows/lawyer-edit.ts';
import { visibleReview } from './access.ts';
import { showToValidators, type QueueDeps } from './queue.ts';

/** Every action that changes a review. The API's routes and the cards' handlers are made from this table. */

export interface DecideDeps extends QueueDeps {
  gate: Gate;
  userLimiter: UserLimiter;
}

/** A form's fields or a request's body. The gate checks them, once it has checked the role. */
type Fields = { version?: number } & Record<string, unknown>;

interface Decision {
  summary: string;
  /** Describes the fields to the API's users. */
  fields?: z.ZodType<Fields>;
  run(deps: DecideDeps, id: string, person: Person, fields: Fields & { version: number }): Promise<Review>;
}

const Versioned = z.object({ version: z.int() });

export const DECISIONS: Record<Exclude<ReviewAction, 'export'>, Decision> = {
  validate: {
    summary: 'Validate a version: 403 without the role, 409 for an old version',
    fields: Versioned.extend({ advice: Advice.or(z.literal('none')).optional(), author: RedlineAuthor.optional() }),
    run: ({ gate }, id, person, { version, advice, author }) => gate.validate(id, version, person, advice, author),
  },
  refuse: {
    summary: 'Refuse a version',
    fields: Versioned.extend({ reason: RequiredRemark }),
    run: ({ gate }, id, person, { version, reason }) => gate.refuse(id, version, person, reason),
  },
  redo: {
    summary: 'Start the next version',
    fields: Versioned.extend({ instruction: RequiredRemark }),
    run: ({ gate }, id, person, { version, instruction }) => gate.redo(id, version, person, instruction),
  },
  correct: {
    summary: 'Correct or add a finding, which makes a new version: 409 if someone has just changed the same field',
    fields: LawyerEditInput.extend(Versioned.shape),
    run: ({ gate }, id, person, fields) => gate.correct(id, fields.version, person, fields),
  },
  undo: {
    summary: 'Take back the last correction, which makes a new version',
    fields: Versioned,
    run: ({ gate }, id, person, { version }) => gate.undo(id, version, person),
  },
  claim: {
    summary: 'Claim a waiting review, or release it',
    fields: z.object({ release: z.boolean().default(false) }),
    run: ({ gate }, id, person, { release }) => gate.claim(id, person, !release),
  },
  release: { summary: 'Release a claim', run: ({ gate }, id, person) => gate.claim(id, person, false) },
  hand: {
    summary: 'Hand an HR review to Legal, and tell the lawyers',
    async run(deps, id, person) {
      const review = await deps.gate.handToLegal(id, person);
      await showToValidators(deps, review, person);
      return review;
    },
  },
  stop: {
    summary: 'Stop a running review, which can then be retried',
    run: ({ gate }, id, person) => gate.stop(id, person),
  },
  retry: {
    summary: 'Resume a review that failed or was stopped',
    run: ({ gate }, id, person) => gate.retry(id, person),
  },
};

export type DecisionName = keyof typeof DECISIONS;
export const DECISION_NAMES = Object.keys(DECISIONS) as DecisionName[];

export async function decide(
  deps: DecideDeps,
  action: DecisionName,
  id: string,
  person: Person,
  fields: Fields = {},
): Promise<Review> {
  const { who, isWork } = REVIEW_ACTIONS[action];
  // Validators see every review of their role, so only the other actions need this check.
  if (who !== mayValidate) await visibleReview(deps, person, id);
  if (isWork) await deps.userLimiter.spend(person, 'work');
  return DECISIONS[action].run(deps, id, person, { version: 0, ...fields });
}
