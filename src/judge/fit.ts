import { fitContrast, fitFinder } from './classifier.ts';
import { featuresOf, learnVector, type Vocabulary } from './features.ts';
import type { Judge } from './judge.ts';
import type { Course, Lesson, RuledDocument, Ruling, Sentence } from './lesson.ts';
import { encode, findingsIn, opinionFrom, type Encoded, type Findings, type Habits, type RuleModel } from './opinion.ts';
import { fitParts } from './parts.ts';
import { seeded, shuffled, type Sample, type Vector } from './regression.ts';
import { T } from './tune.ts';

interface Precedent extends Ruling {
  id: string;
  fold: number;
  document: Encoded[];
  /** The sentences that may stand for "another subject", each for `share` sentences. */
  sampled: number[];
  share: number;
}

const FOLDS = T('FOLDS', 5);
const FEWEST_PRECEDENTS = 2;
const MOST_NEGATIVES = 6000;

export function canBeLearned(examples: number, precedentsWithClause: number): boolean {
  return examples > 0 || precedentsWithClause >= FEWEST_PRECEDENTS;
}

export function fit({ lessons, background, documents }: Course): Judge {
  const vocabulary: Vocabulary = new Map();
  const vectors = new Map<string, Vector>();
  const vectorFor = (text: string): Vector => {
    const vector = vectors.get(text) ?? learnVector(featuresOf({ text }), vocabulary);
    vectors.set(text, vector);
    return vector;
  };
  const taught = lessons.map((lesson) => {
    const others = lessons.filter((other) => other !== lesson);
    const sample = (isPositive: boolean, cost: number) => (text: string): Sample => ({ vector: vectorFor(text), isPositive, cost });
    const own = new Set(lesson.examples.map(({ text }) => text));
    const hasExamples = own.size > 0;
    const elsewhere = others.flatMap(({ examples }) => examples.map(({ text }) => text)).filter((text) => !own.has(text));
    const written = [
      ...lesson.texts.map(sample(true, T('REQ', 3))),
      ...lesson.examples.map(({ text, meets, fails }) => sample(true, meets.length + fails.length > 0 ? T('EP', 1) : T('EM', 0.5))(text)),
      ...lesson.lookAlikes.map(sample(false, T('EL', 1))),
      ...(hasExamples ? background.texts : []).map(sample(false, T('EB', 1))),
      ...(hasExamples ? elsewhere : []).map(sample(false, T('EO', 0.3))),
      ...(hasExamples ? others.flatMap(({ lookAlikes }) => lookAlikes) : []).map(sample(false, T('EOL', 0.3))),
    ];
    const headings = [
      ...lesson.headings.map(sample(true, T('HP', 5))),
      ...[...background.headings, ...others.flatMap((other) => other.headings)]
        .filter((text) => !lesson.headings.includes(text))
        .map(sample(false, T('HN', 2))),
    ];
    return {
      lesson,
      written,
      heading: lesson.headings.length > 0 ? fitFinder(headings) : null,
      parts: hasExamples ? fitParts(lesson, vectorFor, vocabulary) : [],
    };
  });

  const precedents = Map.groupBy(precedentsIn(documents, vocabulary), ({ rule }) => rule);
  const rules: Judge['rules'] = new Map();
  for (const { lesson, written, heading, parts } of taught) {
    const own = precedents.get(lesson.rule) ?? [];
    if (!canBeLearned(lesson.examples.length, own.filter(({ evidence }) => evidence.length > 0).length)) continue;
    const modelFrom = (some: Precedent[]): Omit<RuleModel, 'habits'> => ({
      finder: { sentence: fitFinder([...written, ...some.flatMap(samplesOf)]), heading },
      parts,
      seen: seenIn(lesson, some),
    });
    const folds = [...Map.groupBy(own, ({ fold }) => fold)];
    const unseen = folds.flatMap(([fold, some]) => {
      const model = modelFrom(own.filter((other) => other.fold !== fold));
      return some.map((precedent) => ({ ...precedent, findings: findingsIn(precedent.document, model, vocabulary) }));
    });
    const marks = folds.flatMap(([fold]) => {
      const graded = unseen.filter((one) => one.fold === fold && one.isGraded);
      if (graded.length === 0) return [];
      const habits = habitsOf(unseen.filter((one) => one.fold !== fold));
      return graded.map(({ findings, verdict }) => opinionFrom(findings, { habits, seen: 1 }).verdict === verdict);
    });
    const nearMisses = unseen
      .filter(({ verdict }) => verdict === 'non_applicable')
      .map(({ id, document, findings }) => [id, document[findings.best[0]?.place ?? 0]?.text ?? ''] as const);
    const grade = { graded: marks.length, right: marks.filter(Boolean).length };
    rules.set(lesson.rule, { ...modelFrom(own), habits: habitsOf(unseen), grade, nearMisses: new Map(nearMisses) });
  }
  return { vocabulary, rules };
}

function seenIn({ examples }: Lesson, precedents: Precedent[]): number {
  return examples.length + precedents.filter(({ verdict }) => verdict !== 'non_applicable').length;
}

function precedentsIn(documents: RuledDocument[], vocabulary: Vocabulary): Precedent[] {
  const random = seeded();
  const contracts = [...new Set(documents.map(({ contract }) => contract))];
  const total = documents.reduce((sum, { sentences }) => sum + sentences.length, 0);
  const share = Math.max(1, total / MOST_NEGATIVES);
  const learn = (sentence: Sentence | undefined): unknown => sentence && learnVector(featuresOf(sentence), vocabulary);
  const samples = documents.map(({ sentences, rulings }) => {
    const sampled = shuffled([...sentences.keys()], random).slice(0, Math.ceil(sentences.length / share));
    for (const place of new Set([...sampled, ...rulings.flatMap(({ evidence }) => evidence)])) learn(sentences[place]);
    return sampled;
  });
  return documents.flatMap(({ id, contract, sentences, rulings }, index) => {
    const shared = { id, document: encode(sentences, vocabulary), sampled: samples[index] ?? [], share };
    return rulings.map((ruling) => ({ ...ruling, ...shared, fold: contracts.indexOf(contract) % FOLDS }));
  });
}

function samplesOf({ document, evidence, sampled, verdict, weight }: Precedent): Sample[] {
  const isAbsent = verdict === 'non_applicable';
  if (!isAbsent && evidence.length === 0) return [];
  const at = (isPositive: boolean, cost: number) => (place: number): Sample[] => {
    const vector = document[place]?.vector;
    return vector ? [{ vector, isPositive, cost: cost * weight }] : [];
  };
  return [
    ...evidence.flatMap(at(true, T('DP', 4.5) / evidence.length)),
    ...sampled.filter((place) => !evidence.includes(place)).flatMap(at(false, isAbsent ? T('DA', 4) : T('DN', 1))),
  ];
}

function habitsOf(precedents: (Ruling & { findings: Findings })[]): Habits | null {
  if (precedents.length === 0) return null;
  const present = precedents.filter(({ verdict }) => verdict !== 'non_applicable');
  return {
    presence: fitContrast(
      precedents.map(({ findings, verdict, weight }) => ({
        vector: findings.bag,
        isPositive: verdict !== 'non_applicable',
        cost: T('HC', 3) * weight,
        prior: findings.presence,
      })),
      T('HB', 1),
    ),
    stance: fitContrast(
      present.map(({ findings, verdict, weight }) => ({
        vector: findings.bag,
        isPositive: verdict === 'compliant',
        cost: T('SC', 3) * weight,
        prior: findings.stance,
      })),
      T('SB', 1),
    ),
  };
}
