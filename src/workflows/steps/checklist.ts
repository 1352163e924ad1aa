import { z } from 'zod';
import type { Passage } from '../../documents/passage.ts';
import { ElementState, type Status } from '../review.ts';

/** A rule with elements: the model ticks each, and code derives the row's status. */

const MOST_PASSAGES = 3;

/** `number` counts from 1, in the rule's checklist. */
export const Tick = z.object({ number: z.int(), passages: z.array(z.string()), state: ElementState });
export type Tick = z.infer<typeof Tick>;

export interface Ticked extends Omit<Tick, 'state'> {
  /** `unclear` is one that was skipped, or that was called met with nothing to show for it. */
  state: Tick['state'] | 'unclear';
}

/** The best that any part of the document shows counts. An element that no answer names stays as it was. */
export function tick(count: number, answers: { ticks: Tick[]; shown: Passage[] }[], before: Ticked[] = []): Ticked[] {
  const all = answers.flatMap(({ ticks, shown }) =>
    ticks.map(({ number, state, passages: cited }): Ticked => {
      const passages = shown.map(({ id }) => id).filter((id) => cited.includes(id) || cited.includes(`[${id}]`));
      const isSound = passages.length === new Set(cited).size && (state === 'missing' || passages.length > 0);
      return { number, passages: passages.slice(0, MOST_PASSAGES), state: isSound ? state : 'unclear' };
    }),
  );
  return Array.from({ length: count }, (_, index): Ticked => {
    const own = all.filter(({ number }) => number === index + 1);
    const [met, against] = [own.find(({ state }) => state === 'met'), own.find(isContradicted)];
    if (met && against) return { ...met, state: 'unclear', passages: [...met.passages, ...against.passages] };
    const found = met ?? against ?? own.find(({ state }) => state !== 'missing') ?? own[0] ?? before[index];
    return found ?? { number: index + 1, passages: [], state: 'unclear' };
  });
}

/** It is missing because the document says something else. */
export function isContradicted({ state, passages }: Ticked): boolean {
  return state === 'missing' && passages.length > 0;
}

/** A model that doubts a row keeps it from passing, but cannot make it pass. */
export function statusFrom(elements: Ticked[], said: Status, hasEvidence: boolean): Status {
  const states = new Set(elements.map(({ state }) => state));
  const isSilent = !hasEvidence && elements.every(({ passages }) => passages.length === 0);
  if (isSilent) return said === 'non_applicable' && states.size === 1 ? said : 'needs_review';
  if (states.has('missing') || states.has('mentioned')) return said === 'needs_review' ? said : 'non_compliant';
  if (states.has('unclear')) return said === 'non_compliant' ? said : 'needs_review';
  return said === 'compliant' ? said : 'needs_review';
}
