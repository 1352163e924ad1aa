import { fitRelevance } from './classifier.ts';
import type { Vocabulary } from './features.ts';
import { canBeLearned } from './fit.ts';
import type { Judge, TrainedRule } from './judge.ts';
import { fitPrecedentModel, trainingPrecedentsOf, type TrainingPrecedent } from './precedent-model.ts';
import { encode, predictionFrom, scoreRule, type RuleModel, type RuleScores } from './prediction.ts';
import { scoreOf, sumOf } from './regression.ts';
import type { LabelledDocument } from './training-data.ts';

/** Refines a judge trained on examples with precedents. It fits only a correction, so the examples are not needed. */

type Model = Omit<RuleModel, 'precedentModel'>;
type ScoredPrecedent = TrainingPrecedent & { findings: RuleScores };

export function refit(base: Judge, documents: LabelledDocument[]): Judge {
  const vocabulary = new Map(base.vocabulary);
  const precedents = trainingPrecedentsOf(documents, vocabulary);
  const isLearnable = ([rule, own]: [string, TrainingPrecedent[]]): boolean =>
    canBeLearned(base.rules.get(rule)?.clauseCount ?? 0, own.filter(({ evidence }) => evidence.length > 0).length);
  const usable = [...Map.groupBy(precedents, ({ rule }) => rule)].filter(isLearnable).flatMap(([, own]) => own);
  const scored = Map.groupBy(scoreOutOfFold(base, usable, vocabulary), ({ rule }) => rule);
  const retrained = [...scored].map(([rule, own]) => [rule, trainOnPrecedents(modelOf(base, rule, own), own)] as const);
  return { ...base, vocabulary, rules: new Map([...base.rules, ...retrained]) };
}

function modelOf({ rules, seedSamples }: Judge, rule: string, precedents: TrainingPrecedent[]): Model {
  const own = precedents.filter((one) => one.rule === rule);
  const samples = own.flatMap((one) => one.samples);
  const seen = own.filter(({ verdict }) => verdict !== 'non_applicable').length;
  const known = rules.get(rule);
  if (!known)
    return {
      finder: { sentence: fitRelevance([...(seedSamples.get(rule) ?? []), ...samples]), heading: null },
      parts: [],
      clauseCount: seen,
      isOneSided: false,
    };

  const { sentence, heading } = known.finder;
  const correction = fitRelevance(samples.map((sample) => ({ ...sample, prior: scoreOf(sentence, sample.vector) })));
  return {
    ...known,
    finder: { sentence: sumOf(sentence, correction), heading },
    clauseCount: known.clauseCount + seen,
  };
}

/** Scores each precedent with a model trained on the other folds, so that the errors are those made on new text. */
function* scoreOutOfFold(
  base: Judge,
  precedents: TrainingPrecedent[],
  vocabulary: Vocabulary,
): Generator<ScoredPrecedent> {
  for (const [fold, tested] of Map.groupBy(precedents, (one) => one.fold)) {
    const others = precedents.filter((one) => one.fold !== fold);
    const models = new Map<string, Model>();
    for (const [{ sentences }, labels] of Map.groupBy(tested, ({ document }) => document)) {
      const encoded = encode(sentences, vocabulary);
      for (const precedent of labels) {
        const model = models.get(precedent.rule) ?? modelOf(base, precedent.rule, others);
        models.set(precedent.rule, model);
        yield { ...precedent, findings: scoreRule(encoded, model, vocabulary) };
      }
    }
  }
}

function trainOnPrecedents(model: Model, own: ScoredPrecedent[]): TrainedRule {
  const graded = own.filter(({ isGraded }) => isGraded);
  const outcomes = [...Map.groupBy(graded, ({ fold }) => fold)].flatMap(([fold, tested]) => {
    const precedentModel = fitPrecedentModel(own.filter((one) => one.fold !== fold));
    return tested.map(
      ({ findings, verdict }) => predictionFrom(findings, { ...model, precedentModel }).verdict === verdict,
    );
  });
  const nearMisses = own
    .filter(({ verdict }) => verdict === 'non_applicable')
    .map(
      ({ document: { id, sentences }, findings }) => [id, sentences[findings.best[0]?.place ?? 0]?.text ?? ''] as const,
    );
  return {
    ...model,
    precedentModel: fitPrecedentModel(own),
    accuracy: { graded: outcomes.length, right: outcomes.filter(Boolean).length },
    nearMisses: new Map(nearMisses),
  };
}
