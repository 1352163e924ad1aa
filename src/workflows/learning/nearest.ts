import { featuresOf, likeness } from '../../judge/features.ts';

/** Below this, two clauses share little more than a language. */
const LEAST_LIKENESS = 0.1;

/** The items whose text reads most like `text`, the nearest first. */
export function nearest<Item>(text: string, items: Item[], textOf: (item: Item) => string): Item[] {
  const sought = featuresOf({ text });
  return items
    .map((item) => ({ item, score: likeness(sought, featuresOf({ text: textOf(item) })) }))
    .filter(({ score }) => score >= LEAST_LIKENESS)
    .toSorted((a, b) => b.score - a.score)
    .map(({ item }) => item);
}

/** The part of a row's evidence by which it is compared with others. */
export function gistOf(evidence: { quote: string }[]): string {
  return evidence
    .slice(0, 2)
    .map(({ quote }) => quote)
    .join(' ');
}
