import { fitRelevance } from './classifier.ts';
import { featuresOf, learnVector, type Vocabulary } from './features.ts';
import type { Judge, TrainedRule } from './judge.ts';
import { fitParts } from './parts.ts';
import type { Sample, Vector } from './regression.ts';
import type { RuleTrainingData, TrainingSet } from './training-data.ts';

/** Fits a judge on the rules' examples. */

const FEWEST_PRECEDENTS = 2;
/** The sample weight of each kind of text. Another rule's examples weigh little, as they may concern this rule too. */
const COST = {
  rule: 5,
  example: 2,
  mention: 0.5,
  lookAlike: 1,
  background: 1,
  otherRule: 0.2,
  heading: 5,
  otherHeading: 2,
};

/** A word is distinctive if it is this many times commoner in a rule's examples than in the background. */
const MIN_FREQUENCY_RATIO = 10;

export function canBeLearned(examples: number, precedentsWithClause: number): boolean {
  return examples > 0 || precedentsWithClause >= FEWEST_PRECEDENTS;
}

export function fit(trainingSet: TrainingSet): Judge {
  const vocabulary: Vocabulary = new Map();
  const vectors = new Map<string, Vector>();
  const vectorFor = (text: string): Vector => {
    const vector = vectors.get(text) ?? learnVector(featuresOf({ text }), vocabulary);
    vectors.set(text, vector);
    return vector;
  };
  const judge: Judge = { vocabulary, rules: new Map(), seedSamples: new Map() };
  for (const ruleData of trainingSet.rules) {
    const { rule, texts, hardNegatives, examples } = ruleData;
    if (examples.length > 0) {
      judge.rules.set(rule, trainRule(ruleData, trainingSet, vectorFor, vocabulary));
    } else {
      const as = sampler(vectorFor);
      judge.seedSamples.set(rule, [...as(true, COST.rule, texts), ...as(false, COST.lookAlike, hardNegatives)]);
    }
  }
  return judge;
}

function sampler(
  vectorFor: (text: string) => Vector,
): (isPositive: boolean, cost: number, texts: string[]) => Sample[] {
  return (isPositive, cost, texts) => texts.map((text) => ({ vector: vectorFor(text), isPositive, cost }));
}

function trainRule(
  ruleData: RuleTrainingData,
  { rules: allRuleData, background }: TrainingSet,
  vectorFor: (text: string) => Vector,
  vocabulary: Vocabulary,
): TrainedRule {
  const { texts, examples, hardNegatives, headings } = ruleData;
  const as = sampler(vectorFor);
  const others = allRuleData.filter((other) => other !== ruleData);
  const own = new Set([...examples.map(({ text }) => text), ...headings]);
  const isForeign = (text: string): boolean => !own.has(text);
  const elsewhere = others.flatMap((other) => [...other.examples.map(({ text }) => text), ...other.hardNegatives]);
  const samples = [
    ...as(true, COST.rule, texts),
    ...examples.flatMap(({ text, meets, fails }) =>
      as(true, meets.length + fails.length > 0 ? COST.example : COST.mention, [text]),
    ),
    ...as(false, COST.lookAlike, hardNegatives),
    ...as(false, COST.background, offSubject(background.texts, ruleData)),
    ...as(false, COST.otherRule, elsewhere.filter(isForeign)),
  ];
  const otherHeadings = [...offSubject(background.headings, ruleData), ...others.flatMap((other) => other.headings)];
  const heading = fitRelevance([
    ...as(true, COST.heading, headings),
    ...as(false, COST.otherHeading, otherHeadings.filter(isForeign)),
  ]);
  const has = (label: 'meets' | 'fails'): boolean => examples.some((example) => example[label].length > 0);
  return {
    finder: { sentence: fitRelevance(samples), heading },
    parts: fitParts(ruleData, vectorFor, vocabulary),
    clauseCount: examples.length,
    isOneSided: !examples.some(({ figure }) => figure) && !(has('meets') && has('fails')),
    precedentModel: null,
    accuracy: { graded: 0, right: 0 },
    nearMisses: new Map(),
  };
}

/** Drops background texts on a custom rule's subject, such as insurance, since they would be wrong as negatives. */
function offSubject(background: string[], { examples, isCustom }: RuleTrainingData): string[] {
  if (!isCustom) return background;
  const stemsOf = (text: string): string[] =>
    [...featuresOf({ text }).keys()].filter((name) => /^\p{L}{4,}$/u.test(name));
  const stems = background.map(stemsOf);
  const [usual, own] = [stems, examples.map(({ text }) => stemsOf(text))].map((all) => Map.groupBy(all.flat(), String));
  const isDistinctive = (stem: string): boolean => {
    const [here, there] = [own?.get(stem)?.length ?? 0, usual?.get(stem)?.length ?? 0];
    return (
      here >= Math.min(2, examples.length) && here / examples.length > (MIN_FREQUENCY_RATIO * there) / background.length
    );
  };
  return background.filter((_, index) => !stems[index]?.some(isDistinctive));
}
