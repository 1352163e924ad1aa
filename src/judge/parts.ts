import { compareToBound, figuresIn, type Figure } from '../documents/figures.ts';
import type { Bound } from '../domain/bound.ts';
import { fitContrast } from './classifier.ts';
import { featuresAround, learnVector, vectorOf, type Vocabulary } from './features.ts';
import { logOddsOf, probability, scoreOf, type LinearModel, type Vector } from './regression.ts';
import type { Example, PartKind, RuleTrainingData } from './training-data.ts';

/** Learns from the examples whether a sentence on a rule's subject meets each of its parts, or contradicts it. */

export interface PartModel {
  kind: PartKind;
  /** Null where there is no example of it. */
  meets: LinearModel | null;
  fails: LinearModel | null;
  /** Which figure the bound is about. Code compares it. */
  figure: { bound: Bound; picker: LinearModel } | null;
}

/** A sentence that may be on the subject. `place` is its index in the document. */
export interface Candidate {
  place: number;
  text: string;
  vector: Vector;
  /** The chance that it is on the subject. */
  chance: number;
}

export interface Signal {
  place: number;
  chance: number;
  figure?: Figure;
}

/** The strongest signal of each kind, over the whole document. */
export interface PartSignals {
  kind: PartKind;
  met: Signal | null;
  failed: Signal | null;
  /** A figure that code cannot compare for certain. */
  unclear: Signal | null;
}

const COST = 10;
const RIVAL = 0.5;
const EMPHASIS = { power: 1, floor: 0.05 };
/** Calibrates the strongest signal's log-odds, since the best of a document's sentences is surer than its own odds. */
const CALIBRATION = { slope: 2, met: 0.1, failed: 0.1, unclear: 0 };

export function fitParts(
  { parts, examples, bound }: RuleTrainingData,
  vectorFor: (text: string) => Vector,
  vocabulary: Vocabulary,
): PartModel[] {
  return parts.map((kind, part) => {
    // A presumed part holds anyway, so a figure within its bound says nothing about which figures count.
    const isMoot = ({ figure, meets }: Example): boolean => kind === 'presumed' && !!figure && meets.includes(part);
    const deciding = (example: Example): string | undefined =>
      part === 0 && !isMoot(example) ? example.figure : undefined;
    const head = (label: 'meets' | 'fails'): LinearModel | null => {
      const samples = examples.map((example) => ({
        vector: vectorFor(example.text),
        isPositive: example[label].includes(part) && !deciding(example),
        cost: COST,
      }));
      const count = samples.filter(({ isPositive }) => isPositive).length;
      if (count === 0) return null;
      // The positive examples are reweighted, so that the many negative ones do not outweigh them.
      const boost = Math.sqrt((samples.length - count) / count) || 1;
      const weighed = samples.map((one) => (one.isPositive ? { ...one, cost: COST * boost } : one));
      return fitContrast(weighed, EMPHASIS);
    };
    const figures = examples.flatMap((example) =>
      (part === 0 && bound && !isMoot(example) ? comparableIn(example.text, bound) : []).map((figure) => ({
        vector: learnVector(featuresAround(figure, example.text), vocabulary),
        isPositive: figure.words === deciding(example),
        cost: COST,
      })),
    );
    const hasFigures = bound && figures.some(({ isPositive }) => isPositive);
    return {
      kind,
      meets: head('meets'),
      fails: head('fails'),
      figure: hasFigures ? { bound, picker: fitContrast(figures, EMPHASIS) } : null,
    };
  });
}

export function scorePart(model: PartModel, candidates: Candidate[], vocabulary: Vocabulary): PartSignals {
  const signals: Record<'meets' | 'fails' | 'unclear', Signal[]> = { meets: [], fails: [], unclear: [] };
  for (const { place, text, vector, chance } of candidates) {
    const figures = model.figure ? figuresPicked(text, model.figure, vocabulary) : [];
    const likeliest = Math.max(0, ...figures.map((one) => one.chance));
    for (const { figure, result, chance: picked } of figures) {
      // A failing figure that is less likely than another, but still plausible, makes the part unclear.
      const isRival = result === 'fails' && picked < likeliest && picked > RIVAL * likeliest;
      signals[isRival ? 'unclear' : result].push({ place, figure, chance: chance * (isRival ? likeliest : picked) });
    }
    const left = chance * (1 - likeliest);
    for (const label of ['meets', 'fails'] as const) {
      const head = model[label];
      if (head) signals[label].push({ place, chance: left * probability(scoreOf(head, vector)) });
    }
  }
  const strongest = (some: Signal[], shift: number): Signal | null => {
    const [best] = some.toSorted((a, b) => b.chance - a.chance);
    return best ? { ...best, chance: probability(CALIBRATION.slope * (logOddsOf(best.chance) + shift)) } : null;
  };
  return {
    kind: model.kind,
    met: strongest(signals.meets, CALIBRATION.met),
    failed: strongest(signals.fails, CALIBRATION.failed),
    unclear: strongest(signals.unclear, CALIBRATION.unclear),
  };
}

function figuresPicked(
  text: string,
  { bound, picker }: NonNullable<PartModel['figure']>,
  vocabulary: Vocabulary,
): { figure: Figure; chance: number; result: 'meets' | 'fails' | 'unclear' }[] {
  return comparableIn(text, bound).map((figure) => ({
    figure,
    chance: probability(scoreOf(picker, vectorOf(featuresAround(figure, text), vocabulary))),
    result: compareToBound(figure, bound) ?? 'unclear',
  }));
}

function comparableIn(text: string, bound: Bound): Figure[] {
  return figuresIn(text).filter((figure) => compareToBound(figure, bound));
}
