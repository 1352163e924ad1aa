import type { AdaptiveCard } from '../../cards/adaptive-card.ts';
import type { Draft, DraftValues } from '../drafts.ts';

/** The draft of a form that is drawn as an Adaptive Card. */
export interface FormDraft extends Draft {
  /** The fields' values when the form opened. */
  stored: DraftValues;
}

interface SubmitData {
  verb: string;
  target: { card?: string; id?: string };
}

/** Null for a card that is no form. */
export function draftOf({ body, actions }: AdaptiveCard, drafts: (about: unknown[]) => Draft): FormDraft | null {
  const submitData = actions?.[0]?.['data'] as SubmitData | undefined;
  if (!submitData) return null;
  const inputs = body.flatMap(({ id, value }) =>
    typeof id === 'string' && typeof value === 'string' ? [[id, value] as const] : [],
  );
  const stored = Object.fromEntries(inputs);
  const { verb, target } = submitData;
  // A rule's target is its place in the book, which another rule may since have taken.
  return { ...drafts([verb, target.card, target.id, stored['id']]), stored };
}

export function filledWith(card: AdaptiveCard, typed: DraftValues): AdaptiveCard {
  const body = card.body.map((element) => {
    const value = typeof element['id'] === 'string' ? typed[element['id']] : undefined;
    return value === undefined ? element : { ...element, value };
  });
  return { ...card, body };
}
