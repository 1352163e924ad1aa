import type { Status } from '../domain/finding.ts';
import { DECISION_THRESHOLD, predictVerdicts } from '../judge/judge.ts';
import { sentencesOf } from '../judge/sentences.ts';
import type { LearningSource } from '../workflows/steps/input.ts';
import type { Folds } from './folds.ts';
import { proportionOf, type Proportion } from './metrics.ts';
import { gradedLabels, type Case } from './suite.ts';

/** How the judge's own verdicts improve with the number of validated reviews. */

export interface CurvePoint {
  reviews: number;
  shares: Proportion[];
}

interface Guess {
  isRight: boolean;
  isDecided: boolean;
}

const SIZES = [5, 10, 20, 48, 100, 200, 500];

/** The judge's likeliest verdict on each rule, however unsure. An untrained rule counts as having no clause. */
export async function forcedVerdictsOn(
  { reading }: Case,
  learning: LearningSource,
): Promise<(rule: string) => { verdict: Status; confidence: number }> {
  const predictions = await predictVerdicts(sentencesOf(reading.passages), await learning.judge());
  return (rule) => predictions.get(rule) ?? { verdict: 'non_applicable', confidence: 0 };
}

export async function learningCurve(
  cases: Map<string, Case>,
  folds: Folds,
  report: (progress: string) => void,
): Promise<CurvePoint[]> {
  const points: CurvePoint[] = [];
  for (const reviews of [...SIZES.filter((size) => size < folds.size), folds.size].filter(Boolean)) {
    report(`judge: learning from ${reviews} reviews`);
    const documents: Guess[][] = [];
    for (const [id, one] of cases) {
      const guessOn = await forcedVerdictsOn(one, folds.learningFor(id, one, reviews));
      documents.push(
        gradedLabels(one).map(({ rule, status }) => {
          const { verdict, confidence } = guessOn(rule);
          return { isRight: verdict === status, isDecided: confidence >= DECISION_THRESHOLD };
        }),
      );
    }
    const rate = (name: string, among: (guess: Guess) => boolean, is: (guess: Guess) => boolean): Proportion | null =>
      proportionOf(
        name,
        documents.map((guesses) => [guesses.filter(among).filter(is).length, guesses.filter(among).length]),
      );
    const shares = [
      rate('accuracy with every row forced', Boolean, ({ isRight }) => isRight),
      rate('rows decided', Boolean, ({ isDecided }) => isDecided),
      rate(
        'right, of the rows decided',
        ({ isDecided }) => isDecided,
        ({ isRight }) => isRight,
      ),
    ];
    points.push({ reviews, shares: shares.filter((share) => share !== null) });
  }
  return points;
}
