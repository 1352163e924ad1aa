import { z } from 'zod';
import { inWorkflow, message } from '../../cards/texts/index.ts';
import type { Actor, Person } from '../base/person.ts';
import { parseInput, Problem, problem } from '../base/problem.ts';
import { sha256 } from '../base/text.ts';
import { SHARED } from '../queue/jobs.ts';
import type { Transition } from '../store/reviews.ts';
import type { Store } from '../store/store.ts';
import { definitionOf } from './definitions.ts';
import { Remark, type Engine } from './engine.ts';
import type { Proposal, Review } from './review.ts';

declare const released: unique symbol;

/** A version that a lawyer has validated. Only the gate can make one, and exports take nothing else. */
export interface ValidatedReview {
  readonly [released]: true;
  review: Review;
  proposal: Proposal;
  validator: Actor;
  validatedAt: Date;
}

export const Said = Remark.pipe(z.string().min(1, 'is empty'));

export function mayValidate(person: Person, { workflow }: Pick<Review, 'workflow'>): boolean {
  return person.roles.includes(definitionOf(workflow).validator);
}

export function checkValidator(person: Person, review: Review): void {
  if (!mayValidate(person, review)) throw new Problem(inWorkflow(message('review.forbidden'), review.workflow));
}

/** Where the lawyer decides. Every surface comes through here, and no model can. */
export class Gate {
  readonly #store: Store;
  readonly #engine: Engine;

  constructor(store: Store, engine: Engine) {
    this.#store = store;
    this.#engine = engine;
  }

  async find(id: string): Promise<Review> {
    const review = await this.#store.reviews.get(id);
    if (!review) throw problem('review.not_found');
    return review;
  }

  /** Repeating it changes nothing, and the first validator stays the validator. */
  validate(id: string, version: number, person: Person): Promise<Review> {
    return this.#decide(id, version, person, async (review) => {
      if (review.stage.state === 'validated') return null;
      expect(review, 'proposed');
      const proposal = sha256(JSON.stringify(await this.#store.reviews.proposal(review)));
      return {
        to: { stage: { state: 'validated', ...signedBy(person) } },
        event: {
          type: 'workflow.validated',
          actor: person.id,
          details: { document: review.document.sha256, proposal },
        },
      };
    });
  }

  refuse(id: string, version: number, person: Person, said: unknown): Promise<Review> {
    return this.#decide(id, version, person, (review) => {
      const { reason } = parseInput(z.object({ reason: Said }), { reason: said });
      if (review.stage.state === 'refused') return null;
      expect(review, 'proposed');
      return {
        to: { stage: { state: 'refused', ...signedBy(person), reason } },
        event: { type: 'workflow.refused', actor: person.id, details: { reason: sha256(reason) } },
      };
    });
  }

  /** Starts the next version. The earlier ones stay as they were. */
  redo(id: string, version: number, person: Person, said: unknown): Promise<Review> {
    return this.#decide(id, version, person, (review) => {
      const { instruction } = parseInput(z.object({ instruction: Said }), { instruction: said });
      expect(review, 'proposed', 'refused');
      return {
        to: { stage: { state: 'running', step: 'compose' }, version: version + 1, instruction, lane: SHARED },
        event: { type: 'workflow.redone', actor: person.id, details: { instruction: sha256(instruction) } },
      };
    });
  }

  /** Resumes a failed review at the step that failed. This decides nothing, so it takes no role. */
  async retry(id: string, person: Actor): Promise<Review> {
    const review = await this.find(id);
    if (review.stage.state !== 'failed') return review;
    const { step } = review.stage;
    await this.#engine.move(review, {
      to: { stage: { state: 'running', step }, lane: SHARED },
      event: { type: 'workflow.retried', actor: person.id, details: { step } },
    });
    return this.find(id);
  }

  /** The one question that every export asks. */
  async release(id: string, version?: number): Promise<ValidatedReview> {
    const review = await this.find(id);
    const { stage } = review;
    const proposal = await this.#store.reviews.proposal(review);
    const isThatVersion = (version ?? review.version) === review.version;
    if (stage.state !== 'validated' || !isThatVersion || !proposal)
      throw new Problem(inWorkflow(message('review.not_validated'), review.workflow));
    return { review, proposal, validator: stage.by, validatedAt: stage.at } as ValidatedReview;
  }

  /** Whoever loses a race looks again, and gets the answer that a later click would have got. */
  async #decide(
    id: string,
    version: number,
    person: Person,
    transitionFrom: (review: Review) => Transition | null | Promise<Transition | null>,
  ): Promise<Review> {
    for (;;) {
      const review = await this.find(id);
      checkValidator(person, review);
      if (review.version !== version) throw problem('review.old_version', { version, current: review.version });
      const transition = await transitionFrom(review);
      if (!transition) return review;
      if (await this.#engine.move(review, transition)) return { ...review, ...transition.to };
    }
  }
}

function expect({ stage: { state } }: Review, ...allowed: Review['stage']['state'][]): void {
  if (!allowed.includes(state)) throw problem(`review.is_${state}`);
}

function signedBy({ id, name }: Actor): { by: Actor; at: Date } {
  return { by: { id, name }, at: new Date() };
}
