import { fitFinder } from './classifier.ts';
import { featuresOf, learnVector, type Vocabulary } from './features.ts';
import { fitHabits, precedentsOf, type Precedent } from './habits.ts';
import type { Judge, TaughtRule } from './judge.ts';
import type { Course, Lesson } from './lesson.ts';
import { encode, findingsIn, opinionFrom, type Findings, type RuleModel } from './opinion.ts';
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

type Read = Precedent & { findings: Findings };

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
  const precedents = precedentsOf(course.documents, vocabulary);
  const taught = schooled.filter(({ lesson: { rule, examples } }) => {
    const quoting = precedents.filter((one) => one.rule === rule && one.evidence.length > 0);
    return canBeLearned(examples.length, quoting.length);
  });
  const unseen = Map.groupBy(readUnseen(taught, precedents, vocabulary), ({ rule }) => rule);
  const rules = taught.map((one) => [one.lesson.rule, withPrecedents(one, unseen.get(one.lesson.rule) ?? [])] as const);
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

function modelFrom({ lesson, samples, heading, parts }: Schooled, precedents: Precedent[]): Omit<RuleModel, 'habits'> {
  const own = precedents.filter(({ rule }) => rule === lesson.rule);
  return {
    finder: { sentence: fitFinder([...samples, ...own.flatMap((one) => one.samples)]), heading },
    parts,
    seen: lesson.examples.length + own.filter(({ verdict }) => verdict !== 'non_applicable').length,
  };
}

/** Each precedent is read by a judge that has not seen it, so that the judge learns from mistakes that it really makes. */
function* readUnseen(taught: Schooled[], precedents: Precedent[], vocabulary: Vocabulary): Generator<Read> {
  for (const [fold, tested] of Map.groupBy(precedents, (one) => one.fold)) {
    const others = precedents.filter((one) => one.fold !== fold);
    const models = new Map(taught.map((one) => [one.lesson.rule, modelFrom(one, others)]));
    for (const [{ sentences }, rulings] of Map.groupBy(tested, ({ document }) => document)) {
      const encoded = encode(sentences, vocabulary);
      for (const precedent of rulings) {
        const model = models.get(precedent.rule);
        if (model) yield { ...precedent, findings: findingsIn(encoded, model, vocabulary) };
      }
    }
  }
}

function withPrecedents(schooled: Schooled, own: Read[]): TaughtRule {
  const graded = Map.groupBy(
    own.filter(({ isGraded }) => isGraded),
    ({ fold }) => fold,
  );
  const marks = [...graded].flatMap(([fold, tested]) => {
    const habits = fitHabits(own.filter((one) => one.fold !== fold));
    return tested.map(({ findings, verdict }) => opinionFrom(findings, { habits, seen: 1 }).verdict === verdict);
  });
  const nearMisses = own
    .filter(({ verdict }) => verdict === 'non_applicable')
    .map(
      ({ document: { id, sentences }, findings }) => [id, sentences[findings.best[0]?.place ?? 0]?.text ?? ''] as const,
    );
  return {
    ...modelFrom(schooled, own),
    habits: fitHabits(own),
    grade: { graded: marks.length, right: marks.filter(Boolean).length },
    nearMisses: new Map(nearMisses),
  };
}
