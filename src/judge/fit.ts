import { fitFinder } from './classifier.ts';
import { featuresOf, learnVector, type Vocabulary } from './features.ts';
import { fitHabits, precedentsOf, samplesOf, type Precedent } from './habits.ts';
import type { Judge, TaughtRule } from './judge.ts';
import type { Course, Lesson } from './lesson.ts';
import { findingsIn, opinionFrom, type RuleModel } from './opinion.ts';
import { fitParts, type PartModel } from './parts.ts';
import type { Linear, Sample, Vector } from './regression.ts';

/** Fits a judge: first on each rule's examples, and then on its precedents. */

/** What a rule's examples give, before any precedent. */
interface Schooled {
  lesson: Lesson;
  samples: Sample[];
  heading: Linear | null;
  parts: PartModel[];
}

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
  const schooled = course.lessons.map((lesson) => fromExamples(lesson, course, vectorFor, vocabulary));
  const precedents = Map.groupBy(precedentsOf(course.documents, vocabulary), ({ rule }) => rule);
  const rules = schooled.flatMap((one): [string, TaughtRule][] => {
    const { rule, examples } = one.lesson;
    const own = precedents.get(rule) ?? [];
    const quoting = own.filter(({ evidence }) => evidence.length > 0);
    return canBeLearned(examples.length, quoting.length) ? [[rule, withPrecedents(one, own, vocabulary)]] : [];
  });
  return { vocabulary, rules: new Map(rules) };
}

function fromExamples(
  lesson: Lesson,
  { lessons, background }: Course,
  vectorFor: (text: string) => Vector,
  vocabulary: Vocabulary,
): Schooled {
  const { texts, examples, lookAlikes, headings } = lesson;
  const as = (isPositive: boolean, cost: number, some: string[]): Sample[] =>
    some.map((text) => ({ vector: vectorFor(text), isPositive, cost }));
  if (examples.length === 0) {
    const samples = [...as(true, COST.rule, texts), ...as(false, COST.lookAlike, lookAlikes)];
    return { lesson, samples, heading: null, parts: [] };
  }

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
  return { lesson, samples, heading, parts: fitParts(lesson, vectorFor, vocabulary) };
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

/** Precedents are first read by a judge that has not seen them, so that it learns from the mistakes that it really makes. */
function withPrecedents(
  { lesson, samples, heading, parts }: Schooled,
  own: Precedent[],
  vocabulary: Vocabulary,
): TaughtRule {
  const modelFrom = (some: Precedent[]): Omit<RuleModel, 'habits'> => ({
    finder: { sentence: fitFinder([...samples, ...some.flatMap(samplesOf)]), heading },
    parts,
    seen: lesson.examples.length + some.filter(({ verdict }) => verdict !== 'non_applicable').length,
  });
  const folds = [...Map.groupBy(own, ({ fold }) => fold)];
  const unseen = folds.flatMap(([fold, some]) => {
    const model = modelFrom(own.filter((other) => other.fold !== fold));
    return some.map((precedent) => ({ ...precedent, findings: findingsIn(precedent.document, model, vocabulary) }));
  });
  const marks = folds.flatMap(([fold]) => {
    const graded = unseen.filter((one) => one.fold === fold && one.isGraded);
    const habits = graded.length > 0 ? fitHabits(unseen.filter((one) => one.fold !== fold)) : null;
    return graded.map(({ findings, verdict }) => opinionFrom(findings, { habits, seen: 1 }).verdict === verdict);
  });
  const nearMisses = unseen
    .filter(({ verdict }) => verdict === 'non_applicable')
    .map(({ id, document, findings }) => [id, document[findings.best[0]?.place ?? 0]?.text ?? ''] as const);
  return {
    ...modelFrom(own),
    habits: fitHabits(unseen),
    grade: { graded: marks.length, right: marks.filter(Boolean).length },
    nearMisses: new Map(nearMisses),
  };
}
