import type { Topic } from './turn.ts';

const ORDER = ['attack', 'open', 'defence'];

/** The order in which the Arena's topics are shown. One without a ruling counts as open. */
export function worstFirst(topics: Topic[]): Topic[] {
  const rank = ({ ruling }: Topic): number => ORDER.indexOf(ruling?.favours ?? 'open');
  return topics.toSorted((a, b) => rank(a) - rank(b));
}
