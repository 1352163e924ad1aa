import { fitFinder } from './classifier.ts';
import type { Vocabulary } from './features.ts';
import { canBeLearned } from './fit.ts';
import { fitHabits, precedentsOf, type Precedent } from './habits.ts';
import type { Judge, TaughtRule } from './judge.ts';
import type { RuledDocument } from './lesson.ts';
import { encode, findingsIn, opinionFrom, type Findings, type RuleModel } from './opinion.ts';
import { scoreOf, sumOf } from './regression.ts';

/** Adds precedents to a judge that has learned from examples alone. They correct it, so the examples are not read again. */

type Model = Omit<RuleModel, 'habits'>;
type Read = Precedent & { findings: Findings };

export function refit(base: Judge, documents: RuledDocument[]): Judge {
  const vocabulary = new Map(base.vocabulary);
  const precedents = precedentsOf(documents, vocabulary);
  const isLearnable = ([rule, own]: [string, Precedent[]]): boolean =>
    canBeLearned(base.rules.get(rule)?.seen ?? 0, own.filter(({ evidence }) => evidence.length > 0).length);
  const usable = [...Map.groupBy(precedents, ({ rule }) => rule)].filter(isLearnable).flatMap(([, own]) => own);
  const read = Map.groupBy(readUnseen(base, usable, vocabulary), ({ rule }) => rule);
  const retaught = [...read].map(([rule, own]) => [rule, taughtBy(modelOf(base, rule, own), own)] as const);
  return { ...base, vocabulary, rules: new Map([...base.rules, ...retaught]) };
}

function modelOf({ rules, seeds }: Judge, rule: string, precedents: Precedent[]): Model {
  const own = precedents.filter((one) => one.rule === rule);
  const samples = own.flatMap((one) => one.samples);
  const seen = own.filter(({ verdict }) => verdict !== 'non_applicable').length;
  const known = rules.get(rule);
  if (!known)
    return {
      finder: { sentence: fitFinder([...(seeds.get(rule) ?? []), ...samples]), heading: null },
      parts: [],
      seen,
      isOneSided: false,
    };

  const { sentence, heading } = known.finder;
  const correction = fitFinder(samples.map((sample) => ({ ...sample, prior: scoreOf(sentence, sample.vector) })));
  return { ...known, finder: { sentence: sumOf(sentence, correction), heading }, seen: known.seen + seen };
}

/** Each precedent is read by a judge that has not seen it, so that the judge learns from mistakes that it really makes. */
function* readUnseen(base: Judge, precedents: Precedent[], vocabulary: Vocabulary): Generator<Read> {
  for (const [fold, tested] of Map.groupBy(precedents, (one) => one.fold)) {
    const others = precedents.filter((one) => one.fold !== fold);
    const models = new Map<string, Model>();
    for (const [{ sentences }, rulings] of Map.groupBy(tested, ({ document }) => document)) {
      const encoded = encode(sentences, vocabulary);
      for (const precedent of rulings) {
        const model = models.get(precedent.rule) ?? modelOf(base, precedent.rule, others);
        models.set(precedent.rule, model);
        yield { ...precedent, findings: findingsIn(encoded, model, vocabulary) };
      }
    }
  }
}

function taughtBy(model: Model, own: Read[]): TaughtRule {
  const graded = own.filter(({ isGraded }) => isGraded);
  const marks = [...Map.groupBy(graded, ({ fold }) => fold)].flatMap(([fold, tested]) => {
    const habits = fitHabits(own.filter((one) => one.fold !== fold));
    return tested.map(({ findings, verdict }) => opinionFrom(findings, { ...model, habits }).verdict === verdict);
  });
  const nearMisses = own
    .filter(({ verdict }) => verdict === 'non_applicable')
    .map(
      ({ document: { id, sentences }, findings }) => [id, sentences[findings.best[0]?.place ?? 0]?.text ?? ''] as const,
    );
  return {
    ...model,
    habits: fitHabits(own),
    grade: { graded: marks.length, right: marks.filter(Boolean).length },
    nearMisses: new Map(nearMisses),
  };
}
