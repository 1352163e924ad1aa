import { compare, figuresIn, type Bound, type Figure } from '../documents/figures.ts';
import { fitContrast } from './classifier.ts';
import { featuresAround, learnVector, vectorOf, type Vocabulary } from './features.ts';
import type { Example, Lesson, PartKind } from './lesson.ts';
import { logOddsOf, probability, scoreOf, type Linear, type Vector } from './regression.ts';

/** What the examples teach: whether a sentence on a rule's subject meets each of its parts, or contradicts it. */

export interface PartModel {
  kind: PartKind;
  /** Null where there is no example of it. */
  meets: Linear | null;
  fails: Linear | null;
  /** Which figure the bound is about. Code compares it. */
  figure: { bound: Bound; picker: Linear } | null;
}

/** A sentence that may be on the subject. `place` is its index in the document. */
export interface Candidate {
  place: number;
  text: string;
  vector: Vector;
  /** The chance that it is on the subject. */
  chance: number;
}

export interface Sign {
  place: number;
  chance: number;
  figure?: Figure;
}

/** The strongest sign of each kind, over the whole document. */
export interface PartReading {
  kind: PartKind;
  met: Sign | null;
  failed: Sign | null;
  /** A figure that code cannot compare for certain. */
  unclear: Sign | null;
}

const COST = 10;
const RIVAL = 0.5;
const EMPHASIS = { power: 1, floor: 0.05 };
/** The best of a document's sentences is a surer sign than its own odds say, and a sign of compliance more so. */
const CALIBRATION = { slope: 2, met: 0.1, failed: 0.1, unclear: 0 };

export function fitParts(
  { parts, examples, bound }: Lesson,
  vectorFor: (text: string) => Vector,
  vocabulary: Vocabulary,
): PartModel[] {
  return parts.map((kind, part) => {
    // A presumed part holds anyway, so a figure within its bound says nothing about which figures count.
    const isMoot = ({ figure, meets }: Example): boolean => kind === 'presumed' && !!figure && meets.includes(part);
    const deciding = (example: Example): string | undefined =>
      part === 0 && !isMoot(example) ? example.figure : undefined;
    const head = (label: 'meets' | 'fails'): Linear | null => {
      const samples = examples.map((example) => ({
        vector: vectorFor(example.text),
        isPositive: example[label].includes(part) && !deciding(example),
        cost: COST,
      }));
      const count = samples.filter(({ isPositive }) => isPositive).length;
      if (count === 0) return null;
      // The few examples of one label must not drown among the rest.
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

export function readPart(model: PartModel, candidates: Candidate[], vocabulary: Vocabulary): PartReading {
  const signs: Record<'meets' | 'fails' | 'unclear', Sign[]> = { meets: [], fails: [], unclear: [] };
  for (const { place, text, vector, chance } of candidates) {
    const figures = model.figure ? figuresPicked(text, model.figure, vocabulary) : [];
    const likeliest = Math.max(0, ...figures.map((one) => one.chance));
    for (const { figure, result, chance: picked } of figures) {
      // Beside a figure that passes, one that fails need only be plausible to keep the row from passing.
      const isRival = result === 'fails' && picked < likeliest && picked > RIVAL * likeliest;
      signs[isRival ? 'unclear' : result].push({ place, figure, chance: chance * (isRival ? likeliest : picked) });
    }
    const left = chance * (1 - likeliest);
    for (const label of ['meets', 'fails'] as const) {
      const head = model[label];
      if (head) signs[label].push({ place, chance: left * probability(scoreOf(head, vector)) });
    }
  }
  const strongest = (some: Sign[], shift: number): Sign | null => {
    const [best] = some.toSorted((a, b) => b.chance - a.chance);
    return best ? { ...best, chance: probability(CALIBRATION.slope * (logOddsOf(best.chance) + shift)) } : null;
  };
  return {
    kind: model.kind,
    met: strongest(signs.meets, CALIBRATION.met),
    failed: strongest(signs.fails, CALIBRATION.failed),
    unclear: strongest(signs.unclear, CALIBRATION.unclear),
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
    result: compare(figure, bound) ?? 'unclear',
  }));
}

function comparableIn(text: string, bound: Bound): Figure[] {
  return figuresIn(text).filter((figure) => compare(figure, bound));
}
