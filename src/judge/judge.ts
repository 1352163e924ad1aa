import { setImmediate as pause } from 'node:timers/promises';
import type { Vocabulary } from './features.ts';
import type { Sentence } from './lesson.ts';
import { encode, findingsIn, opinionFrom, type Encoded, type Opinion, type RuleModel } from './opinion.ts';
import type { Sample } from './regression.ts';

/** A fitted judge. It is plain data, so that it can come from another thread. */
export interface Judge {
  vocabulary: Vocabulary;
  /** Only the rules that have something to learn from. */
  rules: Map<string, TaughtRule>;
  /** For each rule without examples, its own words, from which precedents start. */
  seeds: Map<string, Sample[]>;
}

export interface TaughtRule extends RuleModel {
  /** How it does on precedents that it was not fitted on. */
  grade: { graded: number; right: number };
  /** For each document that has no such clause, the sentence that came closest. */
  nearMisses: Map<string, string>;
}

/** Below this confidence, a row is left to the lawyer. */
export const DECIDES_AT = 0.67;
/** From this confidence on, a language model's other verdict is worth a word to the lawyer. */
export const SURE_AT = 0.9;
const SENTENCES_AT_A_TIME = 200;

/** An opinion on each rule that it was taught. It pauses often, so that a long document holds nothing else up. */
export async function opinionsOn(sentences: Sentence[], { vocabulary, rules }: Judge): Promise<Map<string, Opinion>> {
  const document: Encoded[] = [];
  for (let start = 0; start < sentences.length; start += SENTENCES_AT_A_TIME) {
    document.push(...encode(sentences.slice(start, start + SENTENCES_AT_A_TIME), vocabulary));
    await pause();
  }
  const opinions = new Map<string, Opinion>();
  for (const [rule, model] of rules) {
    opinions.set(rule, opinionFrom(findingsIn(document, model, vocabulary), model));
    await pause();
  }
  return opinions;
}
