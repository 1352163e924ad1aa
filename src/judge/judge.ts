import { setImmediate as pause } from 'node:timers/promises';
import type { Vocabulary } from './features.ts';
import {
  encode,
  predictionFrom,
  scoreRule,
  type EncodedSentence,
  type Prediction,
  type RuleModel,
} from './prediction.ts';
import type { Sample } from './regression.ts';
import type { Sentence } from './training-data.ts';

/** A fitted judge. It is plain data, so that it can come from another thread. */
export interface Judge {
  vocabulary: Vocabulary;
  /** Only the rules that have something to learn from. */
  rules: Map<string, TrainedRule>;
  /** For each rule without examples, samples made of its own text, to which its precedents are added. */
  seedSamples: Map<string, Sample[]>;
}

export interface TrainedRule extends RuleModel {
  /** Its cross-validated accuracy on the precedents. */
  accuracy: { graded: number; right: number };
  /** For each document that has no such clause, the sentence that came closest. */
  nearMisses: Map<string, string>;
}

/** Below this confidence, a row is left to the lawyer. */
export const DECISION_THRESHOLD = 0.67;
/** From this confidence on, the lawyer is told when the judge disagrees with a language model's verdict. */
export const DISSENT_THRESHOLD = 0.9;
const SENTENCES_AT_A_TIME = 200;

/**
 * Predicts a verdict for each trained rule. It yields often, so that a long document does not block the event loop.
 */
export async function predictVerdicts(
  sentences: Sentence[],
  { vocabulary, rules }: Judge,
): Promise<Map<string, Prediction>> {
  const document: EncodedSentence[] = [];
  for (let start = 0; start < sentences.length; start += SENTENCES_AT_A_TIME) {
    document.push(...encode(sentences.slice(start, start + SENTENCES_AT_A_TIME), vocabulary));
    await pause();
  }
  const predictions = new Map<string, Prediction>();
  for (const [rule, model] of rules) {
    predictions.set(rule, predictionFrom(scoreRule(document, model, vocabulary), model));
    await pause();
  }
  return predictions;
}
