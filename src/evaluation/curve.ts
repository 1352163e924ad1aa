import { DECIDES_AT, opinionsOn } from '../judge/judge.ts';
import { sentencesOf } from '../judge/sentences.ts';
import type { Teaching } from '../workflows/pipeline.ts';
import type { Status } from '../workflows/review.ts';
import { shareOf, type Share } from './figures.ts';
import type { Folds } from './folds.ts';
import { gradedLabels, type Case } from './suite.ts';

/** How the judge's own verdicts improve with the number of validated reviews. */

export interface Point {
  reviews: number;
  shares: Share[];
}

interface Guess {
  isRight: boolean;
  isDecided: boolean;
}

const SIZES = [5, 10, 20, 48, 100, 200, 500];

/** The judge's likeliest verdict on each rule, however unsure. Of a rule that it was not taught it has seen no clause. */
export async function guessesOn(
  { reading }: Case,
  teaching: Teaching,
): Promise<(rule: string) => { verdict: Status; confidence: number }> {
  const opinions = await opinionsOn(sentencesOf(reading.passages), await teaching.judge());
  return (rule) => opinions.get(rule) ?? { verdict: 'non_applicable', confidence: 0 };
}

export async function learningCurve(
  cases: Map<string, Case>,
  folds: Folds,
  report: (progress: string) => void,
): Promise<Point[]> {
  const points: Point[] = [];
  for (const reviews of [...SIZES.filter((size) => size < folds.size), folds.size].filter(Boolean)) {
    report(`judge: learning from ${reviews} reviews`);
    const documents: Guess[][] = [];
    for (const [id, one] of cases) {
      const guessOn = await guessesOn(one, folds.teachingFor(id, one, reviews));
      documents.push(
        gradedLabels(one).map(({ rule, status }) => {
          const { verdict, confidence } = guessOn(rule);
          return { isRight: verdict === status, isDecided: confidence >= DECIDES_AT };
        }),
      );
    }
    const rate = (name: string, among: (guess: Guess) => boolean, is: (guess: Guess) => boolean): Share | null =>
      shareOf(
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
