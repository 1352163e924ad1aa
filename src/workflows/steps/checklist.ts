import { z } from 'zod';
import type { Passage } from '../../documents/passage.ts';
import { ElementState, type Status } from '../review.ts';
import type { Draft } from './table.ts';

/** A rule with elements: the model ticks each, and code derives the row's status. */

const MOST_PASSAGES = 3;

/** `number` counts from 1, in the rule's checklist. */
export const Tick = z.object({ number: z.int(), passages: z.array(z.string()), state: ElementState });
export type Tick = z.infer<typeof Tick>;

export interface Ticked extends Omit<Tick, 'state'> {
  /** `unclear` is one that was skipped, or that was called met with nothing to show for it. */
  state: Tick['state'] | 'unclear';
}

/**
 * An element may stand in any part of the document, but no part can make up for another's objection to it. One that
 * no answer names stays as it was.
 */
export function tick(
  { checklist = [], presumed = [], elements: before = [] }: Pick<Draft, 'checklist' | 'presumed' | 'elements'>,
  answers: { ticks: Tick[]; shown: Passage[] }[],
  isFaulted: boolean,
): Ticked[] {
  const all = answers.flatMap(({ ticks, shown }) =>
    ticks.flatMap(({ number, state, passages: cited }): Ticked[] => {
      if (presumed.includes(number) && cited.length === 0 && state !== 'mentioned') return [holding(number)];
      const passages = shown.map(({ id }) => id).filter((id) => cited.includes(id) || cited.includes(`[${id}]`));
      const isSound = passages.length === new Set(cited).size && (state === 'missing' || passages.length > 0);
      return [{ number, passages: passages.slice(0, MOST_PASSAGES), state: isSound ? state : 'unclear' }];
    }),
  );
  return checklist.map((_, index): Ticked => {
    const number = index + 1;
    const own = all.filter((one) => one.number === number);
    const met = own.find(({ state, passages }) => state === 'met' && passages.length > 0);
    const objection = own.find(isContradicted) ?? own.find(({ state }) => state === 'mentioned' || state === 'unclear');
    if (met && objection) return { number, state: 'unclear', passages: [...met.passages, ...objection.passages] };
    // The fault that the model found may be in a presumed element that it did not tick.
    const unnamed: Ticked =
      presumed.includes(number) && !isFaulted ? holding(number) : { number, passages: [], state: 'unclear' };
    return met ?? objection ?? own[0] ?? before[index] ?? unnamed;
  });
}

/** A presumed element that nothing contradicts. */
function holding(number: number): Ticked {
  return { number, passages: [], state: 'met' };
}

/** It is missing because the document says something else. */
export function isContradicted({ state, passages }: Ticked): boolean {
  return state === 'missing' && passages.length > 0;
}

/** It is missing because the document says nothing of it. */
export function isUnstated({ state, passages }: Ticked): boolean {
  return state === 'missing' && passages.length === 0;
}

/** A model that doubts a row keeps it from passing, but cannot make it pass. */
export function statusFrom(elements: Ticked[], said: Status, hasEvidence: boolean): Status {
  const states = new Set(elements.map(({ state }) => state));
  const isSilent = !hasEvidence && elements.every(({ passages }) => passages.length === 0);
  const isPartlyUnclear = states.has('unclear') && states.has('missing');
  if (isSilent) return said === 'non_applicable' && !isPartlyUnclear ? said : 'needs_review';
  if (states.has('missing') || states.has('mentioned')) return said === 'needs_review' ? said : 'non_compliant';
  if (states.has('unclear')) return said === 'non_compliant' ? said : 'needs_review';
  return said === 'compliant' ? said : 'needs_review';
}
