import { shortenAtWord } from '../../base/text.ts';
import { figuresIn } from '../../documents/figures.ts';
import { wordsOf } from '../../documents/search.ts';
import type { Verdict } from '../../domain/finding.ts';
import { isKnown } from '../../judge/features.ts';
import { DISSENT_THRESHOLD, predictVerdicts } from '../../judge/judge.ts';
import { sentencesOf } from '../../judge/sentences.ts';
import { inLanguage } from '../../texts/language.ts';
import { train } from '../learning/fitting.ts';
import { leadingQuotes, nearest } from '../learning/nearest.ts';
import { sideOf } from '../learning/precedents.ts';
import { shippedBook } from '../rules/shipped.ts';
import type { PipelineInput } from './input.ts';

/** What the judge and the firm's precedents add to a language model's review. */

export interface PrecedentSummary {
  /** How often the validators gave each status. */
  tally: Partial<Record<Verdict, number>>;
  nearest: { clause: string; status: Verdict; acceptedAsDeviation?: true }[];
}

const SHOWN = 3;
const LONGEST_CLAUSE = 500;
/** This many consecutive shared words count as copied text, and not as a common phrase. */
const COPIED_WORDS = 12;

/** For each rule that has precedents which this review's readers may see. */
export async function precedentSummariesFor({
  reading,
  ruleBook,
  language,
  learning,
}: PipelineInput): Promise<Map<string, PrecedentSummary>> {
  const byRule = Map.groupBy(await learning.precedents(), ({ rule }) => rule);
  if (byRule.size === 0) return new Map();
  const judge = await learning.judge();
  const sentences = sentencesOf(reading.passages);
  const predictions = await predictVerdicts(sentences, judge);
  return new Map(
    ruleBook.rules.flatMap(({ id, requirement }): [string, PrecedentSummary][] => {
      const precedents = byRule.get(id);
      if (!precedents) return [];
      const best = predictions.get(id)?.best.map(({ place }) => ({ quote: sentences[place]?.text ?? '' }));
      const cases = precedents.map(({ review, evidence, verdict, isAccepted }) => ({
        clause: leadingQuotes(evidence) || (judge.rules.get(id)?.nearMisses.get(review.id) ?? ''),
        status: verdict,
        ...(isAccepted && { acceptedAsDeviation: true as const }),
      }));
      const sought = best ? leadingQuotes(best) : inLanguage(requirement, reading.language ?? language);
      const shown = nearest(sought, cases, ({ clause }) => clause).slice(0, SHOWN);
      const tally = [...Map.groupBy(precedents, ({ verdict }) => verdict)].map(
        ([verdict, { length }]) => [verdict, length] as const,
      );
      const shortened = shown.map((one) => ({ ...one, clause: shortenAtWord(one.clause, LONGEST_CLAUSE) }));
      return [[id, { tally: Object.fromEntries(tally), nearest: shortened }]];
    }),
  );
}

/** The verdicts of which the judge is sure, by rule. */
export async function confidentVerdicts({
  reading,
  learning,
}: PipelineInput): Promise<[rule: string, verdict: Verdict][]> {
  const predictions = await predictVerdicts(sentencesOf(reading.passages), await learning.judge());
  return [...predictions].flatMap(([rule, { verdict, confidence }]) =>
    confidence >= DISSENT_THRESHOLD ? [[rule, verdict]] : [],
  );
}

/**
 * Makes a test for wording that leaks a name, a figure or a run of words which is in a precedent and in none of `own`.
 * A word counts as a name if it has a capital or three digits, or is unknown to the shipped examples.
 */
export async function precedentLeakCheck(
  summaries: PrecedentSummary[],
  own: string[],
): Promise<(wording: string) => boolean> {
  const theirs = summaries.flatMap((summary) => summary.nearest.map(({ clause }) => clause));
  if (theirs.length === 0) return () => false;
  const { vocabulary } = await train(shippedBook().rules, sideOf({}), []);
  const isDistinctive = (word: string): boolean => /\p{Lu}|\d{3}/u.test(word) || !isKnown(word, vocabulary);
  const ours = new Set(own.flatMap((text) => fingerprintsIn(text)));
  const foreign = new Set(
    theirs.flatMap((text) => fingerprintsIn(text, isDistinctive)).filter((fingerprint) => !ours.has(fingerprint)),
  );
  return (wording) => fingerprintsIn(wording, isDistinctive).some((fingerprint) => foreign.has(fingerprint));
}

function fingerprintsIn(text: string, isMark: (word: string) => boolean = () => true): string[] {
  const words = wordsOf(text);
  const runs = words.slice(COPIED_WORDS - 1).map((_, at) => words.slice(at, at + COPIED_WORDS).join(' '));
  const figures = figuresIn(text).flatMap(({ unit, values }) => values.map((value) => `${value} ${unit}`));
  return [...words.filter(isMark), ...runs, ...figures].map((fingerprint) => fingerprint.toLowerCase());
}
