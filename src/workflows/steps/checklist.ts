import type { Status } from '../../domain/finding.ts';
import type { Passage } from '../../domain/passage.ts';
import { ChecklistAnswer, type ChecklistResult, type DraftFinding } from '../../domain/step-output.ts';

/** A rule with elements: the model ticks each, and code derives the row's status. */

const MOST_PASSAGES = 3;

/**
 * Merges the checklist answers from all parts of the document. An element that is met in one part and objected to in
 * another is unclear. An element that no answer names keeps its earlier state.
 */
export function resolveChecklist(
  { checklist = [], presumed = [], elements: before = [] }: Pick<DraftFinding, 'checklist' | 'presumed' | 'elements'>,
  answers: { ticks: ChecklistAnswer[]; shown: Passage[] }[],
  isFaulted: boolean,
): ChecklistResult[] {
  const all = answers.flatMap(({ ticks, shown }) =>
    ticks.flatMap(({ number, state, passages: cited }): ChecklistResult[] => {
      if (presumed.includes(number) && cited.length === 0 && state !== 'mentioned') return [presumedMet(number)];
      const passages = shown.map(({ id }) => id).filter((id) => cited.includes(id) || cited.includes(`[${id}]`));
      const isSound = passages.length === new Set(cited).size && (state === 'missing' || passages.length > 0);
      return [{ number, passages: passages.slice(0, MOST_PASSAGES), state: isSound ? state : 'unclear' }];
    }),
  );
  return checklist.map((_, index): ChecklistResult => {
    const number = index + 1;
    const own = all.filter((one) => one.number === number);
    const met = own.find(({ state, passages }) => state === 'met' && passages.length > 0);
    const objection = own.find(isContradicted) ?? own.find(({ state }) => state === 'mentioned' || state === 'unclear');
    if (met && objection) return { number, state: 'unclear', passages: [...met.passages, ...objection.passages] };
    // The fault that the model found may be in a presumed element that it did not tick.
    const unnamed: ChecklistResult =
      presumed.includes(number) && !isFaulted ? presumedMet(number) : { number, passages: [], state: 'unclear' };
    return met ?? objection ?? own[0] ?? before[index] ?? unnamed;
  });
}

/** A presumed element that nothing contradicts. */
function presumedMet(number: number): ChecklistResult {
  return { number, passages: [], state: 'met' };
}

/** It is missing because the document says something else. */
export function isContradicted({ state, passages }: ChecklistResult): boolean {
  return state === 'missing' && passages.length > 0;
}

/** It is missing because the document says nothing of it. */
export function isUnstated({ state, passages }: ChecklistResult): boolean {
  return state === 'missing' && passages.length === 0;
}

/** Derives the status from the checklist. The model's own status can prevent `compliant`, but cannot force it. */
export function statusFrom(elements: ChecklistResult[], modelStatus: Status, hasEvidence: boolean): Status {
  const states = new Set(elements.map(({ state }) => state));
  const isSilent = !hasEvidence && elements.every(({ passages }) => passages.length === 0);
  const isPartlyUnclear = states.has('unclear') && states.has('missing');
  if (isSilent) return modelStatus === 'non_applicable' && !isPartlyUnclear ? modelStatus : 'needs_review';
  if (states.has('missing') || states.has('mentioned'))
    return modelStatus === 'needs_review' ? modelStatus : 'non_compliant';
  if (states.has('unclear')) return modelStatus === 'non_compliant' ? modelStatus : 'needs_review';
  return modelStatus === 'compliant' ? modelStatus : 'needs_review';
}
