import { fitContrast } from './classifier.ts';
import { featuresOf, learnVector, type Vocabulary } from './features.ts';
import type { RuledDocument, Ruling } from './lesson.ts';
import type { Findings, Habits } from './opinion.ts';
import { seeded, shuffled, type Sample, type Vector } from './regression.ts';

/** What precedents teach: which sentences lawyers quote, and where their verdicts part from the examples'. */

export interface Precedent extends Ruling {
  document: RuledDocument;
  fold: number;
  /** For the finder: its quotes, and sentences that stand for all the others. */
  samples: Sample[];
}

/** Leaving out a tenth of a few contracts changes the judge less than a third would. With many, that no longer matters. */
const FOLDS = { few: 10, many: 3, from: 100 };
/** Over all documents. Beyond it a sample is taken, which keeps a refit quick. */
const MOST_SAMPLED = 6000;
/** What a mistake costs. A row's quotes share theirs, and a document with no such clause tells most about the rest. */
const COST = { quotes: 4.5, unquoted: 1, inAbsent: 4, presence: 2.5, stance: 3 };
const EMPHASIS = { power: 4, floor: 0 };

export function precedentsOf(documents: RuledDocument[], vocabulary: Vocabulary): Precedent[] {
  const random = seeded();
  const contracts = [...new Set(documents.map(({ contract }) => contract))];
  const folds = contracts.length < FOLDS.from ? FOLDS.few : FOLDS.many;
  const share = MOST_SAMPLED / documents.reduce((sum, { sentences }) => sum + sentences.length, 0);
  return documents.flatMap((document) => {
    const { contract, sentences, rulings } = document;
    const sampled = shuffled([...sentences.keys()], random).slice(0, Math.ceil(sentences.length * share));
    const used = new Set([...sampled, ...rulings.flatMap(({ evidence }) => evidence)]);
    const vectors = sentences.map((one, place) =>
      used.has(place) ? learnVector(featuresOf(one), vocabulary) : undefined,
    );
    const fold = contracts.indexOf(contract) % folds;
    return rulings.map((ruling) => ({ ...ruling, document, fold, samples: samplesOf(ruling, sampled, vectors) }));
  });
}

/** A verdict without a quote does not say which sentences are on the subject. */
function samplesOf(
  { evidence, verdict, weight }: Ruling,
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

export function fitHabits(precedents: (Ruling & { findings: Findings })[]): Habits | null {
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
