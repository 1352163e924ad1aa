import type { Figure } from '../documents/figures.ts';
import { countryOf } from '../documents/profile/places.ts';
import { vectorFrom, type Vector } from './regression.ts';
import type { Sentence } from './training-data.ts';

/** A sentence's features: stems, pairs of stems, and character n-grams, which match parts of Dutch compounds. */

export type Features = Map<string, number>;
export type Vocabulary = Map<string, number>;

const STEM = 6;
const NGRAM_LENGTH = 5;
/** The weight of each kind of feature, relative to a stem's weight of 1. */
const WEIGHT = {
  pair: 0.8,
  word: 0.5,
  run: 0.5,
  denied: 0.7,
  place: 2.5,
  leadIn: 0.3,
  withFigure: 0.6,
  besideFigure: 1.5,
};
/** Added to a sentence's length, so that the few words of a fragment do not count as much as a whole clause. */
const LENGTH_SMOOTHING = 20;
/** How many words a negation affects, and how many words on each side of a figure are its context. */
const WINDOW = { denial: 6, figure: 5 };
const NEGATIONS = new Set(
  'no not nor neither never nothing without except ne n ni aucun aucune nul nulle sans sauf niet geen noch nooit zonder behalve behoudens'.split(
    ' ',
  ),
);

export function featuresOf({ text, leadIn }: Sentence): Features {
  const features: Features = new Map();
  if (leadIn) addWords(features, leadIn, WEIGHT.leadIn);
  addWords(features, text, 1);
  return features;
}

/** The sentence without the figure's value, and the words on each side of it. */
export function featuresAround({ words }: Figure, text: string): Features {
  const at = text.indexOf(words);
  const [before, after] = [text.slice(0, at), text.slice(at + words.length)];
  const features: Features = new Map();
  addWords(features, `${before} ${after}`, WEIGHT.withFigure);
  const beside = [
    ...tokensOf(before)
      .map((token) => `<${token.slice(0, STEM)}`)
      .slice(-WINDOW.figure),
    ...tokensOf(after)
      .map((token) => `>${token.slice(0, STEM)}`)
      .slice(0, WINDOW.figure),
  ];
  for (const name of beside) features.set(name, WEIGHT.besideFigure);
  return features;
}

/** Adds any new features to the vocabulary, and returns the vector. */
export function learnVector(features: Features, vocabulary: Vocabulary): Vector {
  for (const name of features.keys()) if (!vocabulary.has(name)) vocabulary.set(name, vocabulary.size);
  return vectorOf(features, vocabulary);
}

export function vectorOf(features: Features, vocabulary: Vocabulary): Vector {
  const known = new Map<number, number>();
  let length = LENGTH_SMOOTHING;
  for (const [name, value] of features) {
    length += value * value;
    const id = vocabulary.get(name);
    if (id !== undefined) known.set(id, value);
  }
  return vectorFrom(known, 1 / Math.sqrt(length));
}

export function isKnown(word: string, vocabulary: Vocabulary): boolean {
  return tokensOf(word).every((token) => vocabulary.has(token.slice(0, STEM)));
}

/** The cosine of two texts' features. */
export function cosineSimilarity(one: Features, other: Features): number {
  const lengthOf = (features: Features): number => Math.sqrt(features.values().reduce((sum, x) => sum + x * x, 0));
  const shared = one.entries().reduce((sum, [name, value]) => sum + value * (other.get(name) ?? 0), 0);
  return shared && shared / (lengthOf(one) * lengthOf(other));
}

function tokensOf(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.match(/\p{L}+|\d+|[€%]/gu) ?? [];
}

function addWords(features: Features, text: string, weight: number): void {
  let [last, denied] = ['^', 0];
  for (const token of tokensOf(text)) {
    const stem = token.slice(0, STEM);
    features.set(stem, weight);
    features.set(`${last} ${stem}`, weight * WEIGHT.pair);
    if (token.length > STEM) features.set(`=${token}`, weight * WEIGHT.word);
    if (denied > 0) features.set(`!${stem}`, weight * WEIGHT.denied);
    const country = countryOf(token);
    if (country) features.set(`@${country}`, weight * WEIGHT.place).set('@', weight * WEIGHT.place);
    const edged = `_${token}_`;
    for (let at = 0; at + NGRAM_LENGTH <= edged.length; at++)
      features.set(`#${edged.slice(at, at + NGRAM_LENGTH)}`, weight * WEIGHT.run);
    [last, denied] = [stem, NEGATIONS.has(token) ? WINDOW.denial : denied - 1];
  }
}
