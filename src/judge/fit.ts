import { fitFinder } from './classifier.ts';
import { featuresOf, learnVector, type Vocabulary } from './features.ts';
import type { Judge, TaughtRule } from './judge.ts';
import type { Course, Lesson } from './lesson.ts';
import { fitParts } from './parts.ts';
import type { Sample, Vector } from './regression.ts';

/** Fits a judge on the rules' examples. */

const FEWEST_PRECEDENTS = 2;
/** What a mistake costs on each kind of text. Another rule's examples may well touch on this one. */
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

/** A word marks a subject if it is so many times commoner in its examples than in the background. */
const TELLING = 10;

export function canBeLearned(examples: number, precedentsWithClause: number): boolean {
  return examples > 0 || precedentsWithClause >= FEWEST_PRECEDENTS;
}

export function fit(course: Course): Judge {
  const vocabulary: Vocabulary = new Map();
  const vectors = new Map<string, Vector>();
  const vectorFor = (text: string): Vector => {
    const vector = vectors.get(text) ?? learnVector(featuresOf({ text }), vocabulary);
    vectors.set(text, vector);
    return vector;
  };
  const judge: Judge = { vocabulary, rules: new Map(), seeds: new Map() };
  for (const lesson of course.lessons) {
    const { rule, texts, lookAlikes, examples } = lesson;
    if (examples.length > 0) {
      judge.rules.set(rule, taughtBy(lesson, course, vectorFor, vocabulary));
    } else {
      const as = sampler(vectorFor);
      judge.seeds.set(rule, [...as(true, COST.rule, texts), ...as(false, COST.lookAlike, lookAlikes)]);
    }
  }
  return judge;
}

function sampler(
  vectorFor: (text: string) => Vector,
): (isPositive: boolean, cost: number, texts: string[]) => Sample[] {
  return (isPositive, cost, texts) => texts.map((text) => ({ vector: vectorFor(text), isPositive, cost }));
}

function taughtBy(
  lesson: Lesson,
  { lessons, background }: Course,
  vectorFor: (text: string) => Vector,
  vocabulary: Vocabulary,
): TaughtRule {
  const { texts, examples, lookAlikes, headings } = lesson;
  const as = sampler(vectorFor);
  const others = lessons.filter((other) => other !== lesson);
  const own = new Set([...examples.map(({ text }) => text), ...headings]);
  const isForeign = (text: string): boolean => !own.has(text);
  const elsewhere = others.flatMap((other) => [...other.examples.map(({ text }) => text), ...other.lookAlikes]);
  const samples = [
    ...as(true, COST.rule, texts),
    ...examples.flatMap(({ text, meets, fails }) =>
      as(true, meets.length + fails.length > 0 ? COST.example : COST.mention, [text]),
    ),
    ...as(false, COST.lookAlike, lookAlikes),
    ...as(false, COST.background, offSubject(background.texts, lesson)),
    ...as(false, COST.otherRule, elsewhere.filter(isForeign)),
  ];
  const otherHeadings = [...offSubject(background.headings, lesson), ...others.flatMap((other) => other.headings)];
  const heading = fitFinder([
    ...as(true, COST.heading, headings),
    ...as(false, COST.otherHeading, otherHeadings.filter(isForeign)),
  ]);
  const has = (label: 'meets' | 'fails'): boolean => examples.some((example) => example[label].length > 0);
  return {
    finder: { sentence: fitFinder(samples), heading },
    parts: fitParts(lesson, vectorFor, vocabulary),
    seen: examples.length,
    isOneSided: !examples.some(({ figure }) => figure) && !(has('meets') && has('fails')),
    habits: null,
    grade: { graded: 0, right: 0 },
    nearMisses: new Map(),
  };
}

/** A firm's own rule may be on a subject that the background has too, such as insurance. That part of it is left out. */
function offSubject(background: string[], { examples, isOwn }: Lesson): string[] {
  if (!isOwn) return background;
  const stemsOf = (text: string): string[] =>
    [...featuresOf({ text }).keys()].filter((name) => /^\p{L}{4,}$/u.test(name));
  const stems = background.map(stemsOf);
  const [usual, own] = [stems, examples.map(({ text }) => stemsOf(text))].map((all) => Map.groupBy(all.flat(), String));
  const isTelling = (stem: string): boolean => {
    const [here, there] = [own?.get(stem)?.length ?? 0, usual?.get(stem)?.length ?? 0];
    return here >= Math.min(2, examples.length) && here / examples.length > (TELLING * there) / background.length;
  };
  return background.filter((_, index) => !stems[index]?.some(isTelling));
}
