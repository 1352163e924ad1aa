import { featuresOf, cosineSimilarity } from '../../judge/features.ts';

/** Below this, two clauses share little more than a language. */
const MIN_SIMILARITY = 0.1;

/** The items whose text reads most like `text`, the nearest first. */
export function nearest<Item>(text: string, items: Item[], textOf: (item: Item) => string): Item[] {
  const sought = featuresOf({ text });
  return items
    .map((item) => ({ item, score: cosineSimilarity(sought, featuresOf({ text: textOf(item) })) }))
    .filter(({ score }) => score >= MIN_SIMILARITY)
    .toSorted((a, b) => b.score - a.score)
    .map(({ item }) => item);
}

/** The part of a row's evidence by which it is compared with others. */
export function leadingQuotes(evidence: { quote: string }[]): string {
  return evidence
    .slice(0, 2)
    .map(({ quote }) => quote)
    .join(' ');
}
