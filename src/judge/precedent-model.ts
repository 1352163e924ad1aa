import { fitContrast } from './classifier.ts';
import { featuresOf, learnVector, type Vocabulary } from './features.ts';
import type { PrecedentModel, RuleScores } from './prediction.ts';
import { seededRandom, shuffled, type Sample, type Vector } from './regression.ts';
import type { LabelledDocument, RuleLabel } from './training-data.ts';

/** Learns from precedents which sentences lawyers quote, and where their verdicts differ from the examples'. */

export interface TrainingPrecedent extends RuleLabel {
  document: LabelledDocument;
  fold: number;
  /** Samples for the relevance model: the quoted sentences, and a random sample of the others. */
  samples: Sample[];
}

/** Ten folds when there are few contracts, so that each fold loses little training data. With many, three suffice. */
const FOLDS = { few: 10, many: 3, from: 100 };
/** The most unquoted sentences used, over all documents. Sampling down to this number keeps a refit quick. */
const MOST_SAMPLED = 6000;
/** Sample weights. A finding's quotes share one weight. A document without the clause gives the surest negatives. */
const COST = { quotes: 4.5, unquoted: 1, inAbsent: 4, presence: 2.5, stance: 3 };
const EMPHASIS = { power: 4, floor: 0 };

export function trainingPrecedentsOf(documents: LabelledDocument[], vocabulary: Vocabulary): TrainingPrecedent[] {
  const random = seededRandom();
  const contracts = [...new Set(documents.map(({ contract }) => contract))];
  const folds = contracts.length < FOLDS.from ? FOLDS.few : FOLDS.many;
  const share = MOST_SAMPLED / documents.reduce((sum, { sentences }) => sum + sentences.length, 0);
  return documents.flatMap((document) => {
    const { contract, sentences, labels } = document;
    const sampled = shuffled([...sentences.keys()], random).slice(0, Math.ceil(sentences.length * share));
    const used = new Set([...sampled, ...labels.flatMap(({ evidence }) => evidence)]);
    const vectors = sentences.map((one, place) =>
      used.has(place) ? learnVector(featuresOf(one), vocabulary) : undefined,
    );
    const fold = contracts.indexOf(contract) % folds;
    return labels.map((label) => ({ ...label, document, fold, samples: samplesOf(label, sampled, vectors) }));
  });
}

/** A verdict without a quote does not say which sentences are on the subject. */
function samplesOf(
  { evidence, verdict, weight }: RuleLabel,
  sampled: number[],
  vectors: (Vector | undefined)[],
): Sample[] {
  const isAbsent = verdict === 'non_applicable';
  if (!isAbsent && evidence.length === 0) return [];
  const as = (isPositive: boolean, cost: number, places: number[]): Sample[] =>
    places.flatMap((place) => vectors[place] ?? []).map((vector) => ({ vector, isPositive, cost: cost * weight }));
  const unquoted = sampled.filter((place) => !evidence.includes(place));
  return [
    ...as(true, COST.quotes / evidence.length, evidence),
    ...as(false, isAbsent ? COST.inAbsent : COST.unquoted, unquoted),
  ];
}

export function fitPrecedentModel(precedents: (RuleLabel & { findings: RuleScores })[]): PrecedentModel | null {
  if (precedents.length === 0) return null;
  const presence = precedents.map(({ findings: { bag: vector, presence: prior }, verdict, weight }) => {
    return { vector, prior, isPositive: verdict !== 'non_applicable', cost: COST.presence * weight };
  });
  const stance = precedents
    .filter(({ verdict }) => verdict !== 'non_applicable')
    .map(({ findings: { bag: vector, stance: prior }, verdict, weight }) => {
      return { vector, prior, isPositive: verdict === 'compliant', cost: COST.stance * weight };
    });
  const cleared = precedents.filter(
    ({ verdict, findings, isGraded }) => isGraded && verdict === 'compliant' && findings.stance < 0,
  );
  return {
    clearsFaults: cleared.length > 1,
    presence: fitContrast(presence, EMPHASIS),
    stance: fitContrast(stance, EMPHASIS),
  };
}
